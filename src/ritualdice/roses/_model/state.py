"""The state of a game."""

from typing import TYPE_CHECKING, Annotated, TypeAlias, TypeVar

import attrs

from ritualdice import BaseState, InvalidInput, Range, Seat
from ritualdice._core import changer
from ritualdice.authoring import Added, Count, Name, replaced

from .lovers import BLANK, Lover
from .phases import Creating, Phase, Seats
from .rules import Rules, Traits

_FEWEST_FOR_NEVER_OWN = 5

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
    """The Priestess whose Favorite was named."""
    lover: Seat
    """The seat that was said to play him."""
    correct: bool


Verdicts: TypeAlias = tuple[tuple[Seat, Verdict], ...]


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
    earlier_guesses: Annotated[Verdicts, Added(2, older=())] = attrs.field(default=(), kw_only=True)
    """The guesses that a variant has renewed with `renew_guess`, each with who made it."""


if TYPE_CHECKING:
    from ritualdice.authoring import changed as changed  # noqa: PLC0414
else:
    changed = changer(State)  # Quicker than the core's own, and for states only.

S = TypeVar("S", bound=State)
"""This game's state, or a variant's."""


def start(players: tuple[str, ...], rules: Rules) -> State:
    """The Wells are full, and every Priestess has a blank sheet."""
    seats = len(players)
    if rules.deal == "never_own" and seats < _FEWEST_FOR_NEVER_OWN:
        raise InvalidInput(
            f"A deal in which you never draw your own Lover takes at least "
            f"{_FEWEST_FOR_NEVER_OWN} players, not {seats}: with fewer, every guess is sure."
        )
    return State(
        players=players,
        rules=rules,
        white_mask=None,
        priestesses=players,
        lovers=(BLANK,) * seats,
        makers=(),
        whites=(0,) * seats,
        reds=(0,) * seats,
        exposed=((),) * seats,
        guesses=(None,) * seats,
        tales=0,
        invocations=(),
        stake=None,
        phase=Creating(tuple(range(seats))),
    )


def teller(state: State) -> int:
    """Whose tale it is."""
    return state.tales % len(state.players)


def the_teller(state: State, phase: Phase) -> Seats:
    """Who is asked, in a phase that waits on the teller."""
    return (state.tales % len(state.players),)


def invocation_of(state: State, trait: str) -> Invocation:
    """What the present tale has made of a trait, which may be nothing yet."""
    for invocation in state.invocations:
        if invocation.trait == trait:
            return invocation
    return Invocation(trait, 0, (0,) * len(state.players))


def recorded(state: State, invocation: Invocation) -> tuple[Invocation, ...]:
    """The tale's invocations, with this one brought up to date."""
    for index, old in enumerate(state.invocations):
        if old.trait == invocation.trait:
            return replaced(state.invocations, index, invocation)
    return (*state.invocations, invocation)


def aggrieved(state: State, trait: str) -> Seats:
    """The seats that have drawn for a trait in this tale since it was last challenged."""
    return tuple([seat for seat, drawn in enumerate(invocation_of(state, trait).drawn) if drawn])


def disputable_reds(state: State, seat: int) -> int:
    """How many of a Lover's red Roses a recant could still let him return."""
    his = state.lovers[seat].inconsistencies
    return sum(each.drawn[seat] for each in state.invocations if each.trait in his)


def verdicts(state: State) -> list[tuple[int, Verdict]]:
    """Every guess that has been made, with the seat that made it."""
    spent = [(seat, verdict) for seat, verdict in enumerate(state.guesses) if verdict]
    return [*state.earlier_guesses, *spent]
