"""Events in English, from a game's templates or functions."""

import string
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from typing import Any, TypeAlias

import attrs

from ..basics.english import listed, named, shown, suggestion
from ..basics.errors import InvalidInput
from ..shapes.shapes import Items, Maybe, SeatNumber, Shape, fields_of
from ..values.bases import BaseEvent

Describe: TypeAlias = Callable[[Any, Sequence[str]], str]
Texts: TypeAlias = Mapping[Any, str | Describe]


@attrs.frozen(eq=False, repr=False)
class Narrator:
    """Words some events by their templates or functions, and leaves the rest to `others`."""

    texts: Texts
    others: Describe | None

    def describe(self, event: BaseEvent, players: Sequence[str]) -> str:
        text = self.texts.get(type(event), self.others)
        if text is None:
            raise InvalidInput(f"The game has no text for {type(event).__name__}.")
        if not isinstance(text, str):
            return text(event, players)
        fields = fields_of(type(event))
        return text.format_map(
            {f.name: _spoken(getattr(event, f.name), f.shape, players) for f in fields}
        )


def require_texts(texts: Texts) -> Texts:
    """The texts, if each is for an event, and is a function or a template of its fields."""
    for event, text in texts.items():
        if not (isinstance(event, type) and issubclass(event, BaseEvent)):
            raise InvalidInput(f"An event is a subclass of BaseEvent, not {shown(event)}.")
        if isinstance(text, str):
            _require_template(event, text)
        elif not callable(text):
            raise InvalidInput(f"The text of {event.__name__} must be a str or a function.")
    return texts


def _require_template(event: type, template: str) -> None:
    names = [field.name for field in fields_of(event) if field.name not in ("audience", "words")]
    try:
        used = [name for _, name, _, _ in string.Formatter().parse(template) if name is not None]
    except ValueError as error:
        raise InvalidInput(f"The text of {event.__name__} is no template: {error}.") from None
    for name in used:
        if name.partition(".")[0].partition("[")[0] not in names:
            raise InvalidInput(
                f"The text of {event.__name__} names {shown(name)}, which is not one of its "
                f"fields. {suggestion(name, names)}"
            )


def _spoken(value: Any, shape: Shape, players: Sequence[str]) -> object:
    """A seat becomes a name, an enum's member a word, and a tuple a list in English."""
    if isinstance(value, Enum):
        return value.value if isinstance(value.value, str) else value.name.lower()
    match shape:
        case Maybe(SeatNumber()) | SeatNumber():
            return named(() if value is None else (value,), players)
        case Items(shapes=(SeatNumber(),)):
            return named(value, players)
        case Items():
            return listed(_spoken(item, shape.at(i), players) for i, item in enumerate(value))
    return value
