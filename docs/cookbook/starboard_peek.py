"""Instead of rolling or moving, you may peek at a token that is next to one of your roses."""

import attrs

import ritualdice as rd
from ritualdice import starboard
from ritualdice.authoring import Caption, Step, Verb
from ritualdice.starboard import Choosing, Space, State


@attrs.frozen
class Peek(rd.BaseAction):
    """Look at another player's token that is next to one of your roses."""

    space: Space


@attrs.frozen
class Peeked(rd.BaseEvent):
    seat: rd.Seat
    space: Space


def refuse(state: State, phase: Choosing, peek: Peek) -> rd.Refusal | None:
    rose, around = state.rose_at(peek.space), map(state.rose_at, starboard.neighbours(peek.space))
    is_near = any(other and other.owner == peek.seat for other in around)
    if rose and rose.token and rose.owner != peek.seat and is_near:
        return None
    return rd.Refusal("nothing_to_see", "Peek at a rival's token, next to a rose of yours.")


def look(state: State, phase: Choosing, peek: Peek) -> Step:
    state = starboard.show_token(state, peek.space, peek.seat)
    return starboard.end_turn(state, Peeked(peek.seat, peek.space))


PEEKING = starboard.variant(
    "peeking",
    about="Instead of rolling or moving, you may spend your turn on a peek at another player's "
    "token, if it is next to a rose of yours. Everyone knows that you have looked.",
    verbs=[Verb(Peek, during=Choosing, refuse=refuse, perform=look)],
    events={Peeked: "{seat} peeks under the rose on {space}."},
    captions={Peek: Caption("Peek", "Look at a token.", fields={"space": Caption("Where?")})},
)
