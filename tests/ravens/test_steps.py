import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import Giving, Outcome, ProseEnded, Totalled, end_turn, move_baubles, reckon

from .support import doomed, give_round, giving, in_turn, laying, prose, reckoning

PROSE, GIFTS = giving(3, 0, pile=2).state, giving(3, 0).state


def over():
    return ravens.apply(reckoning(1, 1).state, rd.Rolled((1, 2)))


def test_baubles_move_between_hoards_and_the_pile():
    assert move_baubles(GIFTS, 3, source=0, target=1).hoards == (0, 3)
    after = move_baubles(PROSE, 1, source=0, target=None)
    assert (after.hoards, after.pile) == ((2, 0), 3)


def test_baubles_are_put_away_if_the_pile_is_full_or_gone():
    full = move_baubles(giving(3, 0, pile=99).state, 3, source=0, target=None)
    assert (full.hoards, full.pile) == ((0, 0), 100)
    table = giving(1, 0, 0)
    table.play(0, "give Bo 1")
    gone = move_baubles(table.state, 1, source=1, target=None)
    assert (gone.hoards, gone.pile, list(ravens.GAME.faults(gone))) == ((0, 0, 0), 0, [])


def test_baubles_may_be_put_away_while_dusk_is_rolled():
    dusk = give_round(giving(1, 0, gift_laps=1)).state
    gone = move_baubles(dusk, 1, source=0, target=None)
    assert (type(gone.phase), list(ravens.GAME.faults(gone))) == (ravens.Dusk, [])


def test_an_ended_turn_is_no_rest_and_an_empty_pile_ends_the_prose():
    table = prose()
    table.play(0, "rest")
    assert end_turn(table.state)[0].phase == ravens.Scavenging(2, 0)
    after, events = end_turn(move_baubles(PROSE, 2, source=None, target=1))
    assert (after.phase, events) == (Giving(0, None, 0, 0), (ProseEnded("pile_empty", 0),))


def test_an_ended_turn_in_the_gifts_is_a_gift_of_words():
    after, _ = end_turn(GIFTS)
    assert (after.phase, list(ravens.GAME.faults(after))) == (Giving(1, 0, 1, 0), [])


def test_a_house_rules_totals_decide_the_titles_and_can_be_saved():
    table = doomed(1, 1, 1, 1)
    in_turn(table, "pass", "will Ann")
    after, events = reckon(table.state, [5, 40, 0, 7])
    outcome = Outcome((1, 2), (1,), (2,), (None, 40, 0, 7), 0, adjusted=True)
    told = Totalled(1, "dice", (), 40), Totalled(3, "dice", (), 7), ravens.Ended(outcome)
    assert events == told
    assert rd.load_state(ravens.GAME, rd.dump_state(ravens.GAME, after)) == after


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: move_baubles(GIFTS, 4, source=0, target=1), "count must be from 0 to 3, not 4"),
        (lambda: move_baubles(GIFTS, 1, source=0, target=2), "target must be a seat"),
        (lambda: move_baubles(GIFTS, 1, source=None, target=0), "only during the Prose"),
        (lambda: move_baubles(over(), 1, source=0, target=1), "have been totalled"),
        (lambda: end_turn(ravens.view(GIFTS, 0)), "state must be of type State"),
        (lambda: end_turn(laying().state), "not in Laying"),
        (lambda: reckon(GIFTS, [1, 2]), "not in Giving"),
        (lambda: reckon(reckoning(1, 1).state, [1]), "totals must have"),
        (lambda: reckon(reckoning(1, 1).state, [1, -2]), r"totals\[1\] must be 0 or more"),
    ],
)
def test_a_step_that_cannot_be_taken_says_why(call, message):
    with pytest.raises(rd.InvalidInput, match=message):
        call()
