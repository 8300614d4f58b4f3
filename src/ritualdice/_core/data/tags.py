"""The key by which JSON tells one member of a union from another."""

from collections.abc import Mapping
from typing import Final

from ..basics.caches import per_type
from ..shapes.shapes import Either, Items, Maybe, Record, Shape, fields_of
from ..values.bases import PHASES, BaseAction, BaseEvent
from ..values.chance import Dice, Draw, Rolled

TAG: Final = "type"
_ALWAYS_TAGGED = (BaseAction, BaseEvent, Rolled, Dice, Draw)


@per_type
def keys_of(cls: type, tagged: bool) -> Mapping[str, str]:
    """Each field's key. Beside a tag, a field that is itself called ``type`` is ``type_``."""
    keys = {field.name: field.name for field in fields_of(cls)}
    while tagged and keys.get(TAG) in keys:
        keys[TAG] += "_"
    return keys


def standing_alone(shape: Shape) -> Shape:
    """The shape of a value that is no field of another, where a union's member keeps its tag."""
    match shape:
        case Maybe(inner):
            return Maybe(standing_alone(inner))
        case Items(shapes, length):
            return Items(tuple(map(standing_alone, shapes)), length)
        case Record(cls) if issubclass(cls, _ALWAYS_TAGGED) or cls in PHASES:
            return Either((cls,))
    return shape
