"""What to tell a player whose answer could not be read, in the labels of the form that they saw."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import attrs

from ..basics.english import counted, ordinal
from ..basics.errors import InvalidInput, LoadError
from ..basics.limits import MAX_NUMBER
from ..basics.names import name_key
from ..shapes import shapes
from ..shapes.faults import span_of
from ..shapes.messages import derived_of
from ..shapes.shapes import ANY_TABLE, Field, Shape, fields_of, stored_choice, tag_of
from ..values.bases import BaseView
from .captions import Caption, field_caption, field_label, part_label
from .editions import retired_from
from .writing import TAG, keys_of

_CHOOSE = "needs one of the choices that are offered"
_FILL_IN = "is not filled in as the form asks"


class _Place(NamedTuple):
    """A part of a form."""

    alone: str = "the answer"
    """What it is called by itself, with any row of a list that it is in."""
    under: str = ""
    """What tells it apart from others of that name."""
    field: Field | None = None
    is_entry: bool = False
    is_optional: bool = False

    def box(self, label: str, field: Field | None) -> "_Place":
        under = f" {'in' if self.is_entry else 'under'} {self.alone}" if self.field else ""
        return _Place(f'"{label}"', under, field)

    def entry(self, index: int) -> "_Place":
        return _Place(f"the {ordinal(index + 1)} entry of {self.alone}", "", self.field, True)

    def says(self, problem: str) -> str:
        return f"{self.alone[0].upper()}{self.alone[1:]}{self.under} {problem}."


@attrs.frozen
class Adviser:
    """Knows a form's labels. With no captions, they are the titles that `json_schema` gives."""

    captions: Mapping[type, Caption] = attrs.field(factory=dict, hash=False)
    view: BaseView | None = None

    def explained(self, error: LoadError, shape: Shape, data: object) -> LoadError:
        """The error, with a sentence on the field that it names. A class words its own rules."""
        is_own_rule = isinstance(error.__cause__, InvalidInput)
        otherwise = error.details["message"] if is_own_rule else _Place().says(_FILL_IN)
        faults = self._faults(shape, data, _Place(), error.details["field"])
        error.details = {**error.details, "message": next(faults, otherwise)}
        return error

    def _faults(self, shape: Shape, data: Any, at: _Place, key: str | None = None) -> Iterator[str]:
        match shape, data:
            case shapes.Maybe(inner), _:
                yield from () if data is None else self._faults(inner, data, at, key)
            case shapes.Either(members), dict():
                meant = [cls for cls in members if tag_of(cls) == data.get(TAG)]
                yield from self._in(meant[0], data, at, key, True) if meant else [at.says(_CHOOSE)]
            case shapes.Record(cls), dict():
                yield from self._in(cls, data, at, key, False)
            case shapes.Items(parts, length), list() | tuple():
                if len(data) < length.low:
                    yield at.says(f"needs at least {counted(length.low, 'entry', 'entries')}")
                if len(data) > length.high:
                    yield at.says(f"takes at most {counted(length.high, 'entry', 'entries')}")
                for n, item in enumerate(data):
                    inner_at = (
                        at.box(part_label(at.field, n), at.field) if parts[1:] else at.entry(n)
                    )
                    yield from self._faults(shape.at(n), item, inner_at)
            case shapes.Text(is_name=True), str() if at.is_optional and not name_key(data):
                yield at.says("is blank: write something there, or leave it out")
            case _:
                seats = len(self.view.players) if self.view else ANY_TABLE
                if problem := _problem(shape, data, seats):
                    yield at.says(problem)

    def _in(self, cls: type, data: Any, at: _Place, key: str | None, tagged: bool) -> Iterator[str]:
        """The faults of a record, or with a key those of one field."""
        keys = keys_of(cls, tagged)
        if not key and data.keys() - {TAG, *keys.values(), *derived_of(cls), *retired_from(cls)}:
            yield at.says("has more in it than the form asks for")
        for field in fields_of(cls):
            own = keys[field.name]
            if key in (None, own) and (own in data or field.required):
                label = field_label(self.captions, cls, field, self.view)
                # A field that may be null and has no default must still be given.
                shape = field.shape if own in data else Shape()
                caption = field_caption(self.captions, cls, field)
                is_needed = field.required or (caption is not None and caption.required)
                box = at.box(label, field)._replace(is_optional=not is_needed)
                yield from self._faults(shape, data.get(own), box)


def _problem(shape: Shape, data: object, seats: int) -> str | None:
    """What a single box lacks, as the end of a sentence about it."""
    is_empty = data is None or (isinstance(data, str) and not name_key(data))
    if data is not None and _may_fit(shape, data, seats, is_empty):
        return None
    match shape:
        case _ if is_empty:
            return "needs an answer"
        case shapes.Whole(bounds, words):
            span = "" if bounds.low == -MAX_NUMBER else f" that is {span_of(bounds)}"
            return f"needs a whole number{span}{', or one of its other choices' if words else ''}"
        case shapes.OneOf() | shapes.SeatNumber() | shapes.Flag():
            return _CHOOSE  # The form may offer only a few of them, so none is named.
        case shapes.Text(is_name=is_name) if isinstance(data, str):
            if len(data) > shape.limit:
                return f"takes at most {shape.limit:,} characters, and has {len(data):,}"
            return f"needs plain text{', on one line' if is_name else ''}"
    return _FILL_IN


def _may_fit(shape: Shape, data: object, seats: int, is_empty: bool) -> bool:
    match shape, data:
        case shapes.OneOf(values), _:
            stored = map(stored_choice, values.values())
            return (type(data), data) in [(type(value), value) for value in stored]
        case shapes.Record() | shapes.Ratio(), str():
            return not is_empty  # Only their readers know which text they take.
    return not shape.fault(data, seats)
