"""Copies of frozen values: with some fields changed, or as a subclass."""

import linecache
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, TypeVar

import attrs

from ..basics.caches import per_type

T = TypeVar("T")

__all__ = ["changed", "lifted"]

if TYPE_CHECKING:
    from attrs import evolve as changed
else:

    def changed(value, /, **changes):
        """`attrs.evolve` at a fraction of its cost. It keeps the class, and every other field."""
        return _copier(type(value))(value, changes)


@per_type
def _copier(cls: type[Any]) -> Callable[[Any, dict[str, Any]], Any]:
    """Write the function that copies one class, as attrs writes its methods.

    Setting a frozen field is slow, so the copy is filled in as a subclass that is not frozen, and
    is given its real class last. A class that does work when it is built is left to attrs.
    """
    fields = attrs.fields(cls)
    if hasattr(cls, "__attrs_post_init__") or not all(map(_is_plain, fields)) or _keeps_hash(cls):
        return lambda value, changes: attrs.evolve(value, **changes)
    thawed = {"__slots__": (), "__setattr__": object.__setattr__, "__delattr__": object.__delattr__}
    scope = {"cls": cls, "new": object.__new__, "Draft": type(cls.__name__, (cls,), thawed)}
    lines = [
        "def copy(value, changes):\n",
        "    draft = new(Draft)\n",
        *(f"    draft.{field.name} = value.{field.name}\n" for field in fields),
        "    for name in changes:\n",
        "        setattr(draft, name, changes[name])\n",
        "    draft.__class__ = cls\n",
        "    return draft\n",
    ]
    file = f"<ritualdice copier of {cls.__module__}.{cls.__qualname__}>"
    linecache.cache[file] = (sum(map(len, lines)), None, lines, file)
    exec(compile("".join(lines), file, "exec"), scope)
    return scope["copy"]  # type: ignore[return-value]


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
