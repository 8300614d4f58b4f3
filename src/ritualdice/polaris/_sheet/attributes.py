"""A knight's twelve attributes, and how experience changes them."""

import itertools
from collections.abc import Iterator
from typing import Annotated, Final, Literal, TypeAlias

import attrs

from ritualdice import InvalidInput, Range, Refusal
from ritualdice._core import chosen, require, require_type, shared, whole
from ritualdice._core.shapes.checks import as_int
from ritualdice.authoring import derived

from .refusals import InvalidSheet, Why, noting
from .rules import Rules, in_force
from .terms import Attribute, Rank, Shift, titled

HIGHEST: Final = 8
MOST_FOR_A_NOVICE: Final = 8
"""The most that a novice's Ice and Light add up to."""
MOST_WEARINESS: Final = 6
PAIRS: Final = {"ice": ("snow", "glacier"), "light": ("star", "dawn")}

_Score: TypeAlias = Annotated[int, Range(1, HIGHEST)]
_Face: TypeAlias = Annotated[int, Range(1, 100)]
_Scores: TypeAlias = dict[str, int]
_NAMES = tuple(map(str, Attribute))
_AS_ICE = attrs.Factory(lambda self: self.ice, takes_self=True)
_AS_LIGHT = attrs.Factory(lambda self: self.light, takes_self=True)


@attrs.frozen(kw_only=True, cache_hash=True)
class Attributes:
    """Six scores of 1 to 8, from which the other six attributes follow.

    A subattribute that is left out equals its base. One of each pair must; the other may be lower
    for a novice, or higher for a veteran. Any other line raises `InvalidSheet`.
    """

    ice: _Score
    """The knight's place among the people."""
    snow: _Score = _AS_ICE
    """Standing in society: the attribute of Offices. It or Glacier equals Ice."""
    glacier: _Score = _AS_ICE
    """Depth of feeling: the attribute of Passions. It or Snow equals Ice."""
    light: _Score
    """The knight's wits and talent."""
    star: _Score = _AS_LIGHT
    """The favour of the stars: the attribute of Blessings. It or Dawn equals Light."""
    dawn: _Score = _AS_LIGHT
    """Skill and invention: the attribute of Techniques. It or Star equals Light."""

    def __attrs_post_init__(self) -> None:
        for name in _NAMES:
            if type(score := getattr(self, name)) is not int:
                object.__setattr__(self, name, as_int(score))
        if faults := _line_faults(_scores(self)):
            raise InvalidSheet(faults)

    @property
    @derived
    def rank(self) -> Rank:
        """Novice or veteran."""
        return Rank.NOVICE if self.zeal else Rank.VETERAN

    @property
    @derived
    def zeal(self) -> int | None:
        """For a novice, 9 less Ice and Light."""
        zeal = MOST_FOR_A_NOVICE + 1 - self.ice - self.light
        return zeal if zeal > 0 else None

    @property
    @derived
    def freeze(self) -> int | None:
        """For a novice, Zeal and the gap between Snow and Glacier."""
        return (zeal := self.zeal) and zeal + abs(self.snow - self.glacier)

    @property
    @derived
    def flicker(self) -> int | None:
        """For a novice, Zeal and the gap between Star and Dawn."""
        return (zeal := self.zeal) and zeal + abs(self.star - self.dawn)

    @property
    @derived
    def weariness(self) -> int | None:
        """For a veteran, Ice and Light less 8."""
        weariness = self.ice + self.light - MOST_FOR_A_NOVICE
        return weariness if weariness > 0 else None

    @property
    @derived
    def thaw(self) -> int | None:
        """For a veteran, Weariness and the gap between Snow and Glacier."""
        return (weariness := self.weariness) and weariness + abs(self.snow - self.glacier)

    @property
    @derived
    def dimness(self) -> int | None:
        """For a veteran, Weariness and the gap between Star and Dawn."""
        return (weariness := self.weariness) and weariness + abs(self.star - self.dawn)

    @property
    def corrupt(self) -> bool:
        """Whether Weariness is above 6, so that the knight can no longer be played."""
        return self.ice + self.light > MOST_FOR_A_NOVICE + MOST_WEARINESS

    def __str__(self) -> str:
        last = ("freeze", "flicker", "zeal") if self.zeal else ("thaw", "dimness", "weariness")
        rows = ((*_NAMES[:3], last[0]), (*_NAMES[3:], last[1]), (last[2],))
        cells = [[f"{titled(name)} {getattr(self, name)}" for name in row] for row in rows]
        return "\n".join("".join(f"{cell:<11}" for cell in row).rstrip() for row in cells)


def _scores(attributes: Attributes) -> _Scores:
    return {name: getattr(attributes, name) for name in _NAMES}


def _is_score(value: object) -> bool:
    return type(value) is int and 1 <= value <= HIGHEST


def _line_faults(scores: _Scores) -> list[str]:
    faults: list[str] = []
    for base, pair in PAIRS.items():
        # A subattribute that was left out has its base's fault, which is told once.
        for name in (base, *(name for name in pair if scores[name] is not scores[base])):
            with noting(faults):
                require(scores[name], _Score, titled(name))
    if all(_is_score(scores[base]) for base in PAIRS):
        faults += _pair_faults(scores, scores["ice"] + scores["light"] <= MOST_FOR_A_NOVICE)
    return faults


def _pair_faults(scores: _Scores, novice: bool) -> Iterator[str]:
    for base, pair in PAIRS.items():
        both = [scores[name] for name in pair]
        if all(map(_is_score, both)) and (max if novice else min)(both) != scores[base]:
            one, other, own = (f"{titled(name)} {scores[name]}" for name in (*pair, base))
            rule = (
                "novice's other may not be higher" if novice else "veteran's other may not be lower"
            )
            yield f"{one} and {other} do not go with {own}: one must equal it, and a {rule}."


@shared
def all_attributes() -> tuple[Attributes, ...]:
    """Every line that a new knight may have: 532 of novices and 869 of veterans."""
    scores = range(1, HIGHEST + 1)
    lines = []
    for ice, light in itertools.product(scores, scores):
        novice = ice + light <= MOST_FOR_A_NOVICE
        for (snow, glacier), (star, dawn) in itertools.product(
            _pairs(ice, novice), _pairs(light, novice)
        ):
            lines.append(
                Attributes(ice=ice, snow=snow, glacier=glacier, light=light, star=star, dawn=dawn)
            )
    return tuple(line for line in lines if not line.corrupt)


def _pairs(base: int, novice: bool) -> list[tuple[int, int]]:
    others = range(1, base) if novice else range(base + 1, HIGHEST + 1)
    return [(base, base), *((base, n) for n in others), *((n, base) for n in others)]


def experience_check(attributes: Attributes, face: int) -> Literal["refresh", "advance"]:
    """What the die of an experience check brings: a refresh above Zeal or Weariness, or an advance.

    :raises InvalidInput: If no die has such a face.

    >>> experience_check(Attributes(ice=3, light=4), 3)
    'refresh'
    """
    require_type(attributes, Attributes, "attributes")
    return "refresh" if whole(face, _Face, "face") > check_score(attributes) else "advance"


def check_score(attributes: Attributes) -> int:
    """A novice's Zeal, or a veteran's Weariness."""
    score = attributes.zeal or attributes.weariness
    assert score is not None
    return score


def advance(
    attributes: Attributes,
    base: Attribute | str,
    shift: Shift | str | None = None,
    rules: Rules | None = None,
) -> Attributes:
    """The attributes after Ice or Light has risen, with an optional shift such as "lower snow".

    A novice whose Zeal runs out comes back as a veteran, and a veteran may come back corrupt.

    :raises InvalidInput: If the rules do not allow that advance.

    >>> advance(Attributes(ice=3, light=4), "ice").zeal
    1
    """
    require_type(attributes, Attributes, "attributes")
    rules = in_force(rules)
    rising: Attribute = chosen(base, Attribute, "base")
    shifting: Shift | None = None if shift is None else chosen(shift, Shift, "shift")
    if refusal := refuse_advance(attributes, rising, shifting):
        raise InvalidInput(refusal.message)
    return _advanced(attributes, rising, shifting, rules.promotion == "lift_both")


@shared
def _advanced(
    attributes: Attributes, base: Attribute, shift: Shift | None, lift_both: bool
) -> Attributes:
    """When Zeal runs out, the lower of each pair rises to its base, and may lift the other too."""
    scores = _risen(attributes, base, shift)
    if attributes.zeal == 1:
        for name, pair in PAIRS.items():
            gap = scores[name] - min(scores[sub] for sub in pair)
            for sub in pair:
                lifted = min(scores[sub] + gap, HIGHEST)
                scores[sub] = lifted if lift_both else scores[name]
    return Attributes(**scores)


def refuse_advance(attributes: Attributes, base: Attribute, shift: Shift | None) -> Refusal | None:
    if attributes.corrupt:
        return Why.CORRUPT(weariness=attributes.weariness)
    if base not in PAIRS:
        return Why.NOT_A_BASE(attribute=titled(base), field="base")
    if getattr(attributes, base) == HIGHEST:
        return Why.AT_THE_TOP(attribute=titled(base), field="base")
    scores = _risen(attributes, base, shift)
    if not all(map(_is_score, scores.values())):
        return Why.BAD_SHIFT(fault="A score stays from 1 to 8.", field="shift")
    for fault in _pair_faults(scores, attributes.rank is Rank.NOVICE):
        return Why.BAD_SHIFT(fault=fault, field="shift")
    return None


def _risen(attributes: Attributes, base: Attribute, shift: Shift | None) -> _Scores:
    """The base and its subattributes rise by one, stopping at 8. Then comes the shift."""
    scores = _scores(attributes)
    for name in (base, *PAIRS[base]):
        scores[name] = min(scores[name] + 1, HIGHEST)
    if shift is not None:
        way, name = shift.split("_")
        scores[name] += 1 if way == "raise" else -1
    return scores
