"""The one protocol that every game follows."""

# Methods take covariant types as arguments, and check them when they run.
# mypy: disable-error-code="misc"

import functools
import re
from collections.abc import Callable, Container, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Annotated, Any, Generic, Self, TypeAlias, TypeVar, Unpack, overload

import attrs

from ..basics.english import counts_text, named, shown
from ..basics.errors import IllegalAction, InvalidInput, Refusal
from ..basics.names import printable
from ..data.captions import Caption
from ..data.storable import require_storable
from ..notation.choices import Choices
from ..notation.writing import usage, write_action, write_field
from ..shapes.annotations import is_library_class
from ..shapes.checks import as_int, fault_finder, players_problem, require, require_type
from ..shapes.marks import Name, Range, Seat
from ..shapes.shapes import Fault, members_of, tag_of
from ..values.bases import BaseAction, BaseEvent, BaseOutcome, BaseRules, BaseState, BaseView
from ..values.chance import Chance, Draw, Rolled, read_roll, roll_problem
from ..values.copying import changed
from ..values.refusals import Common, Reason
from .cards import SeatCard
from .order import OrderOfPlay
from .parts import (
    Action,
    Additions,
    Changes,
    E,
    Event,
    Lineage,
    MoreA,
    MoreE,
    Outcome,
    Parts,
    R,
    Rules,
    S,
    State,
    V,
    View,
)
from .stages import Asks, union
from .subclasses import extends, raised
from .wording import odds_line, with_odds

T = TypeVar("T")


@attrs.frozen(kw_only=True, repr=False, eq=False)
class Game(Generic[Rules, State, View, Action, Event, Outcome]):
    """A game as pure functions, generic in its Rules, State, View, Action, Event and Outcome.

    An author supplies the types and the functions below. `Game` guards them: they are called only
    with this game's state, a real seat, and a well-formed action. ``start`` is `new_game` after
    its checks, and ``awaiting``, ``chance``, ``view``, ``outcome``, ``resample``, ``summary``,
    ``prompt`` and ``describe`` are behind the methods of the same names. So is ``stand_in``,
    which is the first legal action if it is left out. `ritualdice.authoring.define_game` derives
    most of them from a table.

    The rest are optional. ``recommended``, ``roles`` and ``odds`` are behind their methods;
    ``odds`` is given the game that is being played, and a view. ``refusals`` holds the tables
    behind `refusal_codes`. ``period(state)`` is public data that changes when tickets are to go
    stale. ``next_game(state, players)`` carries things over from a finished game.
    ``rename(state, seat, name)`` changes a name that is stored outside ``players``.
    ``disguise(state, action, rng)`` makes a stand-in's secret choice at random.
    ``read_draw(state, due, text)`` reads real cards for `parse_roll`.
    ``restate(game, state, told)`` corrects any chance that a view or an event holds, in a variant
    that rolls its own dice. ``order`` and ``lineage`` are for ``define_game`` and `variant` to set.

    What a player reads is optional too: ``about``, ``rules_text``, ``goal``, ``seats``,
    ``warning``, ``heading``, ``picture`` and ``captions``. :doc:`/guides/new-game` explains each.
    """

    name: str
    """The name that saves carry."""
    player_counts: range
    """How many may play. Some switches narrow this."""
    rules_type: type[Rules]
    """The class of the switches."""
    state_type: type[State]
    """The class of the state."""
    view_type: type[View]
    """The class of a view."""
    action_type: object
    """The union of the actions."""
    event_type: object
    """The union of the events."""
    options: Callable[[State, int], tuple[Action, ...]]
    """What to list for a seat. It is not asked during a roll or after the end."""
    refuse: Callable[[State, Action], Refusal | None]
    """Why a seat's action is not allowed. It is not asked during a roll or after the end."""
    perform: Callable[[State, Action | Rolled], tuple[State, tuple[Event, ...]]]
    """The next state and its events, for an allowed action or a possible roll."""
    faults: Callable[[State], Iterable[str]]
    """Each way in which a well-typed state is impossible, such as a piece too many."""
    _start: Callable[[tuple[str, ...], Rules], State]
    _awaiting: Callable[[State], tuple[int, ...]]
    _chance: Callable[[State], Chance | None]
    _view: Callable[[State, int | None], View]
    _outcome: Callable[[State], Outcome | None]
    _resample: Callable[[View, Random], State]
    _stand_in: Callable[[State, int], Action] | None = None
    _summary: Callable[[View], str]
    _prompt: Callable[[View], str]
    _describe: Callable[[Event, Sequence[str]], str]
    _title: str = ""
    _refusals: tuple[type[Reason], ...] = ()
    _recommended: Callable[[int], BaseRules] | None = None
    _roles: Callable[[State], Mapping[str, int]] | None = None
    _period: Callable[[State], Hashable] | None = None
    _next_game: Callable[[State, tuple[str, ...]], BaseState] | None = None
    _rename: Callable[[State, int, str], BaseState] | None = None
    _disguise: Callable[[State, Any, Random], BaseAction] | None = None
    _odds: Callable[[Any, Any], Mapping[Any, Mapping[str, Fraction]]] | None = None
    _read_draw: Callable[[State, Draw, str], Rolled] | None = None
    _restate: Callable[[Any, State, Any], Any] | None = None
    _about: str = ""
    _rules_text: Callable[[Any], str] | None = None
    _goal: Callable[[Any], str] | None = None
    _seats: Callable[[Any, int], SeatCard] | None = None
    _warning: Callable[[Any, Any, Any], str | None] | None = None
    _heading: Callable[[Any], str] | None = None
    _picture: Callable[[Any], str] | None = None
    _captions: Mapping[Any, Caption] = attrs.field(factory=dict)
    _order: OrderOfPlay | None = None
    _lineage: Lineage | None = None
    _verbs: Mapping[type[Any], Callable[[Any, int], Fault | None]] = attrs.field(init=False)

    _asking: Container[type] = attrs.field(init=False)
    """Phases in which no roll is due and the game is not over, so that neither need be asked."""

    _parts: Parts = attrs.field(init=False)

    _events: Container[type] = attrs.field(init=False)

    @_events.default
    def _find_events(self) -> Container[type]:
        return members_of(self.event_type)

    @_parts.default
    def _gather_parts(self) -> Parts:
        return Parts(**{str(f.alias): getattr(self, f.name) for f in attrs.fields(Game) if f.init})

    @_asking.default
    def _find_asking(self) -> Container[type]:
        order = self._order
        if order and (self._chance, self._outcome) == (order.chance, order.outcome):
            return {p for stage in order.stages if isinstance(stage, Asks) for p in stage.phases}
        return ()

    @_verbs.default
    def _compile_verbs(self) -> Mapping[type[Any], Callable[[Any, int], Fault | None]]:
        require(self.name, Name, "A game's name")
        types = self.rules_type, self.state_type, self.view_type, self.action_type, self.event_type
        require_storable(*types)
        finders: dict[type, Callable[[Any, int], Fault | None]] = {}

        def on_first_use(action: Any, seats: int) -> Fault | None:
            finders[type(action)] = fault_finder(type(action))
            return finders[type(action)](action, seats)

        # A user's verbs are compiled now, so that one that cannot work is refused at once.
        for cls in members_of(self.action_type):
            finders[cls] = on_first_use if is_library_class(cls) else fault_finder(cls)
        return finders

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        from .variants import outline  # noqa: PLC0415 - loaded on first use

        return self is other or outline(self._parts) == outline(other._parts)

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Callable[[], Self], tuple[()]]:
        # An alias made with the type statement pickles by its name, which a script's does not have.
        unions = {k: union(members_of(getattr(self, k))) for k in ("action_type", "event_type")}
        return functools.partial(type(self), **vars(self._parts) | unions), ()

    @property
    def title(self) -> str:
        """The game's name for people. A variant has the title of its game, unless it gives one."""
        return self._title or self.name

    @property
    def base(self) -> str:
        """The name of the game under any variants, by which a host chooses a board to draw."""
        return self._lineage.base if self._lineage else self.name

    @property
    def forms(self) -> Mapping[str, str]:
        """Each verb with its form in the notation, such as ``move SOURCE TARGET``."""
        return {tag_of(cls): usage(cls) for cls in self._verbs}

    @property
    def refusal_codes(self) -> tuple[str, ...]:
        """The code of each refusal that all games have, and of each that this one declares."""
        tables: tuple[type[Reason], ...] = (Common, *self._refusals)
        return tuple(dict.fromkeys(reason.name.lower() for table in tables for reason in table))

    # One overload for each choice of the classes that a variant may replace.
    # fmt: off
    @overload
    def variant(
        self, name: str, **more: Unpack[Changes[State, Rules, View, Action, Event, Outcome]]
    ) -> Self: ...
    @overload
    def variant(
        self, name: str,
        **more: Unpack[Additions[State, Rules, View, Action, Event, Outcome, MoreA, MoreE]],
    ) -> "Game[Rules, State, View, Action | MoreA, Event | MoreE, Outcome]": ...
    @overload
    def variant(
        self, name: str, *, view_type: type[V],
        **more: Unpack[Additions[State, Rules, V, Action, Event, Outcome, MoreA, MoreE]],
    ) -> "Game[Rules, State, V, Action | MoreA, Event | MoreE, Outcome]": ...
    @overload
    def variant(
        self, name: str, *, state_type: type[S],
        **more: Unpack[Additions[S, Rules, View, Action, Event, Outcome, MoreA, MoreE]],
    ) -> "Game[Rules, S, View, Action | MoreA, Event | MoreE, Outcome]": ...
    @overload
    def variant(
        self, name: str, *, state_type: type[S], view_type: type[V],
        **more: Unpack[Additions[S, Rules, V, Action, Event, Outcome, MoreA, MoreE]],
    ) -> "Game[Rules, S, V, Action | MoreA, Event | MoreE, Outcome]": ...
    @overload
    def variant(
        self, name: str, *, rules_type: type[R],
        **more: Unpack[Additions[State, R, View, Action, Event, Outcome, MoreA, MoreE]],
    ) -> "Game[R, State, View, Action | MoreA, Event | MoreE, Outcome]": ...
    @overload
    def variant(
        self, name: str, *, rules_type: type[R], view_type: type[V],
        **more: Unpack[Additions[State, R, V, Action, Event, Outcome, MoreA, MoreE]],
    ) -> "Game[R, State, V, Action | MoreA, Event | MoreE, Outcome]": ...
    @overload
    def variant(
        self, name: str, *, rules_type: type[R], state_type: type[S],
        **more: Unpack[Additions[S, R, View, Action, Event, Outcome, MoreA, MoreE]],
    ) -> "Game[R, S, View, Action | MoreA, Event | MoreE, Outcome]": ...
    @overload
    def variant(
        self, name: str, *, rules_type: type[R], state_type: type[S], view_type: type[V],
        **more: Unpack[Additions[S, R, V, Action, Event, Outcome, MoreA, MoreE]],
    ) -> "Game[R, S, V, Action | MoreA, Event | MoreE, Outcome]": ...
    # fmt: on
    def variant(
        self,
        name: str,
        *,
        options: Any = None,
        refuse: Any = None,
        perform: Any = None,
        faults: Any = None,
        **changes: Any,
    ) -> Any:
        """This game under a new name, with some rules changed. A variant can be varied again.

        It takes any function that `Game` does, and these:

        - ``verbs``, a list of `ritualdice.authoring.Verb`, adds verbs or replaces them.
        - ``asks``, a list of `ritualdice.authoring.Asks`, interrupts phases to ask players.
        - ``rolls``, a list of `ritualdice.authoring.Throws`, asks for rolls of its own.
        - ``events`` maps each new event to its text, as a template or a function.
        - ``winners(state, outcome)`` gives the seats that win a game that has ended.
        - ``rules_type``, ``state_type`` and ``view_type`` are subclasses with more fields.
        - ``player_counts`` narrows the number of players.
        - ``refusals`` is a `ritualdice.authoring.Reason` with the variant's own codes.
        - ``about`` tells players of the change in a few sentences, which `rules_text` adds.

        Listings, stand-ins and prompts follow by themselves, unless you give your own.

        >>> from ritualdice import ravens
        >>> ravens.GAME.variant("hugin alone", winners=lambda state, outcome: outcome.hugins)
        <Game hugin alone>
        """
        if name == self.name:
            raise InvalidInput(
                f"A variant needs a name of its own: saves tell {name!r} by its name."
            )
        from .variants import varied  # noqa: PLC0415 - loaded on first use

        changes |= {"options": options, "refuse": refuse, "perform": perform, "faults": faults}
        if self._odds and callable(prompt := changes.get("prompt")):
            changes["prompt"] = functools.partial(self._without_odds, prompt)
        return type(self)(**varied(self._parts, name, changes, type(self)))

    def adopt(self, state: BaseState) -> State:
        """A position of the game that this one varies, with defaults for the variant's fields.

        The position keeps its own switches, even those for which the variant has another default.
        """
        own: State = self._raised(state, self.state_type)
        return own

    def recommended(self, players: int) -> Rules:
        """The switches that we advise for so many players. They may improve with each release.

        In a variant, a switch whose default it declares anew has that default.
        """
        counts = self.player_counts
        require(players := as_int(players), Annotated[int, Range(counts[0], counts[-1])], "players")
        if players not in counts:
            raise InvalidInput(f"This game is for {counts_text(counts)} players, not {players}.")
        advised = self._recommended(players) if self._recommended else self.rules_type()
        rules: Rules = self._raised(advised, self.rules_type)
        return rules

    def new_game(self, players: Sequence[str], rules: Rules | None = None) -> State:
        """The first state, for players with distinct names. Without `rules` the defaults hold."""
        is_sequence = isinstance(players, Sequence) and not isinstance(players, str | bytes | range)
        names: Any = tuple(players) if is_sequence else players
        if problem := players_problem(names, self.player_counts):
            raise InvalidInput(problem)
        rules = self.rules_type() if rules is None else self._own(rules, self.rules_type)
        return self._start(names, rules)

    def awaiting(self, state: State) -> tuple[int, ...]:
        """The seats that the game is waiting on; none during a roll and at the end."""
        if type(state) is not self.state_type:
            state = self._own(state, self.state_type)
        return self._awaiting(state)

    def chance(self, state: State) -> Chance | None:
        """What must be rolled or drawn now, if anything."""
        if type(state) is not self.state_type:
            state = self._own(state, self.state_type)
        return self._chance(state)

    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, or ``None`` while it goes on."""
        if type(state) is not self.state_type:
            state = self._own(state, self.state_type)
        return self._outcome(state)

    def legal_actions(self, state: State, seat: int) -> tuple[Action, ...]:
        """What a seat may do now, in turn or out of it, in a stable order."""
        if type(state) is not self.state_type:
            state = self._own(state, self.state_type)
        if type(seat) is not int or not 0 <= seat < len(state.players):
            require(seat := as_int(seat), Seat, "seat", len(state.players))
        is_asking = self._asking and type(state.phase) in self._asking  # type: ignore[attr-defined]
        if not is_asking and (self._chance(state) is not None or self._outcome(state) is not None):
            return ()
        return self.options(state, seat)

    def check(self, state: State, action: Action | Rolled) -> Refusal | None:
        """Why an action is not allowed, or ``None`` if it is."""
        if type(state) is not self.state_type:
            state = self._own(state, self.state_type)
        is_asking = self._asking and type(state.phase) in self._asking  # type: ignore[attr-defined]
        due = None if is_asking else self._chance(state)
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
        if not is_asking and self._outcome(state) is not None:
            return Common.GAME_OVER()
        refusal = self.refuse(state, action)  # type: ignore[arg-type]
        if refusal is None or isinstance(refusal, Refusal):
            return refusal
        raise InvalidInput(f"refuse must give a Refusal or None, not {shown(refusal)}.")

    def step(self, state: State, action: Action | Rolled) -> tuple[State, tuple[Event, ...]]:
        """The next state and what happened. A refused action raises `IllegalAction`."""
        if (refusal := self.check(state, action)) is not None:
            raise IllegalAction(refusal)
        if type(state) is not self.state_type:
            state = self._own(state, self.state_type)
        after, events = self.perform(state, action)
        if isinstance(action, Rolled) or not action.words:
            return after, events
        return after, _with_words(events, action.words, len(state.players))

    def apply(self, state: State, action: Action | Rolled) -> State:
        """The state of `step`."""
        if (refusal := self.check(state, action)) is not None:
            raise IllegalAction(refusal)
        if type(state) is not self.state_type:
            state = self._own(state, self.state_type)
        return self.perform(state, action)[0]

    def view(self, state: State, seat: int | None) -> View:
        """What a seat may know; ``None`` is a spectator."""
        if type(state) is not self.state_type:
            state = self._own(state, self.state_type)
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(state.players)):
            require(seat := as_int(seat), Seat, "seat", len(state.players))
        return self._view(state, seat)

    def resample(self, view: View, rng: Random) -> State:
        """A state that fits a view, with its secrets made up from the view alone."""
        view = self._own(view, self.view_type)
        require_type(rng, Random, "rng")
        return self._resample(view, rng)

    def stand_in(self, state: State, seat: int, *, rng: Random | None = None) -> Action:
        """The most passive action of an awaited seat, for time-outs and players who left.

        Pass `rng` at a real table. A secret choice is then made at random, so that nobody can
        guess it. Without `rng` the choice is always the same.
        """
        state = self._own(state, self.state_type)
        awaited = self.awaiting(state)
        require(seat := as_int(seat), Seat, "seat", len(state.players))
        if seat not in awaited:
            raise InvalidInput(
                f"Only an awaited seat has a stand-in. The game is waiting on "
                f"{named(awaited, state.players)}, not on {state.players[seat]}."
            )
        passive = self._stand_in(state, seat) if self._stand_in else self.options(state, seat)[0]
        if rng is None:
            return passive
        require_type(rng, Random, "rng")
        if self._disguise is None:
            return passive
        drawn: Any = self._disguise(state, passive, rng)
        if self.refuse(state, drawn) is None:
            return drawn  # type: ignore[no-any-return]
        return rng.choice([a for a in self.options(state, seat) if type(a) is type(passive)])

    def roles(self, state: State) -> Mapping[str, int]:
        """The seat of each role that the game has given out so far, such as its first teller."""
        state = self._own(state, self.state_type)
        return self._roles(state) if self._roles else {}

    def odds(self, view: View) -> Mapping[Action, Mapping[str, Fraction]]:
        """For each gamble that is open to the view's seat, the chance of each of its results."""
        view = self._own(view, self.view_type)
        return self._odds(self, view) if self._odds else {}

    def parse_action(self, view: View, text: str) -> Action:
        """Read an action of the view's seat, or raise `NotationError`. It may still be illegal."""
        view = self._own(view, self.view_type)
        require_type(text, str, "text")
        from ..notation.reading import read_action  # noqa: PLC0415 - loaded on first use

        action: Action = read_action(view, text, tuple(self._verbs), self)
        return action

    def parse_roll(self, state: State, text: str) -> Rolled:
        """Read the real dice or cards that are due, or raise `NotationError`."""
        return read_roll(state, self.chance(state), text, self._read_draw)

    def action_from_data(self, view: View, data: object) -> Action:
        """Read the answer to a snapshot's menu, or raise `LoadError`. It may still be illegal.

        The action is always that of the view's seat.
        """
        from ..data.menu import action_from_data  # noqa: PLC0415 - loaded on first use

        view = self._own(view, self.view_type)
        action: Action = action_from_data(view, data, self._verbs, parts_of(self).captions)
        return action

    def format_action(self, view: View, action: Action) -> str:
        """Write an action as `parse_action` reads it."""
        view = self._own(view, self.view_type)
        if refusal := self._malformed(action, len(view.players)):
            raise InvalidInput(refusal.message)
        return write_action(view, action)

    def format_choices(self, view: View, choices: Choices[Action]) -> tuple[str, ...]:
        """A menu's label for each of the ``values`` of some `Choices`, as the notation has it."""
        view = self._own(view, self.view_type)
        require_type(choices, Choices, "choices")
        return tuple(write_field(view, group[0], str(choices.field)) for group in choices.groups)

    def rules_text(self, rules: Rules | None = None) -> str:
        """How to play under these switches, as Markdown. Without `rules` the defaults hold.

        A dagger marks each rule that is not the author's.
        """
        from .rulebook import rules_text  # noqa: PLC0415 - loaded on first use

        rules = self.rules_type() if rules is None else self._own(rules, self.rules_type)
        return rules_text(parts_of(self), rules)

    def warning(self, view: View, action: Action) -> str | None:
        """A sentence about a move that a newcomer would regret and cannot undo, or ``None``.

        Call it on a person's answer, before playing it, and ask them to confirm.
        """
        view = self._own(view, self.view_type)
        if refusal := self._malformed(action, len(view.players)):
            raise InvalidInput(refusal.message)
        is_own = action.seat == view.seat
        return self._warning(self, view, action) if self._warning and is_own else None

    def summary(self, view: View, *, picture: bool = True) -> str:
        """The table as this view sees it, in plain English.

        ``picture=False`` leaves out any drawing, which a screen reader cannot use.
        """
        view = self._own(view, self.view_type)
        text = self._summary(view)
        if picture or self._picture is None:
            return text
        return re.sub(rf"\n*{re.escape(self._picture(view))}\n*", "\n", text).strip("\n")

    def prompt(self, view: View) -> str:
        """The question that is before this view's seat, or whom the game is waiting on."""
        view = self._own(view, self.view_type)
        return with_odds(self._prompt(view), self._odds_lines(view))

    def describe(self, event: Event, players: Sequence[str]) -> str:
        """What happened, in plain English, without the event's ``words``."""
        if type(event) not in self._events:
            raise InvalidInput(
                f"The game {self.name} has no such event: it was given {shown(event)}."
            )
        if isinstance(players, str) or not isinstance(players, Sequence):
            raise InvalidInput(f"The players must be a sequence of names, not {shown(players)}.")
        require(event, type(event), "event", len(players))
        return self._describe(event, players)

    def narrate(self, event: Event, players: Sequence[str]) -> str:
        """`describe`, then the event's ``words``, all `printable`.

        Each line of the words stands behind a bar, so that none can pass for the game's own.
        """
        return printable("\n  | ".join([self.describe(event, players), *event.words.splitlines()]))

    def _odds_lines(self, view: View) -> list[str]:
        gambles = self.odds(view).items()
        return [odds_line(view, action, chances, self._captions) for action, chances in gambles]

    def _without_odds(self, prompt: Callable[[View], str], view: View) -> str:
        """A variant's prompt may quote this game's, whose odds need not hold in the variant."""
        question = prompt(view)
        for line in self._odds_lines(view):
            question = question.replace(f"\n{line}", "")
        return question

    def _own(self, value: Any, cls: type[T]) -> T:
        """Rules, a state or a view of this game, of a variant of it, or of the game it varies."""
        if type(value) is cls:
            return value
        rules = value if cls is self.rules_type else getattr(value, "rules", None)
        is_of_variant = extends(value, cls) and isinstance(rules, self.rules_type)
        return value if is_of_variant else self._raised(value, cls)  # type: ignore[no-any-return]

    def _raised(self, value: object, cls: type) -> Any:
        if (own := raised(value, cls, self.rules_type)) is None:
            if extends(value, cls):
                raise InvalidInput(
                    f"The game {self.name} cannot keep the switches or the state of another "
                    "variant. Pass that variant as the game."
                )
            raise InvalidInput(
                f"The game {self.name} needs its own {cls.__name__}, not {shown(value)}."
            )
        return own

    def _malformed(self, action: object, seats: int) -> Refusal | None:
        if type(action) not in self._verbs:
            return Common.UNKNOWN_ACTION(game=self.name, action=shown(action))
        if (fault := self._verbs[type(action)](action, seats)) is None:
            return None
        reason = Common.BAD_SEAT if fault.is_seat else Common.MALFORMED
        at_fault = {"field": name[0]} if (name := re.search(r"\w+", fault.path)) else {}
        return reason(fault=fault.about(type(action).__name__), **at_fault)


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any, Any]
"""A game whose types are not known, as one from `GAMES` is."""
HostedGame: TypeAlias = Game[Any, Any, BaseView, BaseAction, BaseEvent, BaseOutcome]
"""Any game, typed by the base classes. A host that plays several games takes one of these."""


def parts_of(game: AnyGame) -> Parts:
    """What a game was made from, for the rest of the core. Its functions check nothing."""
    return game._parts


def _with_words(events: tuple[E, ...], words: str, seats: int) -> tuple[E, ...]:
    """Put an action's narration into the first event that each listener gets."""
    untold = {*range(seats), None}
    told = []
    for event in events:
        listeners = {listener for listener in untold if listener in event.audience}
        told.append(changed(event, words=words) if listeners else event)
        untold -= listeners
    return tuple(told)
