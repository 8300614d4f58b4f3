"""The layers that a variant puts over a game's functions. Each leaves the rest to the game below.

They are values, not closures, so that a variant can be compared and pickled.
"""

from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any

import attrs

from ..basics.english import shown
from ..basics.errors import InvalidInput, Refusal
from ..shapes.checks import require
from ..shapes.marks import Seat
from ..values.bases import BaseState
from ..values.chance import Chance, Rolled
from ..values.copying import changed, lifted
from ..values.turns import not_your_turn, waiting, wrong_phase
from .parts import Parts
from .stages import Step, Throws, Verb, allowed, every_action
from .wording import listed_prompt, offers


@attrs.frozen(eq=False, repr=False)
class Filtered:
    """Lists only what a new ``refuse`` allows."""

    below: Parts

    def options(self, state: Any, seat: int) -> tuple[Any, ...]:
        refuse = self.below.refuse
        return tuple([a for a in self.below.options(state, seat) if refuse(state, a) is None])


@attrs.frozen(eq=False, repr=False)
class Lifting:
    """Gives the variant's own classes, where the game below gives their bases."""

    below: Parts

    def start(self, players: tuple[str, ...], rules: Any) -> Any:
        return lifted(self.below.start(players, rules), self.below.state_type)

    def view(self, state: Any, seat: int | None) -> Any:
        return lifted(self.below.view(state, seat), self.below.view_type, state)

    def resample(self, view: Any, rng: Random) -> Any:
        return lifted(self.below.resample(view, rng), self.below.state_type, view)


@attrs.frozen(eq=False, repr=False)
class Speaking:
    """Adds verbs, or replaces them."""

    below: Parts
    verbs: Mapping[type, Mapping[type, Verb[Any, Any, Any]]]
    """For each phase, the verb of each action."""
    new_actions: frozenset[type]

    def options(self, state: Any, seat: int) -> tuple[Any, ...]:
        listed: tuple[Any, ...] = self.below.options(state, seat)
        for verb in self.verbs.get(type(state.phase), {}).values():
            old = [action for action in listed if type(action) is verb.action]
            now = self._listing(verb, state, seat, old)
            # A verb that is replaced keeps its place in the list.
            place = listed.index(old[0]) if old else len(listed)
            later = [action for action in listed[place:] if type(action) is not verb.action]
            listed = (*listed[:place], *now, *later)
        return listed

    def _listing(
        self, verb: Verb[Any, Any, Any], state: Any, seat: int, old: list[Any]
    ) -> Iterable[Any]:
        if verb.in_turn and seat not in self.below.awaiting(state):
            return ()
        if verb.options is not None:
            return verb.options(state, state.phase, seat)
        tried = dict.fromkeys([*old, *every_action(verb.action, seat, len(state.players))])
        return allowed(verb, state, tried)

    def refuse(self, state: Any, action: Any) -> Refusal | None:
        if (verb := self._verb(state, action)) is None:
            if type(action) in self.new_actions:
                return wrong_phase(action, "the game is at another stage")
            refusal: Refusal | None = self.below.refuse(state, action)
            return refusal
        if verb.in_turn and action.seat not in (awaited := self.below.awaiting(state)):
            return not_your_turn(state, action, awaited)
        refusal = None if verb.refuse is None else verb.refuse(state, state.phase, action)
        if not isinstance(refusal, Refusal | None):
            raise InvalidInput(f"refuse must give a Refusal or None, not {shown(refusal)}.")
        return refusal

    def perform(self, state: Any, action: Any) -> Any:
        if (verb := self._verb(state, action)) is None:
            return self.below.perform(state, action)
        return _as_step(verb.perform(state, state.phase, action))

    def _verb(self, state: Any, action: Any) -> Verb[Any, Any, Any] | None:
        return self.verbs.get(type(state.phase), {}).get(type(action))


@attrs.frozen(eq=False, repr=False)
class Rolling:
    """Interrupts phases with rolls."""

    below: Parts
    rolls: tuple[Throws[Any, Any], ...]

    def chance(self, state: Any) -> Chance | None:
        throws = self._due(state)
        return throws.dice(state, state.phase) if throws else self.below.chance(state)

    def awaiting(self, state: Any) -> tuple[int, ...]:
        return () if self._due(state) else self.below.awaiting(state)

    def outcome(self, state: Any) -> Any:
        return None if self._due(state) else self.below.outcome(state)

    def perform(self, state: Any, action: Any) -> Any:
        if type(action) is Rolled and (throws := self._due(state)):
            return _as_step(throws.perform(state, state.phase, action))
        return self.below.perform(state, action)

    def _due(self, state: Any) -> Throws[Any, Any] | None:
        phase = state.phase
        for throws in self.rolls:
            if type(phase) in throws.phases and throws.dice(state, phase) is not None:
                return throws
        return None


def _as_step(result: Any) -> Step:
    match result:
        case (BaseState() as state, [*events]):
            return state, tuple(events)
    raise InvalidInput("perform must give the next state and a tuple of events: state, (event,).")


@attrs.frozen(eq=False, repr=False)
class Ending:
    """Stops play once a new ``outcome`` says that the game is over."""

    below: Parts

    def chance(self, state: Any) -> Chance | None:
        return None if self.below.outcome(state) else self.below.chance(state)

    def awaiting(self, state: Any) -> tuple[int, ...]:
        return () if self.below.outcome(state) else self.below.awaiting(state)


@attrs.frozen(eq=False, repr=False)
class Awaiting:
    """Keeps a view's awaited seats true, where a variant changes whom the game waits on."""

    below: Parts

    def view(self, state: Any, seat: int | None) -> Any:
        view, awaited = self.below.view(state, seat), self.below.awaiting(state)
        return view if view.awaiting == awaited else changed(view, awaiting=awaited)


@attrs.frozen(eq=False, repr=False)
class Judging:
    """Changes who wins: in the outcome, and wherever the last phase and the events repeat it."""

    below: Parts
    winners: Callable[[Any, Any], Iterable[int]]

    def outcome(self, state: Any) -> Any:
        outcome = self.below.outcome(state)
        if outcome is None or _holds_outcome(state):
            return outcome
        return self._judged(state, outcome)

    def perform(self, state: Any, action: Any) -> Any:
        after, events = self.below.perform(state, action)
        if (outcome := self.below.outcome(after)) is None:
            return after, events
        judged = self._judged(after, outcome)
        told = [
            changed(e, outcome=judged) if getattr(e, "outcome", None) == outcome else e
            for e in events
        ]
        return _with_outcome(after, judged), tuple(told)

    def faults(self, state: Any) -> Iterable[str]:
        outcome = state.phase.outcome if _holds_outcome(state) else None
        if outcome is None or outcome.overruled is None:
            yield from self.below.faults(state)
        elif found := list(self.below.faults(_with_outcome(state, _by_the_book(outcome)))):
            yield from found
        elif outcome != self._judged(state, outcome):
            yield "The winners are not the ones that this variant gives."

    def _judged(self, state: Any, outcome: Any) -> Any:
        plain = _by_the_book(outcome)
        seats = self.winners(_with_outcome(state, plain), plain)
        if isinstance(seats, Iterable):
            seats = tuple(seats)
        require(seats, tuple[Seat, ...], "The result of winners", len(state.players))
        winners = tuple(sorted({*seats}))
        if winners == plain.winners:
            return plain
        return changed(plain, winners=winners, overruled=plain.winners)


def _by_the_book(outcome: Any) -> Any:
    if outcome.overruled is None:
        return outcome
    return changed(outcome, winners=outcome.overruled, overruled=None)


def _holds_outcome(state: Any) -> bool:
    return hasattr(getattr(state, "phase", None), "outcome")


def _with_outcome(state: Any, outcome: Any) -> Any:
    if not _holds_outcome(state):
        return state
    return changed(state, phase=changed(state.phase, outcome=outcome))


@attrs.frozen(eq=False, repr=False)
class Following:
    """Keeps the stand-in and the prompt in step with what a variant lists."""

    below: Parts
    original: Parts
    """The game that was varied, whose listing its prompt speaks of."""

    def stand_in(self, state: Any, seat: int) -> Any:
        below = self.below
        if below.stand_in is not None and seat in self.original.awaiting(state):
            action = below.stand_in(state, seat)
            if below.refuse(state, action) is None:
                return action
        for action in below.options(state, seat):
            return action
        raise InvalidInput(f"{state.players[seat]} is awaited, but this variant lists no action.")

    def prompt(self, view: Any) -> str:
        usual: Callable[[Any], str] = self.below.prompt
        try:
            # A seat's listing never depends on a secret, so any state that fits the view gives it.
            state = self.below.resample(view, Random(0))
        except NotImplementedError:
            return usual(view)
        if view.awaiting:
            return usual(view) if view.seat is None else self._offer(view, state, usual(view))
        if self.below.chance(state) is not None:
            return waiting(view)
        if (ending := self.original.outcome(state)) and ending == self.below.outcome(state):
            return usual(view)
        return "The game is over."  # A new outcome may turn on a secret, so no winner is named.

    def _offer(self, view: Any, state: Any, usual: str) -> str:
        now = self.below.options(state, view.seat)
        before = {*self.original.options(state, view.seat)}
        if before == {*now}:
            return usual
        if before and before < {*now}:
            return f"{usual} You may also: {offers(view, [a for a in now if a not in before])}."
        return listed_prompt(view, now)
