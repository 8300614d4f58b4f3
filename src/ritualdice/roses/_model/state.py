"""The state of a game."""

from typing import Annotated, TypeAlias

import attrs

from ritualdice._core import BaseState, Count, Name, Range, Seat, replaced, shared

from .lovers import Lover
from .phases import Phase, Seats
from .rules import Color, Rules, Traits

Counts: TypeAlias = tuple[Count, ...]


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
