"""Narrowing a list of actions one field at a time, for menus."""

from collections.abc import Iterable
from typing import Generic, TypeVar

import attrs

from ..basics.english import shown, suggestion
from ..basics.errors import InvalidInput
from ..shapes.checks import require_type
from ..shapes.shapes import fields_of, tag_of
from ..values.bases import BaseAction

A_co = TypeVar("A_co", bound=BaseAction, covariant=True)


@attrs.frozen
class Choices(Generic[A_co]):
    """The actions that fit what has been chosen, and the next question to ask."""

    actions: tuple[A_co, ...]
    """The actions that are left, in their first order."""
    field: str | None
    """The first field in which they differ, starting with ``"verb"``; ``None`` if there is none."""
    values: tuple[object, ...]
    """The values that this field takes among them."""
    groups: tuple[tuple[A_co, ...], ...]
    """The actions that take each of the `values`. Pass one to `choices` to go a step further."""


def choices(actions: Iterable[A_co], /, **chosen: object) -> Choices[A_co]:
    """Keep the actions that have the chosen values, and say what to choose next.

    Besides its own fields, each action has a ``verb``, as in ``choices(actions, verb="move")``.

    :raises InvalidInput: If a keyword names a field that none of the actions has.

    >>> from ritualdice import starboard
    >>> board = starboard.position({"Ann": {"A": "plain"}, "Bo": {"C": "plain"}})
    >>> menu = choices(starboard.legal_actions(board, 0), verb="move")
    >>> menu.field, menu.values
    ('target', ('AB', 'EA'))
    """
    require_type(actions, Iterable, "actions")
    rows = [(action, _fields(action)) for action in actions]
    known = {name: None for _, fields in rows for name in fields}
    for name, value in chosen.items():
        if known and name not in known:
            raise InvalidInput(f"No action has a field {shown(name)}. {suggestion(name, known)}")
        rows = [(action, row) for action, row in rows if row.get(name, attrs.NOTHING) == value]
    left = tuple(action for action, _ in rows)
    for name in rows[0][1] if rows else ():
        groups: dict[object, list[A_co]] = {}
        for action, fields in rows:
            groups.setdefault(fields[name], []).append(action)
        if len(groups) > 1:
            return Choices(left, name, tuple(groups), tuple(map(tuple, groups.values())))
    return Choices(left, None, (), ())


def _fields(action: BaseAction) -> dict[str, object]:
    require_type(action, BaseAction, "An action")
    cls: type = type(action)
    own = {field.name: getattr(action, field.name) for field in fields_of(cls)}
    return {"verb": tag_of(cls), **own}
