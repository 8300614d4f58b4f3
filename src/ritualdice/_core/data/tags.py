"""The key by which JSON tells one member of a union from another."""

import sys
from collections.abc import Mapping
from typing import Final

import attrs

from ..basics.caches import per_type
from ..shapes.shapes import Either, Items, Maybe, Record, Shape, fields_of, members_of
from ..values.bases import BaseAction, BaseEvent, BaseState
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
        case Record(cls) if issubclass(cls, _ALWAYS_TAGGED) or _is_phase(cls):
            return Either((cls,))
    return shape


@per_type
def _is_phase(cls: type) -> bool:
    """Phases have no base class. They are known by the union that their module puts them in."""
    names = list(getattr(sys.modules.get(cls.__module__), "__dict__", {}).values())
    states = [item for item in names if isinstance(item, type) and BaseState in item.__mro__[1:]]
    in_line = [field.type for state in states for field in attrs.fields(state)]
    for members in map(members_of, names + in_line):
        classes = [member for member in members if isinstance(member, type) and attrs.has(member)]
        if len(classes) > 1 and cls in classes:
            return True
    return False
