"""The one protocol that every game follows."""

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, Self, TypeAlias, TypeVar

import attrs

from ..basics.english import named, shown
from ..basics.errors import IllegalAction, InvalidInput, Refusal
from ..basics.names import printable
from ..notation.choices import Choices
from ..notation.reading import read_action
from ..notation.writing import usage, write_action, write_field
from ..shapes.checks import fault_finder, players_problem, require, require_type
from ..shapes.marks import Name, Seat
from ..shapes.shapes import Fault, members_of, tag_of
from ..values.bases import BaseAction, BaseEvent, BaseOutcome, BaseRules, BaseState, BaseView
from ..values.chance import Chance, Rolled, roll_problem
from ..values.refusals import Common

R = TypeVar("R", bound=BaseRules)
S = TypeVar("S", bound=BaseState)
V = TypeVar("V", bound=BaseView)
A = TypeVar("A", bound=BaseAction)
E = TypeVar("E", bound=BaseEvent)
O = TypeVar("O", bound=BaseOutcome)  # noqa: E741


@attrs.frozen(kw_only=True, repr=False)
class Game(Generic[R, S, V, A, E, O]):
    """A game as pure functions, generic in its Rules, State, View, Action, Event and Outcome.

    An author supplies the types and the functions below. `Game` guards them: they are called only
    with this game's state, a real seat, and a well-formed action. ``start`` is `new_game` after
    its checks, and ``awaiting``, ``chance``, ``view``, ``outcome``, ``resample``, ``summary``,
    ``prompt`` and ``describe`` are behind the methods of the same names. So is ``stand_in``,
    which is the first legal action if it is left out.
    """

    name: str
    """The name that saves carry."""
    player_counts: range
    """How many may play. Some switches narrow this."""
    rules_type: type[R]
    """The class of the switches."""
    state_type: type[S]
    """The class of the state."""
    view_type: type[V]
    """The class of a view."""
    action_type: object
    """The union of the actions."""
    event_type: object
    """The union of the events."""
    options: Callable[[S, int], tuple[A, ...]]
    """What to list for a seat. It is not asked during a roll or after the end."""
    refuse: Callable[[S, A], Refusal | None]
    """Why a seat's action is not allowed. It is not asked during a roll or after the end."""
    perform: Callable[[S, A | Rolled], tuple[S, tuple[E, ...]]]
    """The next state and its events, for an allowed action or a possible roll."""
    faults: Callable[[S], Iterable[str]]
    """Each way in which a well-typed state is impossible, such as a piece too many."""
    _start: Callable[[tuple[str, ...], R], S]
    _awaiting: Callable[[S], tuple[int, ...]]
    _chance: Callable[[S], Chance | None]
    _view: Callable[[S, int | None], V]
    _outcome: Callable[[S], O | None]
    _resample: Callable[[V, Random], S]
    _stand_in: Callable[[S, int], A] | None = None
    _summary: Callable[[V], str]
    _prompt: Callable[[V], str]
    _describe: Callable[[E, Sequence[str]], str]
    _verbs: Mapping[type[Any], Callable[[Any, int], Fault | None]] = attrs.field(
        init=False, eq=False
    )

    @_verbs.default
    def _compile_verbs(self) -> Mapping[type[Any], Callable[[Any, int], Fault | None]]:
        require(self.name, Name, "A game's name")
        return {cls: fault_finder(cls) for cls in members_of(self.action_type)}

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        parts = {str(f.alias): getattr(self, f.name) for f in attrs.fields(Game) if f.init}
        return functools.partial(type(self), **parts), ()

    @property
    def forms(self) -> Mapping[str, str]:
        """Each verb with its form in the notation, such as ``move SOURCE TARGET``."""
        return {tag_of(cls): usage(cls) for cls in self._verbs}

    def variant(
        self,
        name: str,
        *,
        options: Callable[[S, int], tuple[A, ...]] | None = None,
        refuse: Callable[[S, A], Refusal | None] | None = None,
        perform: Callable[[S, A | Rolled], tuple[S, tuple[E, ...]]] | None = None,
        faults: Callable[[S], Iterable[str]] | None = None,
    ) -> Self:
        """This game under a new name, with some of its functions replaced."""
        if name == self.name:
            raise InvalidInput(
                f"A variant needs a name of its own: saves tell {name!r} by its name."
            )
        return attrs.evolve(
            self,
            name=name,
            options=options or self.options,
            refuse=refuse or self.refuse,
            perform=perform or self.perform,
            faults=faults or self.faults,
        )

    def new_game(self, players: Sequence[str], rules: R | None = None) -> S:
        """The first state, for players with distinct names. Without `rules` the defaults hold."""
        is_sequence = isinstance(players, Sequence) and not isinstance(players, str | bytes | range)
        names: Any = tuple(players) if is_sequence else players
        if problem := players_problem(names, self.player_counts):
            raise InvalidInput(problem)
        rules = self.rules_type() if rules is None else rules
        self._require(rules, self.rules_type)
        return self._start(names, rules)

    def awaiting(self, state: S) -> tuple[int, ...]:
        """The seats that the game is waiting on; none during a roll and at the end."""
        if type(state) is not self.state_type:
            self._require(state, self.state_type)
        return self._awaiting(state)

    def chance(self, state: S) -> Chance | None:
        """What must be rolled or drawn now, if anything."""
        if type(state) is not self.state_type:
            self._require(state, self.state_type)
        return self._chance(state)

    def outcome(self, state: S) -> O | None:
        """How the game ended, or ``None`` while it goes on."""
        if type(state) is not self.state_type:
            self._require(state, self.state_type)
        return self._outcome(state)

    def legal_actions(self, state: S, seat: int) -> tuple[A, ...]:
        """What a seat may do now, in turn or out of it, in a stable order."""
        if type(state) is not self.state_type:
            self._require(state, self.state_type)
        if type(seat) is not int or not 0 <= seat < len(state.players):
            require(seat, Seat, "seat", len(state.players))
        if self._chance(state) is not None or self._outcome(state) is not None:
            return ()
        return self.options(state, seat)

    def check(self, state: S, action: A | Rolled) -> Refusal | None:
        """Why an action is not allowed, or ``None`` if it is."""
        if type(state) is not self.state_type:
            self._require(state, self.state_type)
        due = self._chance(state)
        if type(action) is Rolled:
            if due is None:
                return Common.GAME_OVER() if self._outcome(state) else Common.NO_ROLL_DUE()
            problem = roll_problem(due, action.values)
            return None if problem is None else Common.IMPOSSIBLE_ROLL(chance=due, fault=problem)
        find_fault = self._verbs.get(type(action))
        if find_fault is None or find_fault(action, len(state.players)):
            return self._malformed(action, len(state.players))
        if due is not None:
            return Common.ROLL_DUE(chance=due)
        if self._outcome(state) is not None:
            return Common.GAME_OVER()
        return self.refuse(state, action)  # type: ignore[arg-type]

    def step(self, state: S, action: A | Rolled) -> tuple[S, tuple[E, ...]]:
        """The next state and what happened. A refused action raises `IllegalAction`."""
        if (refusal := self.check(state, action)) is not None:
            raise IllegalAction(refusal)
        after, events = self.perform(state, action)
        if isinstance(action, Rolled) or not action.words:
            return after, events
        return after, _with_words(events, action.words, len(state.players))

    def apply(self, state: S, action: A | Rolled) -> S:
        """The state of `step`."""
        if (refusal := self.check(state, action)) is not None:
            raise IllegalAction(refusal)
        return self.perform(state, action)[0]

    def view(self, state: S, seat: int | None) -> V:
        """What a seat may know; ``None`` is a spectator."""
        if type(state) is not self.state_type:
            self._require(state, self.state_type)
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(state.players)):
            require(seat, Seat, "seat", len(state.players))
        return self._view(state, seat)

    def resample(self, view: V, rng: Random) -> S:
        """A state that fits a view, with its secrets made up from the view alone."""
        self._require(view, self.view_type)
        require_type(rng, Random, "rng")
        return self._resample(view, rng)

    def stand_in(self, state: S, seat: int) -> A:
        """The most passive action of an awaited seat, for time-outs and players who left."""
        awaited = self.awaiting(state)
        require(seat, Seat, "seat", len(state.players))
        if seat not in awaited:
            raise InvalidInput(
                f"Only an awaited seat has a stand-in. The game is waiting on "
                f"{named(awaited, state.players)}, not on {state.players[seat]}."
            )
        return self._stand_in(state, seat) if self._stand_in else self.options(state, seat)[0]

    def parse_action(self, view: V, text: str) -> A:
        """Read an action of the view's seat, or raise `NotationError`. It may still be illegal."""
        self._require(view, self.view_type)
        require_type(text, str, "text")
        action: A = read_action(view, text, tuple(self._verbs))
        return action

    def format_action(self, view: V, action: A) -> str:
        """Write an action as `parse_action` reads it."""
        self._require(view, self.view_type)
        if refusal := self._malformed(action, len(view.players)):
            raise InvalidInput(refusal.message)
        return write_action(view, action)

    def format_choices(self, view: V, choices: Choices[A]) -> tuple[str, ...]:
        """A menu's label for each of the ``values`` of some `Choices`, as the notation has it."""
        self._require(view, self.view_type)
        require_type(choices, Choices, "choices")
        return tuple(write_field(view, group[0], str(choices.field)) for group in choices.groups)

    def summary(self, view: V) -> str:
        """The table as this view sees it, in plain English."""
        self._require(view, self.view_type)
        return self._summary(view)

    def prompt(self, view: V) -> str:
        """The question that is before this view's seat, or whom the game is waiting on."""
        self._require(view, self.view_type)
        return self._prompt(view)

    def describe(self, event: E, players: Sequence[str]) -> str:
        """What happened, in plain English, without the event's ``words``."""
        if type(event) not in members_of(self.event_type):
            raise InvalidInput(
                f"The game {self.name} has no such event: it was given {shown(event)}."
            )
        if isinstance(players, str) or not isinstance(players, Sequence):
            raise InvalidInput(f"The players must be a sequence of names, not {shown(players)}.")
        require(event, type(event), "event", len(players))
        return self._describe(event, players)

    def narrate(self, event: E, players: Sequence[str]) -> str:
        """`describe`, then the event's ``words``, all `printable`.

        Each line of the words stands behind a bar, so that none can pass for the game's own.
        """
        return printable("\n  | ".join([self.describe(event, players), *event.words.splitlines()]))

    def _require(self, value: object, cls: type) -> None:
        if type(value) is not cls:
            raise InvalidInput(
                f"The game {self.name} needs its own {cls.__name__}, not {shown(value)}."
            )

    def _malformed(self, action: object, seats: int) -> Refusal | None:
        if type(action) not in self._verbs:
            return Common.UNKNOWN_ACTION(game=self.name, action=shown(action))
        if (fault := self._verbs[type(action)](action, seats)) is None:
            return None
        reason = Common.BAD_SEAT if fault.is_seat else Common.MALFORMED
        return reason(fault=fault.about(type(action).__name__))


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any, Any]
"""A game whose types are not known, as one from `GAMES` is."""


def _with_words(events: tuple[E, ...], words: str, seats: int) -> tuple[E, ...]:
    """Put an action's narration into the first event that each listener gets."""
    untold = {*range(seats), None}
    told = []
    for event in events:
        listeners = {listener for listener in untold if listener in event.audience}
        told.append(attrs.evolve(event, words=words) if listeners else event)
        untold -= listeners
    return tuple(told)


def state_fault(game: Game[R, S, V, A, E, O], state: S) -> str | None:
    """The first reason why a state from outside cannot be played on."""
    if type(state) is not game.state_type:
        return f"The game {game.name} needs its own State, not {shown(state)}."
    try:
        game.new_game(state.players, state.rules)  # type: ignore[arg-type]
        require(state, game.state_type, "state", len(state.players))
    except InvalidInput as error:
        return str(error)
    return next(iter(game.faults(state)), None)
