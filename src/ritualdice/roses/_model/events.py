"""What the table is told."""

from typing import Annotated, Literal, TypeAlias

import attrs

from ritualdice import BaseEvent, Seat
from ritualdice._core import Mark
from ritualdice.authoring import Added, Count, Name, Said

from .lovers import Lover
from .phases import Outcome, Seats
from .rules import Color, Moon, Result
from .state import Counts, State


@attrs.frozen
class Created(BaseEvent):
    """A Priestess wrote a Lover. Only she is told the sheet; for the rest `lover` is ``None``."""

    seat: Seat
    priestess: Annotated[Name, Mark.PLAYER]
    """Her name, which is public."""
    lover: Lover | None


@attrs.frozen
class Misdealt(BaseEvent):
    """Somebody drew her own Lover where that is not allowed, so the deal is drawn again."""


@attrs.frozen
class Dealt(BaseEvent):
    """The Lovers were dealt. Each seat is told its own part, and a spectator only the names."""

    names: tuple[Name, ...]
    """The name of the Lover whom each seat plays."""
    lover: Lover | None
    """The sheet of the Lover whom the listener plays."""
    maker: Seat | None
    """The Priestess who made him."""
    favorite_seat: Seat | None
    """The seat that plays the listener's own Favorite."""


@attrs.frozen
class TaleBegan(BaseEvent):
    """It is a Priestess's turn to tell a tale."""

    seat: Seat


@attrs.frozen
class Invoked(BaseEvent):
    """The teller invoked a trait."""

    seat: Seat
    trait: Name
    color: Color
    """White for a Virtue, and red for an Inconsistency."""


@attrs.frozen
class WhiteDrawn(BaseEvent):
    """A Lover drew a white Rose for a Virtue."""

    seat: Seat
    trait: Name


@attrs.frozen
class RedsDrawn(BaseEvent):
    """An Inconsistency made these seats draw a red Rose each, in this order."""

    trait: Name
    seats: Seats
    unreached: Seats
    """The seats whose turn came when the Well was dry, whether they have the trait or not."""


@attrs.frozen
class TaleEnded(BaseEvent):
    """The teller ended her tale."""

    seat: Seat


@attrs.frozen
class Passed(BaseEvent):
    """A seat is done with the tale."""

    seat: Seat


@attrs.frozen
class Challenged(BaseEvent):
    """A Lover challenged the teller over an Inconsistency."""

    seat: Seat
    teller: Seat
    trait: Name


@attrs.frozen
class Recanted(BaseEvent):
    """The teller's words were taken back."""

    seat: Seat
    trait: Name
    reason: Literal["chosen", "no_champion", "defeated"]
    """She chose to, or every Lover declined, or her Champion lost under `Rules.victory_recants`."""


@attrs.frozen
class Returned(BaseEvent):
    """A Lover put back some red Roses, and kept the rest of those that were recanted."""

    seat: Seat
    count: Count
    kept: Count


@attrs.frozen
class Insisted(BaseEvent):
    """The teller stood by her words."""

    seat: Seat


@attrs.frozen
class Offered(BaseEvent):
    """A Lover offered to be the Champion."""

    seat: Seat


@attrs.frozen
class Chosen(BaseEvent):
    """The teller asked a Lover to be her Champion."""

    seat: Seat
    champion: Seat


@attrs.frozen
class Accepted(BaseEvent):
    """A Lover became the Champion."""

    seat: Seat


@attrs.frozen
class Declined(BaseEvent):
    """A Lover refused to be the Champion, and `paid` a white Rose if he had one."""

    seat: Seat
    paid: Count


@attrs.frozen
class Staked(BaseEvent):
    """A duellist chose his stake. Only he is told it; for the rest `count` is ``None``."""

    seat: Seat
    count: Count | None


@attrs.frozen
class StakesShown(BaseEvent):
    """Both stakes were shown at once."""

    challenger: Seat
    champion: Seat
    challenger_stake: Count
    champion_stake: Count


@attrs.frozen
class Throw:
    """One Lover's part of a roll."""

    seat: Seat
    faces: Counts
    total: Count
    """What the faces count as, under `Rules.roll`."""


@attrs.frozen
class DuelRolled(BaseEvent):
    """The duellists rolled."""

    challenger: Throw
    champion: Throw
    result: Result
    """The challenger's result."""


@attrs.frozen
class DuelEnded(BaseEvent):
    """The duel is over. Its `loser`, if it has one, `paid` white Roses into the Well."""

    loser: Seat | None
    paid: Count


@attrs.frozen
class Guessed(BaseEvent):
    """A Lover guessed who plays a Priestess's Favorite."""

    seat: Seat
    priestess: Seat
    """The Priestess whose Favorite he named."""
    lover: Seat
    """The seat that, he said, plays her Favorite."""
    correct: bool
    prize: Color
    """The Well that he named."""
    won: Count
    """How many Roses he drew."""


@attrs.frozen
class Counted(BaseEvent):
    """The last tale has closed, and the Lovers counted their Roses."""

    whites: Counts
    reds: Counts
    red_cost: Annotated[Count, Added(2, older=1)] = 1
    """What each red Rose takes off a score."""
    scores: Annotated[tuple[int, ...] | None, Added(3, older=None)] = attrs.field(
        default=None, kw_only=True
    )
    """Each seat's score, if a variant overrides `Rules.score`. `red_cost` then says nothing."""


@attrs.frozen
class Tied(BaseEvent):
    """These seats are level for a Rose, and are to roll for it."""

    color: Color
    seats: Seats


@attrs.frozen
class TieRolled(BaseEvent):
    """The tied Lovers rolled one die each."""

    throws: tuple[Throw, ...]


@attrs.frozen
class RoseWon(BaseEvent):
    """A seat won the White Rose or the Red. Nobody wins the Red if nobody has a red Rose."""

    color: Color
    seat: Seat | None


@attrs.frozen
class Crowned(BaseEvent):
    """The True Lover named the next Priestess of the White Mask."""

    seat: Seat
    priestess: Seat


@attrs.frozen
class MoonRolled(BaseEvent):
    """The two Lovers rolled for the Light of the Moon."""

    white: Throw
    """The True Lover's roll."""
    red: Throw
    """The Red Lover's roll."""
    shifted: bool
    """Whether the Red Lover rolled higher, so that the Moon moved."""
    moon: Moon
    """Where the Moon stands now."""


@attrs.frozen
class Unmasked(BaseEvent):
    """The sheet of each seat's Lover was shown, and who made it."""

    lovers: tuple[Lover, ...]
    makers: Seats


@attrs.frozen
class Ended(BaseEvent):
    """The game is over."""

    outcome: Outcome
    tied: Annotated[Seats, Added(4, older=())] = attrs.field(default=(), kw_only=True)
    """The seats that shared the best score and rolled for the White Rose, if there was a tie."""


Told: TypeAlias = (
    Created
    | Misdealt
    | Dealt
    | TaleBegan
    | Invoked
    | WhiteDrawn
    | RedsDrawn
    | TaleEnded
    | Passed
    | Challenged
    | Recanted
    | Returned
    | Insisted
    | Offered
    | Chosen
    | Accepted
    | Declined
    | Staked
    | StakesShown
    | DuelRolled
    | DuelEnded
    | Guessed
    | Counted
    | Tied
    | TieRolled
    | RoseWon
    | Crowned
    | MoonRolled
    | Unmasked
    | Ended
)
"""The game's own events. The core words table talk."""
Event: TypeAlias = Told | Said
"""Anything that the table may be told."""
Step: TypeAlias = tuple[State, tuple[Event, ...]]
