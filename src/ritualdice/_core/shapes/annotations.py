"""Getting at a class's annotations, and at what they stand for."""

import copyreg
import sys
import typing
from typing import Annotated, Any

import attrs

from ..basics.errors import InvalidInput


def is_alias(annotation: object) -> bool:
    """Whether a ``type`` statement made this, or `typing_extensions` in imitation of one."""
    return type(annotation).__name__ == "TypeAliasType"


def unaliased(annotation: Any) -> Any:
    """What a ``type`` statement or a `NewType` stands for."""
    if isinstance(annotation, typing.NewType):
        return unaliased(annotation.__supertype__)
    if is_alias(annotation):
        return unaliased(annotation.__value__)
    if is_alias(origin := typing.get_origin(annotation)):
        return unaliased(origin.__value__[typing.get_args(annotation)])
    return annotation


def unwrap(annotation: object) -> tuple[Any, tuple[object, ...]]:
    """A type without its marks, and the marks."""
    annotation = unaliased(annotation)
    if typing.get_origin(annotation) is not Annotated:
        return annotation, ()
    inner, *marks = typing.get_args(annotation)
    base, inner_marks = unwrap(inner)
    return base, (*inner_marks, *marks)


def hints_of(owner: Any) -> dict[str, Any]:
    """The annotations of a class or a function, with those that are text looked up."""
    is_class = isinstance(owner, type)
    try:
        if is_class and "__attrs_attrs__" in vars(owner) and not is_library_class(owner):
            attrs.resolve_types(owner, include_extras=True)  # For `_sent_hints`, elsewhere.
        return typing.get_type_hints(owner, include_extras=True)
    except NameError as error:
        if is_class and (own := _sent_hints(owner)) is not None:
            return {k: v for base in owner.__bases__[::-1] for k, v in hints_of(base).items()} | own
        raise InvalidInput(
            f"An annotation of {owner.__qualname__} cannot be looked up: {error}. "
            "Define or import that name at the top level of the module."
        ) from None


def _sent_hints(cls: Any) -> dict[str, Any] | None:
    """A class's own annotations, if it or a base is from the script of another process.

    Text means nothing without that script, but it was looked up there.
    """
    if "__attrs_attrs__" in vars(cls):
        if not vars(cls).get("__attrs_types_resolved__"):
            return None
        return {field.name: field.type for field in attrs.fields(cls) if not field.inherited}
    own: dict[str, Any] = vars(cls).get("__annotations__", {})
    return own if own and all(isinstance(hint, type) for hint in own.values()) else None


if sys.version_info >= (3, 14):

    def _by_name(reference: Any) -> Any:
        """A name that was used before it was defined holds the whole scope in which it stood.

        That cannot be pickled, and attrs leaves such names in each ``__init__`` that it writes.
        """
        if reference.__cell__ is None and reference.__globals__ is None:
            return object.__reduce_ex__(reference, 2)
        return typing.ForwardRef, (reference.__forward_arg__,)

    copyreg.pickle(typing.ForwardRef, _by_name)


def is_library_class(cls: type) -> bool:
    """Whether a class is one of ours, and not from a user's game or variant."""
    return cls.__module__.startswith("ritualdice.")


def declarer_of(cls: type, name: str) -> type:
    """The class, this one or a base, in whose body a field stands."""
    return next(
        base
        for base in cls.__mro__
        if any(f.name == name and not f.inherited for f in vars(base).get("__attrs_attrs__", ()))
    )
