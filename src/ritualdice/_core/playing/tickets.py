"""Tickets, which say what question an action answers, and cursors, which mark a place in a story.

Both are made of what the seat may know.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..basics.english import shown
from ..basics.errors import InvalidInput
from .story import Heard, digest

_TICKET = r"([0-9a-f]{1,12})-([0-9a-f]{1,12})-([0-9a-f]{8})-([0-9a-f]{12})"
_CURSOR = r"([0-9a-f]{1,12})-([0-9a-f]{16})"


class Ticket(NamedTuple):
    actions: int
    """How many actions the match had."""
    moves: int
    """How many of them were this seat's."""
    period: int
    """A digest of the scene, conflict, tale or round."""
    story: int
    """A digest of the seat, and of all that it had been told."""

    @classmethod
    def of(
        cls, seat: int | None, actions: int, moves: int, period: object, heard: Heard
    ) -> "Ticket":
        story = digest([seat, heard.events, heard.nameless])
        return cls(actions, moves, digest(period) % 16**8, story % 16**12)

    @classmethod
    def read(cls, text: object) -> "Ticket":
        if not (parts := isinstance(text, str) and re.fullmatch(_TICKET, text)):
            raise InvalidInput(f"expect must be a ticket, not {shown(text)}.")
        return cls(*(int(part, 16) for part in parts.groups()))

    def __str__(self) -> str:
        return f"{self.actions:x}-{self.moves:x}-{self.period:08x}-{self.story:012x}"

    def why_stale(self, fresh: "Ticket", period_began: int, who: str) -> str | None:
        """Compare with the ticket that the same actions, and the present moves and period, give."""
        if (self.actions, self.story) != (fresh.actions, fresh.story):
            return "Play has been taken back, or the ticket is of another seat or game"
        if self.moves != fresh.moves:
            return f"{who} has acted since"
        if self.period != fresh.period or self.actions < period_began:
            return "That part of the game is over"
        return None


class Cursor(NamedTuple):
    actions: int
    """How many actions the match had."""
    story: int
    """A digest of the seat, the names, and all that the seat had been told."""

    @classmethod
    def of(cls, seat: int | None, actions: int, players: Sequence[str], heard: Heard) -> "Cursor":
        return cls(actions, digest([seat, players, *heard]))

    @classmethod
    def read(cls, text: object) -> "Cursor":
        if not (parts := isinstance(text, str) and re.fullmatch(_CURSOR, text)):
            raise InvalidInput(f"since must be a cursor, not {shown(text)}.")
        return cls(*(int(part, 16) for part in parts.groups()))

    def __str__(self) -> str:
        return f"{self.actions:x}-{self.story:016x}"
