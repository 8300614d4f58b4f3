"""The layers by which a variant changes when a game ends, and who wins it."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any

import attrs

from ..basics.english import named
from ..shapes.checks import require, require_type
from ..shapes.marks import Seat
from ..values.bases import BaseOutcome
from ..values.chance import Chance
from ..values.copying import changed
from ..values.turns import plain_ending
from .parts import Parts

_MOST_RESAMPLES = 1_000


@attrs.frozen(eq=False, repr=False)
class Ending:
    """Stops play once a new ``outcome`` says that the game is over."""

    below: Parts
    original: Parts
    """The game that was varied."""

    def outcome(self, state: Any) -> Any:
        if (outcome := self.below.outcome(state)) is not None:
            require_type(outcome, BaseOutcome, "The result of outcome")
            require(tuple(outcome.winners), tuple[Seat, ...], "Its winners", len(state.players))
        return outcome

    def chance(self, state: Any) -> Chance | None:
        return None if self.outcome(state) else self.below.chance(state)

    def awaiting(self, state: Any) -> tuple[int, ...]:
        return () if self.outcome(state) else self.below.awaiting(state)

    def next_game(self, state: Any, players: tuple[str, ...]) -> Any:
        """A game that was cut short has nothing to carry over."""
        if self.outcome(state) and not self.original.outcome(state):
            return self.below.start(players, state.rules)
        return self.below.next_game(state, players)


@attrs.frozen(eq=False, repr=False)
class Judging:
    """Changes who wins: in the outcome, and wherever the last phase and the events repeat it."""

    below: Parts
    winners: Callable[[Any, Any], Iterable[int]]

    def outcome(self, state: Any) -> Any:
        outcome = self.below.outcome(state)
        if outcome is None or outcome == _held(state):
            return outcome
        return self._judged(state, outcome)

    def perform(self, state: Any, action: Any) -> Any:
        after, events = self.below.perform(state, action)
        if (outcome := self.below.outcome(after)) is None:
            return after, events
        judged = self._judged(after, outcome)
        after = _with_outcome(after, judged) if outcome == _held(after) else after
        return after, _retold(events, judged.winners)

    def faults(self, state: Any) -> Iterable[str]:
        outcome = _held(state)
        if outcome is None or outcome.overruled is None:
            yield from self.below.faults(state)
        elif found := list(self.below.faults(_with_outcome(state, _by_the_book(outcome)))):
            yield from found
        elif outcome != (judged := self._judged(state, outcome)):
            then, now = (named(each.winners, state.players) for each in (outcome, judged))
            yield f"The winners are {then}, but this variant gives the game to {now}."

    def _judged(self, state: Any, outcome: Any) -> Any:
        plain = _by_the_book(outcome)
        seats = self.winners(_with_outcome(state, plain), plain)
        if isinstance(seats, Iterable):
            seats = tuple(seats)
        require(seats, tuple[Seat, ...], "The result of winners", len(state.players))
        return _overruled(plain, tuple(sorted({*seats})))


def _overruled(plain: Any, winners: tuple[int, ...]) -> Any:
    if winners == plain.winners:
        return plain
    return changed(plain, winners=winners, overruled=plain.winners)


def _retold(events: Iterable[Any], winners: tuple[int, ...]) -> tuple[Any, ...]:
    """The events, with these winners in any that tells of the outcome."""
    return tuple(
        changed(event, outcome=_overruled(_by_the_book(event.outcome), winners))
        if isinstance(getattr(event, "outcome", None), BaseOutcome)
        else event
        for event in events
    )


def _by_the_book(outcome: Any) -> Any:
    if outcome.overruled is None:
        return outcome
    return changed(outcome, winners=outcome.overruled, overruled=None)


def _held(state: Any) -> Any:
    """The outcome that a game's last phase holds."""
    return getattr(getattr(state, "phase", None), "outcome", None)


def _with_outcome(state: Any, outcome: Any) -> Any:
    if _held(state) is None:
        return state
    return changed(state, phase=changed(state.phase, outcome=outcome))


@attrs.frozen(eq=False, repr=False)
class Proclaiming:
    """Tells everyone who has won, where the game below would tell them something else."""

    below: Parts
    original: Parts
    """The game that was varied."""

    def view(self, state: Any, seat: int | None) -> Any:
        view, winners = self.below.view(state, seat), self._winners(state)
        return view if winners is None else changed(view, house_winners=winners)

    def resample(self, view: Any, rng: Random) -> Any:
        """An ending may rest on secrets, so they are drawn again until they give the view's."""
        for _ in range(_MOST_RESAMPLES):
            state = self.below.resample(view, rng)
            if view.house_winners is None and self._winners(state) is None:
                break
            if (outcome := self.below.outcome(state)) and outcome.winners == view.house_winners:
                break
        return state

    def perform(self, state: Any, action: Any) -> Any:
        after, events = self.below.perform(state, action)
        winners = self._winners(after)
        return after, events if winners is None else _retold(events, winners)

    def prompt(self, view: Any) -> str:
        return self.news(view) or self.below.prompt(view)

    @staticmethod
    def news(view: Any) -> str | None:
        winners = view.house_winners
        return None if winners is None else plain_ending(BaseOutcome(winners), view.players)

    def _winners(self, state: Any) -> tuple[int, ...] | None:
        if (outcome := self.below.outcome(state)) is None:
            return None
        usual = self.original.outcome(state)
        return None if usual and usual.winners == outcome.winners else tuple(outcome.winners)
