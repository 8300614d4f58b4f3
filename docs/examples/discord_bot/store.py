"""The database: a row for each table, each seat and each action."""

import contextlib
import sqlite3
from collections.abc import Iterator
from dataclasses import astuple, dataclass
from pathlib import Path

SCHEMA = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
CREATE TABLE IF NOT EXISTS tables (
    id INTEGER PRIMARY KEY, channel, game, rules, patience,
    opening, played, told, deadline, missed DEFAULT 0
);
CREATE TABLE IF NOT EXISTS seats (
    table_id, seat, user, name, gone, moved_at, PRIMARY KEY (table_id, seat)
);
CREATE TABLE IF NOT EXISTS actions (
    table_id, number, body, stood_in_for, PRIMARY KEY (table_id, number)
);
CREATE INDEX IF NOT EXISTS clocks ON tables (deadline);
CREATE INDEX IF NOT EXISTS news ON tables (id) WHERE told IS NOT played;
"""


class Refused(Exception):
    """A request that the host turns down. The message is for the player."""


@dataclass
class Seat:
    """Someone at a table."""

    user: int
    name: str
    gone: bool = False
    moved_at: int = 0
    """The number of the last action that they played themselves."""


@dataclass
class Table:
    """A game, or players who are gathering for one."""

    seats: list[Seat]
    id: int
    channel: int
    game: str
    rules: str
    """The text of a rules file."""
    patience: float
    """The seconds before a time-out."""
    opening: str | None
    """The save of the match before its first action; ``None`` while players gather."""
    played: int | None
    """How many actions are stored."""
    told: int | None
    """How many of them the channel has heard of; ``None`` if it has not heard of the start."""
    deadline: float | None
    """When time is up; ``None`` while the clock is stopped."""
    missed: int
    """The time-outs since a player was last heard from."""

    def seat_of(self, user: int) -> int | None:
        """Where a user sits; ``None`` is a spectator."""
        return next((n for n, seat in enumerate(self.seats) if seat.user == user), None)


class Store:
    """One SQLite file. Several connections to it may be open at once."""

    def __init__(self, path: Path) -> None:
        self.db = sqlite3.connect(path, isolation_level=None, timeout=30)
        self.db.executescript(SCHEMA)

    def create(self, channel: int, game: str, rules: str, patience: float) -> int:
        """Add an empty table, and give its id."""
        sql = "INSERT INTO tables (channel, game, rules, patience) VALUES (?, ?, ?, ?)"
        return self.db.execute(sql, (channel, game, rules, patience)).lastrowid or 0

    def table(self, table_id: int) -> Table:
        """A table as it is stored."""
        row = self.db.execute("SELECT * FROM tables WHERE id = ?", (table_id,)).fetchone()
        if row is None:
            raise Refused("That table is no longer in the database.")
        sql = "SELECT user, name, gone, moved_at FROM seats WHERE table_id = ? ORDER BY seat"
        return Table([Seat(*seat) for seat in self.db.execute(sql, (table_id,))], *row)

    @contextlib.contextmanager
    def editing(self, table_id: int) -> Iterator[Table]:
        """A table to change. The changes, and actions added meanwhile, are kept all or none."""
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            table = self.table(table_id)
            yield table
            self.db.execute(
                "UPDATE tables SET opening = ?, played = ?, told = ?, deadline = ?, missed = ? "
                "WHERE id = ?",
                (table.opening, table.played, table.told, table.deadline, table.missed, table.id),
            )
            self.db.execute("DELETE FROM seats WHERE table_id = ?", (table.id,))
            self.db.executemany(
                "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)",
                [(table.id, n, *astuple(seat)) for n, seat in enumerate(table.seats)],
            )

    def add_action(self, table: Table, number: int, body: str, stood_in_for: int | None) -> None:
        """Store an action, while `editing` its table."""
        sql = "INSERT INTO actions VALUES (?, ?, ?, ?)"
        self.db.execute(sql, (table.id, number, body, stood_in_for))

    def actions(self, table: Table, since: int) -> list[tuple[str, int | None]]:
        """The actions after the first `since`, each with the seat that a stand-in played it for."""
        return self.db.execute(
            "SELECT body, stood_in_for FROM actions "
            "WHERE table_id = ? AND number >= ? AND number < ? ORDER BY number",
            (table.id, since, table.played),
        ).fetchall()

    def nearest(self, channel: int, user: int) -> int:
        """A user's newest table in a channel, or else the channel's newest."""
        found = self._ids(
            "channel = ? ORDER BY "
            "EXISTS (SELECT 1 FROM seats WHERE table_id = id AND user = ?) DESC, id DESC LIMIT 1",
            channel,
            user,
        )
        if not found:
            raise Refused("There is no table in this channel. Open one with /play.")
        return found[0]

    def overdue(self, now: float) -> list[int]:
        """The tables whose time is up."""
        return self._ids("deadline <= ?", now)

    def untold(self) -> list[int]:
        """The tables with news for their channel."""
        return self._ids("told IS NOT played")

    def _ids(self, condition: str, *values: float) -> list[int]:
        rows = self.db.execute(f"SELECT id FROM tables WHERE {condition}", values)
        return [table_id for (table_id,) in rows]
