"""A game that is written as a table."""

import enum
from random import Random
from typing import Annotated, Literal

import attrs
import matching_pennies as pennies
import pytest

import ritualdice as rd
from ritualdice.authoring import Asks, Ends, OrderOfPlay, Throws, Verb, define_game, its_seat


@attrs.frozen
class Betting:
    seat: rd.Seat


@attrs.frozen
class Rolling:
    bet: int


@attrs.frozen
class State(rd.BaseState):
    phase: Betting | Rolling | pennies.Over = Betting(0)


@attrs.frozen
class View(rd.BaseView):
    phase: Betting | Rolling | pennies.Over


@attrs.frozen
class Bet(rd.BaseAction):
    face: Annotated[int, rd.Range(1, 3)]


@attrs.frozen
class Jeer(rd.BaseAction):
    loudly: bool
    at: Literal["dice", "player"] | None
    insult: rd.Written[str] = ""


Mood = enum.Enum("Mood", ["GLAD"])


@attrs.frozen
class Heard(rd.BaseEvent):
    seats: tuple[rd.Seat, ...]
    loudest: rd.Seat | None
    faces: tuple[int, ...]
    mood: Mood = Mood.GLAD


def bet(state, phase, action):
    return attrs.evolve(state, phase=Rolling(action.face)), (Heard((0, 1), None, (1, 2, 3)),)


def settle(state, phase, roll):
    outcome = rd.BaseOutcome((0,) if roll.values == (phase.bet,) else (1,))
    return attrs.evolve(state, phase=pennies.Over(outcome)), (Heard((), 1, ()),)


STAGES = (
    Asks(Betting, who=its_seat, now="bets are open"),
    Verb(Bet, during=Betting, perform=bet),
    Verb(Jeer, during=Betting, perform=lambda s, p, a: (s, ()), in_turn=False),
    Throws(Rolling, dice=lambda state, phase: rd.Dice(1, 3), perform=settle),
    Ends(pennies.Over),
)


def game_of(*stages, **more):
    parts = {"events": {Heard: "{seats}; {loudest}; {faces}; {mood}"}, "state_type": State, **more}
    return define_game(
        name="bets",
        player_counts=range(2, 3),
        view_type=View,
        start=parts["state_type"],
        order=OrderOfPlay(*stages),
        summary=str,
        **parts,
    )


GAME = game_of(*STAGES)
START = GAME.new_game(["Ann", "Bo"])


def test_fields_with_few_values_are_listed_in_the_order_of_the_verbs():
    jeers = [(loud, at) for loud in (False, True) for at in (None, "dice", "player")]
    assert GAME.legal_actions(START, 1) == tuple(Jeer(1, *each) for each in jeers)
    assert GAME.legal_actions(START, 0)[:4] == (Bet(0, 1), Bet(0, 2), Bet(0, 3), Jeer(0, *jeers[0]))
    assert GAME.stand_in(START, 0, Random(0)) == Bet(0, 1)
    assert GAME.check(START, Bet(1, 1)).code == "not_your_turn"


def test_a_game_goes_from_stage_to_stage():
    state, (event,) = GAME.step(START, Bet(0, 2))
    assert GAME.describe(event, state.players) == "Ann and Bo; nobody; 1, 2 and 3; glad"
    assert (GAME.awaiting(state), GAME.chance(state)) == ((), rd.Dice(1, 3))
    assert (GAME.options(state, 0), GAME.refuse(state, Bet(0, 1)).code) == ((), "wrong_phase")
    end = GAME.apply(state, rd.Rolled((2,)))
    assert (GAME.outcome(state), GAME.outcome(end).winners) == (None, (0,))
    assert [GAME.prompt(GAME.view(each, 0)) for each in (START, state, end)] == [
        'You may choose "Bet" or "Jeer".',
        "Waiting for the roll.",
        "The game is over, and Ann wins.",
    ]
    assert GAME.resample(GAME.view(state, 1), Random(0)) == state


def test_a_later_verb_replaces_an_earlier_one():
    closed = Verb(Bet, during=Betting, perform=bet, refuse=lambda *_: rd.Refusal("closed", "No."))
    assert game_of(*STAGES, closed).check(START, Bet(0, 1)).code == "closed"


def test_the_guides_game_keeps_its_coin_secret():
    match = rd.Match.start(pennies.GAME, ["Ann", "Bo"])
    heads, tails = (match.play(pennies.Hide(0, side)) for side in ("heads", "tails"))
    assert heads.snapshot(1) == tails.snapshot(1)
    winners = [each.play(pennies.Hide(1, "tails")).outcome.winners for each in (heads, tails)]
    assert winners == [(1,), (0,)]


@attrs.frozen
class Secretive(State):
    secret: int = 0


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: game_of(*STAGES, Ends(Betting)), "Betting has two stages"),
        (lambda: game_of(*STAGES[1:]), "Bet is played during Betting, which has no Asks"),
        (lambda: game_of(*STAGES, "roll"), "can hold only"),
        (lambda: game_of(STAGES[0]), "at least one Verb"),
        (lambda: game_of(*STAGES, events=None), "and its events"),
        (lambda: GAME.perform(START, pennies.Hide(0, "heads")), "no rule for a Hide"),
        (
            lambda: game_of(*STAGES, state_type=Secretive).resample(GAME.view(START, 0), Random()),
            "secret is secret: give the game resample",
        ),
        (
            lambda: game_of(*STAGES, event_type=pennies.Hidden).describe(pennies.Hidden(0), ["A"]),
            "no text for Hidden",
        ),
    ],
)
def test_a_table_that_cannot_work_says_why(build, cause):
    with pytest.raises(rd.InvalidInput, match=cause):
        build()
