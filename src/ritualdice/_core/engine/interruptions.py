"""A variant's `Asks`, which interrupts a phase for as long as it names anyone."""

import functools
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import attrs

from ..basics.errors import InvalidInput
from ..shapes.checks import require
from ..shapes.marks import Seat
from .order import OrderOfPlay, verbs_in
from .stages import Asks, Ends, Throws


class Interruption(NamedTuple):
    """An `Asks` of a variant, ready to be played."""

    now: str
    order: OrderOfPlay
    new_actions: frozenset[type]

    @classmethod
    def of(cls, asks: Asks[Any, Any], game: OrderOfPlay, old: Iterable[type]) -> "Interruption":
        """`old` are the actions that the game has without it."""
        if not (verbs := verbs_in([asks])):
            raise InvalidInput("An Asks in a variant needs verbs, or nobody could answer it.")
        for stage in game.stages:
            if isinstance(stage, Throws | Ends) and (shut := {*stage.phases} & {*asks.phases}):
                raise InvalidInput(
                    f"Nobody can be asked during {shut.pop().__name__}, which is a roll or the "
                    "end of the game. Interrupt the phase before it."
                )
        order = OrderOfPlay(attrs.evolve(asks, who=functools.partial(_named_by, asks.who)))
        return cls(asks.now, order, frozenset(verb.action for verb in verbs) - {*old})


def _named_by(who: Callable[[Any, Any], Any], state: Any, phase: object) -> tuple[int, ...]:
    return as_seats(who(state, phase), state, "The result of who")


def as_seats(given: Any, state: Any, name: str) -> tuple[int, ...]:
    """What a designer's function gave, if that is some seats of this table."""
    seats: Any = tuple(given) if isinstance(given, Iterable) else given
    require(seats, tuple[Seat, ...], name, len(state.players))
    return tuple(seats)
