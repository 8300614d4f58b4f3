"""The state of a game."""

from typing import Literal, TypeAlias

import attrs

from ritualdice._core import BaseState, Count, Seat

from .bodies import Bodies, Facts
from .phases import Phase
from .rules import Rules, stock

Title: TypeAlias = Literal["hugin", "munin"]
Wolf: TypeAlias = Literal["geri", "freki", "fenrir"]
"""Geri for greed, Freki for rudeness, and Fenrir, who ends the game."""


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
