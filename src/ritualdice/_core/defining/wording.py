"""Text that the core can write for any game: events from templates, and prompts from listings."""

import string
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from fractions import Fraction
from typing import Any, TypeAlias

import attrs

from ..basics.english import listed, named, shown, suggestion
from ..basics.errors import InvalidInput
from ..data.captions import Caption
from ..notation.writing import write_action
from ..shapes.shapes import Items, Maybe, SeatNumber, Shape, fields_of, tag_of
from ..values.bases import BaseAction, BaseEvent, BaseView
from ..values.turns import waiting

Describe: TypeAlias = Callable[[Any, Sequence[str]], str]
Texts: TypeAlias = Mapping[Any, str | Describe]

_LONGEST_OFFER = 80


@attrs.frozen(eq=False, repr=False)
class Narrator:
    """Words some events by their templates or functions, and leaves the rest to `others`."""

    texts: Texts
    others: Describe | None

    def __attrs_post_init__(self) -> None:
        for event, text in self.texts.items():
            if not (isinstance(event, type) and issubclass(event, BaseEvent)):
                raise InvalidInput(f"An event is a subclass of BaseEvent, not {shown(event)}.")
            if isinstance(text, str):
                _require_template(event, text)
            elif not callable(text):
                raise InvalidInput(f"The text of {event.__name__} must be a str or a function.")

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


def odds_line(
    view: BaseView,
    action: BaseAction,
    chances: Mapping[str, Fraction],
    captions: Mapping[type, Caption],
) -> str:
    """A gamble in its caption's words. Failing that, as it is typed, with each result's chance."""
    if (caption := captions.get(type(action))) and caption.odds:
        return caption.odds(view, action, chances)
    results = [f"{result} {'for certain' if p == 1 else p}" for result, p in chances.items()]
    return f"{write_action(view, action)}: {', '.join(results)}"


def with_odds(question: str, lines: Iterable[str]) -> str:
    """A prompt, with the odds that it does not already give."""
    return "\n".join([question, *(line for line in dict.fromkeys(lines) if line not in question)])


def offers(view: BaseView, actions: Sequence[BaseAction]) -> str:
    """Listed actions as a player would type them. A verb that has many says what it needs."""
    by_verb: dict[type, list[BaseAction]] = {}
    for action in actions:
        by_verb.setdefault(type(action), []).append(action)
    parts: list[str] = []
    for verb, group in by_verb.items():
        lines = [write_action(view, action) for action in group[:_LONGEST_OFFER]]
        parts += lines if len(", ".join(lines)) <= _LONGEST_OFFER else [_with_needs(verb)]
    return listed(parts, "or")


def _with_needs(verb: type) -> str:
    needs = [f.name.replace("_", " ") for f in fields_of(verb) if f.required and f.name != "seat"]
    return f"{tag_of(verb)} (choose the {listed(needs)})" if needs else tag_of(verb)


def listed_prompt(view: BaseView, actions: Sequence[BaseAction]) -> str:
    """A prompt that says only whom the game waits on, and what is listed."""
    parts = [] if view.seat in view.awaiting else [waiting(view)]
    return " ".join([*parts, f"You may: {offers(view, actions)}."] if actions else parts)
