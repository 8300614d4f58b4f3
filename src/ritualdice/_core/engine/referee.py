"""The checks that stand between a caller and a game's parts."""

from collections.abc import Callable, Container
from random import Random
from typing import Any

from ..basics.english import named, shown
from ..basics.errors import IllegalAction, InvalidInput, Refusal
from ..shapes.annotations import is_library_class
from ..shapes.checks import as_int, fault_finder, require, require_type
from ..shapes.faults import Fault
from ..shapes.marks import Seat
from ..shapes.shapes import members_of
from ..values.chance import Rolled, roll_problem
from ..values.copying import changed
from ..values.refusals import Common
from .parts import Parts
from .stages import Asks
from .subclasses import extends, raised


class Referee:
    """Calls a game's parts only with its own state, a real seat and a well-formed action."""

    __slots__ = ("_asking", "_fault_finders", "_state_type", "parts", "verbs")

    def __init__(self, parts: Parts) -> None:
        self.parts, self._state_type = parts, parts.state_type
        self.verbs = members_of(parts.action_type)
        self._asking = _asking_phases(parts)
        # A user's verbs are compiled now, so that one that cannot work is refused at once.
        self._fault_finders: dict[type, Callable[[Any, int], Fault | None]] = {
            verb: self._on_first_use if is_library_class(verb) else fault_finder(verb)
            for verb in self.verbs
        }

    def legal_actions(self, state: Any, seat: int) -> tuple[Any, ...]:
        parts = self.parts
        if type(state) is not self._state_type:
            state = self.own(state, self._state_type)
        if type(seat) is not int or not 0 <= seat < len(state.players):
            seat = real_seat(state, seat)
        is_asking = self._asking and type(state.phase) in self._asking
        if not is_asking and (parts.chance(state) is not None or parts.outcome(state) is not None):
            return ()
        return parts.options(state, seat)

    def check(self, state: Any, action: Any) -> Refusal | None:
        parts = self.parts
        if type(state) is not self._state_type:
            state = self.own(state, self._state_type)
        is_asking = self._asking and type(state.phase) in self._asking
        due = None if is_asking else parts.chance(state)
        if type(action) is Rolled:
            if due is None:
                return Common.GAME_OVER() if parts.outcome(state) else Common.NO_ROLL_DUE()
            problem = roll_problem(due, action.values)
            return None if problem is None else Common.IMPOSSIBLE_ROLL(chance=due, fault=problem)
        find_fault = self._fault_finders.get(type(action))
        if find_fault is None or find_fault(action, len(state.players)):
            return self.malformed(action, len(state.players))
        if due is not None:
            return Common.ROLL_DUE(chance=due)
        if not is_asking and parts.outcome(state) is not None:
            return Common.GAME_OVER()
        refusal = parts.refuse(state, action)
        if refusal is None or isinstance(refusal, Refusal):
            return refusal
        raise InvalidInput(f"refuse must give a Refusal or None, not {shown(refusal)}.")

    def unfold(self, state: Any, action: Any) -> tuple[Any, tuple[Any, ...]]:
        """The next state, and the events of every audience."""
        if type(state) is not self._state_type:
            state = self.own(state, self._state_type)
        if (refusal := self.check(state, action)) is not None:
            raise IllegalAction(refusal)
        if type(action) is Rolled or not action.words:
            return self.parts.perform(state, action)
        after, events = self.parts.perform(state, action)
        return after, _with_words(events, action.words, len(state.players))

    def stand_in(self, state: Any, seat: int, rng: Random) -> Any:
        parts, state = self.parts, self.own(state, self._state_type)
        seat, awaited = real_seat(state, seat), parts.awaiting(state)
        require_type(rng, Random, "rng")
        if seat not in awaited:
            raise InvalidInput(
                f"Only an awaited seat has a stand-in. The game is waiting on "
                f"{named(awaited, state.players)}, not on {state.players[seat]}."
            )
        passive = parts.stand_in(state, seat)
        if parts.disguise is None:
            return passive
        if parts.refuse(state, drawn := parts.disguise(state, passive, rng)) is None:
            return drawn
        alike = [action for action in parts.options(state, seat) if type(action) is type(passive)]
        return rng.choice(alike or [passive])

    def malformed(self, action: object, seats: int) -> Refusal | None:
        """Why something is no action of this game, at a table of this size."""
        if type(action) not in self._fault_finders:
            return Common.UNKNOWN_ACTION(game=self.parts.name, action=shown(action))
        if (fault := self._fault_finders[type(action)](action, seats)) is None:
            return None
        reason = Common.BAD_SEAT if fault.is_seat else Common.MALFORMED
        at_fault = {"field": fault.fields[0]} if fault.fields else {}
        return reason(fault=fault.about(type(action).__name__), **at_fault)

    def own(self, value: Any, cls: type) -> Any:
        """Rules, a state or a view of this game, of a variant of it, or of the game it varies."""
        if type(value) is cls:
            return value
        rules_type = self.parts.rules_type
        rules = value if cls is rules_type else getattr(value, "rules", None)
        is_of_variant = extends(value, cls) and isinstance(rules, rules_type)
        return value if is_of_variant else self.adopted(value, cls)

    def adopted(self, value: object, cls: type) -> Any:
        """Rules, a state or a view of the game that this one varies, as this game's own class."""
        if (own := raised(value, cls, self.parts.rules_type)) is not None:
            return own
        if extends(value, cls):
            raise InvalidInput(
                f"The game {self.parts.name} cannot keep the switches or the state of another "
                "variant. Pass that variant as the game."
            )
        raise InvalidInput(
            f"The game {self.parts.name} needs its own {cls.__name__}, not {shown(value)}."
        )

    def _on_first_use(self, action: Any, seats: int) -> Fault | None:
        self._fault_finders[type(action)] = fault_finder(type(action))
        return self._fault_finders[type(action)](action, seats)


def real_seat(state: Any, seat: int) -> int:
    """The seat as a plain number, if the table has it."""
    require(seat := as_int(seat), Seat, "seat", len(state.players))
    return seat


def _asking_phases(parts: Parts) -> Container[type]:
    """Phases in which no roll is due and the game is not over, so that neither need be asked."""
    order = parts.order
    if (parts.chance, parts.outcome) != (order.chance, order.outcome):
        return ()
    return {phase for stage in order.stages if isinstance(stage, Asks) for phase in stage.phases}


def _with_words(events: tuple[Any, ...], words: str, seats: int) -> tuple[Any, ...]:
    """Put an action's narration into the first event that each listener gets."""
    untold = {*range(seats), None}
    told = []
    for event in events:
        listeners = {listener for listener in untold if listener in event.audience}
        told.append(changed(event, words=words) if listeners else event)
        untold -= listeners
    return tuple(told)
