"""Marks for the types of fields. Checks, JSON, notation and test strategies all read them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Annotated, Any, TypeAlias, TypeVar

import attrs

from ..basics.limits import MAX_NUMBER, MAX_SIDES

T = TypeVar("T")


class Mark(Enum):
    SEAT = auto()
    NAME = auto()
    WRITTEN = auto()
    PAIRS = auto()
    """A ``tuple[tuple[str, str], ...]`` that takes every ``key=value`` which is not a field."""


@attrs.frozen
class Range:
    """The bounds of a number, or of a tuple's length: ``Annotated[int, Range(1, 8)]``."""

    low: int
    """The least that is allowed."""
    high: int = MAX_NUMBER
    """The most that is allowed."""


@attrs.frozen
class Spelled:
    """The words that stand for a field's values in the notation, found from the view.

    A value is written as the first word that gives it. A record that has no word is written out
    in brackets. Text that is not one of the words is a `NotationError`, unless `open` is set.
    """

    words: Callable[[Any], Mapping[str, object]]
    open: bool = False


Seat: TypeAlias = Annotated[int, Mark.SEAT]
"""A seat's number, from 0. Such a field is checked against the table, and typed as a name."""
Name: TypeAlias = Annotated[str, Mark.NAME]
Written: TypeAlias = Annotated[T, Mark.WRITTEN]
"""Marks a field that a player writes, as in ``Written[str]``: it need not be listed to be legal."""
Count: TypeAlias = Annotated[int, Range(0)]
Sides: TypeAlias = Annotated[int, Range(2, MAX_SIDES)]
