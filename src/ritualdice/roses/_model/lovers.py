"""A Lover's sheet, and the words for what is on it."""

import itertools
import math
from collections.abc import Mapping
from typing import Annotated, Any, Final, TypeAlias

import attrs

from ritualdice import InvalidInput, Refusal
from ritualdice._core import Spelled, shared, shown, suggestion
from ritualdice.authoring import Name, counted, listed

from .refusals import Why
from .rules import BEAUTIES_EACH, Rules, Traits, given_or_default, trait_key

Lists: TypeAlias = tuple[tuple[Traits, int], ...]
"""The three lists of a sheet, each with how many of its traits a Lover takes."""

_TITLES: Final = ("Virtues (white Roses)", "Inconsistencies (red Roses)", "Beauties")
_MOST_LOVERS: Final = 1_000_000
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
    """A Lover's sheet. His traits are in the order of their lists."""

    virtues: Traits
    """The traits that give him white Roses, under the Moon of his game."""
    inconsistencies: Traits
    """The traits that force red Roses on him."""
    beauties: Traits
    """The two traits that only help to picture him."""
    name: Name = UNNAMED
    """His name, which is public once he has been dealt."""

    @property
    def traits(self) -> tuple[str, ...]:
        """All his traits, as `Create` takes them."""
        return self.virtues + self.inconsistencies + self.beauties


BLANK: Final = Lover((), (), ())


def lists(rules: Rules) -> Lists:
    """What a sheet is filled from, in the order of the sheet."""
    return (
        (rules.current_virtues, rules.virtues_each),
        (rules.current_inconsistencies, rules.inconsistencies_each),
        (rules.beauties, BEAUTIES_EACH),
    )


def all_lovers(rules: Rules | None = None) -> tuple[Lover, ...]:
    """Every sheet that can be written, unnamed.

    :raises InvalidInput: If the rules allow more than a million.

    >>> len(all_lovers()), len(all_lovers(Rules(virtues_each=1)))
    (1500, 750)
    """
    rules = given_or_default(rules)
    sheets = math.prod(math.comb(len(traits), each) for traits, each in lists(rules))
    if sheets > _MOST_LOVERS:
        raise InvalidInput(
            f"These rules allow {sheets:,} Lovers, and at most {_MOST_LOVERS:,} can be listed."
        )
    choices = [itertools.combinations(traits, each) for traits, each in lists(rules)]
    return tuple(itertools.starmap(Lover, itertools.product(*choices)))


def written(traits: Traits, name: str, rules: Rules) -> Lover:
    """The sheet with these traits ticked, however many they are."""
    virtues, inconsistencies, beauties = _ticked(traits, lists(rules))
    return Lover(virtues, inconsistencies, beauties, name)


def _ticked(traits: Traits, among: Lists) -> tuple[Traits, ...]:
    """For each list, those of the traits that are on it."""
    return tuple([tuple([trait for trait in each if trait in traits]) for each, _ in among])


def refuse_sheet(traits: Traits, rules: Rules) -> Refusal | None:
    """A sheet has the right number of traits from each list, and nothing else."""
    ticks = tuple(map(len, _ticked(traits, lists(rules))))
    if sum(ticks) < len(traits):
        for trait in traits:
            if trait not in rules.traits:
                return unknown_trait(trait, rules, field="traits")
        return Why.REPEATED_TRAIT(trait=max(traits, key=traits.count), field="traits")
    if ticks == (rules.virtues_each, rules.inconsistencies_each, BEAUTIES_EACH):
        return None
    virtues, inconsistencies, beauties = in_words(*ticks)
    return Why.TWO_OF_EACH(
        wanted=wanted_traits(rules),
        virtues=virtues,
        inconsistencies=inconsistencies,
        beauties=beauties,
        field="traits",
    )


def wanted_traits(rules: Rules) -> str:
    """Say "2 Virtues, 2 Inconsistencies and 2 Beauties"."""
    return listed(in_words(*(each for _, each in lists(rules))))


def in_words(virtues: int, inconsistencies: int, beauties: int) -> tuple[str, str, str]:
    """Say "2 Virtues", "1 Inconsistency" and "2 Beauties"."""
    return (
        counted(virtues, "Virtue"),
        counted(inconsistencies, "Inconsistency", "Inconsistencies"),
        counted(beauties, "Beauty", "Beauties"),
    )


def unknown_trait(trait: str, rules: Rules, field: str) -> Refusal:
    return Why.UNKNOWN_TRAIT(trait=shown(trait), hint=suggestion(trait, rules.traits), field=field)


@shared
def spellings(traits: Traits) -> Mapping[str, str]:
    """The words for some traits: their own, and nouns such as "courage"."""
    taken = set(map(trait_key, traits))
    nouns = {noun: trait for noun, trait in _NOUNS.items() if trait in traits and noun not in taken}
    return {trait: trait for trait in traits} | nouns


def _words(view: Any) -> Mapping[str, str]:
    return spellings(view.rules.traits)


Trait: TypeAlias = Annotated[Name, Spelled(_words)]


def sheet_form(view: Any) -> dict[str, Any]:
    """What a menu's schema adds for a sheet: the three lists, and how many to tick on each."""
    meanings, among = view.rules.meanings, lists(view.rules)

    def box(trait: str) -> dict[str, str]:
        meant = {"description": meanings[trait]} if trait in meanings else {}
        return {"const": trait, **meant}

    ticks = sum(each for _, each in among)
    groups = [
        {
            "title": title,
            "contains": {"oneOf": [box(trait) for trait in traits]},
            "minContains": each,
            "maxContains": each,
        }
        for title, (traits, each) in zip(_TITLES, among, strict=True)
    ]
    return {
        "minItems": ticks,
        "maxItems": ticks,
        "uniqueItems": True,
        "allOf": groups,
    }
