"""The state of a game."""

import attrs

from ritualdice._core import BaseState, Count, shared

from .board import (
    BESIDE,
    BIT,
    EVERYWHERE,
    INDEX,
    PIECE,
    ROSES_EACH,
    SPACES_IN,
    TOKENS,
    Kind,
    Piece,
    Space,
    Spaces,
    Token,
)
from .phases import Phase
from .rules import Rules


@attrs.frozen
class State(BaseState):
    """A position of White Roses, with its face-down tokens. A supply is whatever is not here."""

    rules: Rules
    """The switches in force."""
    roses: tuple[Spaces, ...]
    """Where each seat has roses: bit ``i`` stands for ``SPACES[i]``."""
    tokens: tuple[Token | None, ...]
    """What lies face down on each of `SPACES`."""
    discarded: tuple[tuple[Piece, ...], ...]
    """Each seat's pieces that are gone for good, in alphabetical order."""
    turns: Count
    """How many turns have been finished since the opening."""
    phase: Phase
    """What happens next."""


def owner(state: State, space: Space) -> int | None:
    """Whose rose stands on a space."""
    bit = BIT[space]
    for spaces in state.roses:
        if spaces & bit:
            return state.roses.index(spaces)
    return None


def spare_roses(state: State, seat: int) -> int:
    """How many roses a seat has in its supply."""
    return ROSES_EACH - state.roses[seat].bit_count() - state.discarded[seat].count("rose")


def spare_tokens(state: State, seat: int, kind: Kind) -> tuple[Token, ...]:
    """The tokens of a kind that a seat could take from its supply."""
    used = state.discarded[seat]
    for space in SPACES_IN[state.roses[seat]]:
        if token := state.tokens[INDEX[space]]:
            used += (PIECE[token],)
    return _unused(kind, used)


@shared
def _unused(kind: Kind, used: tuple[Piece, ...]) -> tuple[Token, ...]:
    return tuple(token for token in TOKENS[kind] if PIECE[token] not in used)


def bare_roses(state: State, seat: int) -> Spaces:
    """Where a seat's roses have nothing under them."""
    bare = state.roses[seat]
    for space in SPACES_IN[bare]:
        if state.tokens[INDEX[space]]:
            bare -= BIT[space]
    return bare


def open_spaces(state: State, seat: int) -> Spaces:
    """Where a seat could put a new rose: the empty spaces next to its own, or any for its first."""
    own = state.roses[seat]
    return (BESIDE[own] if own else EVERYWHERE) & ~sum(state.roses)
