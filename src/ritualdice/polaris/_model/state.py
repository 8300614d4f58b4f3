"""The state of a campaign."""

from typing import TYPE_CHECKING, Final

import attrs

from ritualdice import BaseState, Seat
from ritualdice._core import changer
from ritualdice.authoring import Count, Name, replaced

from .._sheet.knights import Knight
from .._sheet.rules import Rules
from .._sheet.terms import HEART, SIDES, Side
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


if TYPE_CHECKING:
    from ritualdice.authoring import changed as changed  # noqa: PLC0414
else:
    changed = changer(State)  # For states alone, and quicker than attrs.evolve.


def knight_of(state: State, heart: int) -> Knight:
    """The knight of a seat that is known to have one."""
    knight = state.knights[heart]
    assert knight is not None
    return knight


def exhausted_for(state: State, heart: int, side: Side) -> tuple[str, ...]:
    exhausted = state.exhausted[heart]
    return exhausted.heart if side is HEART else exhausted.snow_man


def with_knight(state: State, heart: int, knight: Knight) -> State:
    return changed(state, knights=replaced(state.knights, heart, knight))


def exhausting(state: State, heart: int, side: Side, name: str) -> tuple[Exhausted, ...]:
    """What is exhausted at the table, once a side has used one more of a knight's traits."""
    marks = state.exhausted[heart]
    if side is HEART:
        return replaced(state.exhausted, heart, Exhausted((*marks.heart, name), marks.snow_man))
    return replaced(state.exhausted, heart, Exhausted(marks.heart, (*marks.snow_man, name)))


def refreshing(state: State, heart: int, name: str, *sides: Side) -> tuple[Exhausted, ...]:
    """What is exhausted at the table, once one of a knight's traits is fresh for these sides."""
    left = (
        tuple([n for n in exhausted_for(state, heart, side) if n != name or side not in sides])
        for side in SIDES
    )
    return replaced(state.exhausted, heart, Exhausted(*left))


def fates(state: State) -> tuple[Fate, ...]:
    """What has become of every knight who was ever in play."""
    hearts = zip(state.knights, state.players, strict=True)
    serving = [Fate(k.name, player, "serving", state.scenes) for k, player in hearts if k]
    return (*state.departed, *serving)
