"""Asking bots for actions, and bots that misbehave."""

import pickle
from random import Random

import pytest

import ritualdice as rd
from ritualdice import lab, ravens, starboard
from tests.lab.support import passive
from tests.support import begun, each_game

PROSE = rd.Match.from_state(ravens.GAME, ravens.position({"A": 0, "B": 0, "C": 0}, pile=9), seed=1)


@each_game
def test_a_bot_is_given_its_view_and_its_actions_and_nothing_else(game):
    match, action = begun(game)
    given, rng = [], Random(1)

    def spy(*arguments):
        given.append(arguments)
        return action

    assert lab.bot_action(match, {action.seat: spy}, rng) == action
    assert given == [(match.view(action.seat), match.legal_actions(action.seat), rng)]


def test_seats_out_of_turn_are_asked_first_and_in_any_order():
    eager = dict.fromkeys(range(3), lambda view, actions, rng: actions[0])
    found = {lab.bot_action(PROSE, eager, Random(seed)) for seed in range(20)}
    assert found == {ravens.Geri(1), ravens.Geri(2)}
    idle = dict.fromkeys(range(3), passive(ravens.GAME))
    assert lab.bot_action(PROSE, idle, Random(1)) == ravens.Rest(0)


def test_there_is_no_action_when_it_is_up_to_people_or_the_dice():
    assert lab.bot_action(PROSE, {1: passive(ravens.GAME)}, Random(1)) is None
    rolling = rd.Match.start(ravens.GAME, ["A", "B"], seed=None)
    assert lab.bot_action(rolling, {0: lab.random_bot}, Random(1)) is None


@pytest.mark.parametrize(
    ("bot", "action", "message"),
    [
        (lambda *_: 1 / 0, None, "raised ZeroDivisionError"),
        (lambda *_: None, None, "gave None, but the game is waiting on it"),
        (lambda *_: rd.Rolled((6,)), None, "not a player's action"),
        (lambda *_: starboard.Place(1, "A"), starboard.Place(1, "A"), "not for its own seat"),
        (
            lambda *_: starboard.Roll(0),
            starboard.Roll(0),
            r"played Roll\(seat=0\)\. This is no time",
        ),
    ],
)
def test_a_bad_bot_stops_the_run_with_the_seed_and_the_action(bot, action, message):
    good = lab.simulate(starboard.GAME, [lab.random_bot] * 2, games=1, max_actions=1)
    seed = good.rows()[0]["seed"]
    with pytest.raises(lab.BotError, match=message) as caught:
        lab.simulate(starboard.GAME, {"bad": bot, "good": lab.random_bot})
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.seat, error.action, error.seed) == (0, action, seed)
    assert str(error).startswith(f"bad stopped game 0 (seed {seed}). At action 0,")
    assert isinstance(caught.value.__cause__, ZeroDivisionError) == ("Zero" in message)


def test_a_hosts_seed_is_not_told():
    match = rd.Match.start(starboard.GAME, ["A", "B"], seed="hush")
    with pytest.raises(lab.BotError) as caught:
        lab.bot_action(match, {0: lambda *_: None}, Random(1))
    assert "hush" not in repr(caught.value)


@pytest.mark.parametrize(
    "arguments",
    [
        (PROSE.state, {}, Random(1)),
        (PROSE, [lab.random_bot], Random(1)),
        (PROSE, {3: lab.random_bot}, Random(1)),
        (PROSE, {0: "random"}, Random(1)),
        (PROSE, {}, 1),
    ],
)
def test_bad_arguments_are_refused(arguments):
    with pytest.raises(rd.InvalidInput):
        lab.bot_action(*arguments)
