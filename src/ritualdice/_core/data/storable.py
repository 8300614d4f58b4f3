"""What is seen to when a game is built from a user's own types."""

import contextlib
import copyreg
import functools
import typing
from typing import Any

import attrs

from ..shapes.annotations import is_alias, is_library_class, unwrap
from ..shapes.marks import Added
from ..shapes.messages import derived_getters, derived_of
from ..shapes.shapes import fields_of, members_of
from ..values.bases import BaseState, note_phases

_SCRIPTS_ALIASES: set[object] = set()


def require_storable(*annotations: object) -> None:
    """Refuse a mark that cannot work, and make a user's classes fit to go to other processes.

    A state that merely cannot be saved can still be played, so it is refused only when it is
    saved. The library's own classes are left alone, which keeps importing a game quick.
    """
    seen: dict[int, object] = {}
    waiting: list[Any] = list(annotations)
    while waiting:
        if id(item := waiting.pop()) in seen:
            continue
        seen[id(item)] = item
        waiting += [typing.get_origin(item), *typing.get_args(item)]
        if is_alias(item):
            _send_whole(item)
            with contextlib.suppress(NameError):
                waiting.append(item.__value__)
        elif isinstance(item, type) and attrs.has(item) and not is_library_class(item):
            waiting += _checked_field_types(item)


def _send_whole(alias: Any) -> None:
    """An alias pickles as its name, and another process has none of a script's names."""
    if alias.__module__ == "__main__":
        _SCRIPTS_ALIASES.add(alias)
        copyreg.pickle(type(alias), _recipe)


def _recipe(alias: Any) -> Any:
    if alias not in _SCRIPTS_ALIASES:
        return alias.__reduce__()
    build = functools.partial(alias.__class__, type_params=alias.__type_params__)
    return build, (alias.__name__, alias.__value__)


def _checked_field_types(cls: type[attrs.AttrsInstance]) -> list[object]:
    # Annotations that are text mean nothing where a script's classes are sent without the script.
    with contextlib.suppress(NameError):
        attrs.resolve_types(cls, include_extras=True)
    types = [field.type for field in attrs.fields(cls)]
    marks = [mark for type_ in types for member in members_of(type_) for mark in unwrap(member)[1]]
    if any(isinstance(mark, Added) for mark in marks):
        fields_of(cls)
    if issubclass(cls, BaseState):
        note_phases(cls)
    if derived_getters(cls):
        derived_of(cls)
    return types
