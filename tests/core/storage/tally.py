"""The smallest game that can be built around any action, for tests of what is stored."""

import attrs

import ritualdice as rd
from ritualdice._core.shapes.shapes import members_of
from ritualdice.authoring import Asks, OrderOfPlay, Verb, define_game


@attrs.frozen
class Counting:
    pass


@attrs.frozen
class State(rd.BaseState):
    played: int = 0

    phase = Counting()


@attrs.frozen
class Add(rd.BaseAction):
    pass


@attrs.frozen
class Played(rd.BaseEvent):
    pass


def tally(action_type=Add, state_type=State, rules_type=rd.BaseRules, name="tally"):
    """Anyone may do anything, and the state counts how often."""
    verbs = [
        Verb(action, during=Counting, options=lambda *_: (), perform=count)
        for action in members_of(action_type)
    ]
    return define_game(
        name=name,
        player_counts=range(2, 3),
        rules_type=rules_type,
        state_type=state_type,
        view_type=rd.BaseView,
        action_type=action_type,
        start=state_type,
        order=OrderOfPlay(Asks(Counting, who=lambda *_: (0, 1), options=lambda *_: ()), *verbs),
        events={Played: "Played."},
        resample=lambda view, rng: state_type(view.players, view.rules),
        summary=str,
        prompt=str,
    )


def count(state, phase, action):
    return attrs.evolve(state, played=state.played + 1), ()
