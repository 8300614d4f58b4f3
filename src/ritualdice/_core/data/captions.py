"""What a player reads in a menu, where a programmer reads a docstring."""

from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from typing import Any

import attrs

from ..basics.english import shown, suggestion, title_of
from ..basics.errors import InvalidInput
from ..shapes.checks import require_type
from ..shapes.marks import Mark
from ..shapes.shapes import Field
from ..values.bases import BaseAction


@attrs.frozen
class Caption:
    """A player's words for a verb, for a record that a form holds, or for a field of either.

    >>> colour = Caption("Which colour?", choice=lambda view, red: "Red" if red else "Black")
    >>> Caption("Bet", "Stake a coin on the next card.", fields={"red": colour}).label
    'Bet'
    """

    label: str | Callable[[Any], str]
    """A button's name or a field's question, as text or as a function of the view."""
    help: str | Callable[[Any], str] = ""
    """What a newcomer needs to know about it, likewise."""
    fields: Mapping[str, "Caption"] = attrs.field(factory=dict, kw_only=True, hash=False)
    """The caption of each field, ``words`` included. One that has none keeps its docstring."""
    choice: Callable[[Any, Any], str] | None = attrs.field(default=None, kw_only=True)
    """For a field: ``choice(view, value)`` names each value, item or example that is offered."""
    required: bool = attrs.field(default=False, kw_only=True)
    """For a field: whether the player must choose, although the class has a default."""
    odds: Callable[[Any, Any, Mapping[str, Fraction]], str] | None = attrs.field(
        default=None, kw_only=True
    )
    """For a verb: ``odds(view, action, chances)`` puts a gamble into a sentence."""
    order: Callable[[Any, Any], Any] | None = attrs.field(default=None, kw_only=True)
    """For a verb: ``order(view, action)`` is a key by which the menu sorts its answers."""
    listed: Callable[[Any, Sequence[Any]], str] | None = attrs.field(default=None, kw_only=True)
    """For a verb: ``listed(view, actions)`` is its label when just those actions are legal."""


_WORDS = Caption("Your words", "Everyone hears them.")


def field_caption(captions: Mapping[type, Caption], cls: type, field: Field) -> Caption | None:
    """The caption of one field of a verb or a record, if it has one."""
    fields = captions[cls].fields if cls in captions else {}
    is_narration = field.name == "words" and issubclass(cls, BaseAction)
    return fields.get(field.name, _WORDS if is_narration else None)


def field_label(captions: Mapping[type, Caption], cls: type, field: Field, view: object) -> str:
    """What a form calls a field: its caption's label, or else its schema's title."""
    caption = field_caption(captions, cls, field)
    return read_out(caption.label, view) if caption else title_of(field.name)


def part_label(field: Field | None, index: int) -> str:
    """What a form calls one box in a row of them."""
    return ("Name", "Value")[index] if field and Mark.PAIRS in field.marks else f"Part {index + 1}"


def label_of(caption: Caption, view: object, listed: Sequence[object]) -> str:
    """A verb's label, which is true of those of its actions that are listed."""
    return caption.listed(view, listed) if caption.listed else read_out(caption.label, view)


def read_out(text: str | Callable[[Any], str], view: object) -> str:
    """A label or a help, for this view."""
    return text if isinstance(text, str) else text(view)


def require_captions(captions: Any) -> None:
    """Refuse a table of captions unless each is for a class, and for fields that it has."""
    require_type(captions, Mapping, "captions")
    for cls, caption in captions.items():
        if not (isinstance(cls, type) and attrs.has(cls) and isinstance(caption, Caption)):
            raise InvalidInput("captions must give a Caption for the class of a verb or a record.")
        names = attrs.fields_dict(cls).keys()
        for name, inner in caption.fields.items():
            if name not in names:
                raise InvalidInput(
                    f"{cls.__name__} has no field {shown(name)}. {suggestion(name, names)}"
                )
            require_type(inner, Caption, f"The caption of {cls.__name__}.{name}")
