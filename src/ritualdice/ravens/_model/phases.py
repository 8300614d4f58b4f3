"""The phases, in the order of play, and the outcome."""

from typing import Annotated, TypeAlias

import attrs

from ritualdice import BaseOutcome, Seat
from ritualdice.authoring import Added, Count


@attrs.frozen
class Outcome(BaseOutcome):
    """How Ragnarok fell. The `winners` are every Hugin and every Munin."""

    hugins: tuple[Seat, ...]
    """The ravens with the highest total, of those who may hold a title."""
    munins: tuple[Seat, ...]
    """The ravens with the lowest total, of those who may hold a title."""
    totals: tuple[Count | None, ...]
    """Each seat's total; ``None`` for the raven who is out."""
    out: Seat | None
    """Who was given Fenrir's Will."""
    adjusted: Annotated[bool, Added(2, older=False)] = False
    """Whether a house rule gave the totals, through `reckon`."""


@attrs.frozen
class Opening:
    """Dice are to settle who is Hugin, and after that who is Munin."""

    seats: tuple[Seat, ...]
    """Who rolls now, one die each: everyone at first, and then those who tied."""
    lowest: tuple[Seat, ...]
    """Who was lowest in the first roll, while a tie for Hugin is being settled."""


@attrs.frozen
class Laying:
    """Hugin is to lay the pile."""

    seat: Seat


@attrs.frozen
class Locating:
    """Munin is to tell of the place."""

    seat: Seat


@attrs.frozen
class Scavenging:
    """The Prose: a raven is to find a body, search one, or rest."""

    seat: Seat
    rests: Count
    """How many ravens have just rested in a row."""


@attrs.frozen
class Giving:
    """The Gift Giving: a raven is to give, or may pass if it has given."""

    seat: Seat
    last_gift: Count | None
    """The size of this round's last gift; ``None`` before the first."""
    given: Count
    """How many ravens have given, going round from Munin's left."""
    passes: Count
    """How many ravens have just passed in a row."""
    laps: Annotated[Count, Added(2, older=0)] = 0
    """How many times the turn has gone round. It is counted only under ``gift_laps``."""
    turns_left: Annotated[Count | None, Added(2, older=None)] = None
    """Once dusk has fallen, how many turns there are before night, this one included."""
    adjusted: Annotated[bool, Added(2, older=False)] = False
    """Whether a house rule has moved baubles since the last gift, through `move_baubles`."""


@attrs.frozen
class Dusk:
    """The last lap of ``gift_laps`` is over, and two dice are to say how many turns are left."""

    giving: Giving
    """The Gift Giving, which then goes on."""


@attrs.frozen
class Willing:
    """The gifts are over with Fenrir here, and a raven must give his Will."""

    seat: Seat


@attrs.frozen
class Voting:
    """The ravens choose between another round and Ragnarok."""

    undecided: tuple[Seat, ...]
    """Who has yet to vote."""
    again: tuple[Seat, ...]
    """Who has voted for another round."""


@attrs.frozen
class Reckoning:
    """Ragnarok: every hoard is to be rolled or drawn at once, in the order of the seats."""

    out: Seat | None
    """Who was given Fenrir's Will."""


@attrs.frozen
class RollingOff:
    """Ravens who tie for a title are to roll one die each: first for Hugin, and then for Munin."""

    standing: Outcome
    """The totals, and who is still in the running for each title."""


@attrs.frozen
class Over:
    """The game has ended."""

    outcome: Outcome


Phase: TypeAlias = (
    Opening
    | Laying
    | Locating
    | Scavenging
    | Giving
    | Dusk
    | Willing
    | Voting
    | Reckoning
    | RollingOff
    | Over
)
"""What happens next."""


def who_is_out(phase: Phase) -> int | None:
    """The raven who was given Fenrir's Will, if any."""
    match phase:
        case Reckoning(out):
            return out
        case RollingOff(outcome) | Over(outcome):
            return outcome.out
    return None
