"""Values to and from JSON's types, through cattrs, with nothing coerced."""

import builtins
import functools
import re
from collections.abc import Collection
from enum import Enum, auto
from fractions import Fraction
from typing import TYPE_CHECKING, Any, TypeAlias, TypeVar, overload

from ..basics.caches import per_type
from ..basics.english import NONE, shown, suggestion
from ..basics.errors import InvalidInput, LoadError
from ..basics.limits import MAX_FRACTION_DIGITS
from ..basics.names import find_spelling
from ..basics.odds import ratio_from
from ..shapes import shapes
from ..shapes.checks import as_int, require
from ..shapes.messages import derived_of
from ..shapes.shapes import ANY_TABLE, Shape, fields_of, shape_of, stored_choice, tag_of
from .advice import Adviser
from .editions import Edition, retired_from
from .writing import TAG, Hook, converter, keys_of, lone_writer, writer

if TYPE_CHECKING:
    from typing_extensions import TypeForm

T = TypeVar("T")

_BY_TITLES = Adviser()
_FRACTION = re.compile(r"-?([0-9]+)(?:/([1-9][0-9]*))?")


class Source(Enum):
    """Who wrote some data that is no save, which decides what it may leave out."""

    PROGRAM = auto()
    """A key that has a default may be left out, and one that is derived is passed over."""
    PERSON = auto()
    """Also, a choice may be in any case or spacing, and "none" stands for null."""


_Origin: TypeAlias = Source | Edition
"""A save holds every key of its `Edition`, so that a changed default changes nothing."""


def to_data(value: object) -> Any:
    """Rules, a view, a phase, an event, an action or a sheet, or a tuple of them, as JSON's types.

    :raises InvalidInput: If the value, or a part of it, does not fit its declared type.

    >>> import ritualdice as rd
    >>> rd.to_data(rd.Dice(2, 6))
    {'type': 'dice', 'count': 2, 'sides': 6}
    """
    if isinstance(value, tuple | list):
        return [to_data(item) for item in value]
    if value is None:
        return None
    cls = Fraction if isinstance(value, Fraction) else type(value)
    require(value, cls, cls.__name__)
    return lone_writer(cls, False)(value)


@overload
def from_data(data: object, type: builtins.type[T]) -> T: ...
@overload
def from_data(data: object, type: "TypeForm[T]") -> T: ...
def from_data(data: object, type: "TypeForm[T]") -> T:
    """The value of this type that `to_data` gave the data for.

    The type may be a class, a union such as a game's ``Action``, or a tuple of either. A key that
    has a default may be left out. What a snapshot derives is passed over, and worked out afresh.

    :raises LoadError: If the data is no such value. Its ``details["message"]`` is for a player, and
        names fields by their titles in `json_schema`.
    :raises InvalidInput: If the type is not one that can be stored.

    >>> import ritualdice as rd
    >>> rd.from_data({"count": 2, "sides": 6}, rd.Dice)
    Dice(count=2, sides=6)
    """
    value: T = read(data, type, Source.PROGRAM)
    return value


def read(data: object, annotation: object, source: _Origin, key: str | None = None) -> Any:
    """Build a value from a whole document, or from the data under one of its keys."""
    hook = functools.partial(read_shape, shape=shape_of(annotation), source=source)
    return hook(data) if key is None else _at(key, hook, data)


def read_shape(
    data: object, shape: Shape, source: _Origin, *, adviser: Adviser = _BY_TITLES
) -> Any:
    """As `read`, for a shape. The `adviser` knows what the form that gave the data calls things."""
    try:
        return reader(shape, source)(data)
    except RecursionError:
        raise LoadError("This is nested too deeply.") from None
    except LoadError as error:
        if source is Source.PROGRAM:
            adviser.explained(error, shape, data)
        raise


def _at(step: str | int, hook: Hook, data: object, _: object = None) -> Any:
    try:
        return hook(data)
    except LoadError as error:
        problem, *steps = error.args
        raise LoadError(problem, step, *steps) from error.__cause__


@per_type
def reader(shape: Shape, source: _Origin) -> Hook:
    """The function that reads values of a shape. Records wait for first use, so they may recur."""
    match shape:
        case shapes.Maybe(inner):
            return functools.partial(_read_maybe, reader(inner, source), source)
        case shapes.Items():
            return functools.partial(_read_items, shape, [reader(s, source) for s in shape.shapes])
        case shapes.Record(cls):
            return functools.partial(_read_record, cls, source)
        case shapes.Either(members):
            return functools.partial(_read_either, {tag_of(cls): cls for cls in members}, source)
        case shapes.OneOf():
            # Python takes True for 1, so the key says which of them is meant.
            forms = [(stored_choice(value), value) for value in shape.values.values()]
            stored = {(isinstance(form, bool), form): value for form, value in forms}
            return functools.partial(_read_choice, shape, stored, source)
        case shapes.Whole(words=[_, *_]) if source is Source.PERSON:
            return functools.partial(_read_number_or_word, shape)
        case shapes.Ratio():
            return _read_ratio
        case shapes.Details():
            return lambda data: dict(as_object(_read_scalar(shape, data)))
    return functools.partial(_read_scalar, shape)


def _read_scalar(shape: Shape, data: object) -> object:
    if not shape.fault(data, ANY_TABLE):
        return data
    if fault := shape.fault(as_int(data), ANY_TABLE):
        raise LoadError(fault.about("This"))
    return as_int(data)


def _read_number_or_word(shape: shapes.Whole, data: object) -> object:
    word = find_spelling(data, dict.fromkeys(shape.words)) if isinstance(data, str) else None
    return word or _read_scalar(shape, data)


def _read_maybe(inner: Hook, source: _Origin, data: object) -> object:
    typed_none = source is Source.PERSON and isinstance(data, str) and data.casefold() == NONE
    return None if data is None or typed_none else inner(data)


def _read_ratio(data: object) -> Fraction:
    if not isinstance(data, str) or not (parts := _FRACTION.fullmatch(data)):
        raise LoadError(f"This must be a fraction such as '5/8', not {shown(data)}.")
    if max(map(len, parts.groups(""))) > MAX_FRACTION_DIGITS:
        raise LoadError(f"A part of this fraction has more than {MAX_FRACTION_DIGITS:,} digits.")
    return ratio_from(data)


def _read_choice(
    shape: shapes.OneOf, stored: dict[tuple[bool, object], object], source: _Origin, data: object
) -> object:
    if source is Source.PERSON and isinstance(data, str):
        word = find_spelling(data, shape.values)
        if isinstance(value := shape.values.get(word or ""), str | Enum):
            return value
    elif isinstance(data, str | int) and (key := (isinstance(data, bool), data)) in stored:
        return stored[key]
    return _read_scalar(shape, data)


def _read_items(shape: shapes.Items, hooks: list[Hook], data: object) -> tuple[object, ...]:
    if not isinstance(data, list | tuple):
        raise LoadError(f"This must be a list, not {shown(data)}.")
    if fault := shape.length_fault(len(data)):
        raise LoadError(fault.about("This"))
    return tuple(_at(i, hooks[i % len(hooks)], item) for i, item in enumerate(data))


def _read_either(classes: dict[str, type], source: _Origin, data: object) -> object:
    if (tag := as_object(data).get(TAG)) is None:
        raise LoadError(f"This is missing. {suggestion(tag, classes)}", TAG)
    if not isinstance(tag, str) or tag not in classes:
        raise LoadError(f"This cannot be {shown(tag)}. {suggestion(tag, classes)}", TAG)
    return _record_reader(classes[tag], source, True)(data)


def _read_record(cls: type, source: _Origin, data: object) -> object:
    """A record that needs no tag, and may have its own."""
    given = as_object(data)
    tagged = given.get(TAG) == tag_of(cls) and keys_of(cls, True).get(TAG, TAG) in given
    return _record_reader(cls, source, tagged)(given)


@per_type
def _record_reader(cls: type, source: _Origin, tagged: bool) -> Hook:
    keys = keys_of(cls, tagged)
    fields = {keys[field.name]: field for field in fields_of(cls)}
    passed_over = retired_from(cls) | ({TAG} if tagged else set())
    older = {}
    if isinstance(source, Edition):
        needed = [key for key, field in fields.items() if not source.predates(field)]
        for key, field in fields.items():
            if key not in needed and field.added and field.added.older is not ...:
                older[key] = writer(field.shape)(field.added.older)
    else:
        needed = [key for key, field in fields.items() if field.required]
        passed_over |= derived_of(cls).keys()
    # A class may read what people write in its own way, so as to tell all of its faults at once.
    loosely = None if isinstance(source, Edition) else getattr(cls, "_from_loose_data", None)
    build = _builder(cls, source, tagged)

    def read_record(given: dict[Any, Any]) -> object:
        try:
            if loosely:
                return loosely({k: item for k, item in given.items() if k not in passed_over})
            if given.keys() - passed_over != fields.keys():
                require_keys([key for key in given if key not in passed_over], fields, needed)
                given = older | given
            return build(given, cls)
        except InvalidInput as error:
            raise LoadError(str(error)) from error

    return read_record


def _builder(cls: type, source: _Origin, tagged: bool) -> Any:
    from cattrs import gen  # noqa: PLC0415 (slow to import)

    overrides: Any = {}
    for field in fields_of(cls):
        key = keys_of(cls, tagged)[field.name]
        hook = functools.partial(_at, key, reader(field.shape, source))
        overrides[field.name] = gen.override(rename=key, struct_hook=hook)
    return gen.make_dict_structure_fn(cls, converter(), **overrides)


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
            raise LoadError("This is missing.", name)
