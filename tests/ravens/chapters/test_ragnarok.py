import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import DiceRolled, Ended, Outcome, RagnarokCame, Tied, Totalled

from ..support import doomed, in_turn, reckoning, voting


def test_one_roll_serves_all_hoards_and_the_highest_and_lowest_win():
    table = reckoning(2, 1, 3, sides=8)
    assert (ravens.chance(table.state), table.view().awaiting) == (rd.Dice(6, 8), ())
    outcome = Outcome(winners=(0, 2), hugins=(2,), munins=(0,), totals=(3, 8, 12), out=None)
    assert table.roll(1, 2, 8, 3, 4, 5) == (
        Totalled(0, "dice", (1, 2), 3),
        Totalled(1, "dice", (8,), 8),
        Totalled(2, "dice", (3, 4, 5), 12),
        Ended(outcome),
    )
    assert ravens.outcome(table.state) == outcome


def test_the_last_raven_holds_both_titles_even_with_nothing():
    table = doomed(0, 0, caller=0)
    assert table.play(0, "will Bo")[-1] == Ended(Outcome((0,), (0,), (0,), (0, None), 1))


@pytest.mark.parametrize(("needs", "winners"), [(False, (0, 1)), (True, ())])
def test_if_all_hoards_are_empty_nothing_is_rolled(needs, winners):
    table = voting(0, 0, munin_needs_bauble=needs, roll_off=False)
    assert in_turn(table, "ragnarok", "ragnarok") == (
        ravens.Voted(1, again=False),
        RagnarokCame("vote"),
        Totalled(0, "dice", (), 0),
        Totalled(1, "dice", (), 0),
        Ended(Outcome(winners, winners, winners, (0, 0), None)),
    )


def test_cards_are_drawn_from_all_the_decks():
    table = reckoning(2, 3, baubles="cards", decks=2)
    assert ravens.chance(table.state) == rd.Draw(5, 104)
    assert table.roll(12, 103, 0, 14, 60)[:2] == (
        Totalled(0, "cards", (12, 103), 20),
        Totalled(1, "cards", (0, 14, 60), 12),
    )


def test_aces_count_one_and_face_cards_ten():
    suit = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]
    assert [ravens.card_value(index) for index in range(104)] == suit * 8


def test_ties_are_rolled_off_for_hugin_and_then_for_munin():
    table = reckoning(1, 1, 1, 1, 1)
    assert table.roll(5, 2, 5, 2, 5)[-1] == Tied((0, 2, 4), "hugin")
    assert table.roll(6, 1, 6) == (DiceRolled((0, 2, 4), (6, 1, 6)), Tied((0, 4), "hugin"))
    assert table.roll(2, 3)[-1] == Tied((1, 3), "munin")
    assert table.roll(4, 4)[-1] == Tied((1, 3), "munin")
    outcome = Outcome((3, 4), (4,), (3,), (5, 2, 5, 2, 5), None)
    assert table.roll(4, 1)[-1] == Ended(outcome, rolled_off=("hugin", "munin"))
