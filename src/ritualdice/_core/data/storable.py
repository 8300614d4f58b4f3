"""What is seen to when a game is built from a user's own types."""

import contextlib
import typing

import attrs

from ..shapes.annotations import is_library_class, unwrap
from ..shapes.marks import Added
from ..shapes.messages import derived_getters, derived_of
from ..shapes.shapes import fields_of, members_of


def require_storable(*annotations: object) -> None:
    """Refuse a mark that cannot work, and make a user's classes fit to go to other processes.

    A state that merely cannot be saved can still be played, so it is refused only when it is
    saved. The library's own classes are left alone, which keeps importing a game quick.
    """
    seen: set[type] = set()
    waiting = list(annotations)
    while waiting:
        for member in members_of(waiting.pop()):
            base, marks = unwrap(member)
            waiting += [base] if marks else typing.get_args(base)
            if not isinstance(base, type) or base in seen or is_library_class(base):
                continue
            if attrs.has(base):
                seen.add(base)
                waiting += _checked_field_types(base)


def _checked_field_types(cls: type[attrs.AttrsInstance]) -> list[object]:
    # Annotations that are text mean nothing where a script's classes are sent without the script.
    with contextlib.suppress(NameError):
        attrs.resolve_types(cls, include_extras=True)
    types = [field.type for field in attrs.fields(cls)]
    marks = [mark for type_ in types for member in members_of(type_) for mark in unwrap(member)[1]]
    if any(isinstance(mark, Added) for mark in marks):
        fields_of(cls)
    if derived_getters(cls):
        derived_of(cls)
    return types
