"""What a hand can do to the pieces. Each function gives the state after it, and judges nothing."""

from typing import TypeVar

from ritualdice import Audience
from ritualdice.authoring import replaced

from .board import INDEX, PIECE, Piece, Space, Token
from .spaces import minus, plus, shifted
from .state import State, changed

S = TypeVar("S", bound=State)


def with_rose(state: S, seat: int, space: Space) -> S:
    """A bare rose comes onto an empty space."""
    return changed(state, roses=replaced(state.roses, seat, plus(state.roses[seat], space)))


def without_rose(state: S, seat: int, space: Space) -> S:
    """A bare rose leaves the board."""
    return changed(state, roses=replaced(state.roses, seat, minus(state.roses[seat], space)))


def with_token(state: S, space: Space, token: Token | None) -> S:
    """A rose has another token, which nobody has been shown, or it has none."""
    if state.seen_by[INDEX[space]]:
        state = seen(state, space, by=None)
    return changed(state, tokens=replaced(state.tokens, INDEX[space], token))


def seen(state: S, space: Space, by: Audience | None) -> S:
    """The token on a space is known to these, besides its owner."""
    return changed(state, seen_by=replaced(state.seen_by, INDEX[space], by))


def moved(state: S, seat: int, source: Space, target: Space) -> S:
    """A rose goes to an empty space. Its token goes with it, and so does what is known of that."""
    roses = shifted(state.roses, seat, source, target)
    if not state.tokens[INDEX[source]]:
        return changed(state, roses=roses)
    tokens, seen_by = list(state.tokens), list(state.seen_by)
    here, there = INDEX[source], INDEX[target]
    tokens[here], tokens[there] = None, tokens[here]
    seen_by[here], seen_by[there] = None, seen_by[here]
    return changed(state, roses=roses, tokens=tuple(tokens), seen_by=tuple(seen_by))


def token_destroyed(state: S, seat: int, space: Space) -> S:
    """The token under a seat's rose is destroyed, if it has one."""
    token = state.tokens[INDEX[space]]
    return _put_away(with_token(state, space, None), seat, PIECE[token]) if token else state


def rose_destroyed(state: S, seat: int, space: Space) -> S:
    """A seat's rose is destroyed, with its token."""
    return _put_away(without_rose(token_destroyed(state, seat, space), seat, space), seat, "rose")


def _put_away(state: S, seat: int, piece: Piece) -> S:
    """A destroyed piece is back in its owner's supply, unless the table discards it."""
    if state.rules.destroyed == "return":
        return state
    gone = tuple(sorted((*state.discarded[seat], piece)))
    return changed(state, discarded=replaced(state.discarded, seat, gone))
