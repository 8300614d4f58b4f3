"""A seat's choices as forms, and the answer to one as an action."""

import itertools
import math
import operator
from collections.abc import Collection, Iterable, Sequence
from typing import Any, TypeAlias, TypedDict, TypeVar

from ..basics.english import NONE, shown
from ..basics.errors import InvalidInput, LoadError
from ..basics.names import without_controls
from ..shapes.docstrings import class_help
from ..shapes.marks import Form, Mark
from ..shapes.shapes import (
    Either,
    Field,
    Maybe,
    OneOf,
    SeatNumber,
    Shape,
    Text,
    Whole,
    fields_of,
    tag_of,
)
from ..values.bases import BaseAction, BaseView
from .convert import Source, as_object, read_shape
from .schema import (
    Describer,
    Schema,
    enum_of,
    field_schema,
    object_of,
    tag_schema,
    title_of,
    type_of,
)
from .tags import TAG, keys_of
from .writing import lone_writer, writer

A = TypeVar("A", bound=BaseAction)
_Row: TypeAlias = tuple[Any, ...]
_Block: TypeAlias = tuple[Collection[Any], ...]
"""Some values for each field, every combination of which is legal."""

_MOST_SUGGESTED_WORDS = 40
_MOST_EXAMPLES = 4


class MenuEntry(TypedDict):
    """One verb that a seat may use now."""

    verb: str
    """The verb, which is also the ``type`` of the answer."""
    label: str
    """The verb as a button would show it."""
    help: str
    """What the verb does."""
    example: dict[str, Any]
    """An answer that is legal now."""
    schema: dict[str, Any]
    """The JSON Schema of an answer. Choices offer only the values that are legal now."""


def menu_entry(view: BaseView, cls: type[A], listed: Sequence[A]) -> MenuEntry:
    """The entry for a verb, from those of its actions that are listed: at least one."""
    keys, form = keys_of(cls, True), _AtTable(view)
    fields = [field for field in fields_of(cls) if field.name != "seat"]
    fields.sort(key=lambda field: field.name == "words")
    chosen = [f for f in fields if Mark.WRITTEN not in f.marks and f.name != "words"]
    columns = {field.name: list(map(operator.attrgetter(field.name), listed)) for field in chosen}
    legal = {name: dict.fromkeys(column) for name, column in columns.items()}

    properties, required = {TAG: tag_schema(cls)}, [TAG]
    for field in fields:
        if field.name in legal:
            schema = field_schema(cls, field, _offered(field.shape, legal[field.name], view))
            is_needed = field.default not in legal[field.name]
        else:
            schema = field_schema(cls, field, _suggested(form.describe(field.shape), field, listed))
            for mark in field.marks:
                schema |= mark.keywords(view) if isinstance(mark, Form) else {}
            is_needed = field.required
        if field.name == "words" and listed[0].words:
            schema["minLength"], is_needed = 1, True
        if is_needed:
            schema.pop("default", None)
            required.append(keys[field.name])
        properties[keys[field.name]] = schema

    label = title_of(tag_of(cls))
    schema = object_of(cls, properties, required) | {"title": label}
    rows = dict.fromkeys(zip(*columns.values(), strict=True)) if len(columns) > 1 else {}
    if 0 < len(rows) < math.prod(map(len, legal.values())):
        schema["anyOf"] = [_branch(cls, chosen, block, required) for block in _blocks(rows)]
    example = lone_writer(cls, False)(listed[0])
    del example["seat"]
    return MenuEntry(
        verb=tag_of(cls), label=label, help=class_help(cls), example=example, schema=schema
    )


def action_from_data(view: BaseView, data: object, classes: Iterable[type[A]]) -> A:
    """The action of the view's seat that an answer stands for. It may still be illegal."""
    if view.seat is None:
        raise InvalidInput("A spectator cannot act: read the answer with a seat's view.")
    given = {"seat": view.seat} | as_object(data)
    if type(given["seat"]) is not int or given["seat"] != view.seat:
        raise LoadError(
            f"This answer comes from seat {view.seat}, so it cannot act for "
            f"{shown(given['seat'])}. Leave the seat out.",
            "$.seat",
        )
    if isinstance(words := given.get("words"), str):
        given["words"] = without_controls(words)
    action: A = read_shape(given, Either(tuple(classes)), Source.PROGRAM)
    return action


class _AtTable(Describer):
    """Describes what a player writes, with the names and words that this table knows."""

    def __init__(self, view: BaseView, within: tuple[type, ...] = ()) -> None:
        self.view, self.within = view, within

    def describe(self, shape: Shape) -> Schema:
        if isinstance(shape, SeatNumber):
            return _offered(shape, range(len(self.view.players)), self.view)
        if isinstance(shape, Text) and shape.spelled:
            known = list(dict.fromkeys(shape.spelled.words(self.view).values()))
            if known and not shape.spelled.open:
                return enum_of(known)
            if known:
                return super().describe(shape) | {"examples": known[:_MOST_SUGGESTED_WORDS]}
        return super().describe(shape)

    def refer(self, cls: type, *, tagged: bool) -> Schema:
        if cls in self.within:  # A class that holds itself is described once.
            return {"type": "object"}
        return _AtTable(self.view, (*self.within, cls)).record(cls, tagged=tagged)


def _suggested(schema: Schema, field: Field, listed: Sequence[BaseAction]) -> Schema:
    """The schema with the first few things that the listing writes, ahead of other examples."""
    values = (getattr(action, field.name) for action in itertools.islice(listed, _MOST_EXAMPLES))
    written = [writer(field.shape)(v) for v in dict.fromkeys(values) if v != field.default]
    written += [word for word in schema.get("examples", ()) if word not in written]
    return schema | {"examples": written} if written else schema


def _offered(shape: Shape, values: Collection[Any], view: BaseView) -> Schema:
    """Just these values, with the words for those that do not speak for themselves."""
    inner = shape.inner if isinstance(shape, Maybe) else shape
    titles: dict[object, str] = {}
    if isinstance(inner, SeatNumber):
        titles.update(enumerate(view.players))
    if inner.spelled and not isinstance(inner, Text | OneOf):
        titles |= {value: word for word, value in reversed([*inner.spelled.words(view).items()])}
    if not titles:
        return _just(shape, values)
    data = list(map(writer(shape), values))
    named = [titles.get(value, NONE if value is None else str(value)) for value in values]
    options = [{"const": item, "title": title} for item, title in zip(data, named, strict=True)]
    return {**type_of(data), "oneOf": options}


def _just(shape: Shape, values: Collection[Any]) -> Schema:
    if isinstance(shape, Whole) and 1 < len(values) == max(values) - min(values) + 1:
        return {"type": "integer", "minimum": min(values), "maximum": max(values)}
    return enum_of(map(writer(shape), values))


def _blocks(rows: Iterable[_Row]) -> list[_Block]:
    """The same combinations in few blocks: values that allow the same things go together."""
    rests: dict[object, list[_Row]] = {}
    for row in rows:
        if not row:
            return [()]
        rests.setdefault(row[0], []).append(row[1:])
    alike: dict[frozenset[_Row], list[object]] = {}
    for value, rest in rests.items():
        alike.setdefault(frozenset(rest), []).append(value)
    return [(values, *block) for values in alike.values() for block in _blocks(rests[values[0]])]


def _branch(cls: type, fields: list[Field], block: _Block, required: list[str]) -> Schema:
    keys = keys_of(cls, True)
    parts = [(keys[f.name], f, values) for f, values in zip(fields, block, strict=True)]
    needed = [key for key, f, values in parts if key not in required and f.default not in values]
    properties = {key: _just(field.shape, values) for key, field, values in parts}
    return {"properties": properties, **({"required": needed} if needed else {})}
