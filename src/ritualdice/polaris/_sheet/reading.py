"""The parts of a sheet as a person or a form gives them, in JSON or in typed text."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from ritualdice import InvalidInput, LoadError
from ritualdice._core import ORDINALS, require, shown, suggestion
from ritualdice._core.shapes.messages import derived_of
from ritualdice.authoring import Name

from .attributes import Attributes
from .catalogue import CATALOGUE, example_called
from .legality import MOST_WRITTEN, is_blank, require_few
from .refusals import noting
from .terms import Attribute
from .traits import KINDS, Trait

T = TypeVar("T")


def line_of(scores: object, faults: list[str]) -> Attributes | None:
    """The line; or if only a subattribute is wrong, a plain one that serves to count the slots."""
    if isinstance(scores, Attributes):
        return scores
    if not isinstance(scores, dict) or not {"ice", "light"} <= scores.keys():
        faults.append("The attributes must give at least ice and light.")
        return None
    known = {*map(str, Attribute), *derived_of(Attributes)}
    for key in [key for key in scores if key not in known]:
        hint = suggestion(key, tuple(map(str, Attribute)))
        faults.append(f"{shown(key)} is no attribute. {hint}".strip())
    given = {"ice": scores["ice"], "light": scores["light"]}
    plain = None
    with noting([]):
        plain = Attributes(**given)
    with noting(faults):
        given |= {str(key): scores[key] for key in Attribute if scores.get(key) is not None}
        return Attributes(**given)
    return plain


def listed_traits(items: object, name: str) -> Sequence[Any]:
    if not isinstance(items, list | tuple):
        raise InvalidInput(f"{name} must be a list, not {shown(items)}.")
    require_few(items)
    return items


def read_traits(
    items: object, name: str, faults: list[str], read: Callable[[Any, int], Trait]
) -> list[Trait | None]:
    """Each trait as ``read(item, place)`` gives it, or ``None`` if it has a fault to note."""
    traits: list[Trait | None] = [None] * MOST_WRITTEN  # What is no list may hold any number.
    with noting(faults):
        written = listed_traits(items, name)
        traits = [None] * len(written)
        for place, item in enumerate(written):
            with noting(faults):
                traits[place] = read(item, place)
    return traits


def catalogued(name: str) -> Trait:
    """The example that a name stands for."""
    require(name, Name, "The name of each trait")
    if example := example_called(name):
        return example
    raise InvalidInput(
        f"{shown(name)} is not in the catalogue, so write it out with its category. "
        f"{suggestion(name, CATALOGUE)}".strip()
    )


def loose_trait(item: object, place: int) -> Trait:
    if isinstance(item, str):
        return catalogued(item)
    which = f"the {ORDINALS[place]} trait" if place < len(ORDINALS) else f"trait {place + 1}"
    for key in ("name", "category"):
        if isinstance(item, dict) and is_blank(item.get(key)):
            raise InvalidInput(f"Give {which} a {key}.")
    for category, kinds in KINDS.items():
        if isinstance(item, dict) and (kind := item["category"]) in kinds:
            raise InvalidInput(f"Give {which} the category {category}, and then the kind {kind}.")
    return read_record(item, Trait, which.capitalize())


def read_record(item: object, cls: type[T], which: str) -> T:
    from ritualdice._core.data.convert import Source, read  # noqa: PLC0415 - slow to import

    try:
        value: T = item if isinstance(item, cls) else read(item, cls, Source.PERSON)
    except LoadError as error:
        part = f"'s {field}" if (field := error.details["field"]) else ""
        raise InvalidInput(f"{which}{part} is wrong. {error.args[0]}") from None
    return value
