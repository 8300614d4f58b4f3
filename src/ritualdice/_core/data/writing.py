"""Values as JSON's types, with the tag that tells a union's members apart. Nothing is checked."""

import functools
import operator
from collections.abc import Callable, Mapping
from enum import Enum
from typing import TYPE_CHECKING, Any, Final, TypeAlias

from ..basics.caches import per_type
from ..basics.odds import ratio_text
from ..shapes import shapes
from ..shapes.messages import Table, derived_of
from ..shapes.shapes import Shape, fields_of, shape_of, stored_choice, tag_of
from ..values.bases import PHASES, BaseAction, BaseEvent
from ..values.chance import Dice, Draw, Rolled

if TYPE_CHECKING:
    import cattrs

Hook: TypeAlias = Callable[[Any], Any]

TAG: Final = "type"
_ALWAYS_TAGGED = (BaseAction, BaseEvent, Rolled, Dice, Draw)


def write(value: object, annotation: object) -> Any:
    """A value that is known to be of the annotated type."""
    return _writer_for(annotation)(value)


@per_type
def _writer_for(annotation: object) -> Hook:
    return writer(shape_of(annotation))


def shown_data(value: object) -> Any:
    """A view, an event or an outcome for a snapshot, with everything that it derives."""
    return None if value is None else lone_writer(type(value), True)(value)


def lone_writer(cls: type, derives: bool) -> Hook:
    """The writer of a value that is no field of another."""
    return _lone_writer(cls, derives, cls in PHASES)


@per_type
def _lone_writer(cls: type, derives: bool, _is_phase_yet: bool) -> Hook:
    return writer(standing_alone(shape_of(cls)), derives)


@per_type
def writer(shape: Shape, derives: bool = False) -> Hook:
    """The function that writes values of a shape, with or without what they derive."""
    return _hook(shape, derives) or (lambda value: value)


def _hook(shape: Shape, derives: bool) -> Hook | None:
    """``None`` where a value is written as it is. Records wait for first use, so may recur."""
    match shape:
        case shapes.Maybe(inner) if hook := _hook(inner, derives):
            return lambda value: None if value is None else hook(value)
        case shapes.Items((shapes.Record(cls),)):
            return lambda items: list(map(_record_writer(cls, derives), items))
        case shapes.Items((item,)):
            each = _hook(item, derives)
            return list if each is None else lambda items: list(map(each, items))
        case shapes.Items(parts):
            hooks = [writer(item, derives) for item in parts]
            return lambda items: list(map(operator.call, hooks, items))
        case Table(keys, values):
            key, item_of = writer(keys), writer(values, derives)
            return lambda table: {str(key(k)): item_of(item) for k, item in table.items()}
        case shapes.Record(cls):
            return lambda value: _record_writer(cls, derives)(value)
        case shapes.Either():
            return lambda value: _tagged_writer(type(value), derives)(value)
        case shapes.OneOf() if any(issubclass(kind, Enum) for kind in shape.kinds):
            return {value: stored_choice(value) for value in shape.values.values()}.__getitem__
        case shapes.Ratio():
            return ratio_text
        case shapes.Details():
            return dict
    return None


@per_type
def _record_writer(cls: type, derives: bool, tagged: bool = False) -> Hook:
    from cattrs import gen  # noqa: PLC0415 (slow to import)
    from cattrs.fns import identity  # noqa: PLC0415

    keys = keys_of(cls, tagged)
    overrides: Any = {
        field.name: gen.override(
            rename=keys[field.name], unstruct_hook=_hook(field.shape, derives) or identity
        )
        for field in fields_of(cls)
    }
    stored: Hook = gen.make_dict_unstructure_fn(cls, converter(), **overrides)
    extras = [(n, _hook(s, True)) for n, s in derived_of(cls).items()] if derives else []

    def with_derived(value: object) -> object:
        data = stored(value)
        for name, hook in extras:
            data[name] = hook(getattr(value, name)) if hook else getattr(value, name)
        return data

    return with_derived if extras else stored


@per_type
def _tagged_writer(cls: type, derives: bool) -> Hook:
    tag, fields = tag_of(cls), _record_writer(cls, derives, True)
    return lambda value: {TAG: tag, **fields(value)}


@functools.cache
def converter() -> "cattrs.Converter":
    """What cattrs generates its functions for. Every field has a hook of ours."""
    import cattrs  # noqa: PLC0415 (slow to import)

    return cattrs.Converter(detailed_validation=False)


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
        case shapes.Maybe(inner):
            return shapes.Maybe(standing_alone(inner))
        case shapes.Items(parts, length):
            return shapes.Items(tuple(map(standing_alone, parts)), length)
        case shapes.Record(cls) if issubclass(cls, _ALWAYS_TAGGED) or cls in PHASES:
            return shapes.Either((cls,))
    return shape
