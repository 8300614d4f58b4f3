"""Signatures that `help` prints briefly. Their annotations and defaults stay the real ones."""

import inspect
import typing
from collections.abc import Mapping
from typing import Any, Literal, TypeVar

import attrs

from .annotations import unwrap
from .marks import Mark
from .shapes import members_of

T = TypeVar("T")

_MOST_MEMBERS = 5
_LONGEST_DEFAULT = 30


def shorten_all(package: Mapping[str, Any]) -> None:
    """Shorten what is in a package's ``__all__``. Its ``__init__`` calls this on ``globals()``."""
    for name in package["__all__"]:
        shorten(package.get(name))


def shorten(value: T) -> T:
    """A function, or a class with its public methods, after giving it a brief signature."""
    found: Any = value
    if inspect.isfunction(inspect.unwrap(found)) and not inspect.ismethod(found):
        full = inspect.signature(found)
        brief = _Brief(list(full.parameters.values()), return_annotation=full.return_annotation)
        vars(found)["__signature__"] = brief
    elif isinstance(found, type):
        for name, member in vars(found).items():
            if not name.startswith("_"):
                shorten(getattr(member, "__func__", member))
        if inspect.isfunction(vars(found).get("__init__")):
            setattr(found, "__signature__", BriefSignature())  # noqa: B010 - a type lacks it
    return value


class BriefSignature:
    """A class's ``__signature__``, which its subclasses inherit."""

    def __get__(self, instance: object, cls: type[Any]) -> inspect.Signature:
        if instance is not None:
            raise AttributeError("__signature__")
        full = _Brief.from_callable(cls.__init__).replace(return_annotation=_Brief.empty)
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
        parameters = [
            p.replace(annotation=_annotation(p.annotation), default=_default(p.default))
            for p in self.parameters.values()
        ]
        return inspect.Signature(parameters, return_annotation=_annotation(self.return_annotation))


class _Bare:
    def __init__(self, text: str) -> None:
        self.text = text

    def __repr__(self) -> str:
        return self.text


def _annotation(annotation: object) -> object:
    return annotation if annotation is _Brief.empty else _Bare(_brief(annotation))


def _default(default: object) -> object:
    if default is _Brief.empty:
        return default
    is_plain = default is not attrs.NOTHING and len(repr(default)) <= _LONGEST_DEFAULT
    return default if is_plain else _Bare("...")


def _brief(annotation: object) -> str:
    """An annotation without its marks and its modules, and with a long union cut short."""
    if isinstance(annotation, list):
        return f"[{', '.join(map(_brief, annotation))}]"
    base, marks = unwrap(annotation)
    origin, members = typing.get_origin(base), members_of(base)
    if len(members) > 1:
        return " | ".join(_few([*map(_brief, members)]))
    if Mark.SEAT in marks:
        return "Seat"
    if origin is Literal:
        return f"Literal[{', '.join(_few([*map(repr, typing.get_args(base))]))}]"
    if origin is not None:
        inside = [*map(_brief, typing.get_args(base))]
        is_told = {*inside} - {"Any"}
        return f"{_brief(origin)}[{', '.join(inside)}]" if is_told else _brief(origin)
    if base is ... or base is type(None):
        return "..." if base is ... else "None"
    return str(getattr(base, "__forward_arg__", None) or getattr(base, "__name__", base))


def _few(names: list[str]) -> list[str]:
    """The first few of many alternatives. That ``None`` is one of them is never left out."""
    if len(names) <= _MOST_MEMBERS:
        return names
    return [*names[:3], "...", *(name for name in names[3:] if name == "None")]
