"""What a game may declare about the ways in which people type a verb."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeAlias, TypeVar

import attrs

from ..basics.english import shown, suggestion
from ..basics.errors import InvalidInput
from ..basics.names import spelling_key

C = TypeVar("C", bound=type)
Test: TypeAlias = Callable[[Any, Any], bool]
Names: TypeAlias = Callable[[Any], Iterable[tuple[str, object]]]

_DECLARED = "__loosely__"


@attrs.frozen
class Habits:
    """The arguments of `loosely`."""

    verbs: Mapping[str, Test | None] = attrs.Factory(dict)
    filler: tuple[str, ...] = ()
    nouns: Mapping[str, str] = attrs.Factory(dict)
    names: Mapping[str, Names] = attrs.Factory(dict)
    prose: str | None = None
    fills: Test | None = None
    example: str = ""


_NONE = Habits()


def loosely(
    *,
    verbs: Iterable[str] | Mapping[str, Test | None] = (),
    filler: Iterable[str] = (),
    nouns: Mapping[str, str] | None = None,
    names: Mapping[str, Names] | None = None,
    prose: str | None = None,
    fills: Test | None = None,
    example: str = "",
) -> Callable[[C], C]:
    """Declare other ways in which people type an action. Write it above ``@attrs.frozen``.

    Nothing here changes how an action is written, or the meaning of a line that is legal as it is.

    :param verbs: Other words for the verb. Two verbs may share one, and the legal action wins.
        In a mapping, a word may have a test, ``test(view, action)``, of the actions that it fits.
    :param filler: Words that add nothing to this verb, such as "die" in ``roll the die``.
    :param nouns: What a number field counts, in the singular, as in ``{"count": "bauble"}``.
        The noun may follow the number, and an error asks "How many baubles?".
    :param names: For a field, a function from the view to pairs of another name and its value.
    :param prose: The text field, or ``"words"``, that takes the rest of the line with no colon.
        A line is refused if its first word could be either an argument or a part of that text.
    :param fills: A test, ``fills(view, action)``, of whether an action may be found by filling in
        what the line left out. Give one where leaving an argument out has a meaning of its own.
    :param example: A whole line, which an error shows in place of the form of a record.
    :raises InvalidInput: If the class is not yet an attrs class, or lacks a field that is named.
    """
    for name, words in {"verbs": verbs, "filler": filler}.items():
        if isinstance(words, str):
            raise InvalidInput(f"{name} must be a collection of words, not {shown(words)}.")
    tests = dict(verbs) if isinstance(verbs, Mapping) else dict.fromkeys(verbs)
    words = tuple(word for phrase in filler for word in spelling_key(phrase).split())
    habits = Habits(tests, words, dict(nouns or {}), dict(names or {}), prose, fills, example)

    def declare(cls: C) -> C:
        if "__attrs_attrs__" not in vars(cls):
            raise InvalidInput(f"Write @loosely above @attrs.frozen on {cls.__name__}.")
        fields = attrs.fields_dict(cls)
        for name in (*habits.nouns, *habits.names, *([prose] if prose else [])):
            if name not in fields:
                hint = suggestion(name, fields)
                raise InvalidInput(f"{cls.__name__} has no field {shown(name)}. {hint}")
        setattr(cls, _DECLARED, habits)
        return cls

    return declare


def habits_of(cls: type) -> Habits:
    """What a class, or one that it is derived from, has declared."""
    return getattr(cls, _DECLARED, _NONE)
