"""A game with its history."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Annotated, Any, Generic, Self, TypeAlias, TypeVar

import attrs

from ..basics.english import counted, shown
from ..basics.errors import IllegalAction, InvalidInput, StaleAction
from ..basics.tuples import replaced
from ..shapes.checks import require, require_type
from ..shapes.marks import Count, Range, Seat
from ..values.bases import BaseAction, BaseEvent, BaseOutcome, BaseView
from ..values.chance import Rolled
from ..values.refusals import Common
from .game import Game, state_fault
from .history import History
from .parts import A, Action, E, Event, O, Outcome, R, Rules, S, State, V, View
from .seed import Seed, require_seed, seeded_roll
from .talk import Say

_ROLLS = -1


@attrs.frozen
class _Position(Generic[S, E]):
    state: S
    moves: tuple[int, ...]
    """How often each seat has acted, and last the number of rolls."""
    last_events: tuple[E, ...]


@attrs.frozen(repr=False, eq=False)
class Match(Generic[Rules, State, View, Action, Event, Outcome]):
    """A game with its history, immutable. Make one with `start` or `from_state`.

    A player may be sent `view` and `events`. The `state`, `actions`, `last_events`, `seed` and the
    save hold secrets, and are for the host alone.
    """

    game: Game[Rules, State, View, Action, Event, Outcome]
    """The game that is played."""
    seed: Seed | None
    """What rolls are made from; with ``None`` the host plays each `Rolled` itself."""
    _history: History[_Position[State, Event], Action | Rolled]
    _now: _Position[State, Event]

    @staticmethod
    def start(
        game: Game[R, S, V, A, E, O],
        players: Sequence[str],
        *,
        rules: R | None = None,
        seed: Seed | None = None,
    ) -> "Match[R, S, V, A, E, O]":
        """A new game. With a seed, every roll is answered at once, an opening one too."""
        require_type(game, Game, "game")
        return opening(game, game.adopt(game.new_game(players, rules)), seed)._settled()

    @staticmethod
    def from_state(
        game: Game[R, S, V, A, E, O], state: S, *, seed: Seed | None = None
    ) -> "Match[R, S, V, A, E, O]":
        """A match that begins at any possible position."""
        require_type(game, Game, "game")
        state = game.adopt(state)
        if fault := state_fault(game, state):
            raise InvalidInput(fault)
        return opening(game, state, seed)._settled()

    @property
    def state(self) -> State:
        """The present state, secrets and all."""
        return self._now.state

    @property
    def players(self) -> tuple[str, ...]:
        """The players' names, by seat."""
        return self._now.state.players

    @property
    def awaiting(self) -> tuple[int, ...]:
        """The seats that the game is waiting on."""
        return self.game.awaiting(self._now.state)

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or ``None`` while it goes on."""
        return self.game.outcome(self._now.state)

    @property
    def actions(self) -> tuple[Action | Rolled, ...]:
        """Every action so far, rolls included."""
        return self._history.since(0)

    @property
    def action_count(self) -> int:
        """The length of `actions`, in constant time: the count that `at` and `events` take."""
        return len(self._history)

    @property
    def last_events(self) -> tuple[Event, ...]:
        """What the last `play` caused, its seeded rolls included, for every audience."""
        return self._now.last_events

    def view(self, seat: int | None) -> View:
        """What a seat may know; ``None`` is a spectator."""
        return self.game.view(self._now.state, seat)

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do now."""
        return self.game.legal_actions(self._now.state, seat)

    def moves_by(self, seat: int | None) -> int:
        """How many actions a seat has played; for ``None``, how many rolls there have been."""
        require(seat, Seat | None, "seat", len(self.players))
        return self._now.moves[_ROLLS if seat is None else seat]

    def play(self, action: Action | Rolled, *, expect: int | None = None) -> Self:
        """The match after an action, and after the seeded rolls that it calls for.

        Pass as `expect` what `moves_by` gave when the seat was asked. If the seat has acted since,
        `StaleAction` is raised. What other seats did meanwhile does not count.
        """
        if expect is not None:
            self._require_fresh(action, expect)
        match = self if type(action) is Rolled else self._settled()
        return recorded(match, action)._settled()

    def actions_since(self, n: int) -> tuple[Action | Rolled, ...]:
        """The actions after the first `n`, for a host that stores a row for each."""
        self._require_count(n, "n")
        return self._history.since(n)

    def extend(self, actions: Iterable[Action | Rolled]) -> Self:
        """The match after stored actions.

        With a seed, stored rolls must be the seed's own. Those left out are rolled, and those at
        the front that this match has just rolled for itself are not played twice.
        """
        if not isinstance(actions, Iterable):
            raise InvalidInput(f"actions must be an iterable of actions, not {shown(actions)}.")
        match, made = self, self._last_seeded_rolls()
        for action in itertools.dropwhile(made.__contains__, actions):
            match = recorded(match if type(action) is Rolled else match._settled(), action)
        return match._settled()

    def at(self, n: int) -> Self:
        """The match after exactly `n` actions, for replays and take-backs.

        Seeded rolls repeat from there. If one is due just then, the next `play` or `extend` makes
        it first; ``extend([])`` makes it and no more.
        """
        self._require_count(n, "n")
        history, actions = self._history.rewind(n)
        match = type(self)(self.game, self.seed, history, history.bookmarks[-1])
        for action in actions:
            match = recorded(match, action)
        return match

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """What a seat or a spectator has been told, leaving out the first `since` actions."""
        require(seat, Seat | None, "seat", len(self.players))
        self._require_count(since, "since")
        history, skipped = self._history.rewind(since)
        state, story = history.bookmarks[-1].state, list[Event]()
        for action in skipped:
            state = self.game.perform(state, action)[0]
        for action in self._history.since(since):
            state, events = self.game.step(state, action)
            story.extend(event for event in events if seat in event.audience)
        return tuple(story)

    def states(self) -> Iterator[State]:
        """Each state in turn: the first, and then the one after each of the `actions`."""
        yield (state := self._history.bookmarks[0].state)
        for action in self.actions:
            yield (state := self.game.perform(state, action)[0])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Match):
            return NotImplemented
        return (self.game, self.seed, self._history) == (other.game, other.seed, other._history)

    def __hash__(self) -> int:
        return hash((self.game.name, self.action_count, self.state))

    def __repr__(self) -> str:
        played = counted(self.action_count, "action")
        return f"<Match of {self.game.name} for {', '.join(self.players)} after {played}>"

    def _settled(self) -> Self:
        match = self
        while match.seed is not None and (due := match.game.chance(match._now.state)) is not None:
            match = match._after(seeded_roll(due, match.seed, match._now.moves[_ROLLS]))
        return match

    def _after(self, action: Action | Rolled) -> Self:
        before = self._now
        state, events = self.game.step(before.state, action)
        mover = _ROLLS if isinstance(action, Rolled) else action.seat
        if mover == _ROLLS and self.seed is not None:
            events = before.last_events + events
        is_talk = type(action) is Say
        moves = before.moves if is_talk else replaced(before.moves, mover, before.moves[mover] + 1)
        now = _Position(state, moves, events)
        return type(self)(self.game, self.seed, self._history.add(action, now), now)

    def _last_seeded_rolls(self) -> list[Action | Rolled]:
        if self.seed is None or self.game.chance(self.state) is not None:
            return []
        newest_first = (self._history.since(n)[0] for n in reversed(range(self.action_count)))
        return list(itertools.takewhile(lambda action: isinstance(action, Rolled), newest_first))

    def _require_count(self, n: int, name: str) -> None:
        if type(n) is not int or not 0 <= n <= self.action_count:
            require(n, Annotated[int, Range(0, self.action_count)], name)

    def _require_fresh(self, action: Action | Rolled, expect: int) -> None:
        require(expect, Count, "expect")
        seat = getattr(action, "seat", None)
        if type(action) is Rolled:
            who, moves = "The host", self._now.moves[_ROLLS]
        elif type(seat) is int and 0 <= seat < len(self.players):
            who, moves = self.players[seat], self._now.moves[seat]
        else:
            return  # The game refuses it, and says why.
        if moves != expect:
            raise StaleAction(
                f"This answers an old question: {who} has made {counted(moves, 'move')}, "
                f"and was asked after {expect}."
            )


AnyMatch: TypeAlias = Match[Any, Any, Any, Any, Any, Any]
"""A match of an `AnyGame`."""
HostedMatch: TypeAlias = Match[Any, Any, BaseView, BaseAction, BaseEvent, BaseOutcome]
"""A match of a `HostedGame`."""
M = TypeVar("M", bound=AnyMatch)


def opening(game: Game[R, S, V, A, E, O], state: S, seed: Seed | None) -> Match[R, S, V, A, E, O]:
    """A match before its first action or roll."""
    seed = require_seed(seed)
    position: _Position[S, E] = _Position(state, (0,) * (len(state.players) + 1), ())
    return Match(game, seed, History((position,)), position)


def recorded(match: M, action: BaseAction | Rolled) -> M:
    """The match after exactly one more action. A roll must be the seed's, if there is a seed."""
    after = match._after(action)
    if match.seed is not None and isinstance(action, Rolled):
        due = match.game.chance(match.state)
        assert due is not None
        if action != seeded_roll(due, match.seed, match._now.moves[_ROLLS]):
            raise IllegalAction(Common.NOT_THE_SEEDED_ROLL())
    return after
