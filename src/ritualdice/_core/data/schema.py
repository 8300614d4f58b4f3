"""Shapes as JSON Schema 2020-12."""

import itertools
from collections.abc import Iterable, Mapping
from typing import Any, Final, TypeAlias

import attrs

from ..basics.english import title_of
from ..basics.limits import MAX_NUMBER
from ..shapes import shapes
from ..shapes.annotations import hints_of
from ..shapes.docstrings import class_help, field_help
from ..shapes.marks import Range
from ..shapes.messages import GamePart, Message, Table, derived_of, message_shape
from ..shapes.shapes import Field, Shape, fields_of, stored_choice, tag_of
from .editions import retired_from
from .writing import TAG, keys_of, writer

Schema: TypeAlias = dict[str, Any]

DIALECT: Final = "https://json-schema.org/draft/2020-12/schema"
_NOT_IN_A_NAME = r"[\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffe\uffff]"
_OPEN = {"additionalProperties": True}
_TYPE_NAMES = {bool: "boolean", int: "integer", str: "string", type(None): "null"}


class Describer:
    """Describes what may be written for a shape, with each record in its place."""

    def describe(self, shape: Shape) -> Schema:
        match shape:
            case shapes.Whole(bounds, words):
                number = {"type": "integer", **_within(bounds, "minimum", "maximum")}
                return {"anyOf": [number, enum_of(words)]} if words else number
            case shapes.SeatNumber():
                return {"type": "integer", "minimum": 0}
            case shapes.Flag():
                return {"type": "boolean"}
            case shapes.Ratio():
                return {"type": "string", "pattern": "^-?[0-9]+(/[1-9][0-9]*)?$"}
            case shapes.Text(is_name=False):
                return {"type": "string", "maxLength": shape.limit}
            case shapes.Text():
                one_line = {"pattern": r"\S", "not": {"pattern": _NOT_IN_A_NAME}}
                return {"type": "string", "minLength": 1, "maxLength": shape.limit, **one_line}
            case shapes.OneOf(values):
                return enum_of(dict.fromkeys(map(stored_choice, values.values())))
            case shapes.Details():
                return {"type": "object", "additionalProperties": {"type": [*_TYPE_NAMES.values()]}}
            case shapes.Maybe(shapes.Whole(words=[_, *_]) as inner):
                return {"anyOf": [*self.describe(inner)["anyOf"], {"type": "null"}]}
            case shapes.Maybe(inner):
                return {"anyOf": [self.describe(inner), {"type": "null"}]}
            case shapes.Items(parts, length):
                return array_of([self.describe(item) for item in parts], length)
            case shapes.Record(cls):
                return self.refer(cls, tagged=False)
            case shapes.Either((cls,)):
                return self.refer(cls, tagged=True)
            case shapes.Either(members):
                return {"anyOf": [self.refer(cls, tagged=True) for cls in members]}
        return {}

    def refer(self, cls: type, *, tagged: bool) -> Schema:
        """What stands where a class is used."""
        return self.record(cls, tagged=tagged)

    def record(self, cls: type, *, tagged: bool) -> Schema:
        keys, fields = keys_of(cls, tagged), fields_of(cls)
        tag = {TAG: tag_schema(cls)} if tagged else {}
        own = {keys[f.name]: field_schema(cls, f, self.describe(f.shape)) for f in fields}
        return object_of(cls, tag | own, [*tag, *(keys[f.name] for f in fields if f.required)])


class Document(Describer):
    """Describes what the library writes, with each class once, under ``$defs``."""

    def __init__(self, parts: Mapping[str, Shape], *, is_snapshot: bool) -> None:
        """`parts` fill the places that `DataOf` marks.

        A snapshot has every key, derived or not, and may gain more. Its text has no limit.
        """
        self.parts, self.is_snapshot = parts, is_snapshot
        self.names: dict[tuple[type, bool], str] = {}
        self.definitions: dict[str, Schema] = {}

    def whole(self, shape: Shape) -> Schema:
        """The schema that stands by itself."""
        match shape:
            case shapes.Record(cls) | Message(cls) | shapes.Either((cls,)):
                top = self.record(cls, tagged=isinstance(shape, shapes.Either))
            case _:
                top = self.describe(shape)
        return {"$schema": DIALECT, **top, **({"$defs": self.definitions} if self.names else {})}

    def describe(self, shape: Shape) -> Schema:
        match shape:
            case Message(cls):
                return self.refer(cls, tagged=False)
            case shapes.Text(is_name=False) if self.is_snapshot:
                return {"type": "string"}
            case GamePart(part):
                return self.describe(self.parts[part]) if part in self.parts else {"type": "object"}
            case Table(keys, values):
                table: Schema = {"type": "object", "additionalProperties": self.describe(values)}
                if isinstance(keys, shapes.OneOf):
                    table["propertyNames"] = enum_of(map(str, self.describe(keys)["enum"]))
                return table
        return super().describe(shape)

    def refer(self, cls: type, *, tagged: bool) -> Schema:
        if (cls, tagged) not in self.names:
            numbered = (f"{cls.__name__}{number}" for number in itertools.count(2))
            names = itertools.chain([cls.__name__], numbered)
            name = next(name for name in names if name not in self.names.values())
            self.names[cls, tagged] = name
            self.definitions[name] = self.record(cls, tagged=tagged)
        return {"$ref": f"#/$defs/{self.names[cls, tagged]}"}

    def record(self, cls: type, *, tagged: bool) -> Schema:
        if not attrs.has(cls):
            return self._message(cls) | _OPEN
        schema = super().record(cls, tagged=tagged)
        for name, shape in derived_of(cls).items():
            described = _labelled(cls, name, self.describe(shape))
            schema["properties"][name] = {**described, "readOnly": True}
        if self.is_snapshot:
            schema |= {"required": list(schema["properties"]), **_OPEN}
        elif retired := sorted(retired_from(cls)):
            # They are read and passed over. As properties, they would be offered by every form.
            schema["patternProperties"] = {f"^({'|'.join(retired)})$": {"deprecated": True}}
        return schema

    def _message(self, cls: Any) -> Schema:
        held = {key: message_shape(hint) for key, hint in hints_of(cls).items()}
        own = {key: _labelled(cls, key, self.describe(shape)) for key, shape in held.items()}
        return object_of(cls, own, [key for key in own if key in cls.__required_keys__])


def object_of(cls: type, properties: Schema, required: list[str]) -> Schema:
    """An object with these keys and no others, under its class's name and help."""
    return {
        "type": "object",
        "title": cls.__name__,
        **_help(class_help(cls)),
        "properties": properties,
        "required": required,
        "additionalProperties": False,
    }


def array_of(items: list[Schema], length: Range) -> Schema:
    """A list whose items are all alike, or a row that has a schema for each."""
    held = {"items": items[0]} if len(items) == 1 else {"prefixItems": items}
    return {"type": "array", **held, **_within(length, "minItems", "maxItems")}


def tag_schema(cls: type) -> Schema:
    return {"type": "string", "const": tag_of(cls)}


def field_schema(cls: type, field: Field, values: Schema) -> Schema:
    """The schema of a field's values, with the field's title, help and default."""
    schema = _labelled(cls, field.name, values)
    # A default is not checked, so it may be a stand-in such as None, which cannot be written.
    if field.default is not attrs.NOTHING and not field.shape.fault(field.default, MAX_NUMBER):
        schema["default"] = writer(field.shape)(field.default)
    return schema


def enum_of(values: Iterable[object]) -> Schema:
    """Just these values, with their type if they are of one, or of one and null."""
    listed = list(values)
    return {**type_of(listed), "enum": listed}


def type_of(values: Iterable[object]) -> Schema:
    names = {_TYPE_NAMES.get(type(value)) for value in values}
    kinds = [name for name in _TYPE_NAMES.values() if name in names]
    if None in names or not kinds or len(names - {"null"}) > 1:
        return {}
    return {"type": kinds if kinds[1:] else kinds[0]}


def _labelled(cls: type, name: str, values: Schema) -> Schema:
    return {**values, "title": title_of(name), **_help(field_help(cls).get(name, ""))}


def _help(text: str) -> Schema:
    return {"description": text} if text else {}


def _within(bounds: Range, least: str, most: str) -> Schema:
    pairs = {least: bounds.low, most: bounds.high}
    return {word: bound for word, bound in pairs.items() if abs(bound) < MAX_NUMBER}
