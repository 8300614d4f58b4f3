"""The rulebook's terms. Each is text too, and a person may write it in any case or spacing."""

from enum import StrEnum, auto
from typing import Annotated, Final, TypeAlias

from ritualdice._core import Spelled, shared


class Attribute(StrEnum):
    """The six scores that are written on a sheet."""

    ICE = auto()
    SNOW = auto()
    GLACIER = auto()
    LIGHT = auto()
    STAR = auto()
    DAWN = auto()


class Rank(StrEnum):
    """A knight is a novice while Ice and Light add up to 8 or less, and a veteran after that."""

    NOVICE = auto()
    VETERAN = auto()


class Shift(StrEnum):
    """The change of one point in one subattribute that may go with an advance."""

    RAISE_SNOW = auto()
    LOWER_SNOW = auto()
    RAISE_GLACIER = auto()
    LOWER_GLACIER = auto()
    RAISE_STAR = auto()
    LOWER_STAR = auto()
    RAISE_DAWN = auto()
    LOWER_DAWN = auto()


class Category(StrEnum):
    """The four sorts of trait, which belong to Snow, Glacier, Star and Dawn in this order."""

    OFFICE = auto()
    PASSION = auto()
    BLESSING = auto()
    TECHNIQUE = auto()


class Kind(StrEnum):
    """The four kinds of Passion, and the three kinds of Technique."""

    RELATIONSHIP = auto()
    DRIVE = auto()
    DESTINY = auto()
    MORAL = auto()
    LORE = auto()
    TRICK = auto()
    ABILITY = auto()


class Side(StrEnum):
    """The player of a knight, and the player of all that opposes the knight."""

    HEART = auto()
    SNOW_MAN = auto()


class Moon(StrEnum):
    """The two players who speak for the other people in a knight's story."""

    FULL = "full_moon"
    NEW = "new_moon"


class Stance(StrEnum):
    """Whether the knight began a conflict, which makes it one of Light, or met it, with Ice."""

    OFFENSIVE = auto()
    DEFENSIVE = auto()


class Target(StrEnum):
    """The columns of the stakes chart. A knight who is no player's counts as an NPC."""

    NOVICE = auto()
    VETERAN = auto()
    MAJOR_NPC = auto()
    MINOR_NPC = auto()


class Subject(StrEnum):
    """Whom an effect falls on: the scene's knight, or someone else."""

    KNIGHT = auto()
    MAJOR_NPC = auto()
    MINOR_NPC = auto()


class Severity(StrEnum):
    """How much a conflict changes someone, from least to most."""

    NEGLIGIBLE = auto()
    MINOR = auto()
    MAJOR = auto()
    LIFE_CHANGE = auto()
    DEATH = auto()


class Remnant(StrEnum):
    """The four citadels in which the people live. They have no effect on the dice."""

    SOUTHKEEP = auto()
    SOUTHREACH = auto()
    TALLSTAR = auto()
    SOUTHPLAIN = auto()


class Season(StrEnum):
    """The knights' year: siege, quest, crusade and politics. Only a house rule counts it."""

    SPRING = auto()
    SUMMER = auto()
    AUTUMN = auto()
    WINTER = auto()


Role: TypeAlias = Side | Moon
"""One of the four parts in a knight's story."""

HEART: Final = Side.HEART
SNOW_MAN: Final = Side.SNOW_MAN
SIDES: Final = (HEART, SNOW_MAN)
MOONS: Final = (Moon.FULL, Moon.NEW)
OTHER: Final = {HEART: SNOW_MAN, SNOW_MAN: HEART}
BASES: Final = (Attribute.ICE, Attribute.LIGHT)
SUBATTRIBUTE: Final = {
    Category.OFFICE: Attribute.SNOW,
    Category.PASSION: Attribute.GLACIER,
    Category.BLESSING: Attribute.STAR,
    Category.TECHNIQUE: Attribute.DAWN,
}
SEVERITIES: Final = tuple(Severity)

_SEVERITY_NAMES = {"neg": Severity.NEGLIGIBLE, "life_changing": Severity.LIFE_CHANGE}
SpelledSide: TypeAlias = Annotated[Side, Spelled(lambda _: {"frost_maiden": SNOW_MAN})]
SpelledMoon: TypeAlias = Annotated[Moon, Spelled(lambda _: {"full": Moon.FULL, "new": Moon.NEW})]
SpelledSeverity: TypeAlias = Annotated[Severity, Spelled(lambda _: _SEVERITY_NAMES)]


@shared
def titled(term: str) -> str:
    """A term as the rulebook prints it: "Snow Man", "Major NPC"."""
    return term.replace("_", " ").title().replace("Npc", "NPC")
