"""Running tables: gathering, moves, time-outs and leaving. Nothing here knows of Discord.

The database is the only truth. A method that returns has committed, and one that raises has
changed nothing. Any thread may call any method.
"""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator
from random import Random, SystemRandom

import ritualdice as rd

from .store import Refused, Seat, Store, Table

MISSES = 10
"""Time-outs in a row after which the clock stops, so that nobody plays to an empty room."""
STAND_INS = 10
"""Stand-in moves in a row for each seat, since some games can go on for ever."""
CACHED = 200


class Host:
    """Every table in one database."""

    def __init__(self, store: Store, clock: Callable[[], float] = time.time) -> None:
        self.store, self.clock = store, clock
        self.rng: Random = SystemRandom()  # For a stand-in's secrets, which nobody may guess.
        self._matches: dict[int, rd.HostedMatch] = {}
        self._caching = threading.Lock()

    def match(self, table: Table) -> rd.HostedMatch:
        """A table's match, brought up to date from the stored actions."""
        if table.opening is None or table.played is None:
            raise Refused("The game has not started.")
        game: rd.HostedGame = rd.GAMES[table.game]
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

    def open(self, channel: int, game: str, rules: str = "", patience: float = 600) -> int:
        """Make a table for players to join, and give its id. The rules must suit some size."""
        hosted: rd.HostedGame = rd.GAMES[game]
        for players in reversed(hosted.player_counts):
            try:
                rd.rules_from_toml(hosted, rules, base=hosted.recommended(players))
                break
            except rd.LoadError:
                if players == hosted.player_counts[0]:
                    raise
        return self.store.create(channel, game, rules, patience)

    def join(self, table_id: int, user: int, name: str) -> None:
        """Take a seat before the start, or come back to one after it."""
        with self._editing(table_id) as table:
            if table.opening is not None:
                table.seats[self._seat(table, user)].gone = False
                self._wake(table)
            elif table.seat_of(user) is None:
                if len(table.seats) == rd.GAMES[table.game].player_counts[-1]:
                    raise Refused("The table is full.")
                table.seats.append(Seat(user, name))

    def leave(self, table_id: int, user: int) -> None:
        """Give up a seat before the start, or hand it to a stand-in after it."""
        with self._editing(table_id) as table:
            seat = self._seat(table, user)
            if table.opening is None:
                del table.seats[seat]
            else:
                table.seats[seat].gone = True
                self._settle(table, self.match(table), restart=False)

    def start(self, table_id: int, user: int, seed: int | str | None = None) -> None:
        """Begin the game, at the word of the first seat."""
        with self.store.editing(table_id) as table:
            if table.opening is not None:
                raise Refused("The game has already started.")
            if self._seat(table, user) != 0:
                raise Refused(f"It is for {table.seats[0].name} to start the game.")
            game: rd.HostedGame = rd.GAMES[table.game]
            names = rd.distinct_names(seat.name for seat in table.seats)
            # Those who gathered at a table of the first schema agreed to the default switches.
            advised = table.mark and len(names) in game.player_counts
            base = game.recommended(len(names)) if advised else None
            rules = rd.rules_from_toml(game, table.rules, base=base)
            seed = rd.new_seed() if seed is None else seed
            match = rd.Match.start(game, names, rules=rules, seed=seed)
            table.opening = rd.dump_match(match.at(0))
            self._record(table, match)
            self._settle(table, match, restart=True)

    def play(self, table_id: int, user: int, text: str, expect: str | None = None) -> None:
        """Play a line of notation. `expect` is the ticket that the user had when asked."""
        with self._editing(table_id) as table:
            seat, before = self._seat(table, user), self.match(table)
            match = before.play(before.game.parse_action(before.view(seat), text), expect=expect)
            is_move = match.moves_by(seat) > before.moves_by(seat)  # Table talk is not.
            if is_move:
                table.seats[seat].gone, table.seats[seat].moved_at = False, before.action_count
            table.missed = 0
            self._record(table, match)
            # Talking, or acting out of turn, buys no time for a seat that is holding up the game.
            moved_on = (is_move and seat in before.awaiting) or match.awaiting != before.awaiting
            self._settle(table, match, restart=moved_on)

    def visit(self, table_id: int, user: int) -> None:
        """Note that a user is here, which starts a stopped clock if they are playing."""
        table = self.store.table(table_id)
        is_playing = any(seat.user == user and not seat.gone for seat in table.seats)
        if is_playing and (table.missed or table.deadline is None) and table.opening is not None:
            with self._editing(table_id) as table:
                self._wake(table)

    def set_ping(self, table_id: int, user: int, wanted: bool) -> None:
        """Note whether a player wants a ping when their turn comes."""
        with self.store.editing(table_id) as table:
            table.seats[self._seat(table, user)].ping = wanted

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
            if all(seat.gone or n in late for n, seat in enumerate(table.seats)):
                table.deadline = None
                return
            for seat in sorted(late):
                # Once anyone else is awaited, the question is a new one, with its own time.
                if seat in match.awaiting and late.issuperset(match.awaiting):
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

    def _seat(self, table: Table, user: int) -> int:
        if (seat := table.seat_of(user)) is None:
            raise Refused("You have no seat at this table.")
        return seat

    def _wake(self, table: Table) -> None:
        table.missed = 0
        self._settle(table, self.match(table), restart=False)

    def _settle(self, table: Table, match: rd.HostedMatch, *, restart: bool) -> None:
        """Play for those who have left, and set the clock.

        They move only once nobody else is awaited: a stand-in must not close what others still use.
        """
        deserted = all(seat.gone for seat in table.seats)
        for _ in range(0 if deserted else STAND_INS * len(table.seats)):
            if not match.awaiting or not all(table.seats[seat].gone for seat in match.awaiting):
                break
            match, restart = self._stand_in(table, match, match.awaiting[0]), True
        if deserted or match.outcome is not None or table.missed >= MISSES:
            table.deadline = None
        elif restart or table.deadline is None:
            table.deadline = self.clock() + table.patience

    def _stand_in(self, table: Table, match: rd.HostedMatch, seat: int) -> rd.HostedMatch:
        match = match.play(match.game.stand_in(match.state, seat, rng=self.rng))
        self._record(table, match, seat)
        return match

    def _record(self, table: Table, match: rd.HostedMatch, stood_in_for: int | None = None) -> None:
        stored = table.played or 0
        for number, action in enumerate(match.actions_since(stored), stored):
            self.store.add_action(table, number, rd.dump_action(match.game, action), stood_in_for)
        table.played = match.action_count
