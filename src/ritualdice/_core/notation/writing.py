"""How an action's fields are laid out in the notation, and how an action is written."""

from collections.abc import Mapping
from typing import Any

import attrs

from ..basics.caches import per_type
from ..basics.english import NONE
from ..basics.errors import InvalidInput
from ..basics.names import find_spelling, name_key, spelling_key, spellings_of
from ..shapes.marks import Mark
from ..shapes.shapes import (
    Field,
    Flag,
    Items,
    Maybe,
    OneOf,
    Record,
    SeatNumber,
    Shape,
    Text,
    Whole,
    fields_of,
    tag_of,
)
from ..values.bases import BaseAction, BaseView
from .tokens import quote, write_word, write_words

_FLAGS = {"yes": True, "no": False, "true": True, "false": False}


@attrs.frozen
class Layout:
    """A class's arguments: those given in order, those given by key, and one for free pairs."""

    ordered: tuple[Field, ...]
    keyed: tuple[Field, ...]
    pairs: Field | None
    fields: tuple[Field, ...]
    """The ordered ones, then the keyed."""


@per_type
def layout_of(cls: type) -> Layout:
    implied = ("seat", "words") if issubclass(cls, BaseAction) else ()
    fields = [field for field in fields_of(cls) if field.name not in implied]
    pairs = next((field for field in fields if Mark.PAIRS in field.marks), None)
    ordered = tuple(field for field in fields if not field.keyed and field is not pairs)
    keyed = tuple(field for field in fields if field.keyed and field is not pairs)
    return Layout(ordered, keyed, pairs, ordered + keyed)


def key_of(field: Field) -> str:
    """What a field is called in the notation: a private one goes without its underscore."""
    return field.name.lstrip("_")


def by_key(fields: tuple[Field, ...]) -> dict[str, Field]:
    """Fields under each key that addresses them: their name, and the constructor's keyword."""
    named = {key_of(field): field for field in fields}
    return named | {field.alias: field for field in fields if field.alias not in named}


def vocabulary(shape: Shape, view: BaseView | None) -> Mapping[str, object]:
    """The words that stand for a shape's values."""
    own = shape.values if type(shape) is OneOf else _FLAGS if type(shape) is Flag else None
    if type(shape) is Whole and shape.words:
        own = {word: word for word in shape.words}
    if shape.spelled is None:
        return own or {}
    return {**own, **shape.spelled.words(view)} if own else shape.spelled.words(view)


def usage(cls: type) -> str:
    """The form of a verb, as in ``move SOURCE TARGET``."""
    return f"{tag_of(cls)} {argument_usage(cls)}".strip()


def argument_usage(cls: type) -> str:
    layout = layout_of(cls)
    parts = []
    for field in layout.fields:
        part = f"{key_of(field)}=..." if field.keyed else key_of(field).upper()
        if isinstance(field.shape, Items) and not field.keyed:
            part += "..."
        optional = not field.required or isinstance(field.shape, Maybe)
        parts.append(f"[{part}]" if optional else part)
    return " ".join([*parts, "[key=value ...]"] if layout.pairs else parts)


def write_action(view: BaseView, action: BaseAction) -> str:
    """A well-formed action as a line of notation."""
    line = " ".join([tag_of(type(action)), *_arguments(action, view)])
    return f"{line}: {write_words(action.words)}" if action.words else line


def write_field(view: BaseView, action: BaseAction, name: str) -> str:
    """One field of an action, or its verb, as the notation spells it."""
    if name == "verb":
        return tag_of(type(action))
    (shape,) = (field.shape for field in fields_of(type(action)) if field.name == name)
    value = getattr(action, name)
    if isinstance(shape, Items):
        return " ".join(_items(shape, value, view)) or NONE
    return _value(shape, value, view)


def write_record(record: object) -> str:
    """The arguments of an attrs value, such as a sheet, that can be written with no table."""
    return " ".join(_arguments(record, None))


def _arguments(record: object, view: BaseView | None) -> list[str]:
    layout = layout_of(type(record))
    parts: list[str] = []
    for field in reversed(layout.ordered):
        value, shape = getattr(record, field.name), field.shape
        if not parts and value == field.default:
            continue
        if value is None and _goes_unsaid(field, parts, view):
            continue
        if isinstance(shape, Items) and field is layout.ordered[-1]:
            parts = _items(shape, value, view)
        else:
            parts.insert(0, _value(shape, value, view))
    for field in layout.keyed:
        if (value := getattr(record, field.name)) != field.default:
            parts.append(f"{key_of(field)}={_value(field.shape, value, view)}")
    for key, text in getattr(record, layout.pairs.name) if layout.pairs else ():
        written = quote(key) if find_spelling(key, by_key(layout.keyed)) else write_word(key)
        parts.append(f"{written}={write_word(text)}")
    return parts


def _goes_unsaid(field: Field, after: list[str], view: BaseView | None) -> bool:
    """Whether ``none`` can be left out, because what follows cannot be taken for this field."""
    assert isinstance(field.shape, Maybe)
    if not after:
        return field.required
    inner = field.shape.inner
    return isinstance(inner, OneOf) and find_spelling(after[0], vocabulary(inner, view)) is None


def _items(shape: Items, values: tuple[object, ...], view: BaseView | None) -> list[str]:
    return [_value(shape.at(index), value, view) for index, value in enumerate(values)]


def _value(shape: Shape, value: Any, view: BaseView | None) -> str:
    if isinstance(shape, Maybe):
        return NONE if value is None else _value(shape.inner, value, view)
    words = vocabulary(shape, view)
    for word, meant in words.items():
        if meant == value:
            # Left bare, the start of a longer phrase could run on into the next argument.
            runs_on = spelling_key(word) in spellings_of(tuple(words)).openings
            return quote(word) if runs_on else write_word(word)
    match shape:
        case SeatNumber() if view is not None:
            name = view.players[value]
            halves = (player.partition(":")[0] for player in view.players if ":" in player)
            runs_on = any(name_key(half) == name_key(name) for half in halves)
            return quote(name) if runs_on else write_word(name)
        case Whole():
            return str(value)
        case Text():
            return quote(value) if find_spelling(value, words) else write_word(value)
        case Items():
            return f"({' '.join(_items(shape, value, view))})"
        case Record():
            return f"({' '.join(_arguments(value, view))})"
    raise InvalidInput(f"The notation has no form for a value of type {type(value).__name__}.")
