"""A seat's choices as forms, and the answer to one as an action."""

import functools
import math
import operator
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from typing_extensions import TypedDict

from ..basics.english import shown, title_of
from ..basics.errors import InvalidInput, LoadError
from ..basics.names import without_controls
from ..shapes.docstrings import class_help
from ..shapes.marks import Form, Mark
from ..shapes.shapes import (
    Either,
    Field,
    Flag,
    Items,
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
from .advice import Adviser
from .captions import Caption, field_caption, label_of, part_label, read_out
from .convert import Source, as_object, read_shape
from .schema import (
    Describer,
    Schema,
    array_of,
    enum_of,
    field_schema,
    object_of,
    tag_schema,
    type_of,
)
from .writing import TAG, keys_of, lone_writer, writer

A = TypeVar("A", bound=BaseAction)
_Row: TypeAlias = tuple[Any, ...]
_Namer: TypeAlias = Callable[[Any, Any], str]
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
    example_titles: dict[str, list[str]]
    """For a field that a player writes, a name for each of its schema's ``examples``."""


def menu_entry(
    view: BaseView, cls: type[A], listed: Sequence[A], captions: Mapping[type, Caption]
) -> MenuEntry:
    """The entry for a verb, from those of its actions that are listed: at least one."""
    keys, form = keys_of(cls, True), _AtTable(view, captions)
    caption = captions.get(cls) or Caption(title_of(tag_of(cls)), class_help(cls))
    if caption.order:
        listed = sorted(listed, key=functools.partial(caption.order, view))
    fields = [field for field in fields_of(cls) if field.name != "seat"]
    fields.sort(key=lambda field: field.name == "words")
    chosen = [f for f in fields if Mark.WRITTEN not in f.marks and f.name != "words"]
    columns = {field.name: list(map(operator.attrgetter(field.name), listed)) for field in chosen}
    legal = {name: dict.fromkeys(column) for name, column in columns.items()}

    properties, required = {TAG: tag_schema(cls)}, [TAG]
    example_titles: dict[str, list[str]] = {}
    for field in fields:
        own = field_caption(captions, cls, field)
        if field.name in legal:
            schema = field_schema(cls, field, _offered(field.shape, legal[field.name], view, own))
            is_needed = field.default not in legal[field.name]
        else:
            schema = field_schema(cls, field, form.describe(field.shape, field))
            if examples := _examples(field, listed, view):
                schema["examples"] = list(map(writer(field.shape), examples))
            for mark in field.marks:
                schema |= mark.keywords(view) if isinstance(mark, Form) else {}
            is_needed = field.required
            if own and own.choice:
                schema = _titled(schema, field.shape, view, own.choice)
                titles = [_example_title(field.shape, v, view, own.choice) for v in examples]
                example_titles |= {keys[field.name]: titles} if titles else {}
        if field.name == "words" and listed[0].words:
            schema["minLength"], is_needed = 1, True
        if is_needed or (own and own.required):
            schema.pop("default", None)
            required.append(keys[field.name])
        properties[keys[field.name]] = schema | _words_of(own, view) if own else schema

    schema = object_of(cls, properties, required) | _words_of(caption, view)
    schema["title"] = label_of(caption, view, listed)
    rows = dict.fromkeys(zip(*columns.values(), strict=True)) if len(columns) > 1 else {}
    if 0 < len(rows) < math.prod(map(len, legal.values())):
        schema["anyOf"] = [_branch(cls, chosen, block, required) for block in _blocks(rows)]
    example = lone_writer(cls, False)(listed[0])
    del example["seat"]
    return MenuEntry(
        verb=tag_of(cls),
        label=schema["title"],
        help=schema["description"],
        example=example,
        schema=schema,
        example_titles=example_titles,
    )


def action_from_data(
    view: BaseView,
    data: object,
    classes: Iterable[type[A]],
    captions: Mapping[type, Caption],
) -> A:
    """The action of the view's seat that an answer stands for. It may still be illegal."""
    if view.seat is None:
        raise InvalidInput("A spectator cannot act: read the answer with a seat's view.")
    given = {"seat": view.seat} | as_object(data)
    if type(given["seat"]) is not int or given["seat"] != view.seat:
        raise LoadError(
            f"This answer comes from seat {view.seat}, so it cannot act for "
            f"{shown(given['seat'])}. Leave the seat out.",
            "seat",
        )
    if isinstance(words := given.get("words"), str):
        given["words"] = without_controls(words)
    adviser, shape = Adviser(captions, view), Either(tuple(classes))
    action: A = read_shape(given, shape, Source.PROGRAM, adviser=adviser)
    if fault := shape.fault(action, len(view.players)):  # A seat that this table lacks.
        key = keys_of(type(action), True)[fault.fields[0]]
        error = LoadError(fault._replace(steps=()).about("This"), key)
        raise adviser.explained(error, shape, given)
    return action


class _AtTable(Describer):
    """Describes what a player writes, with the names and words that this table knows."""

    def __init__(
        self, view: BaseView, captions: Mapping[type, Caption], within: tuple[type, ...] = ()
    ) -> None:
        self.view, self.captions, self.within = view, captions, within

    def describe(self, shape: Shape, field: Field | None = None) -> Schema:
        if isinstance(shape, Items):
            held = [self.describe(item, field) for item in shape.shapes]
            row = [part | {"title": part_label(field, n)} for n, part in enumerate(held)]
            return array_of(row if held[1:] else held, shape.length)
        if isinstance(shape, SeatNumber):
            return _offered(shape, range(len(self.view.players)), self.view, None)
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
        schema = _AtTable(self.view, self.captions, (*self.within, cls)).record(cls, tagged=tagged)
        if (caption := self.captions.get(cls)) is None:
            return schema
        for field in fields_of(cls):
            if own := caption.fields.get(field.name):
                key = keys_of(cls, tagged)[field.name]
                inner = schema["properties"][key] | _words_of(own, self.view)
                if own.choice:
                    inner = _titled(inner, field.shape, self.view, own.choice)
                if own.required and not field.required:
                    inner.pop("default", None)
                    schema["required"].append(key)
                schema["properties"][key] = inner
        return schema | _words_of(caption, self.view)


def _words_of(caption: Caption, view: BaseView) -> Schema:
    return {"title": read_out(caption.label, view), "description": read_out(caption.help, view)}


def _titled(schema: Schema, shape: Shape, view: BaseView, name: _Namer) -> Schema:
    """The schema of a written field, with a name for each value that it offers."""
    match shape:
        case Maybe(inner) if len(schema.get("anyOf", ())) == 2:
            some, none = schema["anyOf"]
            named = [_titled(some, inner, view, name), none | {"title": name(view, None)}]
            return schema | {"anyOf": named}
        case Items((item,)):
            return schema | {"items": _titled(schema["items"], item, view, name)}
    offered = schema.get("enum") or [option["const"] for option in schema.get("oneOf", ())]
    options = [
        {"const": data, "title": name(view, read_shape(data, shape, Source.PROGRAM))}
        for data in ((False, True) if isinstance(shape, Flag) else offered)
    ]
    return schema | {"oneOf": options} if options else schema


def _example_title(shape: Shape, value: Any, view: BaseView, name: _Namer) -> str:
    """An example that is a list of choices is named by its items."""
    if isinstance(shape, Items) and isinstance(shape.at(0), OneOf | SeatNumber):
        return ", ".join(name(view, item) for item in value)
    return name(view, value)


def _examples(field: Field, listed: Sequence[BaseAction], view: BaseView) -> list[Any]:
    """The first few things that the listing writes, and then the words that the table knows."""
    values = [getattr(action, field.name) for action in listed[:_MOST_EXAMPLES]]
    shape = field.shape.inner if isinstance(field.shape, Maybe) else field.shape
    if isinstance(shape, Text) and shape.spelled and shape.spelled.open:
        values += [*dict.fromkeys(shape.spelled.words(view).values())][:_MOST_SUGGESTED_WORDS]
    return [value for value in dict.fromkeys(values) if value != field.default]


def _offered(
    shape: Shape, values: Collection[Any], view: BaseView, caption: Caption | None
) -> Schema:
    """Just these values, with the words for those that do not speak for themselves."""
    inner = shape.inner if isinstance(shape, Maybe) else shape
    titles: dict[object, str] = {}
    if isinstance(inner, SeatNumber):
        titles.update([(None, "Nobody"), *enumerate(view.players)])
    if inner.spelled and not isinstance(inner, Text | OneOf):
        titles |= {value: word for word, value in reversed([*inner.spelled.words(view).items()])}
    if caption and caption.choice:
        named = [caption.choice(view, value) for value in values]
    elif titles:
        named = [titles.get(value, "Nothing" if value is None else str(value)) for value in values]
    else:
        return _just(shape, values)
    data = list(map(writer(shape), values))
    options = [{"const": item, "title": title} for item, title in zip(data, named, strict=True)]
    return {**(type_of(data) if titles else _just(shape, values)), "oneOf": options}


def _just(shape: Shape, values: Collection[Any]) -> Schema:
    is_number = isinstance(shape, Whole) and not shape.words
    if is_number and 1 < len(values) == max(values) - min(values) + 1:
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
