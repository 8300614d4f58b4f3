"""Running tables: gathering, moves, time-outs and leaving. Nothing here knows of Discord.

The database is the only truth. A method that returns has committed, and one that raises has
changed nothing.
"""

import time
from collections.abc import Callable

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
        self._matches: dict[int, rd.AnyMatch] = {}

    def match(self, table: Table) -> rd.AnyMatch:
        """A table's match, brought up to date from the stored actions."""
        if table.opening is None:
            raise Refused("The game has not started.")
        game = rd.GAMES[table.game]
        match = self._matches.pop(table.id, None) or rd.load_match(game, table.opening)
        rows = self.store.actions(table, match.action_count)
        match = match.extend(rd.load_action(game, body) for body, _ in rows)
        self._matches[table.id] = match
        if len(self._matches) > CACHED:
            del self._matches[next(iter(self._matches))]
        return match

    def open(self, channel: int, game: str, rules: str = "", patience: float = 600) -> int:
        """Make a table for players to join, and give its id."""
        rd.rules_from_toml(rd.GAMES[game], rules)
        return self.store.create(channel, game, rules, patience)

    def join(self, table_id: int, user: int, name: str) -> None:
        """Take a seat before the start, or come back to one after it."""
        with self.store.editing(table_id) as table:
            if table.opening is not None:
                table.seats[self._seat(table, user)].gone = False
                self._wake(table)
            elif table.seat_of(user) is None:
                if len(table.seats) == rd.GAMES[table.game].player_counts[-1]:
                    raise Refused("The table is full.")
                table.seats.append(Seat(user, name))

    def leave(self, table_id: int, user: int) -> None:
        """Give up a seat before the start, or hand it to a stand-in after it."""
        with self.store.editing(table_id) as table:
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
            game = rd.GAMES[table.game]
            match = rd.Match.start(
                game,
                rd.distinct_names(seat.name for seat in table.seats),
                rules=rd.rules_from_toml(game, table.rules),
                seed=rd.new_seed() if seed is None else seed,
            )
            table.opening = rd.dump_match(match.at(0))
            self._record(table, match)
            self._settle(table, match, restart=True)

    def play(self, table_id: int, user: int, text: str, expect: int | None = None) -> None:
        """Play a line of notation. `expect` is what ``moves_by`` gave when the user was asked."""
        with self.store.editing(table_id) as table:
            seat, before = self._seat(table, user), self.match(table)
            match = before.play(before.game.parse_action(before.view(seat), text), expect=expect)
            table.seats[seat].gone, table.seats[seat].moved_at = False, before.action_count
            table.missed = 0
            self._record(table, match)
            # Speaking out of turn buys no time for a seat that is holding up the game.
            moved_on = seat in before.awaiting or match.awaiting != before.awaiting
            self._settle(table, match, restart=moved_on)

    def visit(self, table_id: int, user: int) -> None:
        """Note that a user is here, which starts a stopped clock if they are playing."""
        with self.store.editing(table_id) as table:
            seat = table.seat_of(user)
            if table.opening is not None and seat is not None and not table.seats[seat].gone:
                self._wake(table)

    def time_out(self, table_id: int) -> None:
        """If time is up, a stand-in makes one move for each seat that the game is waiting on.

        If it is waiting on everyone, nobody is being held up, and the clock stops instead.
        """
        with self.store.editing(table_id) as table:
            if table.deadline is None or table.deadline > self.clock():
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

    def mark_told(self, told: Table) -> None:
        """Note that the channel has heard of a table as it then stood."""
        with self.store.editing(told.id) as table:
            table.told = told.played

    def _seat(self, table: Table, user: int) -> int:
        if (seat := table.seat_of(user)) is None:
            raise Refused("You have no seat at this table.")
        return seat

    def _wake(self, table: Table) -> None:
        table.missed = 0
        self._settle(table, self.match(table), restart=False)

    def _settle(self, table: Table, match: rd.AnyMatch, *, restart: bool) -> None:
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

    def _stand_in(self, table: Table, match: rd.AnyMatch, seat: int) -> rd.AnyMatch:
        match = match.play(match.game.stand_in(match.state, seat))
        self._record(table, match, seat)
        return match

    def _record(self, table: Table, match: rd.AnyMatch, stood_in_for: int | None = None) -> None:
        stored = table.played or 0
        for number, action in enumerate(match.actions_since(stored), stored):
            self.store.add_action(table, number, rd.dump_action(match.game, action), stood_in_for)
        table.played = match.action_count
