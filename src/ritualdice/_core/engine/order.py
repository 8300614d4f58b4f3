"""The order of play: a table from each phase to its stage, and what follows from it."""

from collections.abc import Iterable
from typing import Any

import attrs

from ..basics.english import shown
from ..basics.errors import InvalidInput, Refusal
from ..values.chance import Chance, Rolled
from ..values.turns import not_your_turn, wrong_phase
from .stages import Asks, Ends, Stage, Throws, Verb, allowed, as_step, every_action, its_seat

AnyVerb = Verb[Any, Any, Any]
_NO_VERBS: dict[type, AnyVerb] = {}


class OrderOfPlay:
    """A game's stages and verbs, filed by phase. The state has its phase in a field of that name.

    Its methods are the game's functions of the same names, and check nothing. A seat's listing is
    the stage's ``options`` and then each verb's, in the order in which the verbs were given.
    """

    __slots__ = ("_asks", "_ends", "_listing", "_seat_verbs", "_throws", "_verbs", "stages")

    stages: tuple[Stage, ...]
    """The entries, as they were given."""

    def __init__(self, *stages: Stage) -> None:
        self.stages = require_stages(stages, "An order of play", Asks, Throws, Ends, Verb)
        self._asks = {p: s for s in stages if isinstance(s, Asks) for p in s.phases}
        self._throws = {p: s for s in stages if isinstance(s, Throws) for p in s.phases}
        self._ends = {s.during for s in stages if isinstance(s, Ends)}
        phases = [p for s in stages if not isinstance(s, Verb) for p in s.phases]
        if twice := [phase for phase in phases if phases.count(phase) > 1]:
            raise InvalidInput(f"The phase {twice[0].__name__} has two stages.")
        self._verbs: dict[type, dict[type, AnyVerb]] = {phase: {} for phase in self._asks}
        for verb in verbs_in(stages):
            for phase in verb.phases:
                if phase not in self._asks:
                    raise InvalidInput(
                        f"{verb.action.__name__} is played during {phase.__name__}, "
                        "which has no Asks."
                    )
                self._verbs[phase][verb.action] = verb
        self._seat_verbs = {
            phase: self._verbs[phase]
            for phase, asks in self._asks.items()
            if asks.who is its_seat and asks.refuse_turn is None
        }
        self._listing = {
            phase: tuple(
                verb
                for verb in verbs.values()
                if verb.options is not unlisted and (verb.options or not self._asks[phase].options)
            )
            for phase, verbs in self._verbs.items()
        }

    def __reduce__(self) -> tuple[type, tuple[Stage, ...]]:
        return type(self), self.stages

    def __eq__(self, other: object) -> bool:
        return self.stages == other.stages if isinstance(other, OrderOfPlay) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.stages)

    def awaiting(self, state: Any) -> tuple[int, ...]:
        """The seats that the game is waiting on."""
        phase = state.phase
        asks = self._asks.get(type(phase))
        if asks is None:
            return ()
        return (phase.seat,) if asks.who is its_seat else asks.who(state, phase)

    def chance(self, state: Any) -> Chance | None:
        """What must be rolled or drawn now."""
        if type(state.phase) in self._throws:
            return self._throws[type(state.phase)].dice(state, state.phase)
        return None

    def outcome(self, state: Any) -> Any:
        """How the game ended, or ``None``."""
        return state.phase.outcome if type(state.phase) in self._ends else None

    def options(self, state: Any, seat: int) -> tuple[Any, ...]:
        """What to list for a seat."""
        phase = state.phase
        if (asks := self._asks.get(type(phase))) is None:
            return ()
        listed = () if asks.options is None else asks.options(state, phase, seat)
        if not (verbs := self._listing[type(phase)]):
            return listed
        is_awaited = None
        for verb in verbs:
            if verb.in_turn:
                if is_awaited is None:
                    is_awaited = seat in asks.who(state, phase)
                if not is_awaited:
                    continue
            if verb.options is None:
                listed += allowed(verb, state, every_action(verb.action, seat, len(state.players)))
            else:
                listed += tuple(verb.options(state, phase, seat))
        return listed

    def refuse(self, state: Any, action: Any) -> Refusal | None:
        """Why an action is not allowed: its phase, then its turn, then its own rule."""
        phase = state.phase
        # The commonest case first: a verb of the one seat that the phase names.
        verb = self._seat_verbs.get(type(phase), _NO_VERBS).get(type(action))
        if verb is not None and action.seat == phase.seat:
            return None if verb.refuse is None else verb.refuse(state, phase, action)
        if (asks := self._asks.get(type(phase))) is None:
            return wrong_phase(action, "the game is not waiting on a player")
        if (verb := self._verbs[type(phase)].get(type(action))) is None:
            if asks.refuse_other is not None:
                return asks.refuse_other(state, phase, action)
            return wrong_phase(action, asks.now)
        if verb.in_turn:
            if asks.refuse_turn is not None:
                if (refusal := asks.refuse_turn(state, phase, action)) is not None:
                    return refusal
            elif action.seat not in (awaited := asks.who(state, phase)):
                return not_your_turn(state, action, awaited)
        return None if verb.refuse is None else verb.refuse(state, phase, action)

    def perform(self, state: Any, action: Any) -> tuple[Any, tuple[Any, ...]]:
        """The next state and its events."""
        phase = state.phase
        stage: AnyVerb | Throws[Any, Any]
        if type(action) is Rolled and type(phase) in self._throws:
            stage = self._throws[type(phase)]
        else:
            try:
                stage = self._verbs[type(phase)][type(action)]
            except KeyError:
                stage = self._borrowed(action)
        step = stage.perform(state, phase, action)
        return step if type(step) is tuple and step and type(step[-1]) is tuple else as_step(step)

    def stand_in(self, state: Any, seat: int) -> Any:
        """The most passive action of an awaited seat."""
        choose = self._asks[type(state.phase)].stand_in
        return choose(state, state.phase, seat) if choose else self.options(state, seat)[0]

    def _borrowed(self, action: Any) -> AnyVerb:
        """A variant's own ``refuse`` or ``perform`` may take a verb outside the verb's phases."""
        for verb in reversed(verbs_in(self.stages)):
            if verb.action is type(action):
                return verb
        raise InvalidInput(
            f"This game has no rule for {shown(action)} here. If variants are stacked, each "
            "perform must call that of the variant below it."
        )


def verbs_in(stages: Iterable[Stage]) -> list[AnyVerb]:
    """Every verb among some stages, each with its phases. An `Asks` may hold verbs of its own."""
    verbs: list[AnyVerb] = []
    for stage in stages:
        if isinstance(stage, Asks):
            for verb in require_stages(stage.verbs, "verbs", Verb):
                if verb.phases and not {*stage.phases} <= {*verb.phases}:
                    raise InvalidInput(
                        f"{verb.action.__name__} is played during another phase than the Asks "
                        "that holds it. Leave out its during."
                    )
                verbs.append(attrs.evolve(verb, during=stage.during))
        elif isinstance(stage, Verb):
            if not stage.phases:
                raise InvalidInput(f"Say during which phase {stage.action.__name__} is played.")
            verbs.append(stage)
    return verbs


def unlisted(state: object, phase: object, seat: int) -> tuple[()]:
    """The ``options`` of a verb that is never listed."""
    return ()


def require_stages(stages: Iterable[Any], name: str, *kinds: type) -> tuple[Any, ...]:
    """The stages as a tuple, if each is of one of these kinds."""
    if not isinstance(stages, Iterable):
        raise InvalidInput(f"{name} must be a list, not {shown(stages)}.")
    given = tuple(stages)
    for stage in given:
        if not isinstance(stage, kinds):
            wanted = ", ".join(kind.__name__ for kind in kinds)
            raise InvalidInput(f"{name} can hold only {wanted}, not {shown(stage)}.")
    return given
