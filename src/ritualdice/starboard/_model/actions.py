"""What a player may do."""

from typing import Annotated, Any, TypeAlias

import attrs

from ritualdice import BaseAction
from ritualdice.authoring import loosely

from .board import POINTS, SPACES, TOKEN_SPELLINGS, Space, Token


def _crossings_backwards(_view: object) -> list[tuple[str, Space]]:
    return [(space[::-1], space) for space in SPACES if space not in POINTS]


def _is_attack(view: Any, move: "Move") -> bool:
    return view.rose_at(move.target) is not None


@loosely(verbs=["put"], filler=["rose"], names={"space": _crossings_backwards})
@attrs.frozen
class Place(BaseAction):
    """Put a rose on an empty space: any in the opening, and later one next to a rose of yours."""

    space: Space
    """The empty space that the rose goes on."""


@loosely(filler=["die", "dice"])
@attrs.frozen
class Roll(BaseAction):
    """Spend your turn on the die."""


@loosely(filler=["token", "rose"], names={"space": _crossings_backwards})
@attrs.frozen
class Hide(BaseAction):
    """Put a token face down under a bare rose of yours. If tokens are drawn, name no token."""

    token: Annotated[Token | None, TOKEN_SPELLINGS]
    """The token to hide, of the kind that was rolled. Leave it out if tokens are drawn."""
    space: Space
    """The space of the rose that the token goes under."""


@loosely(filler=["roll"])
@attrs.frozen
class Decline(BaseAction):
    """Leave a roll unused."""


@loosely(
    verbs={"attack": _is_attack},
    filler=["rose", "with", "on", "at"],
    names={"source": _crossings_backwards, "target": _crossings_backwards},
)
@attrs.frozen
class Move(BaseAction):
    """Move a rose one step. A step onto another player's rose is an attack."""

    source: Space
    """The space that your rose stands on."""
    target: Space
    """The space next to it that the rose moves to, or attacks."""


Action: TypeAlias = Place | Roll | Hide | Decline | Move
"""Anything that a player may do."""
