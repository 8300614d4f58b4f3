"""The record of a conflict: its support, its bids, its result and its effects."""

from typing import Annotated

import attrs

from ritualdice._core import Name, Range, chosen, require_fields

from .._sheet.rules import as_severity
from .._sheet.terms import (
    HEART,
    SNOW_MAN,
    Attribute,
    Moon,
    Role,
    Severity,
    Side,
    SpelledSeverity,
    Subject,
)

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


def _as_subject(value: Subject | str) -> Subject:
    subject: Subject = chosen(value, Subject, "subject")
    return subject


@attrs.frozen
class Effect:
    """What a conflict does to someone, as in ``Effect("minor_npc", "death", "the demon")``."""

    subject: Subject = attrs.field(converter=_as_subject)
    severity: SpelledSeverity = attrs.field(converter=as_severity)
    note: Name | None = None
    """Who is meant, or what befalls them."""

    def __attrs_post_init__(self) -> None:
        require_fields(self)


def kills_the_knight(effect: Effect) -> bool:
    return effect.subject is Subject.KNIGHT and effect.severity is Severity.DEATH
