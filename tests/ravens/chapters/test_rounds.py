from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import GiftsEnded, Passed, RagnarokCame, RoundBegan, Voted, Voting

from ..support import give_round, giving, in_turn, laying, refused, voting


def test_every_raven_votes_once_in_any_order():
    table, calls = voting(1, 1, 1, 1), (ravens.Geri(2), ravens.Freki(2))
    assert ravens.legal_actions(table.state, 2) == (ravens.Again(2), ravens.Ragnarok(2), *calls)
    assert ravens.stand_in(table.state, 2, Random(0)) == ravens.Ragnarok(2)
    assert table.play(3, "again") == (Voted(3, again=True),)
    assert table.play(1, "ragnarok") == (Voted(1, again=False),)
    table.play(0, "again")
    assert (table.state.phase, table.view().awaiting) == (Voting((2,), (0, 3)), (2,))
    assert (table.refusal(1, "again").code, table.listed(1)) == ("already_voted", ["geri", "freki"])
    assert table.play(2, "again") == (Voted(2, again=True), RoundBegan(2))


def test_as_the_author_says_ragnarok_comes_only_when_nobody_wants_another_round():
    assert in_turn(voting(1, 1, 1), "ragnarok", "again", "ragnarok")[-1] == RoundBegan(2)
    assert in_turn(voting(1, 1, 1), *["ragnarok"] * 3)[-1] == RagnarokCame("vote")


def test_a_new_round_keeps_roles_and_hoards_and_nothing_else():
    table = laying()
    in_turn(table, "lay 3", "locate sky=red", "geri", "find 3 age=old")
    in_turn(table, "give Bo 1", "give Cy 1", "give Bo 1", *["pass"] * 3)
    assert in_turn(table, *["again"] * 3) == (Voted(2, again=True), RoundBegan(2))
    view = table.view()
    assert (view.hugin, view.munin, view.hoards, view.round) == (0, 2, (2, 1, 0), 2)
    assert (view.place, view.bodies, view.wolves, view.phase) == ((), (), (), ravens.Laying(0))
    in_turn(table, "lay 1", "locate sky=blue", "geri")
    assert table.play(0, "find 1 age=young")[0].body == 1
    assert table.state.phase == ravens.Giving(0, None, 0, 0)


STOCKS = [({"baubles": "cards"}, 52), ({"baubles": "cards", "decks": 2}, 104), ({}, 100_000)]


@pytest.mark.parametrize(("switches", "stock"), STOCKS)
def test_hugin_lays_only_what_is_in_no_hoard(switches, stock):
    table = voting(stock - 3, 1, **switches)
    in_turn(table, "again", "again")
    assert table.listed(0) == ["lay 1", "lay 2"]
    assert refused(table, 0, "lay 3") == (
        "too_few_left: The hoards hold all the baubles but 2, so Hugin cannot lay 3."
    )
    assert table.play(0, "lay 2") == (ravens.Laid(0, 2),)


@pytest.mark.parametrize(("switches", "stock"), STOCKS)
def test_with_nothing_left_to_lay_ragnarok_comes_without_a_vote(switches, stock):
    table = give_round(giving(stock - 1, 1, **switches))
    assert in_turn(table, "pass", "pass") == (Passed(1), GiftsEnded(), RagnarokCame("no_baubles"))
    assert ravens.chance(table.state) == (rd.Draw(stock, stock) if switches else rd.Dice(stock, 6))


def test_cards_that_were_put_away_can_be_laid_again():
    table = giving(1, 1, pile=50, baubles="cards")
    in_turn(table, "rest", "rest", "give Bo 1", "give Ann 1", "pass", "pass", "again", "again")
    assert table.listed(0)[-1] == "lay 50"


def test_a_new_round_forgets_the_words_told_of_the_place():
    table = laying()
    in_turn(table, "lay 1", "locate: A moor.", "find 1", "give Bo 1", "give Cy 1", "give Ann 1")
    assert table.view().place_words == "A moor."
    in_turn(table, *["pass"] * 3, *["again"] * 3)
    assert table.view().place_words == ""


def test_a_ticket_goes_stale_with_the_round():
    match = rd.Match.from_state(ravens.GAME, voting(1, 1).state).play(ravens.Again(1))
    ticket = match.ticket(1)
    match = match.extend([ravens.Again(0), ravens.Lay(0, 3)])
    with pytest.raises(rd.StaleAction):
        match.play(ravens.Locate(1), expect=ticket)


def test_what_follows_a_first_laying_with_hoards_can_be_saved():
    start = attrs.evolve(ravens.position({"Ann": 3, "Bo": 0}), phase=ravens.Laying(0))
    state = rd.Match.from_state(ravens.GAME, start).play(ravens.Lay(0, 100)).state
    assert rd.load_state(ravens.GAME, rd.dump_state(ravens.GAME, state)) == state
