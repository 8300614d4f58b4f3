"""Values to and from JSON's types, through cattrs, with nothing coerced."""

import builtins
import functools
import re
from collections.abc import Callable, Collection
from enum import Enum, auto
from fractions import Fraction
from typing import Any, TypeAlias, TypeVar, overload

import attrs
import cattrs
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override
from typing_extensions import TypeForm

from ..basics.caches import shared
from ..basics.english import NONE, shown, suggestion
from ..basics.errors import InvalidInput, LoadError
from ..basics.names import find_spelling
from ..shapes.checks import require
from ..shapes.shapes import (
    ANY_TABLE,
    Either,
    Items,
    Maybe,
    OneOf,
    Ratio,
    Record,
    Shape,
    fields_of,
    shape_of,
    tag_of,
)
from ..values.bases import BaseAction, BaseEvent
from ..values.chance import Dice, Draw, Rolled
from .editions import Edition

T = TypeVar("T")
_Hook: TypeAlias = Callable[[Any], Any]

TAG = "type"
_ALWAYS_TAGGED = (BaseAction, BaseEvent, Rolled, Dice, Draw)
_FRACTION = re.compile(r"-?[0-9]{1,1000}(/[1-9][0-9]{0,999})?")
_CONVERTER = cattrs.Converter(detailed_validation=False)


class Source(Enum):
    """Where data comes from. That of a save is its `Edition`, all of whose keys it must hold."""

    PROGRAM = auto()
    """A key that has a default may be left out."""
    PERSON = auto()
    """Also, a choice may be in any case or spacing, and "none" stands for null."""


def to_data(value: object) -> Any:
    """Rules, a view, an event, an action or a sheet, or a tuple of them, as JSON's types."""
    if isinstance(value, tuple | list):
        return [to_data(item) for item in value]
    if value is None:
        return None
    cls = type(value)
    require(value, cls, cls.__name__)
    return _writer(Either((cls,)) if isinstance(value, _ALWAYS_TAGGED) else shape_of(cls))(value)


@overload
def from_data(data: object, type: builtins.type[T]) -> T: ...
@overload
def from_data(data: object, type: TypeForm[T]) -> T: ...
def from_data(data: object, type: TypeForm[T]) -> T:
    """The value of this type that `to_data` gave the data for, or `LoadError`.

    The type may be a class, a union such as a game's ``Action``, or a tuple of either. A key that
    has a default may be left out.
    """
    value: T = read(data, type, Source.PROGRAM)
    return value


def write(value: object, annotation: object) -> Any:
    """A value that is known to be of the annotated type, as JSON's types."""
    return _writer(shape_of(annotation))(value)


def read(data: object, annotation: object, source: Source | Edition, path: str = "") -> Any:
    """Build a value from data that stands at `path` in its document."""
    return _at(path, _reader(shape_of(annotation), source), data)


@shared
def _writer(shape: Shape) -> _Hook:
    match shape:
        case Maybe(inner):
            return lambda value: None if value is None else _writer(inner)(value)
        case Items():
            hooks = [_writer(item) for item in shape.shapes]
            return lambda items: [hooks[i % len(hooks)](item) for i, item in enumerate(items)]
        case Record(cls):
            fields: Any = {f.name: override(unstruct_hook=_writer(f.shape)) for f in fields_of(cls)}
            return make_dict_unstructure_fn(cls, _CONVERTER, **fields)
        case Either(members):
            writers = {cls: _writer(Record(cls)) for cls in members}
            return lambda value: {TAG: tag_of(type(value)), **writers[type(value)](value)}
        case Ratio():
            return str
    return lambda value: value.value if isinstance(value, Enum) else value


def _at(step: str, hook: _Hook, data: object, _: object = None) -> Any:
    try:
        return hook(data)
    except LoadError as error:
        raise LoadError(error.args[0], f"${step}{error.path[1:]}") from None


@shared
def _reader(shape: Shape, source: Source | Edition) -> _Hook:
    match shape:
        case Maybe(inner):
            return functools.partial(_read_maybe, _reader(inner, source), source)
        case Items():
            return functools.partial(_read_items, shape, [_reader(s, source) for s in shape.shapes])
        case Record(cls):
            return _record_reader(cls, source)
        case Either(members):
            readers = {tag_of(cls): _reader(Record(cls), source) for cls in members}
            return functools.partial(_read_either, readers)
        case OneOf():
            return functools.partial(_read_choice, shape, source)
        case Ratio():
            return _read_ratio
    return functools.partial(_read_scalar, shape)


def _read_scalar(shape: Shape, data: object) -> object:
    if fault := shape.fault(data, ANY_TABLE):
        raise LoadError(fault.about("This"))
    return data


def _read_maybe(inner: _Hook, source: Source | Edition, data: object) -> object:
    typed_none = source is Source.PERSON and isinstance(data, str) and data.casefold() == NONE
    return None if data is None or typed_none else inner(data)


def _read_ratio(data: object) -> Fraction:
    if not isinstance(data, str) or not _FRACTION.fullmatch(data):
        raise LoadError(f"This must be a fraction such as '5/8', not {shown(data)}.")
    return Fraction(data)


def _read_choice(shape: OneOf, source: Source | Edition, data: object) -> object:
    if isinstance(data, str):
        word = find_spelling(data, shape.values) if source is Source.PERSON else data
        if isinstance(value := shape.values.get(word or ""), str | Enum):
            return value
    return _read_scalar(shape, data)


def _read_items(shape: Items, hooks: list[_Hook], data: object) -> tuple[object, ...]:
    if not isinstance(data, list | tuple):
        raise LoadError(f"This must be a list, not {shown(data)}.")
    if fault := shape.length_fault(len(data)):
        raise LoadError(fault.about("This"))
    return tuple(_at(f"[{i}]", hooks[i % len(hooks)], item) for i, item in enumerate(data))


def _read_either(readers: dict[str, _Hook], data: object) -> object:
    tag = as_object(data).get(TAG)
    if not isinstance(tag, str) or tag not in readers:
        raise LoadError(f"This cannot be {shown(tag)}. {suggestion(tag, readers)}", f"$.{TAG}")
    return readers[tag](data)


def _record_reader(cls: type, source: Source | Edition) -> _Hook:
    fields = {field.name: field for field in fields_of(cls)}
    needed = [
        name
        for name, f in fields.items()
        if (not source.predates(f) if isinstance(source, Edition) else f.required)
    ]
    older = {
        name: _writer(f.shape)(f.added.older)
        for name, f in fields.items()
        if isinstance(source, Edition) and source.predates(f) and f.added
        if f.added.older is not attrs.NOTHING
    }
    hooks: Any = {
        name: override(struct_hook=functools.partial(_at, f".{name}", _reader(f.shape, source)))
        for name, f in fields.items()
    }
    build: Callable[[Any, Any], Any] = make_dict_structure_fn(cls, _CONVERTER, **hooks)

    def read_record(data: object) -> object:
        given = as_object(data)
        keys = given.keys() - {TAG} if given.get(TAG) == tag_of(cls) else given.keys()
        if keys != fields.keys():
            require_keys([key for key in given if key in keys], fields, needed)
        try:
            return build(older | given, cls)
        except InvalidInput as error:
            raise LoadError(str(error)) from None

    return read_record


def as_object(data: object) -> dict[Any, Any]:
    """The data, if it is a JSON object or a TOML table."""
    if not isinstance(data, dict):
        raise LoadError(f"This must be an object with keys, not {shown(data)}.")
    return data


def require_keys(
    given: Collection[object], known: Collection[str], needed: Collection[str]
) -> None:
    """Refuse a key that is unknown, naming the nearest, and then one that is missing."""
    for key in given:
        if key not in known:
            raise LoadError(f"The key {shown(key)} is unknown. {suggestion(key, known)}".strip())
    for name in needed:
        if name not in given:
            raise LoadError("This is missing.", f"$.{name}")
