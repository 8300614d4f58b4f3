"""A Lover's sheet, and the words for what is on it."""

import itertools
from collections.abc import Mapping
from typing import Annotated, Any, Final, TypeAlias

import attrs

from ritualdice._core import Name, Spelled, require_type, shared

from .rules import Rules, Traits, trait_key

EACH: Final = 2
"""How many traits a Lover takes from each list."""
MOST_TICKS: Final = 36
"""The most traits that a sheet is read with: all of three lists of the greatest length."""
UNNAMED: Final = "the Stranger"
"""Every unnamed Lover has the same name: one that followed his maker would give her away."""

_NOUNS = {
    "honesty": "honest",
    "faith": "faithful",
    "faithfulness": "faithful",
    "courage": "courageous",
    "forgiveness": "forgiving",
    "temperance": "temperate",
    "lust": "lustful",
    "lustfulness": "lustful",
    "lustfullness": "lustful",
    "craft": "crafty",
    "craftiness": "crafty",
    "vengeance": "vengeful",
    "vengefulness": "vengeful",
    "indulgence": "indulgent",
}


@attrs.frozen
class Lover:
    """A Lover's sheet. Each pair is in the order of its list."""

    virtues: Traits
    """The two traits that give him white Roses, under the Moon of his game."""
    inconsistencies: Traits
    """The two traits that force red Roses on him."""
    beauties: Traits
    """The two traits that no tale can invoke."""
    name: Name = UNNAMED
    """His name, which is public once he has been dealt."""

    @property
    def traits(self) -> tuple[str, ...]:
        """All six, as `Create` takes them."""
        return self.virtues + self.inconsistencies + self.beauties


BLANK: Final = Lover((), (), ())


def lists(rules: Rules) -> tuple[Traits, Traits, Traits]:
    """The three lists that a sheet is filled from, in the order of the sheet."""
    return rules.current_virtues, rules.current_inconsistencies, rules.beauties


def all_lovers(rules: Rules = Rules()) -> tuple[Lover, ...]:
    """Every sheet that can be written, unnamed. The rulebook's lists give 1,500."""
    require_type(rules, Rules, "rules")
    pairs = [itertools.combinations(traits, EACH) for traits in lists(rules)]
    return tuple(itertools.starmap(Lover, itertools.product(*pairs)))


def written(traits: Traits, name: str, rules: Rules) -> Lover:
    """The sheet with these traits ticked, however many they are."""
    virtues, inconsistencies, beauties = ticked(traits, lists(rules))
    return Lover(virtues, inconsistencies, beauties, name)


@shared
def ticked(traits: Traits, among: tuple[Traits, ...]) -> tuple[Traits, ...]:
    """For each list, those of the traits that are on it."""
    return tuple(tuple(trait for trait in listed if trait in traits) for listed in among)


@shared
def spellings(traits: Traits) -> Mapping[str, str]:
    """The words for some traits: their own, and nouns such as "courage"."""
    taken = set(map(trait_key, traits))
    nouns = {noun: trait for noun, trait in _NOUNS.items() if trait in traits and noun not in taken}
    return {trait: trait for trait in traits} | nouns


def _words(view: Any) -> Mapping[str, str]:
    return spellings(view.rules.traits)


Trait: TypeAlias = Annotated[Name, Spelled(_words)]
