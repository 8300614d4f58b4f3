"""Thought and Memory: in place of a turn in the Prose, steal a bauble from a richer raven."""

import attrs

import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Caption, Step, Verb


@attrs.frozen
class Steal(rd.BaseAction):
    victim: rd.Seat


@attrs.frozen
class Stole(rd.BaseEvent):
    seat: rd.Seat
    victim: rd.Seat


def refuse_steal(state: ravens.State, phase: ravens.Scavenging, steal: Steal) -> rd.Refusal | None:
    if state.hoards[steal.victim] <= state.hoards[steal.seat]:
        return rd.Refusal("not_richer", "A raven steals only from one who has more.")
    return None


def take_bauble(state: ravens.State, phase: ravens.Scavenging, steal: Steal) -> Step:
    state = ravens.move_baubles(state, 1, source=steal.victim, target=steal.seat)
    state, events = ravens.end_turn(state)
    return state, (Stole(steal.seat, steal.victim), *events)


FIELDS = {"victim": Caption("From whom?"), "words": Caption("How do you do it?")}
THIEVES = ravens.GAME.variant(
    "thieves",
    about="In place of a turn in the Prose, you may steal one bauble from a richer raven.",
    verbs=[Verb(Steal, during=ravens.Scavenging, refuse=refuse_steal, perform=take_bauble)],
    captions={Steal: Caption("Steal", "Take a bauble from a richer raven.", fields=FIELDS)},
    events={Stole: "{seat} steals a bauble from {victim}."},
)
