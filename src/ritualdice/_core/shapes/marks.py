"""Marks for the types of fields. Checks, JSON, notation and test strategies all read them."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar

import attrs

from ..basics.limits import MAX_NUMBER, MAX_SIDES

T = TypeVar("T")


class Mark(Enum):
    SEAT = auto()
    NAME = auto()
    PLAYER = auto()
    """A name in an event that may be a player's, and so changes when the player is renamed."""
    WRITTEN = auto()
    PAIRS = auto()
    """A ``tuple[tuple[str, str], ...]`` that takes every ``key=value`` which is not a field."""

    def __repr__(self) -> str:
        return self.name.lower()


@attrs.frozen(repr=False)
class Range:
    """The bounds of a number, or of a tuple's length: ``Annotated[int, Range(1, 8)]``.

    On text, `high` is the most characters that it may have.
    """

    low: int
    """The least that is allowed."""
    high: int = MAX_NUMBER
    """The most that is allowed."""

    def __repr__(self) -> str:
        return f"Range({self.low}{'' if self.high == MAX_NUMBER else f', {self.high}'})"


@attrs.frozen(repr=False)
class Spelled:
    """The words that stand for a field's values in the notation, found from the view.

    A value is written as the first word that gives it. A record that has no word is written out
    in brackets. Text that is not one of the words is a `NotationError`, unless `open` is set.
    """

    words: Callable[[Any], Mapping[str, object]]
    open: bool = False

    def __repr__(self) -> str:
        return "spelled"


@attrs.frozen(repr=False)
class Added:
    """Marks a stored field that earlier saves lack: ``Annotated[int, Added(1)] = 0``.

    In a game or a variant of your own, number each round of additions from 1. A save records the
    highest number, and one that was written before a field came still opens. The library's own
    fields count its save formats instead, so the two counts never meet.
    """

    revision: int
    """The revision that brought the field."""
    older: object = attrs.field(default=..., kw_only=True)
    """What the field holds in earlier saves. If this is left out, they get its default."""

    def __repr__(self) -> str:
        older = "" if self.older is ... else f", older={self.older!r}"
        return f"Added({self.revision}{older})"


class Form(NamedTuple):
    """JSON Schema keywords for a `Written` field in a menu, found from the view.

    They take the place of those that the field's type gives.
    """

    keywords: Callable[[Any], Mapping[str, Any]]

    def __repr__(self) -> str:
        return "form"


class DataOf(NamedTuple):
    """Marks the place in a message that holds a game's view, an event, an action or its outcome."""

    part: Literal["view", "event", "action", "outcome"]


def derived(getter: T) -> T:
    """Put a property's value into snapshots and schemas. Write it under ``@property``.

    The return annotation is a type that can be stored, or a `Mapping` from text to one. Saves and
    `to_data` leave the value out.
    """
    vars(getter.fget if isinstance(getter, property) else getter)["is_derived"] = True
    return getter


Seat: TypeAlias = Annotated[int, Mark.SEAT]
"""A seat's number, from 0. Such a field is checked against the table, and typed as a name."""
Name: TypeAlias = Annotated[str, Mark.NAME]
"""One line of text that is not blank."""
Written: TypeAlias = Annotated[T, Mark.WRITTEN]
"""Marks a field that a player writes, as in ``Written[str]``: it need not be listed to be legal."""
Count: TypeAlias = Annotated[int, Range(0)]
"""A whole number that is not negative."""
Sides: TypeAlias = Annotated[int, Range(2, MAX_SIDES)]
