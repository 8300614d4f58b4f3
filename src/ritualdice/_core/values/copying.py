"""Copies of frozen values: with some fields changed, or as a subclass."""

import linecache
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from ..basics.caches import per_type

T = TypeVar("T")

__all__ = ["changed", "changer", "lifted"]

_KEEP = object()
_COPIER = """\
def changed(_old, /, {parameters}):
    if _type(_old) is not _cls:
        _copy = _changer(_type(_old))
        if _copy is not _evolve and _is_a(_old, _cls):
            return _copy(_old, {passed_on})
        _given = {{{given}}}.items()
        return _copy(_old, **{{k: v for k, v in _given if v is not _KEEP}})
    _new = _blank(_Draft)
{copies}
    _new.__class__ = _cls
    return _new
"""

if TYPE_CHECKING:
    from attrs import evolve as changed
else:

    def changed(value, /, **changes):
        """`attrs.evolve` at a fraction of its cost. It keeps the class, and every other field."""
        return changer(type(value))(value, **changes)


@per_type
def changer(cls: type[Any]) -> Callable[..., Any]:
    """Write `changed` for one class, as attrs writes its methods. Calling it directly is quicker.

    Setting a frozen field is slow, so the copy is filled in as a subclass that is not frozen, and
    is given its real class last. A class that does work when it is built is left to attrs.
    """
    fields = attrs.fields(cls)
    if hasattr(cls, "__attrs_post_init__") or not all(map(_is_plain, fields)) or _keeps_hash(cls):
        return attrs.evolve
    names = [field.name for field in fields]
    source = _COPIER.format(
        parameters="".join(f"{name}=_KEEP, " for name in names),
        passed_on="".join(f"{name}={name}, " for name in names),
        given="".join(f"{name!r}: {name}, " for name in names),
        copies="".join(f"    _new.{n} = _old.{n} if {n} is _KEEP else {n}\n" for n in names),
    )
    file = f"<ritualdice copier of {cls.__module__}.{cls.__qualname__}>"
    linecache.cache[file] = (len(source), None, source.splitlines(keepends=True), file)
    thawed = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope: dict[str, Any] = {"_cls": cls, "_Draft": type(cls.__name__, (cls,), thawed)}
    scope |= {"_KEEP": _KEEP, "_changer": changer, "_evolve": attrs.evolve}
    scope |= {"_blank": object.__new__, "_type": type, "_is_a": isinstance}
    exec(compile(source, file, "exec"), scope)
    return scope["changed"]  # type: ignore[no-any-return]


def _is_plain(field: "attrs.Attribute[Any]") -> bool:
    return field.init and field.alias == field.name and not (field.converter or field.validator)


def _keeps_hash(cls: type) -> bool:
    return "_attrs_cached_hash" in cls.__init__.__code__.co_names + cls.__init__.__code__.co_consts  # type: ignore[misc]


def lifted(value: Any, cls: type[T], source: object = None) -> T:
    """The value as a subclass. A new field is copied from `source` if that has one of its name."""
    if type(value) is cls:
        return value
    old = attrs.fields_dict(type(value))
    public = attrs.fields_dict(type(source)) if source is not None else {}  # type: ignore[arg-type]
    given = {
        field.alias: getattr(value if field.name in old else source, field.name)
        for field in attrs.fields(cls)  # type: ignore[arg-type]
        if field.init and (field.name in old or field.name in public)
    }
    return cls(**given)
