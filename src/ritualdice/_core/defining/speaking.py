"""The layers that give a variant stages of its own: verbs, interruptions and rolls.

An `OrderOfPlay` plays their verbs, as it plays those of a whole game.
"""

import functools
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any

import attrs

from ..basics.english import named
from ..basics.errors import InvalidInput, Refusal
from ..shapes.checks import require
from ..shapes.marks import Seat
from ..values.chance import Chance, Rolled
from ..values.turns import not_your_turn, waiting, wrong_phase
from .layers import fitting
from .order import AnyVerb, OrderOfPlay, verbs_in
from .parts import Parts
from .stages import Asks, Ends, Throws, allowed, as_step, every_action
from .talk import Say
from .wording import listed_prompt

_OUT_OF_PHASE = "the game is at another stage"


@attrs.frozen(eq=False, repr=False)
class Speaking:
    """Adds verbs, or replaces them."""

    below: Parts
    order: OrderOfPlay
    verbs: Mapping[type, Sequence[type]]
    """For each phase, the actions that `order` plays."""
    new_actions: frozenset[type]

    @classmethod
    def over(cls, below: Parts, verbs: Sequence[AnyVerb], old: Iterable[type]) -> "Speaking":
        by_phase: dict[type, list[type]] = {}
        for verb in verbs:
            for phase in verb.phases:
                by_phase.setdefault(phase, []).append(verb.action)
        who, turn = functools.partial(_awaited, below), functools.partial(_refuse_turn, below)
        listing = [
            attrs.evolve(v, options=functools.partial(_tried, below, v))
            if v.action in old and v.options is None
            else v
            for v in verbs
        ]
        order = OrderOfPlay(*(Asks(p, who=who, refuse_turn=turn) for p in by_phase), *listing)
        return cls(below, order, by_phase, frozenset(v.action for v in verbs) - {*old})

    def options(self, state: Any, seat: int) -> tuple[Any, ...]:
        listed: tuple[Any, ...] = self.below.options(state, seat)
        if not (verbs := self._open(state)):
            return listed
        own = self.order.options(state, seat)
        for verb in verbs:
            # A verb that is replaced keeps its place in the list.
            place = next((n for n, old in enumerate(listed) if type(old) is verb), len(listed))
            later = [action for action in listed[place:] if type(action) is not verb]
            listed = (*listed[:place], *(a for a in own if type(a) is verb), *later)
        return listed

    def refuse(self, state: Any, action: Any) -> Refusal | None:
        if type(action) in self._open(state):
            return self.order.refuse(state, action)
        if type(action) in self.new_actions:
            asking = _interruption(self.below, state)
            return wrong_phase(action, asking.asks.now if asking else _OUT_OF_PHASE)
        refusal: Refusal | None = self.below.refuse(state, action)
        return refusal

    def perform(self, state: Any, action: Any) -> Any:
        is_own = type(action) in self._open(state)
        return (self.order if is_own else self.below).perform(state, action)

    def _open(self, state: Any) -> Sequence[type]:
        """A verb that came with an interruption is open during it, and any other is not."""
        verbs = self.verbs.get(type(state.phase), ())
        if not verbs or not (interruptions := self.below.lineage.interruptions):
            return verbs
        if asking := _interruption(self.below, state):
            return [verb for verb in verbs if verb in asking.new_actions or verb is Say]
        return [verb for verb in verbs if not any(verb in i.new_actions for i in interruptions)]


def _awaited(below: Parts, state: Any, phase: object) -> Any:
    return below.awaiting(state)


def _refuse_turn(below: Parts, state: Any, phase: object, action: Any) -> Refusal | None:
    """The seat must be awaited. If it is not, a replaced verb is refused in its stage's words."""
    if action.seat in (awaited := below.awaiting(state)):
        return None
    stages = below.order.stages if below.order else ()
    if any(v.action is type(action) and type(phase) in v.phases for v in verbs_in(stages)):
        (asks,) = (s for s in stages if isinstance(s, Asks) and type(phase) in s.phases)
        if asks.refuse_turn and (refusal := asks.refuse_turn(state, phase, action)):
            return refusal
    return not_your_turn(state, action, awaited)


def _tried(below: Parts, verb: AnyVerb, state: Any, phase: object, seat: int) -> tuple[Any, ...]:
    """A replaced verb is listed by trying what the old one listed, and whatever else can be."""
    old = [action for action in below.options(state, seat) if type(action) is verb.action]
    tried = dict.fromkeys([*old, *every_action(verb.action, seat, len(state.players))])
    return allowed(verb, state, tried)


def _named_by(who: Callable[[Any, Any], Any], state: Any, phase: object) -> Any:
    seats = who(state, phase)
    seats = tuple(seats) if isinstance(seats, Iterable) else seats
    require(seats, tuple[Seat, ...], "The result of who", len(state.players))
    return seats


def _interruption(game: Parts, state: Any) -> "Asking | None":
    return next((asking for asking in game.lineage.interruptions if asking.is_due(state)), None)


@attrs.frozen(eq=False, repr=False)
class Asking:
    """Interrupts a phase for as long as an `Asks` names anyone."""

    below: Parts
    asks: Asks[Any, Any]
    order: OrderOfPlay
    new_actions: frozenset[type]

    @classmethod
    def over(cls, below: Parts, asks: Asks[Any, Any], new: frozenset[type]) -> "Asking":
        for stage in below.order.stages if below.order else ():
            if isinstance(stage, Throws | Ends) and (shut := {*stage.phases} & {*asks.phases}):
                raise InvalidInput(
                    f"Nobody can be asked during {shut.pop().__name__}, which is a roll or the "
                    "end of the game. Interrupt the phase before it."
                )
        who = functools.partial(_named_by, asks.who)
        return cls(below, asks, OrderOfPlay(attrs.evolve(asks, who=who)), new)

    def is_due(self, state: Any) -> bool:
        return bool(
            self.order.awaiting(state)
            and self.below.chance(state) is None
            and self.below.outcome(state) is None
        )

    def awaiting(self, state: Any) -> tuple[int, ...]:
        return (self.order if self.is_due(state) else self.below).awaiting(state)

    def options(self, state: Any, seat: int) -> tuple[Any, ...]:
        return (self.order if self.is_due(state) else self.below).options(state, seat)

    def refuse(self, state: Any, action: Any) -> Refusal | None:
        if self._plays(state, action):
            return self.order.refuse(state, action)
        if type(action) in self.new_actions:
            return wrong_phase(action, _OUT_OF_PHASE)
        refusal: Refusal | None = self.below.refuse(state, action)
        return refusal

    def perform(self, state: Any, action: Any) -> Any:
        return (self.order if self._plays(state, action) else self.below).perform(state, action)

    def stand_in(self, state: Any, seat: int) -> Any:
        if self.is_due(state):
            return self.order.stand_in(state, seat)
        below = self.below
        return below.stand_in(state, seat) if below.stand_in else below.options(state, seat)[0]

    def period(self, state: Any) -> Hashable:
        return self.below.period and self.below.period(state), self.is_due(state)

    def odds(self, game: object, view: Any) -> Any:
        return self.below.odds(game, view) if self.below.odds and not self.news(view) else {}

    def prompt(self, view: Any) -> str:
        if (state := self._due_for(view)) is None:
            return self.below.prompt(view)  # type: ignore[no-any-return]
        listed = () if view.seat is None else self.order.options(state, view.seat)
        return f"{self._now()}. {listed_prompt(view, listed)}"

    def news(self, view: Any) -> str | None:
        if self._due_for(view) is None:
            return None
        return f"{self._now()}: {named(view.awaiting, view.players)} to play."

    def _plays(self, state: Any, action: Any) -> bool:
        return type(action) not in (Say, Rolled) and self.is_due(state)

    def _due_for(self, view: Any) -> Any:
        """Someone is awaited, so the game is not over, whatever the made-up secrets would say."""
        state = fitting(self.below, view) if view.awaiting else None
        return state if state is not None and self.order.awaiting(state) else None

    def _now(self) -> str:
        return self.asks.now[:1].upper() + self.asks.now[1:]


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
            return as_step(throws.perform(state, state.phase, action))
        return self.below.perform(state, action)

    def prompt(self, view: Any) -> str:
        state = None if view.awaiting else fitting(self.below, view)
        return waiting(view) if state and self._due(state) else self.below.prompt(view)

    def _due(self, state: Any) -> Throws[Any, Any] | None:
        phase = state.phase
        for throws in self.rolls:
            if type(phase) in throws.phases and throws.dice(state, phase) is not None:
                return throws
        return None
