"""The state, its phases and the outcome."""

from typing import Literal, TypeAlias

import attrs

from ritualdice._core import BaseOutcome, BaseState, Count, Seat, shared

from ._board import INDEX, NEIGHBOURS, PIECE, ROSES_EACH, SPACES, TOKENS, Kind, Piece, Space, Token
from ._rules import Rules

Spaces: TypeAlias = tuple[Space, ...]


@attrs.frozen
class Outcome(BaseOutcome):
    """How a game of White Roses ended."""

    reason: Literal["five_points", "last_roses", "no_roses", "turn_limit"]
    """All five points held, the only roses left, no roses left at all, or the turn limit."""


@attrs.frozen
class Opening:
    """A seat is to place its first rose."""

    seat: Seat


@attrs.frozen
class Choosing:
    """A seat is to roll or to move."""

    seat: Seat


@attrs.frozen
class Rolling:
    """A seat's die is in the air."""

    seat: Seat


@attrs.frozen
class Placing:
    """A seat has rolled a rose, and may place it."""

    seat: Seat


@attrs.frozen
class Hiding:
    """A seat has rolled an element or a moon, and may hide one."""

    seat: Seat
    kind: Kind


@attrs.frozen
class Drawing:
    """A secret draw is to pick the token for the rose that a seat has chosen."""

    seat: Seat
    kind: Kind
    space: Space


@attrs.frozen
class Over:
    """The game has ended."""

    outcome: Outcome


Phase: TypeAlias = Opening | Choosing | Rolling | Placing | Hiding | Drawing | Over
"""What happens next."""


@attrs.frozen
class State(BaseState):
    """A position of White Roses, with its face-down tokens. A supply is whatever is not here."""

    rules: Rules
    """The switches in force."""
    roses: tuple[Spaces, ...]
    """The spaces of each seat's roses, in the order of `SPACES`."""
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
    for spaces in state.roses:
        if space in spaces:
            return state.roses.index(spaces)
    return None


def spare_roses(state: State, seat: int) -> int:
    """How many roses a seat has in its supply."""
    return ROSES_EACH - len(state.roses[seat]) - state.discarded[seat].count("rose")


def spare_tokens(state: State, seat: int, kind: Kind) -> list[Token]:
    """The tokens of a kind that a seat could take from its supply."""
    used = list(state.discarded[seat])
    for space in state.roses[seat]:
        if token := state.tokens[INDEX[space]]:
            used.append(PIECE[token])
    return [token for token in TOKENS[kind] if PIECE[token] not in used]


def bare_roses(state: State, seat: int) -> list[Space]:
    """A seat's roses that have nothing under them."""
    return [space for space in state.roses[seat] if state.tokens[INDEX[space]] is None]


def empty_among(state: State, spaces: Spaces) -> list[Space]:
    """Those of the spaces that have no rose."""
    taken = sum(state.roses, ())
    return [space for space in spaces if space not in taken]


# There are 638 sets of up to five spaces, so what follows from one is worked out once.


@shared
def beside(spaces: Spaces) -> Spaces:
    """The spaces that are next to any of these."""
    return tuple(space for space in SPACES if any(space in NEIGHBOURS[own] for own in spaces))


@shared
def shifted(spaces: Spaces, leaving: Space | None, entering: Space | None) -> Spaces:
    """A seat's spaces after a rose has left one or entered one, or both."""
    return tuple(s for s in SPACES if s == entering or (s in spaces and s != leaving))
