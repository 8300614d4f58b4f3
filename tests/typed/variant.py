"""A designer's variants, with no cast."""

from typing import assert_type

import attrs

import ritualdice as rd
from ritualdice import lab, ravens
from ritualdice.authoring import Step, Throws, Verb


@attrs.frozen
class Caw(rd.BaseAction):
    pass


@attrs.frozen
class Cawed(rd.BaseEvent):
    seat: rd.Seat


@attrs.frozen(kw_only=True)
class Rules(ravens.Rules):
    caws: int = 1


@attrs.frozen(kw_only=True)
class State(ravens.State):
    rules: Rules
    caws: int = 0


def caw(state: State, phase: ravens.Scavenging | ravens.Giving, action: Caw) -> Step:
    return attrs.evolve(state, caws=state.caws + state.rules.caws), (Cawed(action.seat),)


def no_die(state: State, phase: ravens.Giving) -> rd.Dice | None:
    return None


def unmoved(state: State, phase: ravens.Giving, roll: rd.Rolled) -> Step:
    return state, ()


def perform(state: State, action: ravens.Action | rd.Rolled) -> Step:
    return ravens.GAME.perform(attrs.evolve(state, caws=0), action)


def hugins(state: ravens.State, outcome: ravens.Outcome) -> tuple[int, ...]:
    return outcome.hugins


same = ravens.GAME.variant("same types", winners=hugins)
assert_type(rd.Match.start(same, ["Ann", "Bo"]), ravens.Match)

switched = ravens.variant("switched", rules_type=Rules)
assert_type(switched.recommended(2), Rules)
assert_type(switched.new_game(["Ann", "Bo"]), ravens.State)
assert_type(switched.legal_actions(switched.new_game(["Ann", "Bo"]), 0), tuple[ravens.Action, ...])

noisy = same.variant(
    "noisy",
    rules_type=Rules,
    state_type=State,
    verbs=[Verb(Caw, during=(ravens.Scavenging, ravens.Giving), perform=caw)],
    rolls=[Throws(ravens.Giving, dice=no_die, perform=unmoved)],
    events={Cawed: "{seat} caws."},
    perform=perform,
)
match = rd.Match.from_state(noisy, noisy.adopt(ravens.position({"Ann": 0, "Bo": 0}, pile=2)))
match = match.play(Caw(0))
assert_type(match.state, State)
assert_type(match.view(0), ravens.View)
assert_type(match.outcome, ravens.Outcome | None)
match.play(ravens.Rest(0))
lab.sensible_bot(noisy)
