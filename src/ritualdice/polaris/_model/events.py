"""What the table is told. Polaris has no secrets, so everyone is told the same."""

from typing import Annotated, TypeAlias

import attrs

from ritualdice import BaseEvent, Seat
from ritualdice.authoring import Added, Count, Name, Said

from .._sheet.attributes import Attributes
from .._sheet.effects import Effect
from .._sheet.knights import Knight
from .._sheet.terms import Attribute, Moon
from .._sheet.traits import Trait
from .conflict import ConflictOdds, Invocation
from .phases import Fate, Outcome
from .state import State


@attrs.frozen
class Enlisted(BaseEvent):
    """A knight came into play."""

    seat: Seat
    knight: Knight


@attrs.frozen
class Taken(BaseEvent):
    """A trait went into an open slot."""

    seat: Seat
    knight: Name
    trait: Trait


@attrs.frozen
class Voted(BaseEvent):
    """A player voted to stop."""

    seat: Seat


@attrs.frozen
class SceneAsked(BaseEvent):
    """The side without priority asked to frame a scene."""

    seat: Seat
    knight: Name


@attrs.frozen
class Yielded(BaseEvent):
    """The side with priority let the other frame the scene."""

    seat: Seat


@attrs.frozen
class Framed(BaseEvent):
    """A scene began."""

    seat: Seat
    knight: Name
    scene: Count
    """Its number, from 1."""


@attrs.frozen
class BroughtIn(BaseEvent):
    """A pending trait came into play."""

    seat: Seat
    knight: Name
    trait: Name


@attrs.frozen
class Spent(BaseEvent):
    """A Drive or Destiny was fulfilled, or put past hope."""

    seat: Seat
    knight: Name
    trait: Name


@attrs.frozen
class Closed(BaseEvent):
    """A scene ended."""

    seat: Seat | None
    """Who closed it; ``None`` if it ended because its knight left play."""


@attrs.frozen
class Declared(BaseEvent):
    """A conflict was declared."""

    seat: Seat
    base: Attribute


@attrs.frozen
class Discussed(BaseEvent):
    """A side said whether it would settle the conflict or proceed."""

    seat: Seat
    settling: bool
    effects: tuple[Effect, ...] = ()
    """The effects on which it would settle."""


@attrs.frozen
class Settled(BaseEvent):
    """Both sides settled, so nothing is rolled and the scene may still have a conflict."""

    effects: tuple[Effect, ...] = ()
    """The effects that they agreed on."""


@attrs.frozen
class Offered(BaseEvent):
    """A Moon offered support to the side that the player in seat `to` has."""

    seat: Seat
    moon: Moon
    to: Seat


@attrs.frozen
class Answered(BaseEvent):
    """A side accepted or declined a Moon's support."""

    seat: Seat
    moon: Moon
    accepted: bool


@attrs.frozen
class Passed(BaseEvent):
    """A player let a chance go."""

    seat: Seat
    moon: Moon | None


@attrs.frozen
class Invoked(BaseEvent):
    """A trait was bid."""

    seat: Seat
    bid: Invocation


@attrs.frozen
class Cancelled(BaseEvent):
    """The Snow Man cancelled a bid, and the conflict went back to `attribute`."""

    seat: Seat
    trait: Name
    attribute: Attribute


@attrs.frozen
class Objected(BaseEvent):
    """A Moon objected to a bid."""

    seat: Seat
    moon: Moon
    trait: Name


@attrs.frozen
class Vetoed(BaseEvent):
    """Both Moons objected, so the player in `seat` takes the bid back and goes again."""

    seat: Seat
    trait: Name


@attrs.frozen
class Modified(BaseEvent):
    """A house rule added to the final value of a conflict."""

    knight: Name
    amount: int
    reason: Name
    final_value: int
    """What it comes to now, with the bid that stands."""


@attrs.frozen
class Staked(BaseEvent):
    """The bidding ended, which set the final value and the stakes."""

    odds: ConflictOdds


@attrs.frozen
class Resolved(BaseEvent):
    """A conflict's dice fell."""

    knight: Name
    faces: tuple[int, ...]
    """The knight's own die, then any for support."""
    kept: int
    final_value: int
    won: bool


@attrs.frozen
class Claimed(BaseEvent):
    """A Moon took over the narration."""

    seat: Seat
    moon: Moon


@attrs.frozen
class Spoke(BaseEvent):
    """A Moon said what she saw."""

    seat: Seat
    moon: Moon
    statement: Name


@attrs.frozen
class Narrated(BaseEvent):
    """A conflict's result was told."""

    seat: Seat
    knight: Name
    effects: tuple[Effect, ...]


@attrs.frozen
class CheckCalled(BaseEvent):
    """The Heart or the Snow Man called an experience check."""

    seat: Seat
    knight: Name


@attrs.frozen
class Judged(BaseEvent):
    """A Moon confirmed or denied the Snow Man's check."""

    seat: Seat
    moon: Moon
    confirmed: bool


@attrs.frozen
class Checked(BaseEvent):
    """The die of an experience check fell. At or under `score` it brings an advance."""

    knight: Name
    face: int
    score: int
    """The knight's Zeal or Weariness."""


@attrs.frozen
class Refreshed(BaseEvent):
    """All of a knight's traits became fresh, for both sides."""

    knight: Name


@attrs.frozen
class Advanced(BaseEvent):
    """A knight's Ice or Light rose."""

    seat: Seat
    knight: Name
    base: Attribute
    attributes: Attributes
    """The new line, after any shift and any turning veteran."""


@attrs.frozen
class Promoted(BaseEvent):
    """A novice's Zeal ran out, and the knight is a veteran."""

    knight: Name


@attrs.frozen
class Replaced(BaseEvent):
    """A spent Drive or Destiny gave way to a new one, or a Relationship got its name."""

    seat: Seat
    knight: Name
    old: Name
    new: Trait
    named: Annotated[Name | None, Added(4, older=None)] = attrs.field(default=None, kw_only=True)
    """The comrade or the relative who was named, if this is a Relationship."""


@attrs.frozen
class TraitLost(BaseEvent):
    """A house rule took a trait off a sheet for good."""

    knight: Name
    trait: Name


@attrs.frozen
class Departed(BaseEvent):
    """A knight left play."""

    fate: Fate


@attrs.frozen
class Ended(BaseEvent):
    """The campaign is over."""

    outcome: Outcome


# fmt: off
Event: TypeAlias = (
    Enlisted | Taken | Voted | SceneAsked | Yielded | Framed | BroughtIn | Spent | Closed
    | Declared | Discussed | Settled | Offered | Answered | Passed
    | Invoked | Cancelled | Objected | Vetoed | Staked | Resolved | Claimed | Spoke | Narrated
    | CheckCalled | Judged | Checked | Refreshed | Advanced | Promoted | Replaced
    | Modified | TraitLost | Departed | Ended | Said
)
"""Anything that the table may be told."""
# fmt: on
Events: TypeAlias = tuple[Event, ...]
Step: TypeAlias = tuple[State, Events]
