"""Making a knight: by hand, at random, or ready-made."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import TypeAlias

import attrs

from ritualdice import InvalidInput
from ritualdice._core import chosen, require, require_type, shared
from ritualdice._core.basics.names import find_spelling
from ritualdice._core.notation.writing import write_record
from ritualdice.authoring import Name

from .attributes import Attributes, all_attributes
from .catalogue import CATALOGUE, STARS, as_catalogued, example_called, spare_traits
from .knights import COMRADE, RELATIVE, Knight, checked_knight
from .legality import key_of
from .reading import read_traits
from .terms import Attribute, Category, Kind, Rank, Remnant, titled
from .traits import Trait

_Written: TypeAlias = Sequence[Trait | str]
_RANDOM_POOL = 40
_LONGEST_READY = 100


def new_knight(
    name: str,
    *,
    ice: int,
    light: int,
    snow: int | None = None,
    glacier: int | None = None,
    star: int | None = None,
    dawn: int | None = None,
    offices: _Written = (),
    passions: _Written = (),
    blessings: _Written = (),
    techniques: _Written = (),
    comrade: str = COMRADE,
    relative: str = RELATIVE,
    remnant: Remnant | str | None = None,
    frost_maiden: bool = False,
) -> Knight:
    """A new knight.

    A subattribute that is left out equals its base. List the traits besides the automatic six,
    each as a `Trait` or a name: one from the `CATALOGUE`, or any of your own. A `Trait`
    that has an example's name and category, and no notes of its own, is that example.

    :raises InvalidSheet: With everything that is wrong.

    >>> knight = new_knight("Vega", ice=1, light=1, offices=["Senator"])
    >>> knight.attributes.zeal, len(knight.traits), len(knight.open_slots)
    (7, 7, 7)
    """
    faults: list[str] = []
    traits: list[Trait | None] = []
    for category, items in zip(Category, (offices, passions, blessings, techniques), strict=True):
        traits += read_traits(items, f"{category}s", faults, partial(_read_trait, category))
    scores = dict(zip(Attribute, (ice, snow, glacier, light, star, dawn), strict=True))
    details = {
        "comrade": comrade,
        "relative": relative,
        "remnant": remnant,
        "frost_maiden": frost_maiden,
    }
    return checked_knight(faults, name, scores, traits, details)


def _read_trait(category: Category, item: Trait | str, place: int) -> Trait:
    if isinstance(item, Trait):
        item = as_catalogued(item)
    else:
        require(item, Name, f"The name of each {titled(category)}")
        item = example_called(item) or Trait(item, category)
    if item.category is not category:
        raise InvalidInput(f"{item.name} belongs among the {item.category}s, not the {category}s.")
    return item


def parse_knight(text: str) -> Knight:
    """Read a sheet as it is typed after ``enlist``, with no table. Outer brackets are optional.

    The ready-made knights, ``novice``, ``veteran`` and ``old veteran``, are called Vega.

    :raises NotationError: If the text is not understood.
    :raises InvalidSheet: If the sheet breaks the rules.

    >>> knight = parse_knight("Mizar (ice=1 light=1) musician (Senator office) remnant=Tallstar")
    >>> print(knight.name, knight.attributes.zeal, len(knight.traits))
    Mizar 7 8
    """
    from ritualdice._core.notation.strict import read_record, require_line  # noqa: PLC0415

    require_line(text)
    ready = ready_knights(STARS[0])
    if len(text) <= _LONGEST_READY and (word := find_spelling(text, ready)):
        return ready[word]
    return read_record(Knight, text)


def format_knight(knight: Knight) -> str:
    """Write a sheet on one line, as `parse_knight` reads it.

    >>> print(format_knight(new_knight("Vega", ice=1, light=1, offices=["Spy"])))
    Vega (ice=1 snow=1 glacier=1 light=1 star=1 dawn=1) (Spy office)
    """
    require_type(knight, Knight, "knight")
    return write_record(knight)


def random_knight(
    rng: Random, rank: Rank | str | None = None, *, name: str | None = None
) -> Knight:
    """A legal new knight with every slot filled. Each line of the rank is as likely as another.

    >>> print(random_knight(Random(1), "veteran").attributes.rank)
    veteran
    """
    require_type(rng, Random, "rng")
    ranks = tuple(Rank) if rank is None else (chosen(rank, Rank, "rank"),)
    attributes = rng.choice([line for line in all_attributes() if line.rank in ranks])
    traits = _fill(attributes, rng.sample(spare_traits()[:_RANDOM_POOL], _RANDOM_POOL))
    name = rng.choice(STARS) if name is None else name
    return Knight(name, attributes, traits, remnant=rng.choice(list(Remnant)))


def _fill(attributes: Attributes, pool: Sequence[Trait]) -> list[Trait]:
    """The first two of each category, and then the first of the rest for Weariness."""
    traits = []
    for category in Category:
        traits += [trait for trait in pool if trait.category is category][:2]
    return traits + [trait for trait in pool if trait not in traits][: attributes.weariness or 0]


def free_name(seat: int, knights: Iterable[Knight | None]) -> str:
    """A star for the knight of a seat, which no knight in play is called."""
    taken = {key_of(knight.name) for knight in knights if knight}
    return next(star for star in STARS[seat:] + STARS if key_of(star) not in taken)


@shared
def ready_knights(name: str) -> dict[str, Knight]:
    """Three ready-made knights, by what they are called in the notation."""
    novice = new_knight(
        name,
        ice=3,
        glacier=2,
        light=4,
        offices=["Keeper of the Left-Hand Museum"],
        passions=["Drive to Become The Greatest Knight", "Never Accept Charity"],
        blessings=["The Call of Home", attrs.evolve(CATALOGUE["Memory Crystal"], pending=True)],
        techniques=["Musician"],
    )
    pool = [trait for trait in spare_traits() if trait.kind != "relationship"]
    veteran, old = Attributes(ice=5, light=5, star=6), Attributes(ice=7, snow=8, light=7)
    return {
        "novice": novice,
        "veteran": Knight(name, veteran, _fill(veteran, pool)),
        "old_veteran": Knight(name, old, _fill(old, pool)),
    }


def unused_trait(knight: Knight, sort: Category | Kind) -> Trait:
    """The first ready-made trait of a category or kind that is not on a sheet."""
    taken = {key_of(trait.name) for trait in knight.traits + knight.lost}
    return next(trait for trait in _spare(sort) if key_of(trait.name) not in taken)


@shared
def _spare(sort: Category | Kind) -> tuple[Trait, ...]:
    return tuple(trait for trait in spare_traits() if sort in (trait.category, trait.kind))
