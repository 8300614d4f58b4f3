from random import Random

import pytest

import ritualdice as rd
from ritualdice import starboard, testing
from ritualdice.starboard import Ended, Outcome, Rules
from tests.starboard.support import table
from tests.support import Table

EVERYONE = rd.Audience((), excluded=True)


def test_a_position_has_no_more_roses_than_the_switch_gives():
    with pytest.raises(rd.InvalidInput, match=r"Ann has more than 1 rose\."):
        table("AB BC", "DE", roses_each=1, points_to_win=1)


def test_a_sixth_rose_does_not_spoil_the_five_points():
    game = table("A B C D AB EA", "CD", roses_each=6)
    assert game.play(0, "move EA E")[-1] == Ended(Outcome((0,), "five_points"))


@pytest.mark.parametrize(
    ("switches", "message"),
    [
        ({"roses_each": 4}, '^"Points to win" is 5, but "Roses each" is 4. A rose holds'),
        ({"roses_each": 6, "points_to_win": 6}, "points_to_win .* 1 to 5"),
        ({"points_to_win": 0}, "points_to_win .* 1 to 5"),
        ({"roses_each": 11}, "roses_each .* 1 to 10"),
    ],
)
def test_numbers_that_make_no_game_are_refused(switches, message):
    with pytest.raises(rd.InvalidInput, match=message):
        Rules(**switches)


def test_fewer_points_win_for_a_reason_of_their_own():
    game = table("A B EA", "CD", points_to_win=3)
    *_, ended = game.play(0, "move EA E")
    assert ended == Ended(Outcome((0,), "enough_points"))
    text = "Ann holds enough points of the star, and wins."
    assert starboard.describe(ended, ["Ann", "Bo"]) == starboard.prompt(game.view(1)) == text


def test_one_point_short_is_no_win():
    game = table("A B EA", "CD", points_to_win=4)
    game.play(0, "move EA E")
    assert (starboard.outcome(game.state), game.view().points_held) == (None, (3, 0))


def test_where_one_point_is_enough_an_opening_rose_can_win():
    game = Table.new(starboard.GAME, 3, points_to_win=1)
    game.play(0, "place AB")
    assert game.play(1, "place C")[-1] == Ended(Outcome((1,), "enough_points"))


def test_everyone_knows_a_kept_token_until_it_is_destroyed():
    game = table("AB:fire A:air", "BC:earth D:fire E:water", winner_keeps_token=True)
    game.play(0, "move AB BC")
    game.play(1, "move E DE")
    game.play(0, "move BC CD")
    for viewer in (0, 1, None):
        assert game.view(viewer).rose_at("CD") == starboard.Rose(
            "CD", 0, "element", "fire", EVERYONE
        )
    assert game.view(1).fighters("A") == ("water", "earth", "air")
    assert "CD (fire, seen)" in starboard.summary(game.view(1))
    assert starboard.board_svg(game.view(None)).count('stroke-width="3"></circle>') == 1
    assert starboard.attack_odds(game.view(1), starboard.Move(1, "DE", "CD")).win == 1
    game.play(1, "move DE CD")
    assert (game.view(0).rose_at("CD").token, game.view(0).rose_at("D").token) == ("water", None)


def test_the_switches_come_from_a_file_and_keep_the_laws():
    text = "roses_each = 3\npoints_to_win = 3\nwinner_keeps_token = true"
    rules = rd.rules_from_toml(starboard.GAME, text)
    assert rules == Rules(roses_each=3, points_to_win=3, winner_keeps_token=True)
    testing.check_laws(starboard.GAME, rules=rules, examples=3, max_moves=80)


@pytest.mark.parametrize("players", [2, 5])
def test_under_the_recommended_rules_players_who_only_wait_reach_an_end(players):
    game = starboard.GAME
    state = game.new_game([f"P{seat}" for seat in range(players)], game.recommended(players))
    while not (outcome := game.outcome(state)):
        seats = game.awaiting(state)
        state = game.apply(
            state, game.stand_in(state, seats[0], Random(0)) if seats else rd.Rolled((2,))
        )
    assert (outcome.reason, state.turns) == ("turn_limit", 1_000)
