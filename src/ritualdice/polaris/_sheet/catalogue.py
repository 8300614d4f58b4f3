"""The rulebook's example traits, and spare names for knights and traits that nobody wrote."""

import functools
from collections.abc import Mapping
from types import MappingProxyType
from typing import Annotated, Final, TypeAlias

import attrs

from ritualdice import Range
from ritualdice._core import shared, spelling_key
from ritualdice._core.basics.limits import MAX_NAME
from ritualdice.authoring import Name

from .terms import Category
from .traits import MAY_BE_PENDING, Trait

_AT_STAKE = "{} is in danger, takes a side, or stands for what is at stake."
_SWORD = "There is close fighting to do, or something to cut."
_SWORD_FAILS = "The foe cannot be cut, or the edge finds a friend."
_SUIT = "The air or the weather would kill you without it."
_SUIT_FAILS = "It leaks, or its mask scares off a friend."

# A name, when the Heart may bid it, and when the Snow Man may.
_EXAMPLES = {
    Category.OFFICE: (
        (
            "Knight of the Order of the Stars",
            "Your rank opens a door, backs an inquiry or rallies a defence.",
            "The Order's ill name, or its doom, catches up with you.",
        ),
        (
            "Matriarch of Yildun",
            "Your great clan obeys you, backs you or lends you its name.",
            "One of the clan betrays you, shames you or needs looking after.",
        ),
        (
            "Sole Heir of Kaus Borealis",
            "Your line of royal philosophers lends you strength, awe or knowledge.",
            "You have no kin to turn to, or your forebears' madness and guilt come up.",
        ),
        (
            "Keeper of the Left-Hand Museum",
            "The museum's relics, halls or keys give you the upper hand.",
            "The post distracts you, is laughed at, or has thieves on its staff.",
        ),
    ),
    Category.PASSION: (
        ("Relationship with Rischia, Maiden of the Midmost Hall", *[_AT_STAKE.format("She")] * 2),
        ("Relationship with Asmidike VI, Your Father", *[_AT_STAKE.format("He")] * 2),
        (
            "Drive to Become The Greatest Knight",
            "Your skill or name is doubted, or another knight stands against you.",
            "Being the best blinds you to what matters.",
        ),
        (
            "Destiny to Wield The Polaris Sword",
            "The sword is nearer or in your hand, or others bow to the prophecy.",
            "The way to the sword leads through grief.",
        ),
        (
            "Moral: Never Accept Charity",
            "Standing alone carries you through, earns respect or spares you a snare.",
            "Pride makes you spurn help that you need, or give offence.",
        ),
    ),
    Category.BLESSING: (
        ("Starlight Sword", _SWORD, _SWORD_FAILS),
        ("Breathsuit", _SUIT, _SUIT_FAILS),
        ("Greater Starlight Weapon", _SWORD, _SWORD_FAILS),
        (
            "Eternal Breathsuit",
            f"{_SUIT} It also feeds you.",
            f"{_SUIT_FAILS} Or real food has lost its savour.",
        ),
        (
            "The Call of Home",
            "You need a way through the waste, or a reason to hope.",
            "Its little star leads toward the Mistake.",
        ),
        (
            "Memory Crystal",
            "It gives back something that you need to know, or fools someone.",
            "What it holds is vile, damning or false.",
        ),
    ),
    Category.TECHNIQUE: (
        (
            "Lore: Demons",
            "You know a demon's weakness, or how to find one in a person and cast it out.",
            "What you learned is wrong, or a demon plays on it.",
        ),
        (
            "Trick: Strike from the Shadows",
            "There is a fight, and a place to hide first.",
            "You are seen, or you are the one ambushed.",
        ),
        (
            "Ability: Musician",
            "Music warns you, wins a hearer or repels a demon.",
            "The sun's scream stuns you, a tune distracts you, or your playing falls short.",
        ),
    ),
}

CATALOGUE: Final[Mapping[str, Trait]] = MappingProxyType(
    {
        name: Trait(name, category, heroic=heroic, demonic=demonic)
        for category, rows in _EXAMPLES.items()
        for name, heroic, demonic in rows
    }
)
"""The rulebook's 18 example traits, by name."""

KNIGHTS_OFFICE: Final = CATALOGUE["Knight of the Order of the Stars"]
_GIFTS = tuple(CATALOGUE[name] for name in ("Starlight Sword", "Breathsuit", "Lore: Demons"))
CHOOSABLE: Final = tuple(t for t in CATALOGUE.values() if t not in (KNIGHTS_OFFICE, *_GIFTS))
"""The examples that are not automatic."""

# There are more of these than seats at a table, and more than traits on a sheet.
STARS: Final = (
    *("Vega", "Altair", "Deneb", "Capella", "Mizar", "Alcor", "Kochab", "Thuban", "Dubhe", "Merak"),
    *("Alioth", "Alkaid", "Schedar", "Caph", "Mirfak", "Eltanin", "Pherkad", "Errai", "Alderamin"),
    *("Arcturus", "Castor", "Pollux", "Regulus", "Spica", "Rigel", "Sirius", "Procyon", "Antares"),
)
_PATTERNS = (
    ("Envoy to the House of {}", Category.OFFICE),
    ("Drive to Avenge {}", Category.PASSION),
    ("Destiny to Follow {}", Category.PASSION),
    ("Lantern of {}", Category.BLESSING),
    ("Trick: The Feint of {}", Category.TECHNIQUE),
)


@functools.cache
def spare_traits() -> tuple[Trait, ...]:
    """The examples that are not automatic, then enough made-up traits that some are always left."""
    return (
        *CHOOSABLE,
        *(Trait(form.format(star), category) for star in STARS for form, category in _PATTERNS),
    )


LONGEST_BOND: Final = MAX_NAME - len("Relationship with ")
BondName: TypeAlias = Annotated[Name, Range(1, LONGEST_BOND)]
"""The name of a comrade or a relative, which must fit into the name of a trait."""


@shared
def relationship(who: str) -> Trait:
    return Trait(f"Relationship with {who}", Category.PASSION)


def automatic_traits(comrade: str, relative: str) -> tuple[Trait, ...]:
    """The six traits that every knight has."""
    return KNIGHTS_OFFICE, relationship(comrade), relationship(relative), *_GIFTS


@functools.cache
def example_words() -> dict[str, Trait]:
    """The examples, by each way of typing one."""
    short = {name.partition(": ")[2]: trait for name, trait in CATALOGUE.items() if ": " in name}
    pending = {
        f"pending {name}": attrs.evolve(trait, pending=True)
        for name, trait in CATALOGUE.items()
        if trait.category in MAY_BE_PENDING
    }
    return {**CATALOGUE, **short, **pending}


@functools.cache
def _by_spelling() -> dict[str, Trait]:
    return {spelling_key(word): trait for word, trait in example_words().items()}


def example_called(name: str) -> Trait | None:
    """The example that a person means by a name."""
    return _by_spelling().get(spelling_key(name))


def as_catalogued(trait: Trait) -> Trait:
    """The example that a bare trait is named for. One that has notes of its own stays as it is."""
    example = example_called(trait.name)
    if example is None or trait.heroic or trait.demonic:
        return trait
    if trait.category is not example.category or trait.kind not in (None, example.kind):
        return trait
    return attrs.evolve(example, pending=trait.pending or example.pending, spent=trait.spent)
