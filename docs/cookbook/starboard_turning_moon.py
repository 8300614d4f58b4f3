"""Instead of rolling or moving, you may lay your moon again, with either side up."""

from typing import Literal

import attrs

import ritualdice as rd
from ritualdice import starboard
from ritualdice.authoring import Step, Verb
from ritualdice.starboard import Choosing, Space, State


@attrs.frozen
class Turn(rd.BaseAction):
    """Lay your moon again, with the side of your choice up."""

    side: Literal["dark_moon", "light_moon"]
    space: Space


@attrs.frozen
class Turned(rd.BaseEvent):
    seat: rd.Seat


def refuse(state: State, phase: Choosing, turn: Turn) -> rd.Refusal | None:
    if (rose := state.rose_at(turn.space)) and rose.owner == turn.seat and rose.kind == "moon":
        return None
    return rd.Refusal("no_moon", f"Your moon is not on {turn.space}.")


def lay_again(state: State, phase: Choosing, turn: Turn) -> Step:
    state = starboard.put_rose(state, turn.seat, turn.space, turn.side)
    return starboard.end_turn(state, Turned(turn.seat))


TURNING_MOON = starboard.variant(
    "turning moon",
    about="Instead of rolling or moving, you may turn your moon, or pretend to.",
    verbs=[Verb(Turn, during=Choosing, refuse=refuse, perform=lay_again)],
    events={Turned: "{seat} lays the moon again."},
)
