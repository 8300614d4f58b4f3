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


def announced(events: Iterable[Any], winners: tuple[int, ...]) -> tuple[Any, ...]:
    """The events that end a game, with these winners in any that tells of the outcome."""
    told = [changed(e, outcome=overruled(e.outcome, winners)) if _ends(e) else e for e in events]
    return tuple(told) if any(map(_ends, told)) else (*told, HouseEnding(BaseOutcome(winners)))


def _ends(event: Any) -> bool:
    return isinstance(getattr(event, "outcome", None), BaseOutcome)


def held(state: Any) -> Any:
    """The outcome that is stored in a game's last phase. A phase that is derived stores none."""
    is_derived = isinstance(getattr(type(state), "phase", None), property)
    return None if is_derived else getattr(state.phase, "outcome", None)


def holding(state: Any, outcome: Any) -> Any:
    """The state with another outcome in its last phase, if it has come to that phase."""
    if held(state) is None:
        return state
    return changed(state, phase=changed(state.phase, outcome=outcome))
