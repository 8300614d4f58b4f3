"""Constructors' signatures that `help` prints briefly."""

import inspect
import typing
from typing import Any, Literal

from .annotations import unwrap
from .marks import Mark
from .shapes import members_of

_MOST_MEMBERS = 5


class BriefSignature:
    """A class's ``__signature__``. Its annotations are the real ones, and only print shorter."""

    def __get__(self, instance: object, cls: type[Any]) -> inspect.Signature:
        if instance is not None:
            raise AttributeError("__signature__")
        full = _Brief.from_callable(cls.__init__)
        # `help` goes on to print `__init__`. Doing this for every class on import would be slow.
        cls.__init__.__signature__ = full
        return full.replace(parameters=list(full.parameters.values())[1:])


class _Brief(inspect.Signature):
    __slots__ = ()

    def __str__(self) -> str:
        return str(self._shortened())

    def format(self, **layout: Any) -> str:
        """What `help` calls from Python 3.13."""
        shortened: Any = self._shortened()
        return str(shortened.format(**layout))

    def _shortened(self) -> inspect.Signature:
        return inspect.Signature(
            [
                p if p.annotation is p.empty else p.replace(annotation=_Bare(_brief(p.annotation)))
                for p in self.parameters.values()
            ]
        )


class _Bare:
    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


def _brief(annotation: object) -> str:
    """An annotation without its marks and its modules."""
    base, marks = unwrap(annotation)
    origin, members = typing.get_origin(base), [*members_of(base)]
    if len(members) > _MOST_MEMBERS:
        members[3:] = [...]
    if len(members) > 1:
        return " | ".join(map(_brief, members))
    if Mark.SEAT in marks:
        return "Seat"
    if origin is not None:
        inside = map(repr if origin is Literal else _brief, typing.get_args(base))
        return f"{_brief(origin)}[{', '.join(inside)}]"
    if base is ... or base is type(None):
        return "..." if base is ... else "None"
    return str(getattr(base, "__name__", base))
