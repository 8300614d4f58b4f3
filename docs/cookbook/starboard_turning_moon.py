"""Instead of rolling or moving, you may lay your moon again, with either side up."""

from typing import Literal

import attrs

import ritualdice as rd
from ritualdice import starboard
from ritualdice.authoring import Caption, Step, Verb
from ritualdice.starboard import Action, Choosing, Space, State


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


def warning(game: rd.AnyGame, view: starboard.View, action: Action | Turn) -> str | None:
    if isinstance(action, Turn):
        action = starboard.Hide(action.seat, action.side, action.space, words=action.words)
    return starboard.GAME.warning(view, action)


FIELDS = {
    "side": Caption("Which side up?", choice=lambda view, side: side.removesuffix("_moon").title()),
    "space": Caption("Under which rose?"),
}
TURNING_MOON = starboard.variant(
    "turning moon",
    about="Instead of rolling or moving, you may spend your turn laying your moon again, with "
    "either side up. Nobody else sees which side you choose.",
    verbs=[Verb(Turn, during=Choosing, refuse=refuse, perform=lay_again)],
    events={Turned: "{seat} lays the moon again."},
    captions={Turn: Caption("Turn the moon", "Choose its side again, in secret.", fields=FIELDS)},
    warning=warning,
)
