"""The record of a conflict: its support, its bids, its result and its effects."""

from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING, Annotated, TypeAlias

import attrs

from ritualdice import Range
from ritualdice._core import require, require_type
from ritualdice.authoring import Added, Count, Name, changed

from .._sheet.attributes import Attributes
from .._sheet.rules import StakesRow
from .._sheet.terms import HEART, SNOW_MAN, Attribute, Moon, Rank, Role, Side

_WEIGHT = {HEART: 1, None: 0, SNOW_MAN: -1}


@attrs.frozen
class Invocation:
    """A trait that was bid: heroic if by the Heart, and demonic if by the Snow Man."""

    side: Side
    trait: Name
    attribute: Attribute
    cancelled: bool = False
    """Whether the Snow Man answered it with the same trait."""
    free: bool = False
    """Whether it came of meeting the Snow Man or the Ice Maiden, and exhausted nothing."""


Amount: TypeAlias = Annotated[int, Range(-100, 100)]


@attrs.frozen
class Modifier:
    """What a house rule has added to the final value of a conflict, and why."""

    amount: Amount
    reason: Name


@attrs.frozen
class Conflict:
    """What has been declared, accepted and bid so far."""

    declarer: Side
    base: Attribute
    """Ice or Light."""
    full_moon: Side | None = None
    """The side that has accepted the Full Moon's support."""
    new_moon: Side | None = None
    """The side that has accepted the New Moon's support."""
    bids: tuple[Invocation, ...] = ()
    """The bids in order. One that was vetoed is not here."""
    modifiers: Annotated[tuple[Modifier, ...], Added(4, older=())] = attrs.field(
        default=(), kw_only=True
    )
    """What `modify` has added to the final value, whichever bid stands."""

    @property
    def standing(self) -> Invocation | None:
        """The last bid that was not cancelled."""
        for bid in reversed(self.bids):
            if not bid.cancelled:
                return bid
        return None

    @property
    def attribute(self) -> Attribute:
        """The attribute of the standing bid, or else the base."""
        standing = self.standing
        return standing.attribute if standing else self.base

    @property
    def support(self) -> int:
        """The extra dice, from -2 to 2: positive for the knight. One on each side cancels."""
        return _WEIGHT[self.full_moon] + _WEIGHT[self.new_moon]


def supported(conflict: Conflict, moon: Moon) -> Side | None:
    """The side that has accepted a Moon's support."""
    return conflict.full_moon if moon is Moon.FULL else conflict.new_moon


def with_bids(conflict: Conflict, *bids: Invocation) -> Conflict:
    return changed(conflict, bids=bids)


def with_support(conflict: Conflict, moon: Moon, side: Side) -> Conflict:
    if moon is Moon.FULL:
        return changed(conflict, full_moon=side)
    return changed(conflict, new_moon=side)


class _Deferring:
    """Lets a `ConflictOdds` leave its ``win`` unset until somebody reads it."""

    __slots__ = ("_count",)

    if not TYPE_CHECKING:

        def __getattr__(self, name):
            if name != "win":
                return object.__getattribute__(self, name)
            object.__setattr__(self, "win", win := self._count())
            return win


@attrs.frozen
class ConflictOdds(_Deferring):
    """How a conflict stands, if nobody bids again."""

    attribute: Attribute
    final_value: int
    """The knight wins on a roll of this or less."""
    win: Fraction | None
    """The knight's chance with any support. In the game itself it is never ``None``.

    Under a variant that could change a roll, it is counted by playing that variant's dice. It is
    ``None`` if they can fall in over 1,000 ways, if cards are drawn, if the players cannot simply
    pass until the roll, and once the dice have fallen.
    """
    traits_bid: Count
    """How many traits count toward the stakes."""
    stakes: StakesRow
    """The most that the conflict may do to each sort of character."""


def counted_later(odds: ConflictOdds, count: Callable[[], Fraction | None]) -> ConflictOdds:
    """The odds with another chance. It is costly and seldom read, so it waits for its reader."""
    later = ConflictOdds(odds.attribute, odds.final_value, None, odds.traits_bid, odds.stakes)
    object.__delattr__(later, "win")
    object.__setattr__(later, "_count", count)
    return later


@attrs.frozen
class Objection:
    """The Moons' chance to veto the latest bid, which lasts until the other side answers it."""

    passes: Annotated[int, Range(0, 1)]
    """The count of passes before that bid, which a veto brings back."""
    moon: Moon | None = None
    """The Moon who has objected, if one has."""


@attrs.frozen
class Result:
    """How a conflict's roll came out, and what the Moons have made of it."""

    won: bool
    """Whether the knight won."""
    chief: Side
    """The side that has the Chief Narrator."""
    claimant: Moon | None = None
    """The Moon who has claimed the narration instead."""
    fact: Name | None = None
    """What the Full Moon saw."""
    feeling: Name | None = None
    """What the New Moon saw."""

    @property
    def narrator(self) -> Role:
        """Who narrates."""
        return self.claimant or self.chief


def chief_narrator(attributes: Attributes, won: bool) -> Side:
    """The Heart tells a novice's victories and a veteran's defeats. The Snow Man tells the rest.

    >>> chief_narrator(Attributes(ice=1, light=1), won=True).value
    'heart'
    """
    require_type(attributes, Attributes, "attributes")
    require(won, bool, "won")
    return HEART if won == (attributes.rank is Rank.NOVICE) else SNOW_MAN
