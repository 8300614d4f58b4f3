"""The state, its phases and the outcome."""

from typing import Literal, TypeAlias

import attrs

from ritualdice._core import BaseOutcome, BaseState, Count, Seat

from ._bodies import Bodies, Facts
from ._rules import Rules, stock

Title: TypeAlias = Literal["hugin", "munin"]
Wolf: TypeAlias = Literal["geri", "freki", "fenrir"]
"""Geri for greed, Freki for rudeness, and Fenrir, who ends the game."""


@attrs.frozen
class Outcome(BaseOutcome):
    """How Ragnarok fell. The `winners` are every Hugin and every Munin."""

    hugins: tuple[Seat, ...]
    """The ravens with the highest total."""
    munins: tuple[Seat, ...]
    """The ravens with the lowest total."""
    totals: tuple[Count | None, ...]
    """Each seat's total; ``None`` for the raven who is out."""
    out: Seat | None
    """Who was given Fenrir's Will."""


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


@attrs.frozen
class Willing:
    """All have passed with Fenrir here, and a raven must give his Will."""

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
class Over:
    """The game has ended."""

    outcome: Outcome


Phase: TypeAlias = (
    Opening | Laying | Locating | Scavenging | Giving | Willing | Voting | Reckoning | Over
)
"""What happens next."""


@attrs.frozen
class State(BaseState):
    """A game of Thought and Memory. Baubles have no value until Ragnarok, so nothing is secret."""

    rules: Rules
    """The switches in force."""
    hugin: Seat | None
    """Who lays the pile; ``None`` until the opening roll has settled it."""
    munin: Seat | None
    """Who tells of the place; ``None`` until the opening roll has settled it."""
    round: Count
    """The number of this round, from 1; 0 during the opening."""
    hoards: tuple[Count, ...]
    """How many baubles each seat holds."""
    pile: Count
    """How many baubles lie in the middle."""
    place: Facts
    """What Munin has said of this round's place."""
    bodies: Bodies
    """This round's bodies."""
    wolves: tuple[Wolf, ...]
    """This round's wolves, in the order of their coming."""
    fenrir_caller: Seat | None
    """Who called Fenrir, if he is here."""
    phase: Phase
    """What happens next."""


def advanced(
    state: State, phase: Phase, hoards: tuple[int, ...], pile: int, bodies: Bodies
) -> State:
    """The state with what most turns change: `attrs.evolve`, at a third of its cost."""
    return State(
        state.players,
        state.rules,
        state.hugin,
        state.munin,
        state.round,
        hoards,
        pile,
        state.place,
        bodies,
        state.wolves,
        state.fenrir_caller,
        phase,
    )


def in_phase(state: State, phase: Phase) -> State:
    return advanced(state, phase, state.hoards, state.pile, state.bodies)


def left_of(state: State, seat: int | None) -> int:
    assert seat is not None
    return (seat + 1) % len(state.players)


def unhoarded(rules: Rules, hoards: tuple[int, ...]) -> int:
    """How many baubles are in no hoard, and so could be laid."""
    return stock(rules) - sum(hoards)
