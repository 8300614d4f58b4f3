"""What to tell a player whose answer could not be read. No path or identifier is in it."""

import re
from collections.abc import Iterator
from typing import Any

from ..basics.english import ORDINALS, counted, snake_case
from ..basics.limits import MAX_NAME, MAX_NUMBER, MAX_WORDS
from ..basics.names import name_key
from ..shapes import shapes
from ..shapes.habits import habits_of
from ..shapes.marks import Mark
from ..shapes.messages import derived_of
from ..shapes.shapes import ANY_TABLE, Shape, fields_of, stored_choice, tag_of
from .writing import TAG, keys_of

_BLANK = "Do not leave {} blank."


def advice(shape: Shape, data: object, path: str) -> str | None:
    """A sentence on the fault at or under a path, unless only a class's own rule is broken."""
    return next(_faults(shape, data, "the answer", re.findall(r"\w+", path)), None)


def _faults(shape: Shape, data: Any, what: str, steps: list[str]) -> Iterator[str]:
    match shape, data:
        case shapes.Maybe(inner), _:
            yield from () if data is None else _faults(inner, data, what, steps)
        case shapes.Either(members), dict():
            for cls in members:
                if tag_of(cls) == data.get(TAG):
                    yield from _in_record(cls, data, what, steps, True)
                    return
            yield f"Choose {what} from those that are offered."
        case shapes.Record(cls), dict():
            yield from _in_record(cls, data, what, steps, False)
        case shapes.Items(length=length), list() | tuple():
            if shape.length_fault(len(data)):
                least = len(data) < length.low
                count = counted(length.low if least else length.high, "entry", "entries")
                yield f"Give at {'least' if least else 'most'} {count} for {what}."
            for index, item in enumerate(data):
                if steps[:1] in ([], [str(index)]):
                    yield from _faults(shape.at(index), item, _nth(shape, index, what), steps[1:])
        case shapes.OneOf(values), _:
            stored = map(stored_choice, values.values())
            if (type(data), data) not in [(type(value), value) for value in stored]:
                yield f"Choose {what} from those that are offered."  # They may be only a few.
        case shapes.Record() | shapes.Ratio(), str():
            return  # Only their readers know which text they take.
        case _ if shape.fault(data, ANY_TABLE):
            yield _wanted(shape, data, what)


def _in_record(cls: type, data: Any, what: str, steps: list[str], tagged: bool) -> Iterator[str]:
    keys = keys_of(cls, tagged)
    if not steps and data.keys() - {TAG, *keys.values(), *derived_of(cls)}:
        yield f"There is more in {what} than was asked for."
    for field in fields_of(cls):
        key = keys[field.name]
        if steps[:1] in ([], [key]) and (key in data or field.required):
            own = f"{what}'s name" if key == "name" else f"the {_spoken(field.name)}"
            is_name = Mark.NAME in field.marks and field.name != habits_of(cls).prose
            for sentence in _faults(field.shape, data.get(key), own, steps[1:]):
                is_nameless = is_name and sentence == _BLANK.format(own)
                yield f"Give {what if key == 'name' else own} a name." if is_nameless else sentence


def _wanted(shape: Shape, data: object, what: str) -> str:
    match shape:
        case shapes.Whole(bounds):
            span = "" if bounds.low == -MAX_NUMBER else f": {shapes.span_of(bounds)}"
            return f"Give a whole number for {what}{span}."
        case shapes.SeatNumber():
            return f"Choose a player for {what}."
        case shapes.Flag():
            return f"Answer yes or no for {what}."
        case shapes.Text(is_name=is_name) if isinstance(data, str | None):
            if len(data or "") > (most := MAX_NAME if is_name else MAX_WORDS):
                return f"Keep {what} to {most:,} characters."
            if not name_key(data or ""):
                return _BLANK.format(what)
            return f"Write {what} in plain text{', on one line' if is_name else ''}."
    return f"Fill in {what}, as the form asks."


def _nth(items: shapes.Items, index: int, what: str) -> str:
    """Say "the third trait" of a record, and "the third of the facts" of anything else."""
    noun = f"part of {what}" if items.shapes[1:] else f"of {what}"
    if isinstance(item := items.at(index), shapes.Record):
        noun = _spoken(snake_case(item.cls.__name__))
    return f"the {ORDINALS[index]} {noun}" if index < len(ORDINALS) else f"each {noun}"


def _spoken(word: object) -> str:
    return str(word).replace("_", " ").strip()
