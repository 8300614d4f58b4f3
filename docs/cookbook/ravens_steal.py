"""Thought and Memory: in place of a turn in the Prose, steal a bauble from a richer raven."""

import attrs

import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Verb


@attrs.frozen
class Steal(rd.BaseAction):
    """Take one bauble from a raven who has more than you."""

    victim: rd.Seat


@attrs.frozen
class Stole(rd.BaseEvent):
    seat: rd.Seat
    victim: rd.Seat


def refuse_steal(state: ravens.State, phase: ravens.Scavenging, steal: Steal) -> rd.Refusal | None:
    if state.hoards[steal.victim] <= state.hoards[steal.seat]:
        return rd.Refusal("not_richer", "A raven steals only from one who has more.")
    return None


def take_bauble(
    state: ravens.State, phase: ravens.Scavenging, steal: Steal
) -> tuple[ravens.State, tuple[Stole]]:
    state = ravens.move_baubles(state, 1, source=steal.victim, target=steal.seat)
    state, _ = ravens.end_turn(state)
    return state, (Stole(steal.seat, steal.victim),)


THIEVES = ravens.GAME.variant(
    "thieves",
    about="In place of a turn in the Prose, you may steal one bauble from a richer raven.",
    verbs=[Verb(Steal, during=ravens.Scavenging, refuse=refuse_steal, perform=take_bauble)],
    events={Stole: "{seat} steals a bauble from {victim}."},
)
