"""The phases, in the order of play, and the outcome."""

from typing import Annotated, Final, TypeAlias

import attrs

from ritualdice import BaseOutcome, Range, Seat
from ritualdice.authoring import Count, Name

from .rules import Moon

Seats: TypeAlias = tuple[Seat, ...]

MOST_TIES: Final = 3


@attrs.frozen
class Outcome(BaseOutcome):
    """How a game ended. The one winner is the seat that plays the True Lover."""

    true_lover_maker: Seat
    """The Priestess whose Favorite is the True Lover."""
    red_lover: Seat | None
    """The seat that plays the Lover of the Red Mask; ``None`` if nobody had a red Rose."""
    red_lover_maker: Seat | None
    """The Priestess whose Favorite he is."""
    white_mask: Seat
    """The new Priestess of the White Mask."""
    moon: Moon
    """Where the Moon stands for the next game."""


@attrs.frozen
class Creating:
    """These seats have yet to write their Lovers."""

    seats: Seats


@attrs.frozen
class Dealing:
    """A secret draw is to give each seat a Lover: value i is the maker of seat i's."""


@attrs.frozen
class Telling:
    """The teller is to invoke a trait, or end her tale."""


@attrs.frozen
class Passing:
    """The tale has ended, and these seats have yet to pass."""

    seats: Seats


@attrs.frozen
class Dispute:
    """An open Challenge."""

    challenger: Seat
    trait: Name
    """The Inconsistency that he disputes."""
    interrupted: Telling | Passing
    """The phase that play goes back to."""


@attrs.frozen
class Answering:
    """The teller is to recant or insist."""

    dispute: Dispute


@attrs.frozen
class Returning:
    """These seats have yet to say how many of the recanted red Roses they return."""

    dispute: Dispute
    seats: Seats


@attrs.frozen
class Choosing:
    """The teller is to choose a Champion."""

    dispute: Dispute
    offers: Seats
    """The Lovers who have offered."""
    declined: Seats
    """The Lovers who were asked, and refused."""


@attrs.frozen
class Asking:
    """The chosen Lover is to accept or decline."""

    dispute: Dispute
    offers: Seats
    """The Lovers who have offered."""
    declined: Seats
    """The Lovers who were asked before him, and refused."""
    champion: Seat


@attrs.frozen
class Staking:
    """These duellists have yet to choose their stakes."""

    dispute: Dispute
    champion: Seat
    seats: Seats


@attrs.frozen
class Duelling:
    """Both stakes are to be rolled at once, the challenger's dice first."""

    dispute: Dispute
    champion: Seat
    challenger_stake: Count
    champion_stake: Count
    ties: Annotated[int, Range(0, MOST_TIES - 1)]
    """How many rolls of this duel have tied."""


@attrs.frozen
class Settling:
    """These seats are tied for a Rose, and roll one die each, in seat order."""

    seats: Seats
    true_lover: Seat | None
    """``None`` in a tie for the White Rose. In a tie for the Red, the seat that won the White."""


@attrs.frozen
class Crowning:
    """The True Lover is to name the next Priestess of the White Mask."""

    true_lover: Seat
    red_lover: Seat | None


@attrs.frozen
class Contesting:
    """The two Lovers are to roll for the Light of the Moon, the True Lover's dice first."""

    true_lover: Seat
    red_lover: Seat
    white_mask: Seat
    """The Priestess who has just been crowned."""


@attrs.frozen
class Over:
    """The game has ended."""

    outcome: Outcome


Phase: TypeAlias = (
    Creating
    | Dealing
    | Telling
    | Passing
    | Answering
    | Returning
    | Choosing
    | Asking
    | Staking
    | Duelling
    | Settling
    | Crowning
    | Contesting
    | Over
)
"""What happens next."""
InTale: TypeAlias = Telling | Passing
InChallenge: TypeAlias = Answering | Returning | Choosing | Asking | Staking | Duelling


def has_passed(phase: InTale, seat: int) -> bool:
    """Whether a seat is done with the tale. Until then it may draw, challenge and guess."""
    return type(phase) is Passing and seat not in phase.seats


def staker(phase: Phase) -> int | None:
    """The duellist whose stake is in, while the other's is not."""
    if type(phase) is not Staking or len(phase.seats) > 1:
        return None
    return phase.dispute.challenger if phase.champion in phase.seats else phase.champion


def its_seats(state: object, phase: Creating | Passing | Returning | Staking) -> Seats:
    """Who is asked, in a phase that waits on several seats at once."""
    return phase.seats
