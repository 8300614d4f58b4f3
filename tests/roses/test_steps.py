import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import challenged, counted, duelling, played, staking, table


def test_a_draw_is_cut_to_the_well():
    state = table(whites=(50, 0, 0, 0)).state
    after, drawn = roses.draw_roses(state, 1, "white", 5)
    assert (after.whites, drawn) == ((50, 2, 0, 0), 2)
    after, drawn = roses.draw_roses(state, 1, "red", 5)
    assert (after.whites, after.reds, drawn) == (state.whites, (0, 5, 0, 0), 5)


def test_a_payment_is_cut_to_what_he_has():
    after, paid = roses.pay_roses(table(whites=(3, 0, 0, 0)).state, 0, "white", 5)
    assert (after.whites, paid) == ((0, 0, 0, 0), 3)


def test_reds_that_could_be_disputed_are_not_paid():
    after, paid = roses.pay_roses(challenged().state, 1, "red", 3)
    assert (after.reds[1], paid) == (2, 1)
    assert list(roses.GAME.faults(after)) == []


@pytest.mark.parametrize("game", [staking(), duelling(7, 6)])
def test_nothing_is_paid_in_a_duel(game):
    with pytest.raises(rd.InvalidInput, match="during a duel"):
        roses.pay_roses(game.state, 1, "white", 1)


def test_a_renewed_guess_is_still_evidence():
    game = played(table(5), "Bo guess Ann Ed white")
    before = game.view()
    assert roses.renew_guess(game.state, 0) == game.state
    game.state = roses.renew_guess(game.state, 1)
    assert game.view().lovers == before.lovers
    assert roses.summary(game.view()) == roses.summary(before)
    assert game.refusal(2, "guess Ann Ed white").code == "favorite_found"
    game.play(1, "guess Di Cy white")
    assert game.state.whites[1] == 10


def test_closing_a_tale_drops_a_challenge_and_its_secret_stake():
    after, events = roses.close_tale(played(staking(), "Cy stake 2").state)
    assert (after.phase, after.tales, events) == (roses.Telling(), 1, (roses.TaleBegan(1),))
    assert list(roses.GAME.faults(after)) == []


def test_closing_the_last_tale_counts_the_roses():
    after, _ = roses.close_tale(table(whites=(0, 0, 1, 0), tales=3).state)
    assert after.phase == roses.Crowning(2, None)


TALE, CROWNING = table().state, counted((1, 0, 0, 0), (0, 0, 0, 0)).state


@pytest.mark.parametrize(
    ("step", "arguments", "message"),
    [
        (roses.close_tale, (CROWNING,), "none is being told"),
        (roses.renew_guess, (CROWNING, 0), "none is being told"),
        (roses.renew_guess, (TALE, 4), "seat must be"),
        (roses.draw_roses, (CROWNING, 0, "red", 1), "none is being told"),
        (roses.draw_roses, (TALE, -1, "red", 1), "seat must be"),
        (roses.draw_roses, (TALE, 0, "blue", 1), "color cannot be"),
        (roses.pay_roses, (TALE, 0, "red", -1), "count must be 0 or more"),
        (roses.pay_roses, (None, 0, "red", 1), "state must be"),
    ],
)
def test_a_step_that_makes_no_sense(step, arguments, message):
    with pytest.raises(rd.InvalidInput, match=message):
        step(*arguments)


def test_red_roses_are_paid_from_the_reds():
    after, paid = roses.pay_roses(table(reds=(0, 3, 0, 0)).state, 1, "red", 2)
    assert (after.reds, paid) == ((0, 1, 0, 0), 2)
