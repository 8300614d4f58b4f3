"""`Game`: one face over a game's rules, its notation and its words."""

# Methods take covariant types as arguments, and check them when they run.
# mypy: disable-error-code="misc,no-any-return"

import functools
import importlib
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import Annotated, Any, Generic, NamedTuple, Never, Self, TypeAlias, Unpack, overload

from ..basics.english import counts_text, shown
from ..basics.errors import IllegalAction, InvalidInput, Refusal
from ..basics.names import printable
from ..data.storable import require_storable
from ..engine.parts import Action, Event, Outcome, Parts, R, Rules, S, State, V, View
from ..engine.referee import Referee, real_seat
from ..notation.choices import Choices
from ..notation.writing import usage, write_action, write_field
from ..shapes.checks import as_int, players_problem, require, require_type
from ..shapes.marks import Name, Range
from ..shapes.shapes import members_of, tag_of
from ..values.bases import EVERYONE, BaseAction, BaseEvent, BaseOutcome, BaseState, BaseView
from ..values.chance import Chance, Rolled, read_roll
from ..values.refusals import Common, Reason
from ..wording.prompts import odds_line, with_odds
from ..wording.words import QUOTING, Words
from .keywords import OF_A_VARIANT, Additions, Changes, MoreA, MoreE, checked, signature_of_variant


class Making(NamedTuple):
    """The call that made a game. Games are compared by it, and pickled as it."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]
    keywords: Mapping[str, Any]


class Game(Generic[Rules, State, View, Action, Event, Outcome]):
    """A game as pure functions, generic in its Rules, State, View, Action, Event and Outcome.

    Each of the four packages has one, as ``GAME``. Change one with `variant`, or make your own with
    `ritualdice.authoring.define_game`. Every method but the last four checks its arguments, and
    raises `InvalidInput` for a state, a view or a seat that is not this game's.
    """

    __slots__ = ("_events", "_making", "_parts", "_referee", "_words")

    _parts: Parts
    _referee: Referee
    _words: Words
    _making: Making
    _events: tuple[type, ...]

    def __init__(self, *arguments: Never, **parts: Never) -> None:
        raise InvalidInput("Make a game with authoring.define_game, or change one with variant.")

    # Play.

    def new_game(self, players: Sequence[str], rules: Rules | None = None) -> State:
        """The first state. Without `rules`, it is the author's game.

        :raises InvalidInput: If there are too few players or too many, or two names are alike.
        """
        is_sequence = isinstance(players, Sequence) and not isinstance(players, str | bytes | range)
        names: Any = tuple(players) if is_sequence else players
        if problem := players_problem(names, self.player_counts):
            raise InvalidInput(problem)
        return self._parts.start(names, self._own_rules(rules))

    def recommended(self, players: int) -> Rules:
        """The defaults, with the house rules that we advise for so many players.

        Our advice may change with a release. In a variant, a switch whose default it declares anew
        has that default.

        :raises InvalidInput: If the game is not for so many players.
        """
        parts, counts = self._parts, self.player_counts
        require(players := as_int(players), Annotated[int, Range(counts[0], counts[-1])], "players")
        if players not in counts:
            raise InvalidInput(f"This game is for {counts_text(counts)} players, not {players}.")
        advised = parts.recommended(players) if parts.recommended else parts.rules_type()
        return self._referee.adopted(advised, parts.rules_type)

    def awaiting(self, state: State) -> tuple[int, ...]:
        """The seats that the game is waiting on; none during a roll and at the end."""
        parts = self._parts
        return parts.awaiting(state if type(state) is parts.state_type else self._own_state(state))

    def chance(self, state: State) -> Chance | None:
        """What must be rolled or drawn now, if anything. Answer it with a `Rolled`."""
        parts = self._parts
        return parts.chance(state if type(state) is parts.state_type else self._own_state(state))

    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, or ``None`` while it goes on."""
        parts = self._parts
        return parts.outcome(state if type(state) is parts.state_type else self._own_state(state))

    def legal_actions(self, state: State, seat: int) -> tuple[Action, ...]:
        """What a seat may do now, in turn or out of it, in a stable order.

        Table talk is not listed. Where a player writes something, only a few examples are.
        """
        return self._referee.legal_actions(state, seat)

    def check(self, state: State, action: Action | Rolled) -> Refusal | None:
        """Why an action is not allowed, or ``None`` if it is."""
        return self._referee.check(state, action)

    def step(
        self, state: State, action: Action | Rolled, seat: int | None = None
    ) -> tuple[State, tuple[Event, ...]]:
        """The next state, and the events that one seat is told.

        :param seat: Who is listening. By default it is a spectator, who is told no secret.
        :raises IllegalAction: If the rules refuse the action.
        """
        step = self._referee.unfold(state, action)
        if seat is not None:
            seat = real_seat(state, seat)
        for event in step[1]:
            if event.audience is not EVERYONE:
                return step[0], tuple([event for event in step[1] if seat in event.audience])
        return step

    def apply(self, state: State, action: Action | Rolled) -> State:
        """The state of `step`.

        :raises IllegalAction: If the rules refuse the action.
        """
        if type(state) is not self._parts.state_type:
            state = self._own_state(state)
        if (refusal := self._referee.check(state, action)) is not None:
            raise IllegalAction(refusal)
        return self._parts.perform(state, action)[0]

    def view(self, state: State, seat: int | None) -> View:
        """What a seat may know; ``None`` is a spectator."""
        if type(state) is not self._parts.state_type:
            state = self._own_state(state)
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(state.players)):
            seat = real_seat(state, seat)
        return self._parts.view(state, seat)

    def stand_in(self, state: State, seat: int, rng: Random) -> Action:
        """The most passive action of an awaited seat, for time-outs and players who left.

        :param rng: Makes any secret choice, so that nobody can guess it.
        :raises InvalidInput: If the game is not waiting on that seat.
        """
        return self._referee.stand_in(state, seat, rng)

    # What players type, and what forms answer.

    def parse_action(self, view: View, text: str) -> Action:
        """Read a typed line as an action of the view's seat. The action may still be illegal.

        :raises NotationError: If the line is not understood, or could mean two things.
        """
        view = self._own_view(view)
        require_type(text, str, "text")
        from ..notation.reading import read_action  # noqa: PLC0415 - loaded on first use

        return read_action(view, text, self._referee.verbs, self)

    def parse_roll(self, state: State, text: str) -> Rolled:
        """Read the real dice or cards that are due, as people call them out.

        :raises NotationError: If the text is not a result of what is due.
        """
        return read_roll(state, self.chance(state), text, self._parts.read_draw)

    def action_from_data(self, view: View, data: object) -> Action:
        """Read the answer to a snapshot's menu as an action of the view's seat.

        The action may still be illegal.

        :raises LoadError: If the data is not an answer. Its ``details`` have a player's sentence.
        """
        from ..data.menu import action_from_data  # noqa: PLC0415 - loaded on first use

        view = self._own_view(view)
        return action_from_data(view, data, self._referee.verbs, self._words.captions)

    def format_action(self, view: View, action: Action) -> str:
        """Write an action as `parse_action` reads it."""
        view = self._own_view(view)
        return write_action(view, self._well_formed(action, view))

    def format_choices(self, view: View, choices: Choices[Action]) -> tuple[str, ...]:
        """A menu's label for each of the ``values`` of some `Choices`, as the notation has it."""
        view = self._own_view(view)
        require_type(choices, Choices, "choices")
        return tuple(write_field(view, group[0], str(choices.field)) for group in choices.groups)

    # What players read.

    def prompt(self, view: View) -> str:
        """The question that is before this view's seat, or whom the game is waiting on."""
        view, captions = self._own_view(view), self._words.captions
        if (news := QUOTING.get()) is not None:
            return news or self._words.prompt(view)
        gambles = self.odds(view).items()
        odds = (odds_line(view, action, chances, captions) for action, chances in gambles)
        return with_odds(self._words.prompt(view), odds)

    def summary(self, view: View, *, picture: bool = True) -> str:
        """The table as this view sees it, in plain English.

        :param picture: Whether to include any drawing, which a screen reader cannot use.
        """
        view, words = self._own_view(view), self._words
        above = (words.heading, words.picture if picture else None) if QUOTING.get() is None else ()
        parts = [write(view) for write in (*above, words.summary) if write]
        return "\n".join(filter(None, parts))

    def describe(self, event: Event, players: Sequence[str]) -> str:
        """What happened, in plain English, without the event's ``words``.

        :param players: The players' names, by seat.
        :raises InvalidInput: If the event is not one of this game's, or names a seat too many.
        """
        if type(event) not in self._events:
            raise InvalidInput(
                f"The game {self.name} has no such event: it was given {shown(event)}."
            )
        if isinstance(players, str) or not isinstance(players, Sequence):
            raise InvalidInput(f"The players must be a sequence of names, not {shown(players)}.")
        require(event, type(event), "event", len(players))
        return self._words.describe(event, players)

    def narrate(self, event: Event, players: Sequence[str]) -> str:
        """`describe`, then the event's ``words``, all `printable`.

        Each line of the words stands behind a bar, so that none can pass for the game's own.
        """
        return printable("\n  | ".join([self.describe(event, players), *event.words.splitlines()]))

    def warning(self, view: View, action: Action) -> str | None:
        """A sentence about a move that a newcomer would regret and cannot undo, or ``None``.

        Call it on a person's answer, before playing it, and ask them to confirm.
        """
        view, warn = self._own_view(view), self._words.warning
        is_own = self._well_formed(action, view).seat == view.seat
        return warn(self, view, action) if warn and is_own else None

    def rules_text(self, rules: Rules | None = None) -> str:
        """How to play under these switches, as Markdown. Without `rules`, it is the author's game.

        A variant's house rules come first. A dagger marks each other rule that is not the author's.
        """
        from ..wording.rulebook import rules_text  # noqa: PLC0415 - loaded on first use

        return rules_text(self.title, self._words, self._own_rules(rules))

    @property
    def house_rules(self) -> tuple[str, ...]:
        """A paragraph for each variant that is in force, to tell players before they begin."""
        return tuple(f'House rule "{rule.title}": {rule.told}' for rule in self._words.house_rules)

    def odds(self, view: View) -> Mapping[Action, Mapping[str, Fraction]]:
        """For each gamble that is open to the view's seat, the chance of each of its results."""
        view = self._own_view(view)
        return self._parts.odds(self, view) if self._parts.odds else {}

    # What the game is.

    @property
    def name(self) -> str:
        """The name that saves carry."""
        return self._parts.name

    @property
    def title(self) -> str:
        """The game's name for people. A variant has the title of its game, unless it gives one."""
        return self._words.title or self.name

    @property
    def base(self) -> str:
        """The name of the game under any variants, by which a host chooses a board to draw."""
        return self._parts.lineage.base if self._parts.lineage else self.name

    @property
    def player_counts(self) -> range:
        """How many may play. Some switches narrow this."""
        return self._parts.player_counts

    @property
    def rules_type(self) -> type[Rules]:
        """The class of the switches."""
        return self._parts.rules_type

    @property
    def state_type(self) -> type[State]:
        """The class of the state."""
        return self._parts.state_type

    @property
    def view_type(self) -> type[View]:
        """The class of a view."""
        return self._parts.view_type

    @property
    def action_type(self) -> object:
        """The union of the actions."""
        return self._parts.action_type

    @property
    def event_type(self) -> object:
        """The union of the events."""
        return self._parts.event_type

    @property
    def forms(self) -> Mapping[str, str]:
        """Each verb with its form in the notation, such as ``move SOURCE TARGET``."""
        return {tag_of(cls): usage(cls) for cls in self._referee.verbs}

    @property
    def refusal_codes(self) -> tuple[str, ...]:
        """The code of each refusal that all games have, and of each that this one declares."""
        tables: tuple[type[Reason], ...] = (Common, *self._parts.refusals)
        return tuple(dict.fromkeys(reason.name.lower() for table in tables for reason in table))

    # For bots and designers.

    def resample(self, view: View, rng: Random) -> State:
        """A state that fits a view, with its secrets made up from the view alone."""
        view = self._own_view(view)
        require_type(rng, Random, "rng")
        return self._parts.resample(view, rng)

    def roles(self, state: State) -> Mapping[str, int]:
        """The seat of each role that the game has given out so far, such as its first teller."""
        state = self._own_state(state)
        return self._parts.roles(state) if self._parts.roles else {}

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
    def variant(self, name: str, **changes: Any) -> Any:
        """This game under a new name, with some rules changed. A variant can be varied again.

        Listings, stand-ins and prompts follow your changes, unless you give your own.
        :doc:`/guides/variants` has an example of each kind of change. The keywords that are not
        described here replace the game's function of that name, as
        `~ritualdice.authoring.define_game` takes it or as this class has it.

        :param name: The name that the variant's saves carry.
        :param about: The house rule in a few sentences. Players are told it first.
        :param refuse: ``refuse(state, action)`` forbids something. End by calling the game's own.
        :param perform: ``perform(state, action)`` changes what an action or a roll does.
        :param verbs: Each `~ritualdice.authoring.Verb` adds a verb, or replaces one.
        :param asks: Each `~ritualdice.authoring.Asks` interrupts a phase to ask players.
        :param rolls: Each `~ritualdice.authoring.Throws` interrupts a phase to roll dice.
        :param events: The text of each new event, as a template or a function.
        :param winners: ``winners(state, outcome)`` gives the seats that win a game that has ended.
        :param outcome: ``outcome(state)`` may end the game sooner.
        :param rules_type: A subclass of the game's switches, with more fields. The same goes for
            `state_type` and `view_type`.
        :param player_counts: Fewer sizes of table than the game takes.
        :param refusals: A `~ritualdice.authoring.Reason` with the variant's own codes.
        :raises InvalidInput: If a keyword is unknown or of the wrong kind, or the name is not new.

        >>> from ritualdice import ravens
        >>> ravens.GAME.variant("hugin alone", winners=lambda state, outcome: outcome.hugins)
        <Game hugin alone>
        """
        from .variants import variant_of  # noqa: PLC0415 - loaded on first use

        given = checked(changes, OF_A_VARIANT)
        face = functools.partial(faced, making=Making(Game.variant, (self, name), given))
        return variant_of(self._parts, self._words, name, given, face)

    variant.__signature__ = signature_of_variant()  # type: ignore[attr-defined]

    def adopt(self, state: BaseState) -> State:
        """A position of the game that this one varies, with defaults for the variant's fields.

        The position keeps its own switches, even those for which the variant has another default.
        """
        return self._referee.adopted(state, self.state_type)

    # For a variant's own functions to call. These check nothing.

    def options(self, state: State, seat: int, /) -> tuple[Action, ...]:
        """What to list for a seat. It is not asked during a roll or after the end."""
        return self._parts.options(state, seat)

    def refuse(self, state: State, action: Action, /) -> Refusal | None:
        """Why a seat's action is not allowed. It is not asked during a roll or after the end."""
        return self._parts.refuse(state, action)

    def perform(self, state: State, action: Action | Rolled, /) -> tuple[State, tuple[Event, ...]]:
        """The next state for an allowed action or roll, and all its events, secret ones too."""
        return self._parts.perform(state, action)

    def faults(self, state: State, /) -> Iterable[str]:
        """Each way in which a well-typed state is impossible, such as a piece too many."""
        return self._parts.faults(state)

    def __repr__(self) -> str:
        return f"<Game {self.name}>"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return self is other or self._making == other._making

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce__(self) -> tuple[Callable[..., Any], tuple[Any, ...]]:
        if getattr(sys.modules.get(package := f"ritualdice.{self.name}"), "GAME", None) is self:
            return _game_in, (package,)
        function, arguments, keywords = self._making
        return functools.partial(function, **keywords), arguments

    def _own_rules(self, rules: Rules | None) -> Rules:
        return self.rules_type() if rules is None else self._referee.own(rules, self.rules_type)

    def _own_state(self, state: State) -> State:
        return self._referee.own(state, self._parts.state_type)

    def _own_view(self, view: View) -> View:
        return self._referee.own(view, self._parts.view_type)

    def _well_formed(self, action: Action, view: View) -> Action:
        if refusal := self._referee.malformed(action, len(view.players)):
            raise InvalidInput(refusal.message)
        return action


AnyGame: TypeAlias = Game[Any, Any, Any, Any, Any, Any]
"""A game whose types are not known, as one from `GAMES` is."""
HostedGame: TypeAlias = Game[Any, Any, BaseView, BaseAction, BaseEvent, BaseOutcome]
"""Any game, typed by the base classes. A host that plays several games takes one of these."""


def faced(parts: Parts, words: Words, making: Making) -> AnyGame:
    """The `Game` over these parts and words."""
    require(parts.name, Name, "A game's name")
    require_storable(
        parts.rules_type, parts.state_type, parts.view_type, parts.action_type, parts.event_type
    )
    game: AnyGame = object.__new__(Game)
    game._parts, game._referee, game._words, game._making = parts, Referee(parts), words, making
    game._events = members_of(parts.event_type)
    return game


def parts_of(game: AnyGame) -> Parts:
    """A game's rules, for the rest of the library. Its functions check nothing."""
    return game._parts


def words_of(game: AnyGame) -> Words:
    """A game's text, in its parts."""
    return game._words


def unfold(game: AnyGame, state: Any, action: Any) -> tuple[Any, tuple[Any, ...]]:
    """`Game.step` with the events of every audience, secrets and all."""
    return game._referee.unfold(state, action)


def _game_in(package: str) -> AnyGame:
    return importlib.import_module(package).GAME
