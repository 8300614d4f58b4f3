"""Tickets, which say what question an action answers. They are made of what the seat may know."""

import re
from typing import NamedTuple

from ..basics.english import shown
from ..basics.errors import InvalidInput
from .story import Heard, digest

_FORM = r"([0-9a-f]{1,12})-([0-9a-f]{1,12})-([0-9a-f]{8})-([0-9a-f]{12})"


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
        return cls(actions, moves, digest(period) % 16**8, digest([seat, *heard]) % 16**12)

    @classmethod
    def read(cls, text: str) -> "Ticket":
        if not (parts := re.fullmatch(_FORM, text)):
            raise InvalidInput(f"expect must be a whole number or a ticket, not {shown(text)}.")
        return cls(*(int(part, 16) for part in parts.groups()))

    def __str__(self) -> str:
        return f"{self.actions:x}-{self.moves:x}-{self.period:08x}-{self.story:012x}"

    def why_stale(self, fresh: "Ticket", who: str) -> str | None:
        """Compare with the ticket that the same actions, and the present moves and period, give."""
        if (self.actions, self.story) != (fresh.actions, fresh.story):
            return "Play has been taken back, or the ticket is of another seat or game"
        if self.moves != fresh.moves:
            return f"{who} has acted since"
        return None if self.period == fresh.period else "That part of the game is over"
