"""Outcomes that a house rule has overruled, and the places in which a game repeats its outcome."""

from collections.abc import Iterable
from typing import Any

import attrs

from ..values.bases import BaseEvent, BaseOutcome
from ..values.copying import changed


@attrs.frozen
class HouseEnding(BaseEvent):
    """A variant has ended the game, or chosen its winners, and no other event says who won."""

    outcome: BaseOutcome
    """Who has won."""


def overruled(outcome: Any, winners: tuple[int, ...]) -> Any:
    """The outcome with these winners. It remembers who would have won by the game's own rules."""
    plain = by_the_book(outcome)
    if winners == plain.winners:
        return plain
    return changed(plain, winners=winners, overruled=plain.winners)


def by_the_book(outcome: Any) -> Any:
    """The outcome as it was before any variant overruled it."""
    if outcome.overruled is None:
        return outcome
    return changed(outcome, winners=outcome.overruled, overruled=None)


def unexplained(outcome: Any) -> Any:
    """The outcome as a game's text must see it under a house rule.

    The game's reason is not why anyone has won, even if the house rule picks the same seats.
    """
    return changed(outcome, overruled=by_the_book(outcome).winners) if outcome.winners else outcome


def announced(events: Iterable[Any], winners: tuple[int, ...]) -> tuple[Any, ...]:
    """The events that end a game, with these winners in any that tells of the outcome."""
    told = [
        changed(event, outcome=overruled(event.outcome, winners)) if is_ending(event) else event
        for event in events
    ]
    return tuple(told) if any(map(is_ending, told)) else (*told, HouseEnding(BaseOutcome(winners)))


def unannounced(events: tuple[Any, ...]) -> tuple[Any, ...]:
    """The events of a game that goes on, although a variant below would have ended it."""
    return tuple([event for event in events if type(event) is not HouseEnding])


def is_ending(event: Any) -> bool:
    """Whether an event says who won."""
    return isinstance(getattr(event, "outcome", None), BaseOutcome)


def held(state: Any) -> Any:
    """The outcome that a state or a view stores in its phase. A derived phase stores none."""
    is_derived = isinstance(getattr(type(state), "phase", None), property)
    return None if is_derived else getattr(getattr(state, "phase", None), "outcome", None)


def holding(state: Any, outcome: Any) -> Any:
    """The state with another outcome in its last phase, if it has come to that phase."""
    if held(state) is None:
        return state
    return changed(state, phase=changed(state.phase, outcome=outcome))
