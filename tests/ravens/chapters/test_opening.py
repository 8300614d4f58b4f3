import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import DiceRolled, Opening, RoundBegan, Titled
from tests.support import NAMES, Table


def test_the_highest_is_hugin_and_the_lowest_munin():
    table = Table.new(ravens.GAME, 4, sides=8)
    assert table.view() == ravens.View(
        None, NAMES[:4], (), table.state.rules, Opening((0, 1, 2, 3), ()),
        None, None, 0, (0, 0, 0, 0), 0, (), (), (), None,
    )  # fmt: skip
    assert list(ravens.GAME.faults(table.state)) == []
    assert ravens.chance(table.state) == rd.Dice(4, 8)
    assert table.roll(3, 1, 8, 3) == (
        DiceRolled((0, 1, 2, 3), (3, 1, 8, 3)),
        Titled(2, "hugin"),
        Titled(1, "munin"),
        RoundBegan(1),
    )
    state = table.state
    assert (state.hugin, state.munin, state.round, state.phase) == (2, 1, 1, ravens.Laying(2))
    assert (ravens.chance(state), ravens.outcome(state)) == (None, None)


def test_ties_roll_again_for_hugin_and_then_for_munin():
    table = Table.new(ravens.GAME, 6)
    assert table.roll(2, 5, 2, 5, 5, 2) == (DiceRolled((0, 1, 2, 3, 4, 5), (2, 5, 2, 5, 5, 2)),)
    assert ravens.chance(table.state) == rd.Dice(3, 6)
    assert table.roll(1, 4, 4) == (DiceRolled((1, 3, 4), (1, 4, 4)),)
    assert table.roll(2, 3) == (DiceRolled((3, 4), (2, 3)), Titled(4, "hugin"))
    assert table.roll(3, 6, 3) == (DiceRolled((0, 2, 5), (3, 6, 3)),)
    assert table.roll(6, 5) == (DiceRolled((0, 5), (6, 5)), Titled(5, "munin"), RoundBegan(1))
    assert (table.state.hugin, table.state.munin) == (4, 5)


@pytest.mark.parametrize("count", [1, 51])
def test_two_to_fifty_play(count):
    with pytest.raises(rd.InvalidInput, match=f"2 to 50 players, not {count}"):
        ravens.new_game([f"Raven {seat}" for seat in range(count)])


def test_the_opening_gives_out_three_roles():
    table = Table.new(ravens.GAME, 3)
    assert ravens.GAME.roles(table.state) == {}
    table.roll(3, 6, 1)
    roles = {"opening Hugin": 1, "opening Munin": 2, "first scavenger": 0}
    assert ravens.GAME.roles(table.state) == roles
