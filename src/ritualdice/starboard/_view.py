"""What a seat may know, and states that fit it."""

from random import Random

import attrs

from ritualdice._core import BaseView, Count, Seat, chosen

from ._chapters.play import awaiting
from ._model.board import (
    BIT,
    INDEX,
    KIND,
    PIECE,
    SPACES,
    SPACES_IN,
    TOKENS,
    Kind,
    Piece,
    Space,
    Token,
)
from ._model.phases import Phase
from ._model.rules import Rules
from ._model.state import State, spare_roses, spare_tokens


@attrs.frozen
class Rose:
    """A rose on the board, as one viewer sees it."""

    space: Space
    owner: Seat
    kind: Kind | None
    """Whether an element or a moon lies under it; ``None`` if it is bare."""
    token: Token | None
    """Which one, if the rose is the viewer's own."""


@attrs.frozen
class Supply:
    """What everyone knows of a player's pieces that are off the board."""

    roses: Count
    elements: Count
    moons: Count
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

    def rose_at(self, space: Space) -> Rose | None:
        """The rose on a space, if there is one."""
        space = chosen(space, Space, "space")
        return next((rose for rose in self.roses if rose.space == space), None)

    def _repr_svg_(self) -> str:
        from ._text.picture import board_svg  # noqa: PLC0415 - the picture is drawn from this module's types

        return board_svg(self)


def view(state: State, seat: int | None) -> View:
    roses = []
    for owner, spaces in enumerate(state.roses):
        for space in SPACES_IN[spaces]:
            token = state.tokens[INDEX[space]]
            roses.append(
                Rose(space, owner, token and KIND[token], token if owner == seat else None)
            )
    return View(
        seat=seat,
        players=state.players,
        rules=state.rules,
        awaiting=awaiting(state),
        phase=state.phase,
        turns=state.turns,
        roses=tuple(sorted(roses, key=lambda rose: INDEX[rose.space])),
        supplies=tuple([_supply(state, owner) for owner in range(len(state.players))]),
    )


def _supply(state: State, seat: int) -> Supply:
    return Supply(
        spare_roses(state, seat),
        len(spare_tokens(state, seat, "element")),
        1 if spare_tokens(state, seat, "moon") else 0,
        state.discarded[seat],
    )


def possible_tokens(view: View, rose: Rose) -> list[Token]:
    """What could lie under a rose, for all that the viewer knows; nothing if it is bare."""
    if rose.token or not rose.kind:
        return [rose.token] if rose.token else []
    gone = view.supplies[rose.owner].discarded
    return [token for token in TOKENS[rose.kind] if PIECE[token] not in gone]


def resample(view: View, rng: Random) -> State:
    roses = [0] * len(view.players)
    tokens: dict[Space, Token] = {}
    for rose in view.roses:
        if rose.kind:
            used = [tokens.get(space) for space in SPACES_IN[roses[rose.owner]]]
            tokens[rose.space] = rng.choice(
                [t for t in possible_tokens(view, rose) if t not in used]
            )
        roses[rose.owner] += BIT[rose.space]
    return State(
        view.players,
        view.rules,
        tuple(roses),
        tuple(map(tokens.get, SPACES)),
        tuple([supply.discarded for supply in view.supplies]),
        view.turns,
        view.phase,
    )
