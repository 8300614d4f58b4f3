"""Shapes of what is sent out and never stored: derived values, and a snapshot's plain data."""

import typing
from collections.abc import Mapping
from typing import Any

import attrs

from ..basics.caches import per_type
from ..basics.errors import InvalidInput
from .annotations import hints_of, unwrap
from .marks import DataOf, Range, derived
from .shapes import Items, Maybe, OneOf, Shape, Text, members_of, shape_of


class Anything(Shape):
    """`Any`."""


@attrs.frozen(slots=False, repr=False)
class Table(Shape):
    """A `dict` or a `Mapping`."""

    keys: Shape
    values: Shape


@attrs.frozen(slots=False, repr=False)
class Message(Shape):
    """A `TypedDict`."""

    cls: type


@attrs.frozen(slots=False, repr=False)
class GamePart(Shape):
    """What `DataOf` marks: its shape is known only once the game is."""

    part: str


def message_shape(annotation: object) -> Shape:
    """As `shape_of`, and also for `TypedDict`, `list`, `dict`, `Mapping` and `Any`."""
    base, marks = unwrap(annotation)
    origin, arguments = typing.get_origin(base), typing.get_args(base)
    members = [member for member in members_of(base) if member is not type(None)]
    if len(members) == 1 and len(members_of(base)) == 2:
        inner: Any = members[0]
        return Maybe(message_shape(typing.Annotated[inner, *marks] if marks else inner))
    if parts := [mark.part for mark in marks if isinstance(mark, DataOf)]:
        return GamePart(parts[0])
    if base is Any or base is object:
        return Anything()
    if isinstance(base, type) and hasattr(base, "__required_keys__"):
        return Message(base)
    if origin in (typing.Required, typing.NotRequired):
        return message_shape(arguments[0])
    if origin is list or (origin is tuple and arguments[1:] == (...,) and not marks):
        return Items((message_shape(arguments[0]),), Range(0))
    if origin in (dict, Mapping) and isinstance(keys := shape_of(arguments[0]), Text | OneOf):
        return Table(keys, message_shape(arguments[1]))
    return shape_of(annotation)


@per_type
def derived_getters(cls: type) -> Mapping[str, Any]:
    """The properties that a class marks as `derived`, each with its function."""
    members = {name: item for base in reversed(cls.__mro__) for name, item in vars(base).items()}
    return {
        name: item.fget
        for name, item in members.items()
        if isinstance(item, property) and hasattr(item.fget, "is_derived")
    }


@per_type
def derived_of(cls: type) -> Mapping[str, Shape]:
    """What a class derives: its marked properties, and marked fields that it sets by itself."""
    own = [field.name for field in attrs.fields(cls) if not field.init]
    hints = {name: hint for name, hint in (hints_of(cls) if own else {}).items() if name in own}
    hints = {name: hint for name, hint in hints.items() if derived in unwrap(hint)[1]}
    hints |= {name: hints_of(get).get("return") for name, get in derived_getters(cls).items()}
    shapes = {}
    for name, hint in hints.items():
        try:
            shapes[name] = message_shape(hint)
        except InvalidInput as error:
            raise InvalidInput(f"{cls.__name__}.{name}: {error}") from None
    return shapes
