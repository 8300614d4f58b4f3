"""Running tables: gathering, moves, time-outs and leaving. Nothing here knows of a service.

The database is the only truth. A method that returns has committed, and one that raises has
changed nothing. Any thread may call any method.
"""

import contextlib
import json
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from random import Random, SystemRandom
from typing import Any

import ritualdice as rd

from .store import Id, Refused, Seat, Store, Table

MISSES = 10
"""Time-outs in a row after which the clock stops, so that nobody plays to an empty room."""
STAND_INS = 10
"""Stand-in moves in a row for each seat, since some games can go on for ever."""
CACHED = 200
Reader = Callable[[rd.HostedMatch, int], rd.BaseAction]


class Warned(Refused):
    """A legal move that the player must confirm first. The message is the game's warning."""


class Host:
    """Every table in one database."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        games: Mapping[str, rd.HostedGame] = rd.GAMES,
    ) -> None:
        self.store, self.clock, self.games = store, clock, games
        self.rng: Random = SystemRandom()  # For a stand-in's secrets, which nobody may guess.
        self._matches: dict[int, rd.HostedMatch] = {}
        self._caching = threading.Lock()

    def game(self, name: str) -> rd.HostedGame:
        """One of the games on offer."""
        if name not in self.games:
            raise Refused(f"There is no game called {name!r} here. The host adds one with --game.")
        return self.games[name]

    def match(self, table: Table) -> rd.HostedMatch:
        """A table's match, brought up to date from the stored actions."""
        if table.opening is None or table.played is None:
            raise Refused("The game has not started.")
        game = self.game(table.game)
        match = self._matches.get(table.id)
        match = match or rd.load_match(game, table.opening, max_bytes=len(table.opening))
        rows = self.store.actions(table, match.action_count)
        match = match.extend(rd.load_action(game, body, max_bytes=len(body)) for body, _ in rows)
        with self._caching:
            self._matches.pop(table.id, None)
            self._matches[table.id] = match
            if len(self._matches) > CACHED:
                del self._matches[next(iter(self._matches))]
        # Another thread may have played on since the table was read.
        return match.at(table.played) if match.action_count > table.played else match

    def switches(self, table: Table) -> Any:
        """The switches in force at a table, or that would be if it started now."""
        game, size = self.game(table.game), len(table.seats)
        if table.opening is not None:
            return self.match(table).state.rules
        if table.switches is not None:
            return rd.from_data(json.loads(table.switches), game.rules_type)
        # Those who gathered at a table of the first schema agreed to the default switches.
        base = game.recommended(size) if table.mark and size in game.player_counts else None
        return rd.rules_from_toml(game, table.rules, base=base)

    def open(self, channel: Id, game: str, rules: str = "", patience: float = 600) -> int:
        """Make a table for players to join, and give its id. The rules must suit some size."""
        hosted = self.game(game)
        for players in reversed(hosted.player_counts):
            try:
                rd.rules_from_toml(hosted, rules, base=hosted.recommended(players))
                break
            except rd.LoadError:
                if players == hosted.player_counts[0]:
                    raise
        return self.store.create(channel, game, rules, patience)

    def join(self, table_id: int, user: Id, name: str) -> None:
        """Take a seat before the start, or come back to one after it."""
        with self._editing(table_id) as table:
            if table.opening is not None:
                table.seats[self._seat(table, user)].gone = False
                self._wake(table)
            elif table.seat_of(user) is None:
                if len(table.seats) == (table.size or self.game(table.game).player_counts[-1]):
                    raise Refused("The table is full.")
                table.seats.append(Seat(user, name))

    def leave(self, table_id: int, user: Id) -> None:
        """Give up a seat before the start, or hand it to a stand-in after it."""
        with self._editing(table_id) as table:
            seat = self._seat(table, user)
            if table.opening is None:
                del table.seats[seat]
            else:
                table.seats[seat].gone = True
                self._settle(table, self.match(table), restart=False)

    def start(self, table_id: int, user: Id, seed: int | str | None = None) -> None:
        """Begin the game, at the word of the first seat."""
        with self.store.editing(table_id) as table:
            if table.opening is not None:
                raise Refused("The game has already started.")
            if self._seat(table, user) != 0:
                raise Refused(f"It is for {table.seats[0].name} to start the game.")
            game = self.game(table.game)
            for number in range(1, (table.size or 0) - len(table.seats) + 1):
                table.seats.append(Seat(f"bot {number}", f"Bot {number}", bot=True))
            names = rd.distinct_names(seat.name for seat in table.seats)
            seed = rd.new_seed() if seed is None else seed
            self._begin(table, rd.Match.start(game, names, rules=self.switches(table), seed=seed))

    def play(
        self, table_id: int, user: Id, text: str, expect: str | None = None, *, sure: bool = True
    ) -> None:
        """Play a line of notation, as `act` would."""

        def read(match: rd.HostedMatch, seat: int) -> rd.BaseAction:
            return match.game.parse_action(match.view(seat), text)

        self.act(table_id, user, read, expect, sure=sure)

    def act(self, table_id: int, user: Id, read: Reader, expect: str | None, *, sure: bool) -> None:
        """Play the action that `read` makes of a user's answer, given the match and their seat.

        `expect` is the ticket that the user had when asked. Unless they are `sure`, a move that
        has a warning raises `Warned`.
        """
        with self._editing(table_id) as table:
            seat, before = self._seat(table, user), self.match(table)
            action = read(before, seat)
            match = before.play(action, expect=expect)
            if not sure and (warning := before.game.warning(before.view(seat), action)):
                raise Warned(warning)
            is_move = match.moves_by(seat) > before.moves_by(seat)  # Table talk is not.
            if is_move:
                table.seats[seat].gone, table.seats[seat].moved_at = False, before.action_count
                table.seats[seat].unsure = ""
            table.missed = 0
            self._moved(table, seat, before, match)

    def visit(self, table_id: int, user: Id) -> None:
        """Note that a user is here, which starts a stopped clock if they are playing."""
        table = self.store.table(table_id)
        is_playing = any(seat.user == user and not seat.gone for seat in table.seats)
        if is_playing and (table.missed or table.deadline is None) and table.opening is not None:
            with self._editing(table_id) as table:
                self._wake(table)

    def set_ping(self, table_id: int, user: Id, wanted: bool) -> None:
        """Note whether a player wants a ping when their turn comes."""
        with self.store.editing(table_id) as table:
            table.seats[self._seat(table, user)].ping = wanted

    def set_unsure(self, table_id: int, user: Id, line: str) -> None:
        """Keep a line that a player was warned of, where a button is too small to carry it."""
        with self.store.editing(table_id) as table:
            table.seats[self._seat(table, user)].unsure = line

    def bar(self, table_id: int, barred: bool) -> None:
        """Give up on a channel that refuses the news, or try it once more."""
        with self.store.editing(table_id) as table:
            table.barred = barred

    def hold(self, table_id: int, held: bool) -> None:
        """Stop the clock while the channel cannot be told, or start it afresh once it has been."""
        if self.store.table(table_id).held != held:
            with self.store.editing(table_id) as table:
                table.held = held
                if table.deadline is not None:
                    table.deadline = self.clock() + table.patience

    def time_out(self, table_id: int) -> None:
        """If time is up, a stand-in makes one move for each seat that the game is waiting on.

        If it is waiting on everyone, nobody is being held up, and the clock stops instead.
        """
        with self._editing(table_id) as table:
            if table.held or table.deadline is None or table.deadline > self.clock():
                return
            match = self.match(table)
            late = set(match.awaiting)
            if all(not seat.is_present or n in late for n, seat in enumerate(table.seats)):
                table.deadline = None
                return
            for seat in sorted(late):
                # Once anyone else is awaited, the question is a new one, with its own time.
                is_late = seat in match.awaiting and late.issuperset(match.awaiting)
                if is_late and not table.seats[seat].bot:
                    match = self._stand_in(table, match, seat)
            table.missed += 1
            self._settle(table, match, restart=True)

    @contextlib.contextmanager
    def _editing(self, table_id: int) -> Iterator[Table]:
        """As `Store.editing`, but a long game is replayed before other tables are locked out."""
        if (table := self.store.table(table_id)).opening is not None:
            self.match(table)
        with self.store.editing(table_id) as table:
            yield table

    def _seat(self, table: Table, user: Id) -> int:
        if (seat := table.seat_of(user)) is None:
            raise Refused("You have no seat at this table.")
        return seat

    def _begin(self, table: Table, match: rd.HostedMatch) -> None:
        table.opening = rd.dump_match(match.at(0))
        self._record(table, match)
        self._settle(table, match, restart=True)

    def _moved(
        self, table: Table, seat: int, before: rd.HostedMatch, match: rd.HostedMatch
    ) -> None:
        self._record(table, match)
        # Talking, or acting out of turn, buys no time for a seat that is holding up the game.
        has_answered = match.moves_by(seat) > before.moves_by(seat) and seat in before.awaiting
        self._settle(table, match, restart=has_answered or match.awaiting != before.awaiting)

    def _wake(self, table: Table) -> None:
        table.missed = 0
        self._settle(table, self.match(table), restart=False)

    def _settle(self, table: Table, match: rd.HostedMatch, *, restart: bool) -> None:
        """Play for those who have left, and set the clock.

        They move only once nobody else is awaited: a stand-in must not close what others still use.
        """
        deserted = not any(seat.is_present for seat in table.seats)
        for _ in range(0 if deserted else STAND_INS * len(table.seats)):
            if not match.awaiting or not all(table.seats[seat].gone for seat in match.awaiting):
                break
            match, restart = self._stand_in(table, match, match.awaiting[0]), True
        if deserted or match.outcome is not None or table.missed >= MISSES:
            table.deadline = None
        elif restart or table.deadline is None:
            table.deadline = self.clock() + table.patience

    def _stand_in(self, table: Table, match: rd.HostedMatch, seat: int) -> rd.HostedMatch:
        cursor = match.cursor(None)
        match = match.play(match.game.stand_in(match.state, seat, rng=self.rng))
        self._record(table, match, seat)
        # The laws give every seat as many events as a spectator, so the numbers suit them all.
        for event in match.snapshot(None, cursor)["events"]:
            self.store.add_stand_in(table, event["number"])
        return match

    def _record(self, table: Table, match: rd.HostedMatch, stood_in_for: int | None = None) -> None:
        stored = table.played or 0
        for number, action in enumerate(match.actions_since(stored), stored):
            self.store.add_action(table, number, rd.dump_action(match.game, action), stood_in_for)
        table.played = match.action_count
