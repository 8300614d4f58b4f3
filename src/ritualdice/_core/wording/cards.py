"""What a table shows of one seat."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple


class SeatCard(NamedTuple):
    """What a game's ``seats`` gives for one seat. A snapshot adds the name, and marks a winner."""

    tags: Sequence[str] = ()
    """A word or two for each role, title or condition, such as "dealer" or "out"."""
    counts: Mapping[str, int] = MappingProxyType({})
    """Each number under its label, such as ``{"coins": 9}``."""
    lines: Sequence[str] = ()
    """Anything else, in short sentences."""
