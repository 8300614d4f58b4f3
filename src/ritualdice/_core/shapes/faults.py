"""What is wrong with a value, and the phrases that say so of a number."""

import numbers
from enum import Enum
from typing import NamedTuple

from ..basics.english import shown
from ..basics.errors import path_of
from ..basics.limits import MAX_NUMBER
from .marks import Range


class Fault(NamedTuple):
    """What is wrong with a value, and where in it."""

    problem: str
    steps: tuple[str | int, ...] = ()
    """The names of the fields and the places of the items that lead to it."""
    is_seat: bool = False

    @property
    def fields(self) -> list[str]:
        return [step for step in self.steps if isinstance(step, str)]

    def under(self, step: str | int) -> "Fault":
        return Fault(self.problem, (step, *self.steps), self.is_seat)

    def about(self, subject: str) -> str:
        stop = "" if self.problem[-1] in ".?" else "."
        return f"{subject}{path_of(self.steps)} {self.problem}{stop}"


def is_integer(value: object) -> bool:
    """Whether `int` would take a value exactly. A bool or a member of an `Enum` does not count."""
    return isinstance(value, numbers.Integral) and not isinstance(value, bool | Enum)


def not_an_int(value: object) -> str:
    is_foreign = type(value) is not int and is_integer(value)
    return f"not {shown(value)}{'. Use int() on it' if is_foreign else ''}"


def span_of(bounds: Range) -> str:
    if bounds.low == bounds.high:
        return f"{bounds.low:,}"
    if bounds.high == MAX_NUMBER:
        return f"{bounds.low:,} or more"
    return f"from {bounds.low:,} to {bounds.high:,}"
