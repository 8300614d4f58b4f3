"""A game with its history."""

import itertools
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Annotated, Any, Generic, Self, TypeAlias, TypeVar

import attrs

from ..basics.english import counted, shown
from ..basics.errors import IllegalAction, InvalidInput, StaleAction
from ..basics.tuples import replaced
from ..engine.parts import A, Action, E, Event, O, Outcome, R, Rules, S, State, V, View
from ..engine.talk import Say
from ..games.game import AnyGame, Game, parts_of, unfold
from ..games.positions import state_fault
from ..shapes.checks import as_int, players_problem, require, require_type
from ..shapes.marks import Range, Seat
from ..values.bases import BaseAction, BaseEvent, BaseOutcome, BaseView
from ..values.chance import Rolled
from ..values.copying import changed, lifted
from ..values.refusals import Common
from .history import PAGE, History
from .seed import Seed, require_seed, seeded_roll
from .story import Heard, Story, Tally, Told, tally_from
from .tickets import Cursor, Ticket

if TYPE_CHECKING:
    from .snapshot import Snapshot

_ROLLS = -1


@attrs.frozen(repr=False)
class _Position(Generic[S, E]):
    state: S
    moves: tuple[int, ...]
    """How often each seat has acted, and last the number of rolls."""
    last_events: tuple[E, ...]
    period: Hashable
    period_began: int
    """After how many actions the game came to this scene, conflict, tale or round."""


@attrs.frozen(repr=False, eq=False)
class Match(Generic[Rules, State, View, Action, Event, Outcome]):
    """A game with its history, immutable. Make one with `start` or `from_state`.

    A player may be sent its own `snapshot`, `view`, `events` and `last_events`. The `state`,
    `actions`, `seed` and the save hold secrets, and are for the host alone.

    >>> import ritualdice as rd
    >>> from ritualdice import starboard
    >>> match = rd.Match.start(starboard.GAME, ["Ann", "Bo"], seed=rd.new_seed())
    >>> match = match.play(starboard.Place(0, "A"))
    >>> match.awaiting, match.events(seat=1)
    ((1,), (Placed(seat=0, space='A'),))
    """

    game: Game[Rules, State, View, Action, Event, Outcome]
    """The game that is played."""
    seed: Seed | None
    """What rolls are made from; with ``None`` the host plays each `Rolled` itself."""
    _history: History[_Position[State, Event], Action | Rolled]
    _now: _Position[State, Event]
    _story: Story = attrs.field(factory=Story)

    @staticmethod
    def start(
        game: Game[R, S, V, A, E, O],
        players: Sequence[str],
        *,
        rules: R | None = None,
        seed: Seed | None = None,
    ) -> "Match[R, S, V, A, E, O]":
        """A new game. Without `rules`, it is the author's game.

        :param seed: From `new_seed`, for a match that rolls its own dice. Without one, the game
            stops at each roll until the host plays a `Rolled`.
        :raises InvalidInput: If there are too few players or too many, or two names are alike.
        """
        require_type(game, Game, "game")
        return opening(game, game.adopt(game.new_game(players, rules)), seed)._settled()

    @staticmethod
    def from_state(
        game: Game[R, S, V, A, E, O], state: S, *, seed: Seed | None = None
    ) -> "Match[R, S, V, A, E, O]":
        """A match that begins at any possible position.

        :raises InvalidInput: If the position is impossible, or of another game.
        """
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

    def last_events(self, seat: int | None = None) -> tuple[Event, ...]:
        """What a seat was told of the last `play` and its seeded rolls; ``None`` is a spectator."""
        seat = self._listener(seat)
        return tuple([event for event in self._now.last_events if seat in event.audience])

    def view(self, seat: int | None) -> View:
        """What a seat may know; ``None`` is a spectator."""
        return self.game.view(self._now.state, seat)

    def legal_actions(self, seat: int) -> tuple[Action, ...]:
        """What a seat may do now."""
        return self.game.legal_actions(self._now.state, seat)

    def moves_by(self, seat: int | None) -> int:
        """How many actions a seat has played; for ``None``, how many rolls there have been.

        Table talk does not count.
        """
        seat = self._listener(seat)
        return self._now.moves[_ROLLS if seat is None else seat]

    def play(self, action: Action | Rolled, *, expect: str | None = None) -> Self:
        """The match after an action, and after the seeded rolls that it calls for.

        :param expect: The `ticket` that the seat had when it was asked.
        :raises IllegalAction: If the rules refuse the action.
        :raises StaleAction: If the ticket has gone stale.
        """
        if expect is not None:
            self._require_fresh(action, expect)
        match = self if type(action) is Rolled else self._settled()
        return recorded(match, action)._settled()

    def actions_since(self, n: int) -> tuple[Action | Rolled, ...]:
        """The actions after the first `n`, for a host that stores a row for each."""
        return self._history.since(self._count(n, "n"))

    def extend(self, actions: Iterable[Action | Rolled]) -> Self:
        """The match after stored actions.

        With a seed, stored rolls must be the seed's own. Those left out are rolled, and those at
        the front that this match has just rolled for itself are not played twice.

        :raises IllegalAction: If an action is refused, or a roll is not the seed's.
        :raises InvalidInput: If `actions` is not an iterable.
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

        :raises InvalidInput: If `n` is not from 0 to `action_count`.
        """
        history, actions = self._history.rewind(self._count(n, "n"))
        match = type(self)(self.game, self.seed, history, history.bookmarks[-1])
        for action in actions:
            match = recorded(match, action)
        return match

    def events(self, seat: int | None, since: int = 0) -> tuple[Event, ...]:
        """What a seat or a spectator has been told, leaving out the first `since` actions."""
        seat, since = self._listener(seat), self._count(since, "since")
        story: Any = [e for told in self._told(since) for e in told if seat in e.audience]
        return tuple(story)

    def snapshot(self, seat: int | None, since: str | None = None) -> "Snapshot":
        """All that a seat may know and do, as JSON data.

        Pass as `since` the ``cursor`` of the seat's last snapshot, and only new events are sent.
        Without it, the whole story is sent.

        :raises InvalidInput: If there is no such seat, or `since` is not a cursor.

        >>> import ritualdice as rd
        >>> match = rd.Match.start(rd.starboard.GAME, ["Ann", "Bo"])
        >>> [entry["verb"] for entry in match.snapshot(0)["menu"]]
        ['place']
        """
        from .snapshot import snapshot_of  # noqa: PLC0415 - loaded on first use

        seat = self._listener(seat)
        known = 0 if since is None else self._still_true(seat, Cursor.read(since))
        return snapshot_of(
            self.game,
            self.state,
            seat,
            count=self.action_count,
            events=self.events(seat, known),
            story_length=self._tally().of(seat).events,
            ticket=self.ticket(seat),
            cursor=self.cursor(seat),
        )

    def cursor(self, seat: int | None) -> str:
        """Opaque text that stands for a seat's story so far.

        Pass it to `snapshot` as ``since``, to be sent none of the events up to now.
        """
        return str(self._cursor(self._listener(seat), self.action_count))

    def ticket(self, seat: int | None) -> str:
        """Opaque text that stands for the question now before a seat, for `play` to check.

        It goes stale when the seat acts, or when a take-back changes what the seat had been told.
        It also goes stale when the game moves on: to another turn in White Roses, and elsewhere to
        another scene, conflict, tale, Challenge or round. Until then it stays good while others act
        or talk. It holds no secret. For ``None`` it is the ticket of the host's next roll.
        """
        return str(self._ticket(self._listener(seat), self.action_count))

    def renamed(self, seat: int, name: str) -> Self:
        """The same match, with its whole history, in which a player has another name.

        :raises InvalidInput: If the name is blank, or like another player's.
        """
        require(seat := as_int(seat), Seat, "seat", len(self.players))
        game, players = self.game, replaced(self.players, seat, name)
        if problem := players_problem(players, game.player_counts):
            raise InvalidInput(problem)
        first: Any = self._history.bookmarks[0].state
        if rename := parts_of(game).rename:
            first = rename(first, seat, name)
        match: Any = opening(game, changed(first, players=players), self.seed)
        for action in self.actions:
            match = match._after(action)
        return match  # type: ignore[no-any-return]

    def next_game(
        self, *, seed: Seed | None, players: Sequence[str] | None = None, rules: Rules | None = None
    ) -> Self:
        """The match that follows this one, with whatever the game carries over.

        The players and the switches stay, unless you give others. The seed must be a new one, since
        the old would repeat the secrets that have come out.

        :raises InvalidInput: If this game is not over, the seed is the old one, or the switches do
            not fit the new table. A Polaris campaign need only be between two scenes.
        """
        game, state, seed = self.game, self.state, require_seed(seed)
        if seed is not None and seed == self.seed:
            raise InvalidInput(
                "The next game needs a new seed: this match's own would roll and deal as it did."
            )
        kept: Any = state.rules if rules is None else rules
        first: Any = game.new_game(state.players if players is None else players, kept)
        # A switch that is left to the table stays as the first table settled it.
        kept = kept._following(state.rules) if hasattr(kept, "_following") else kept
        if carry_over := parts_of(game).next_game:
            last: Any = state
            following = carry_over(game.adopt(changed(last, rules=kept)), first.players)
            # Where the game makes a state of its own class, a variant's fields are as they start.
            first = lifted(following, game.state_type, first)
        elif self.outcome is None:
            raise InvalidInput("The next game begins when this one is over, and it is not.")
        return Match.from_state(game, first, seed=seed)  # type: ignore[return-value]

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
        state, told = unfold(self.game, before.state, action)
        mover = _ROLLS if isinstance(action, Rolled) else action.seat
        is_seeded_roll = mover == _ROLLS and self.seed is not None
        events = before.last_events + told if is_seeded_roll else told
        is_talk = type(action) is Say
        moves = before.moves if is_talk else replaced(before.moves, mover, before.moves[mover] + 1)
        period = _period_of(self.game, state)
        began = before.period_began if period == before.period else len(self._history) + 1
        now = _Position(state, moves, events, period, began)
        history = self._history.add(action, now)
        return type(self)(self.game, self.seed, history, now, self._story.after(told))

    def _last_seeded_rolls(self) -> list[Action | Rolled]:
        if self.seed is None or self.game.chance(self.state) is not None:
            return []
        newest_first = (self._history.since(n)[0] for n in reversed(range(self.action_count)))
        return list(itertools.takewhile(lambda action: isinstance(action, Rolled), newest_first))

    def _told(self, since: int) -> Iterator[Told]:
        """The events of each action after the first `since`. All but the latest are replayed."""
        recent, wanted = self._story.recent, self.action_count - since
        if wanted <= len(recent):
            yield from recent[len(recent) - wanted :]
            return
        history, skipped = self._history.rewind(since)
        state = history.bookmarks[-1].state
        for action in skipped:
            state = self.game.perform(state, action)[0]
        for action in self._history.since(since)[: wanted - len(recent)]:
            state, told = unfold(self.game, state, action)
            yield told
        yield from recent

    def _tally(self) -> Tally:
        story = self._story
        if (tally := story.tally).actions < self.action_count:
            story.tally = tally = tally.after(self._told(tally.actions))
        return tally

    def _heard(self, seat: int | None, actions: int) -> Heard:
        """What the first so many actions told a seat."""
        if actions == self.action_count:
            return self._tally().of(seat)
        later = tally_from(actions).after(self._told(actions))
        return self._tally().of(seat).plus(later.of(seat), -1)

    def _cursor(self, seat: int | None, actions: int) -> Cursor:
        return Cursor.of(seat, actions, self.players, self._heard(seat, actions))

    def _still_true(self, seat: int | None, cursor: Cursor) -> int:
        """How many actions a client has heard of, or 0 if its story is not this match's."""
        actions = min(cursor.actions, self.action_count)
        return actions if cursor.story == self._cursor(seat, actions).story else 0

    def _ticket(self, seat: int | None, actions: int) -> Ticket:
        """A seat's ticket as things stand, but for the story of the first so many actions."""
        heard = self._heard(seat, actions)
        return Ticket.of(seat, actions, self.moves_by(seat), self._now.period, heard)

    def _listener(self, seat: int | None) -> int | None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < len(self.players)):
            require(seat := as_int(seat), Seat, "seat", len(self.players))
        return seat

    def _count(self, n: int, name: str) -> int:
        if type(n) is not int or not 0 <= n <= self.action_count:
            require(n := as_int(n), Annotated[int, Range(0, self.action_count)], name)
        return n

    def _require_fresh(self, action: Action | Rolled, expect: str) -> None:
        ticket, seat = Ticket.read(expect), getattr(action, "seat", None)
        if type(action) is not Rolled and not (type(seat) is int and 0 <= seat < len(self.players)):
            return  # The game refuses it, and says why.
        who = "The host" if seat is None else self.players[seat]
        asked = min(ticket.actions, self.action_count)
        why = ticket.why_stale(self._ticket(seat, asked), self._now.period_began, who)
        if not why and type(action) is Say and action in self._history.since(asked):
            why = f"{who} has said that already"
        if why:
            raise StaleAction(f"This answers an old question. {why}.")


AnyMatch: TypeAlias = Match[Any, Any, Any, Any, Any, Any]
"""A match of an `AnyGame`."""
HostedMatch: TypeAlias = Match[Any, Any, BaseView, BaseAction, BaseEvent, BaseOutcome]
"""A match of a `HostedGame`."""
M = TypeVar("M", bound=AnyMatch)


def opening(game: Game[R, S, V, A, E, O], state: S, seed: Seed | None) -> Match[R, S, V, A, E, O]:
    """A match before its first action or roll."""
    seed = require_seed(seed)
    moves = (0,) * (len(state.players) + 1)
    position: _Position[S, E] = _Position(state, moves, (), _period_of(game, state), 0)
    return Match(game, seed, History((position,)), position)


def _period_of(game: AnyGame, state: object) -> Hashable:
    period = parts_of(game).period
    return period(state) if period else None


def recorded(match: M, action: BaseAction | Rolled) -> M:
    """The match after exactly one more action. A roll must be the seed's, if there is a seed."""
    after = match._after(action)
    if match.seed is not None and isinstance(action, Rolled):
        due = match.game.chance(match.state)
        assert due is not None
        if action != seeded_roll(due, match.seed, match._now.moves[_ROLLS]):
            raise IllegalAction(Common.NOT_THE_SEEDED_ROLL())
    return after


def assembled(
    game: Game[R, S, V, A, E, O],
    seed: Seed | None,
    states: Sequence[S],
    actions: Sequence[A | Rolled],
) -> Match[R, S, V, A, E, O]:
    """The match of a game that was played on bare states, one more than its checked actions."""
    moves = [0] * (len(states[0].players) + 1)
    positions: list[_Position[S, E]] = []
    stops = [*range(0, len(actions) + 1, PAGE), len(actions)]
    for start, stop in itertools.pairwise([0, *stops]):
        for action in actions[start:stop]:
            if type(action) is not Say:
                moves[getattr(action, "seat", _ROLLS)] += 1
        first = max(stop - 1, 0)
        while seed is not None and first > 0 and type(actions[first]) is Rolled:
            first -= 1
        events = [e for n in range(first, stop) for e in unfold(game, states[n], actions[n])[1]]
        period, began = _period_of(game, states[stop]), stop
        while began > start and _period_of(game, states[began - 1]) == period:
            began -= 1
        began = positions[-1].period_began if positions and began == start else began
        positions.append(_Position(states[stop], tuple(moves), tuple(events), period, began))
    *pages, open_page = (tuple(actions[a:b]) for a, b in itertools.pairwise(stops))
    history = History(tuple(positions[:-1]), tuple(pages), open_page)
    return Match(game, seed, history, positions[-1])
