"""What a player may do."""

from typing import Annotated, TypeAlias

import attrs

from ritualdice._core import BaseAction

from .board import TOKEN_SPELLINGS, Space, Token


@attrs.frozen
class Place(BaseAction):
    """Put a rose on an empty space: any in the opening, and later one next to a rose of yours."""

    space: Space
    """The empty space that the rose goes on."""


@attrs.frozen
class Roll(BaseAction):
    """Spend your turn on the die."""


@attrs.frozen
class Hide(BaseAction):
    """Put a token face down under a bare rose of yours. If tokens are drawn, name no token."""

    token: Annotated[Token | None, TOKEN_SPELLINGS]
    """The token to hide, of the kind that was rolled. Leave it out if tokens are drawn."""
    space: Space
    """The space of the rose that the token goes under."""


@attrs.frozen
class Decline(BaseAction):
    """Leave a roll unused."""


@attrs.frozen
class Move(BaseAction):
    """Move a rose one step. A step onto another player's rose is an attack."""

    source: Space
    """The space that your rose stands on."""
    target: Space
    """The space next to it that the rose moves to, or attacks."""


Action: TypeAlias = Place | Roll | Hide | Decline | Move
"""Anything that a player may do."""
