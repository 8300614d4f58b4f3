import pytest
from ravens_geri import GERI_BITES, Dropped
from ravens_middle import MIDDLE
from ravens_new_roles import NEW_ROLES
from ravens_sixes import SIXES
from ravens_steal import THIEVES, Stole

from ritualdice import ravens, testing
from tests.support import NAMES, Table

from .support import giving, in_turn, reckoning, voting


def under(game, table):
    return Table(game, game.adopt(table.state))


@pytest.mark.parametrize("game", [THIEVES, MIDDLE, SIXES, GERI_BITES, NEW_ROLES], ids=repr)
def test_a_recipe_keeps_the_laws(game):
    short = ravens.Rules(max_pile=12, gift_laps=1, another_round="majority", roll_off=True)
    testing.check_laws(game, rules=short, examples=3, max_moves=50)


def test_a_thief_takes_one_from_a_richer_raven_and_the_turn_goes_on():
    table = under(THIEVES, giving(1, 3, 1, pile=5))
    assert [line for line in table.listed(0) if "steal" in line] == ["steal Bo"]
    assert "steal Bo" in THIEVES.prompt(table.view(0))
    assert table.refusal(0, "steal Cy").code == "not_richer"
    assert table.play(0, "steal Bo") == (Stole(0, 1),)
    assert (table.state.hoards, table.state.phase) == ((2, 2, 1), ravens.Scavenging(1, 0))


def test_the_middle_total_wins_and_the_text_names_no_other():
    table = under(MIDDLE, reckoning(1, 1, 1))
    ended = table.roll(1, 3, 6)[-1]
    assert ended.outcome.winners == (1,)
    assert MIDDLE.describe(ended, NAMES) == "The game is over, and Bo wins."
    assert MIDDLE.summary(table.view()).startswith("The game is over, and Bo wins.\n")
    assert MIDDLE.prompt(table.view(0)) == "The game is over, and Bo wins."


def test_sixes_are_rolled_again_for_as_long_as_they_come():
    table = under(SIXES, reckoning(1, 2, 1))
    table.roll(6, 6, 5, 4)
    table.roll(6, 1)
    assert table.roll(2)[-1].outcome.totals == (14, 12, 4)


@pytest.mark.parametrize(("pile", "pile_after"), [(5, 7), (0, 0)])
def test_geri_makes_the_richest_drop_half(pile, pile_after):
    table = under(GERI_BITES, giving(1, 5, 2, pile=pile))
    assert table.play(0, "geri")[1:] == (Dropped(1, 2),)
    assert (table.state.hoards, table.state.pile) == ((1, 3, 2), pile_after)


def test_the_roles_move_on_with_each_round():
    table = under(NEW_ROLES, voting(1, 1, 1))
    in_turn(table, *["again"] * 3, "lay 5", "locate")
    assert (table.state.hugin, table.state.munin, table.view().awaiting) == (1, 0, (1,))
