"""A rose on a point cannot be attacked."""

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import POINTS, Action, Move, State


def refuse(state: State, action: Action) -> rd.Refusal | None:
    if refusal := starboard.GAME.refuse(state, action):
        return refusal
    if isinstance(action, Move) and action.target in POINTS and state.rose_at(action.target):
        return rd.Refusal("sanctuary", "A rose on a point is safe.")
    return None


SANCTUARY = starboard.variant(
    "sanctuary", about="A rose on a point cannot be attacked.", refuse=refuse
)
