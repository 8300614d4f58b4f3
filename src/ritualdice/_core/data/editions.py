"""Which fields a save of a given age holds."""

from typing import Final, NamedTuple

from ..basics.caches import per_type
from ..shapes.reach import classes_in
from ..shapes.shapes import Field, fields_of

FORMAT: Final = 3


class Edition(NamedTuple):
    """The age of a save: the library's format, and the revision of a user's own game."""

    format: int
    revision: int

    def predates(self, field: Field) -> bool:
        """Whether the field came later."""
        count = self.format if field.is_ours else self.revision
        return field.added is not None and field.added.revision > count


@per_type
def revision_of(*annotations: object) -> int:
    """The highest `Added` among the fields that a user has declared in these types, or 0."""
    fields = [field for cls in classes_in(*annotations) for field in fields_of(cls)]
    return max((f.added.revision for f in fields if f.added and not f.is_ours), default=0)
