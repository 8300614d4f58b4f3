"""The classes that a type is made of."""

from collections.abc import Iterator

from .shapes import Either, Items, Maybe, Record, Shape, fields_of, shape_of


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
