from random import Random

import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import LOVERS, close_tale, counted, played, refused, table
from tests.support import NAMES

UNMASKED = roses.Unmasked(LOVERS[:4], (1, 2, 3, 0))


def test_the_most_whites_less_reds_win():
    whites, reds = (9, 6, 1, 0), (5, 1, 0, 2)
    game = table(whites=whites, reds=reds, tales=3)
    assert close_tale(game) == (
        roses.Passed(3),
        roses.Counted(whites, reds),
        roses.RoseWon("white", 1),
        roses.RoseWon("red", 0),
    )
    assert (game.state.phase, game.view().awaiting) == (roses.Crowning(1, 0), (1,))
    assert (game.listed(1), game.listed(0)) == ([f"crown {name}" for name in NAMES[:4]], [])
    assert roses.stand_in(game.state, 1, Random(0)) == roses.Crown(1, 1)
    refused(game, 0, "crown Ann", "not_your_turn")
    refused(game, 0, "guess Cy Bo white", "wrong_phase", "the tales are told")


def test_ties_are_rolled_white_first_and_again_among_those_still_tied():
    game = table(whites=(2, 0, 4, 4), reds=(0, 0, 2, 2), tales=3)
    assert close_tale(game)[2:] == (roses.Tied("white", (0, 2, 3)),)
    assert (roses.chance(game.state), game.view().awaiting) == (rd.Dice(3, 10), ())
    throws = (roses.Throw(0, (7,), 7), roses.Throw(2, (3,), 3), roses.Throw(3, (7,), 7))
    assert game.roll(7, 3, 7) == (roses.TieRolled(throws), roses.Tied("white", (0, 3)))
    assert game.roll(1, 2)[1:] == (roses.RoseWon("white", 3), roses.Tied("red", (2, 3)))
    assert game.roll(5, 5)[1:] == (roses.Tied("red", (2, 3)),)
    assert game.roll(6, 5)[1:] == (roses.RoseWon("red", 2),)
    assert game.state.phase == roses.Crowning(3, 2)


def test_with_no_reds_there_is_no_red_lover_and_no_moon_roll():
    game = table(whites=(0, 0, 1, 0), tales=3, moon="high")
    assert close_tale(game)[-1] == roses.RoseWon("red", None)
    outcome = roses.Outcome((2,), 3, None, None, 1, "high")
    crowned, unmasked, ended = game.play(2, "crown Bo")
    assert (crowned, ended) == (roses.Crowned(2, 1), roses.Ended(outcome))
    assert (unmasked.lovers, unmasked.makers) == (game.state.lovers, (1, 2, 3, 0))
    assert (roses.outcome(game.state), game.view().awaiting) == (outcome, ())


@pytest.mark.parametrize(
    ("red_faces", "moon"), [((3, 3, 1), "high"), ((3, 2, 1), "low"), ((1, 1, 1), "low")]
)
def test_the_moon_shifts_only_if_red_rolls_higher(red_faces, moon):
    game = counted((0, 3, 0, 0), (0, 1, 0, 3))
    assert game.play(1, "crown Cy") == (roses.Crowned(1, 2),)
    assert (roses.chance(game.state), roses.outcome(game.state)) == (rd.Dice(5, 10), None)
    white, red = roses.Throw(1, (2, 4), 6), roses.Throw(3, red_faces, sum(red_faces))
    assert game.roll(2, 4, *red_faces) == (
        roses.MoonRolled(white, red, moon == "high", moon),
        UNMASKED,
        roses.Ended(roses.Outcome((1,), 2, 3, 0, 2, moon)),
    )


@pytest.mark.parametrize(("moon_dice", "white_dice"), [("net", 1), ("all", 3)])
def test_the_true_lovers_dice(moon_dice, white_dice):
    game = played(counted((3, 0, 0, 0), (2, 3, 3, 4), moon_dice=moon_dice), "Ann crown Ann")
    assert roses.chance(game.state) == rd.Dice(white_dice + 4, 10)


def test_the_ending_says_who_tied_for_the_white_rose():
    game = counted((2, 0, 2, 2), (0, 0, 0, 0))
    game.roll(1, 5, 3)
    ended = game.play(2, "crown Bo")[-1]
    assert ended.tied == (0, 2, 3)
    said = "Cy wins by a roll of the dice, after tying with Ann and Di."
    view = game.view(1)
    for text in roses.describe(ended, NAMES[:4]), roses.prompt(view), roses.summary(view):
        assert text.startswith(said)


def test_all_is_shown_at_the_end():
    game = played(counted((1, 0, 0, 0), (0, 0, 0, 0)), "Ann crown Di")
    lovers = game.view().lovers
    assert tuple(lover.sheet for lover in lovers) == LOVERS[:4]
    assert [lover.makers for lover in lovers] == [(1,), (2,), (3,), (0,)]


@pytest.mark.parametrize(("before", "after"), [("low", "high"), ("high", "low")])
def test_the_game_begins_again(before, after):
    game = played(counted((1, 0, 0, 0), (0, 1, 0, 0), moon=before, sides=6), "Ann crown Cy")
    with pytest.raises(rd.InvalidInput, match="is over"):
        roses.next_game(game.state)
    game.roll(1, 2)
    game.state = roses.next_game(game.state)
    view = game.view(0)
    assert (view.rules, view.white_mask) == (roses.Rules(moon=after, sides=6), 2)
    assert (view.phase, view.favorite, view.tales) == (roses.Creating((0, 1, 2, 3)), None, 0)
    assert (view.players, view.white_well, view.red_well) == (NAMES[:4], 52, 52)
    game.step(roses.stand_in(game.state, 0, Random(0)))
    assert game.view().white_mask == 2


def test_next_game_needs_a_state():
    with pytest.raises(rd.InvalidInput, match=r"^state must be of type State"):
        roses.next_game(table().view())
