"""What the table is told. Everyone is told everything."""

from typing import Annotated, Literal, TypeAlias

import attrs

from ritualdice import BaseEvent, Seat
from ritualdice.authoring import Added, Count, Name, Said

from .bodies import Pairs
from .phases import Outcome
from .rules import Baubles
from .state import State, Title, Wolf

ProseEnding: TypeAlias = Literal["pile_empty", "all_rested", "fenrir"]
GiftsEnding: TypeAlias = Literal["all_passed", "night"]
WillCause: TypeAlias = Literal[GiftsEnding, "late_call"]
RagnarokCause: TypeAlias = Literal["vote", "will", "no_baubles"]


@attrs.frozen
class DiceRolled(BaseEvent):
    """Some ravens rolled one die each, to settle who is Hugin or Munin."""

    seats: tuple[Seat, ...]
    faces: tuple[Count, ...]
    """What each of `seats` rolled."""


@attrs.frozen
class Titled(BaseEvent):
    """The opening roll made a raven Hugin or Munin."""

    seat: Seat
    title: Title


@attrs.frozen
class RoundBegan(BaseEvent):
    """A round began, with no bodies and no wolves."""

    round: Count


@attrs.frozen
class Laid(BaseEvent):
    """Hugin laid the pile."""

    seat: Seat
    count: Count


@attrs.frozen
class Located(BaseEvent):
    """Munin told of the place, and the Prose began."""

    seat: Seat
    facts: Pairs
    """What the raven stated, as pairs of a key and a value."""


@attrs.frozen
class Found(BaseEvent):
    """A raven found a new body, and took `count` baubles."""

    seat: Seat
    body: Count
    """The number that the body now has."""
    count: Count
    facts: Pairs
    """What the raven stated, as pairs of a key and a value."""


@attrs.frozen
class Searched(BaseEvent):
    """A raven went back to a body, and took `count` baubles."""

    seat: Seat
    body: Count
    """The number of the body, from 1."""
    count: Count
    facts: Pairs
    """What the raven stated, as pairs of a key and a value."""


@attrs.frozen
class Rested(BaseEvent):
    """A raven let its turn in the Prose go by."""

    seat: Seat


@attrs.frozen
class WolfCalled(BaseEvent):
    """A raven said that a wolf is here."""

    seat: Seat
    wolf: Wolf


@attrs.frozen
class ProseEnded(BaseEvent):
    """The Prose ended, and the Gift Giving began."""

    reason: ProseEnding
    """The pile ran out, every raven rested in a row, or Fenrir was called."""
    put_away: Count
    """How many baubles were still in the pile."""


@attrs.frozen
class Gave(BaseEvent):
    """A raven gave `count` baubles; 0 is a gift of words."""

    seat: Seat
    receiver: Seat
    count: Count
    kenning: Name | None
    """A key of `KENNINGS`, a name that the giver made up, or ``None``."""


@attrs.frozen
class Passed(BaseEvent):
    """A raven gave nothing this turn."""

    seat: Seat


@attrs.frozen
class DuskFell(BaseEvent):
    """The laps of gifts ran out, and two dice were rolled. Their sum is the turns that are left."""

    faces: tuple[Count, ...]


@attrs.frozen
class WillDemanded(BaseEvent):
    """The gifts are over with Fenrir here, so this seat must give his Will."""

    seat: Seat
    reason: Annotated[WillCause, Added(2, older="all_passed")] = "all_passed"
    """All passed, night fell, or Fenrir was called during the vote."""


@attrs.frozen
class Willed(BaseEvent):
    """A raven gave Fenrir's Will, and its receiver is out."""

    seat: Seat
    receiver: Seat
    put_away: Count
    """How many baubles left play with the receiver."""


@attrs.frozen
class GiftsEnded(BaseEvent):
    """The gifts are over, and Fenrir had not come."""

    reason: Annotated[GiftsEnding, Added(2, older="all_passed")] = "all_passed"
    """All passed, or night fell under ``gift_laps``."""


@attrs.frozen
class Voted(BaseEvent):
    """A raven voted for another round, or against it."""

    seat: Seat
    again: bool
    """Whether the vote was for another round."""


@attrs.frozen
class RagnarokCame(BaseEvent):
    """There will be no more rounds."""

    reason: RagnarokCause
    """The vote, Fenrir's Will, or that every bauble is in a hoard and none could be laid."""


@attrs.frozen
class Totalled(BaseEvent):
    """A raven's hoard was rolled or turned up. An empty hoard is told too."""

    seat: Seat
    baubles: Baubles
    values: tuple[Count, ...]
    """The faces of its dice, or the indices of its cards; none if a house rule gave the total."""
    total: Count


@attrs.frozen
class Tied(BaseEvent):
    """Some ravens tie for a title at Ragnarok, and must roll for it."""

    seats: tuple[Seat, ...]
    title: Title


@attrs.frozen
class Ended(BaseEvent):
    """The game is over."""

    outcome: Outcome
    rolled_off: Annotated[tuple[Title, ...], Added(4, older=())] = attrs.field(
        default=(), kw_only=True
    )
    """The titles for which ravens tied, and which a roll-off therefore decided."""


Happening: TypeAlias = (
    DiceRolled
    | Titled
    | RoundBegan
    | Laid
    | Located
    | Found
    | Searched
    | Rested
    | WolfCalled
    | ProseEnded
    | Gave
    | Passed
    | WillDemanded
    | Willed
    | GiftsEnded
    | Voted
    | RagnarokCame
    | Totalled
    | Ended
    | Tied
    | DuskFell
)
"""The events of this game's own. The core words `Said`, alike in every game."""
Event: TypeAlias = Happening | Said
"""Anything that can happen."""
Step: TypeAlias = tuple[State, tuple[Event, ...]]
