"""What a seat may know, and states that fit it."""

from collections.abc import Callable
from random import Random
from typing import ClassVar

import attrs

from ritualdice import BaseView
from ritualdice._core import chosen, reused
from ritualdice.authoring import Count, derived

from ._chapters import ORDER
from ._model.board import INDEX, KIND, PIECE, POINTS, SPACES, Fighter, Kind, Piece, Space, Token
from ._model.phases import Phase
from ._model.rules import Rules
from ._model.spaces import members, packed
from ._model.state import Rose, State, spare_roses, spare_tokens, unused


@attrs.frozen
class Supply:
    """What everyone knows of a player's pieces that are off the board."""

    roses: Count
    """How many roses the player has to spare."""
    elements: Count
    """How many elements the player has to spare."""
    moons: Count
    """1 if the player has the moon to spare, or else 0."""
    discarded: tuple[Piece, ...]
    """What is gone for good. Every attack is public, so these are known by name."""


@attrs.frozen
class View(BaseView):
    """The star as one seat, or a spectator, sees it. A notebook shows it as a picture."""

    rules: Rules
    """The switches in force."""
    phase: Phase
    """What happens next."""
    turns: Count
    """How many turns have been finished since the opening."""
    roses: tuple[Rose, ...]
    """The roses on the board, in the order of `SPACES`."""
    supplies: tuple[Supply, ...]
    """Each seat's supply."""

    # The picture is drawn from a view, so its module stands above this one, and sets this.
    _repr_svg_: ClassVar[Callable[["View"], str]]

    @property
    @derived
    def points_held(self) -> tuple[Count, ...]:
        """How many points of the star each seat holds."""
        owners = [rose.owner for rose in self.roses if rose.space in POINTS]
        return tuple([owners.count(seat) for seat in range(len(self.players))])

    def rose_at(self, space: Space) -> Rose | None:
        """The rose on a space, if there is one.

        :raises InvalidInput: If the star has no such space.
        """
        if space not in SPACES:
            space = chosen(space, Space, "space")
        for rose in self.roses:
            if rose.space == space:
                return rose
        return None

    def fighters(self, space: Space) -> tuple[Fighter, ...]:
        """What the rose on a space could fight as, for all that the viewer knows.

        A bare rose fights as ``"plain"``, and an empty space gives nothing.

        :raises InvalidInput: If the star has no such space.
        """
        rose = self.rose_at(space)
        if rose is None:
            return ()
        return _possible_tokens(self, rose) or ("plain",)


def view(state: State, seat: int | None) -> View:
    roses = {}
    for owner, spaces in enumerate(state.roses):
        for space in members(spaces):
            token, seen_by = state.tokens[INDEX[space]], state.seen_by[INDEX[space]]
            is_known = owner == seat or (seen_by is not None and seat in seen_by)
            kind = KIND[token] if token else None
            roses[space] = Rose(space, owner, kind, token if is_known else None, seen_by)
    return View(
        seat=seat,
        players=state.players,
        rules=state.rules,
        awaiting=ORDER.awaiting(state),
        phase=state.phase,
        turns=state.turns,
        roses=tuple([roses[space] for space in SPACES if space in roses]),
        supplies=tuple([_supply(state, owner) for owner in range(len(state.players))]),
    )


def _supply(state: State, seat: int) -> Supply:
    return reused(
        Supply,
        spare_roses(state, seat),
        len(spare_tokens(state, seat, "element")),
        1 if spare_tokens(state, seat, "moon") else 0,
        state.discarded[seat],
    )


def _possible_tokens(view: View, rose: Rose) -> tuple[Token, ...]:
    if rose.token or not rose.kind:
        return (rose.token,) if rose.token else ()
    return unseen_tokens(view, rose.owner, rose.kind)


def unseen_tokens(view: View, seat: int, kind: Kind) -> tuple[Token, ...]:
    """A seat's tokens of a kind that are neither discarded nor known to be on the board."""
    known = [PIECE[rose.token] for rose in view.roses if rose.token and rose.owner == seat]
    return unused(kind, (*view.supplies[seat].discarded, *known))


def resample(view: View, rng: Random) -> State:
    roses: list[list[Space]] = [[] for _ in view.players]
    tokens: dict[Space, Token] = {}
    for rose in view.roses:
        if rose.kind:
            dealt = [tokens.get(space) for space in roses[rose.owner]]
            left = [token for token in _possible_tokens(view, rose) if token not in dealt]
            tokens[rose.space] = rng.choice(left)
        roses[rose.owner].append(rose.space)
    seen_by = {rose.space: rose.seen_by for rose in view.roses}
    return State(
        players=view.players,
        rules=view.rules,
        roses=tuple(map(packed, roses)),
        tokens=tuple(map(tokens.get, SPACES)),
        discarded=tuple([supply.discarded for supply in view.supplies]),
        turns=view.turns,
        phase=view.phase,
        seen_by=tuple(map(seen_by.get, SPACES)),
    )
