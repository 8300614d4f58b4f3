"""A game and a variant such as a user would write."""

import attrs

import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Asks, Ends, OrderOfPlay, Verb, define_game, its_seat


@attrs.frozen
class Taking:
    seat: rd.Seat


@attrs.frozen
class Over:
    outcome: rd.BaseOutcome


@attrs.frozen
class State(rd.BaseState):
    phase: Taking | Over = Taking(0)


@attrs.frozen
class View(rd.BaseView):
    phase: Taking | Over


@attrs.frozen
class Take(rd.BaseAction):
    pass


@attrs.frozen
class Taken(rd.BaseEvent):
    seat: rd.Seat


def take(state, phase, action):
    after = Over(rd.BaseOutcome((1,))) if phase.seat else Taking(1)
    return attrs.evolve(state, phase=after), (Taken(phase.seat),)


GAME = define_game(
    name="last biscuit",
    about="There are two biscuits. Whoever takes the last one wins.",
    player_counts=range(2, 3),
    state_type=State,
    view_type=View,
    start=State,
    order=OrderOfPlay(
        Asks(Taking, who=its_seat), Verb(Take, during=Taking, perform=take), Ends(Over)
    ),
    events={Taken: "{seat} takes a biscuit."},
    resample=lambda view, rng: State(view.players, view.rules, view.phase),
    summary=lambda view: " against ".join(view.players),
)
RHYMING = ravens.variant("rhyming", about="Every raven speaks in rhyme.")
(HOUSE_RULE,) = RHYMING.house_rules
