"""Which classes a save can hold, and which fields it has at a given age."""

from collections.abc import Iterator
from typing import Final, NamedTuple

from ..basics.caches import per_type
from ..basics.errors import LoadError
from ..shapes.annotations import is_library_class
from ..shapes.shapes import Either, Field, Items, Maybe, Record, Shape, fields_of, shape_of
from ..values.bases import BaseRules

FORMAT: Final = 4

_RETIRED: Final = {
    "roses": ("table_talk",),
    "ravens": ("table_talk", "late_wolves", "keep_words"),
    "polaris": ("table_talk", "agreed_effects", "retirement", "late_bonds", "keep_effects"),
}
"""Switches of earlier releases whose rules always hold. Each only allowed more, or remembered more,
so a game that was stored with one turned off replays as it was played.
"""


class Edition(NamedTuple):
    """The age of a save: the library's format, and the revision of a user's own game."""

    format: int
    revision: int

    def predates(self, field: Field) -> bool:
        """Whether the field came later."""
        count = self.format if field.is_ours else self.revision
        return field.added is not None and field.added.revision > count


def require_readable(version: int) -> None:
    """Refuse a save whose format comes from a newer release."""
    if version > FORMAT:
        raise LoadError(
            f"The save has format {version}, from a newer release; this one reads up to format "
            f"{FORMAT}. Upgrade ritualdice to open it.",
            "format",
        )


def retired_from(cls: type) -> set[str]:
    """The keys that a reader passes over in a game's switches, or in those of its variants."""
    ours = [base for base in cls.__mro__ if is_library_class(base) and issubclass(base, BaseRules)]
    keys = {key for base in ours for key in _RETIRED.get(base.__module__.split(".")[1], ())}
    return keys - {field.name for field in fields_of(cls)}


@per_type
def revision_of(*annotations: object) -> int:
    """The highest `Added` among the fields that a user has declared in these types, or 0."""
    fields = [field for cls in classes_in(*annotations) for field in fields_of(cls)]
    return max((f.added.revision for f in fields if f.added and not f.is_ours), default=0)


def classes_in(*annotations: object) -> tuple[type, ...]:
    """Every attrs class that values of these types can hold, however deep."""
    found: dict[type, None] = {}
    shapes = [shape_of(annotation) for annotation in annotations]
    while shapes:
        for cls in _outermost(shapes.pop()):
            if cls not in found:
                found[cls] = None
                shapes.extend(field.shape for field in fields_of(cls))
    return tuple(found)


def _outermost(shape: Shape) -> Iterator[type]:
    match shape:
        case Maybe(inner):
            yield from _outermost(inner)
        case Items(shapes):
            for item in shapes:
                yield from _outermost(item)
        case Record(cls):
            yield cls
        case Either(members):
            yield from members
