"""The state of a campaign."""

from typing import Final

import attrs

from ritualdice._core import BaseState, Count, Name, Seat, replaced

from .._sheet.knights import Knight
from .._sheet.rules import Rules
from .._sheet.terms import HEART, Side
from .phases import Fate, Phase


@attrs.frozen
class Exhausted:
    """The names of a knight's traits that each side has bid since the last refresh."""

    heart: tuple[Name, ...] = ()
    snow_man: tuple[Name, ...] = ()


FRESH: Final = Exhausted()


@attrs.frozen
class State(BaseState):
    """A campaign of Polaris. Nothing in it is secret."""

    rules: Rules
    """The switches in force."""
    knights: tuple[Knight | None, ...]
    """The knight in play whose Heart each seat is."""
    exhausted: tuple[Exhausted, ...]
    """What is exhausted on the sheet of each seat's knight."""
    scenes: Count
    """How many scenes have begun."""
    turn: Seat
    """The seat after the last scene's Heart. In rotation, the first knight from here is next."""
    departed: tuple[Fate, ...]
    """The knights who have left play, in that order."""
    phase: Phase
    """What happens next."""


def knight_of(state: State, heart: int) -> Knight:
    """The knight of a seat that is known to have one."""
    knight = state.knights[heart]
    assert knight is not None
    return knight


def exhausted_for(state: State, heart: int, side: Side) -> tuple[str, ...]:
    exhausted = state.exhausted[heart]
    return exhausted.heart if side is HEART else exhausted.snow_man


def in_phase(s: State, phase: Phase) -> State:
    return State(s.players, s.rules, s.knights, s.exhausted, s.scenes, s.turn, s.departed, phase)


def with_knight(s: State, heart: int, knight: Knight | None) -> State:
    knights = replaced(s.knights, heart, knight)
    return State(s.players, s.rules, knights, s.exhausted, s.scenes, s.turn, s.departed, s.phase)


def with_exhausted(s: State, heart: int, traits: Exhausted, phase: Phase) -> State:
    exhausted = replaced(s.exhausted, heart, traits)
    return State(s.players, s.rules, s.knights, exhausted, s.scenes, s.turn, s.departed, phase)
