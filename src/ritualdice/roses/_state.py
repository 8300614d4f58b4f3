"""The state, its phases and the outcome."""

from typing import Annotated, Final, TypeAlias

import attrs

from ritualdice._core import BaseOutcome, BaseState, Count, Name, Range, Seat, replaced, shared

from ._lovers import Lover
from ._rules import Color, Moon, Rules, Traits

Seats: TypeAlias = tuple[Seat, ...]
Counts: TypeAlias = tuple[Count, ...]

MAX_PLAYERS: Final = 50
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
class Invocation:
    """A trait that the present tale has invoked."""

    trait: Name
    times: Annotated[int, Range(1)]
    """How often it has been invoked in this tale."""
    drawn: Counts
    """The Roses that each seat has drawn for it. A Challenge of it starts the count afresh."""


@attrs.frozen
class Verdict:
    """A guess that has been spent: that this seat plays this Priestess's Favorite."""

    priestess: Seat
    lover: Seat
    correct: bool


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


@attrs.frozen
class State(BaseState):
    """A game of Priestesses and Lovers, with its secrets. A Well holds whatever nobody does."""

    rules: Rules
    """The switches in force."""
    white_mask: Seat | None
    """Who was crowned in the game before this one."""
    priestesses: tuple[Name, ...]
    """The name of each seat's Priestess."""
    lovers: tuple[Lover, ...]
    """The Lover whom each seat plays. Before the deal it is the sheet she wrote, or a blank one."""
    makers: Seats
    """Who made each seat's Lover; empty before the deal."""
    whites: Counts
    """Each seat's white Roses."""
    reds: Counts
    """Each seat's red Roses."""
    exposed: tuple[Traits, ...]
    """For each seat, in alphabetical order, the traits that all have seen it to have or lack."""
    guesses: tuple[Verdict | None, ...]
    """Each seat's guess, if it is spent."""
    tales: Count
    """How many tales have closed."""
    invocations: tuple[Invocation, ...]
    """What the present tale has invoked, in the order of first mention."""
    stake: Count | None
    """The stake that is in, while the other duellist chooses his."""
    phase: Phase
    """What happens next."""


def changed(
    state: State,
    phase: Phase,
    *,
    priestesses: tuple[str, ...] = (),
    lovers: tuple[Lover, ...] = (),
    makers: Seats = (),
    whites: Counts = (),
    reds: Counts = (),
    exposed: tuple[Traits, ...] = (),
    guesses: tuple[Verdict | None, ...] = (),
    tales: int = 0,
    invocations: tuple[Invocation, ...] | None = None,
    stake: int | None = None,
) -> State:
    """A quick `attrs.evolve`. A secret stake lasts for one step, so it is not carried over."""
    return State(
        state.players,
        state.rules,
        state.white_mask,
        priestesses or state.priestesses,
        lovers or state.lovers,
        makers or state.makers,
        whites or state.whites,
        reds or state.reds,
        exposed or state.exposed,
        guesses or state.guesses,
        tales or state.tales,
        state.invocations if invocations is None else invocations,
        stake,
        phase,
    )


def teller(state: State) -> int:
    """Whose tale it is."""
    return state.tales % len(state.players)


def well(state: State, color: Color) -> int:
    """How many Roses are left in a Well."""
    if color == "white":
        return state.rules.white_per_player * len(state.players) - sum(state.whites)
    return state.rules.red_per_player * len(state.players) - sum(state.reds)


def invocation_of(state: State, trait: str) -> Invocation:
    """What the present tale has made of a trait, which may be nothing yet."""
    for invocation in state.invocations:
        if invocation.trait == trait:
            return invocation
    return _uninvoked(trait, len(state.players))


@shared
def _uninvoked(trait: str, seats: int) -> Invocation:
    return Invocation(trait, 0, (0,) * seats)


def recorded(state: State, invocation: Invocation) -> tuple[Invocation, ...]:
    """The tale's invocations, with this one brought up to date."""
    for index, old in enumerate(state.invocations):
        if old.trait == invocation.trait:
            return replaced(state.invocations, index, invocation)
    return (*state.invocations, invocation)


def plus(counts: Counts, seat: int, more: int) -> Counts:
    """The counts, with one seat's raised or lowered."""
    raised = list(counts)
    raised[seat] += more
    return tuple(raised)


def joined(seats: Seats, seat: int) -> Seats:
    """The seats and one more, in order."""
    return tuple(sorted((*seats, seat)))
