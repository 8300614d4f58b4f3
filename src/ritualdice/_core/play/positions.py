"""Positions that are set up by hand."""

from ..basics.errors import InvalidInput
from .game import A, E, Game, O, R, S, V


def possible(game: Game[R, S, V, A, E, O], state: S) -> S:
    """The state, or `InvalidInput` with the first thing that makes it impossible."""
    for fault in game.faults(state):
        raise InvalidInput(fault)
    return state
