"""The state of a game, and what can be read from it."""

from typing import TYPE_CHECKING, Annotated, Final

import attrs

from ritualdice import Audience, BaseState, Seat
from ritualdice._core import changer, chosen, shared
from ritualdice.authoring import Added, Count

from .board import INDEX, KIND, PIECE, POINTS, SPACES, TOKENS, Face, Kind, Piece, Space, Token
from .phases import Outcome, Phase
from .rules import Rules
from .spaces import NOWHERE, POINTS_AMONG, Spaces, free_beside, holder, members

NOTHING_ON_ANY_SPACE: Final = (None,) * len(SPACES)


@attrs.frozen
class Rose:
    """A rose on the board, as one viewer sees it."""

    space: Space
    """Where it stands."""
    owner: Seat
    """Whose it is."""
    kind: Kind | None
    """Whether an element or a moon lies under it; ``None`` if it is bare."""
    token: Token | None
    """Which one, if the rose is the viewer's own or the viewer has seen its token."""
    seen_by: Annotated[Audience | None, Added(2, older=None)] = None
    """Who has been shown its token, if anyone has."""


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
    seen_by: Annotated[tuple[Audience | None, ...], Added(2, older=NOTHING_ON_ANY_SPACE)] = (
        attrs.field(default=NOTHING_ON_ANY_SPACE, kw_only=True)
    )
    """Who has been shown the token on each of `SPACES`, if anyone has."""

    def rose_at(self, space: Space) -> Rose | None:
        """The rose on a space, if there is one, with its token.

        :raises InvalidInput: If the star has no such space.
        """
        space = chosen(space, Space, "space")
        if (seat := owner(self, space)) is None:
            return None
        token = token_at(self, space)
        return Rose(space, seat, token and KIND[token], token, self.seen_by[INDEX[space]])


if TYPE_CHECKING:
    from ritualdice.authoring import changed as changed  # noqa: PLC0414
else:
    changed = changer(State)


def roses_of(state: State, seat: int) -> tuple[Space, ...]:
    """Where a seat has roses."""
    return members(state.roses[seat])


def owner(state: State, space: Space) -> int | None:
    """Whose rose stands on a space."""
    return holder(state.roses, space)


def token_at(state: State, space: Space) -> Token | None:
    """What lies under the rose on a space."""
    return state.tokens[INDEX[space]]


def bare_roses(state: State, seat: int) -> tuple[Space, ...]:
    """Where a seat's roses have nothing under them."""
    tokens = state.tokens
    return tuple([space for space in members(state.roses[seat]) if not tokens[INDEX[space]]])


def open_spaces(state: State, seat: int) -> tuple[Space, ...]:
    """The empty spaces next to a seat's roses."""
    return members(free_beside(state.roses[seat], state.roses))


def spare_roses(state: State, seat: int) -> int:
    """How many roses a seat has in its supply."""
    on_board, gone = len(members(state.roses[seat])), state.discarded[seat].count("rose")
    return state.rules.roses_each - on_board - gone


def spare_tokens(state: State, seat: int, kind: Kind) -> tuple[Token, ...]:
    """The tokens of a kind that a seat could take from its supply."""
    used = state.discarded[seat]
    for space in members(state.roses[seat]):
        if token := state.tokens[INDEX[space]]:
            used += (PIECE[token],)
    return unused(kind, used)


@shared
def unused(kind: Kind, used: tuple[Piece, ...]) -> tuple[Token, ...]:
    """The tokens of a kind that are not among some pieces."""
    return tuple(token for token in TOKENS[kind] if PIECE[token] not in used)


def can_use(state: State, seat: int, gives: Face) -> bool:
    """Whether a seat has such a piece to spare, and somewhere to put it."""
    if gives == "rose":
        return bool(spare_roses(state, seat) > 0 and open_spaces(state, seat))
    return bool(bare_roses(state, seat) and spare_tokens(state, seat, gives))


def verdict(state: State, turns: int) -> Outcome | None:
    """The outcome, if the game ends with this board after so many turns."""
    roses, rules = state.roses, state.rules
    for spaces in roses:
        if POINTS_AMONG[spaces] >= rules.points_to_win:
            is_all = rules.points_to_win == len(POINTS)
            return Outcome((roses.index(spaces),), "five_points" if is_all else "enough_points")
    if len(roses) - roses.count(NOWHERE) <= 1:
        survivors = tuple(seat for seat, spaces in enumerate(roses) if spaces)
        return Outcome(survivors, "last_roses" if survivors else "no_roses")
    if turns == rules.turn_limit:
        return Outcome((), "turn_limit")
    return None
