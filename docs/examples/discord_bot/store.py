"""The database: a row for each table, each seat, each action and each message still to post."""

import contextlib
import json
import secrets
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path

SCHEMA = """
PRAGMA journal_mode = WAL;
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
UPGRADES = (
    "ALTER TABLE tables ADD mark DEFAULT ''",
    "ALTER TABLE tables ADD held DEFAULT 0",
    "ALTER TABLE seats ADD ping DEFAULT 0",
    "CREATE TABLE outbox (number INTEGER PRIMARY KEY, table_id, text, pings)",
)
"""What has been added to the first schema. A file's ``user_version`` counts those that it has."""
DURABLE = "PRAGMA synchronous = FULL"
LOCK_WAIT = 30
"""The seconds for which a write waits for another."""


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
    ping: bool = False
    """Whether they have asked to be pinged when their turn comes."""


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
    """How many of them have gone to the outbox as news; ``None`` if not even the start has."""
    deadline: float | None
    """When time is up; ``None`` while the clock is stopped."""
    missed: int
    """The time-outs since a player was last heard from."""
    mark: str
    """Random text that tells it from another database's table. The first schema's have none."""
    held: bool
    """Whether its news could not be posted, so that nobody may be timed out."""

    def seat_of(self, user: int) -> int | None:
        """Where a user sits; ``None`` is a spectator."""
        return next((n for n, seat in enumerate(self.seats) if seat.user == user), None)


class Store:
    """One SQLite file. Each thread has a connection of its own, so reading never waits."""

    def __init__(self, path: Path) -> None:
        self.path, self._local = path, threading.local()
        self._connections: list[sqlite3.Connection] = []
        self.db.executescript(SCHEMA)
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            (version,) = self.db.execute("PRAGMA user_version").fetchone()
            for number, upgrade in enumerate(UPGRADES[version:], version + 1):
                self.db.execute(upgrade)
                self.db.execute(f"PRAGMA user_version = {number}")

    @property
    def db(self) -> sqlite3.Connection:
        """This thread's connection."""
        db: sqlite3.Connection | None = getattr(self._local, "db", None)
        if db is None:
            db = self._local.db = sqlite3.connect(
                self.path, LOCK_WAIT, isolation_level=None, check_same_thread=False
            )
            self._connections.append(db)
            db.execute(DURABLE)
        return db

    def close(self) -> None:
        """Close every thread's connection."""
        for db in self._connections:
            db.close()

    def create(self, channel: int, game: str, rules: str, patience: float) -> int:
        """Add an empty table, and give its id."""
        sql = "INSERT INTO tables (channel, game, rules, patience, mark) VALUES (?, ?, ?, ?, ?)"
        row = channel, game, rules, patience, secrets.token_hex(4)
        return self.db.execute(sql, row).lastrowid or 0

    def discard(self, table_id: int) -> None:
        """Remove a table that nobody has been shown."""
        with self.editing(table_id) as table:
            table.seats.clear()
            self.db.execute("DELETE FROM tables WHERE id = ?", (table_id,))

    def table(self, table_id: int) -> Table:
        """A table and its seats, as they were stored at one moment."""
        self.db.execute("SAVEPOINT reading")
        try:
            row = self.db.execute("SELECT * FROM tables WHERE id = ?", (table_id,)).fetchone()
            sql = "SELECT * FROM seats WHERE table_id = ? ORDER BY seat"
            seats = [Seat(*seat) for _, _, *seat in self.db.execute(sql, (table_id,))]
        finally:
            self.db.execute("RELEASE reading")
        if row is None:
            raise Refused("That table is no longer in the database.")
        return Table(seats, *row)

    @contextlib.contextmanager
    def editing(self, table_id: int) -> Iterator[Table]:
        """A table to change. The changes, and rows added meanwhile, are kept all or none."""
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            table = self.table(table_id)
            yield table
            self.db.execute(
                "UPDATE tables SET opening = :opening, played = :played, told = :told, "
                "deadline = :deadline, missed = :missed, held = :held WHERE id = :id",
                vars(table),
            )
            self.db.execute("DELETE FROM seats WHERE table_id = ?", (table.id,))
            self.db.executemany(
                "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)",
                [(table.id, n, *astuple(seat)) for n, seat in enumerate(table.seats)],
            )

    def add_action(self, table: Table, number: int, body: str, stood_in_for: int | None) -> None:
        """Store an action, while `editing` its table."""
        sql = "INSERT INTO actions VALUES (?, ?, ?, ?)"
        self.db.execute(sql, (table.id, number, body, stood_in_for))

    def actions(self, table: Table, since: int) -> list[tuple[str, int | None]]:
        """The actions after the first `since`, each with the seat that a stand-in played it for."""
        rows = "FROM actions WHERE table_id = ? AND number >= ? AND number < ?"
        (count,) = self.db.execute(
            f"SELECT count(*) {rows}", (table.id, 0, table.played)
        ).fetchone()
        if count != table.played:
            raise Refused(
                f"Table {table.id} cannot go on: the database has only {count} of its "
                f"{table.played} actions. Ask whoever runs the bot to restore it."
            )
        sql = f"SELECT body, stood_in_for {rows} ORDER BY number"
        return self.db.execute(sql, (table.id, since, table.played)).fetchall()

    def add_post(self, table: Table, text: str, pings: Sequence[int]) -> None:
        """Put a message in the outbox, while `editing` its table."""
        sql = "INSERT INTO outbox (table_id, text, pings) VALUES (?, ?, ?)"
        self.db.execute(sql, (table.id, text, json.dumps(pings)))

    def posts(self, table_id: int) -> list[tuple[int, str, list[int]]]:
        """A table's messages in the outbox, oldest first: number, text, and users to ping."""
        sql = "SELECT number, text, pings FROM outbox WHERE table_id = ? ORDER BY number"
        rows = self.db.execute(sql, (table_id,))
        return [(number, text, json.loads(pings)) for number, text, pings in rows]

    def remove_post(self, number: int) -> None:
        """Take a message out of the outbox, once it is posted."""
        self.db.execute("DELETE FROM outbox WHERE number = ?", (number,))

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

    def due(self, now: float) -> set[int]:
        """The tables whose time is up, or that have news for their channel."""
        news = self._ids("told IS NOT played") + self._ids("id IN (SELECT table_id FROM outbox)")
        return {*self._ids("deadline <= ?", now), *news}

    def _ids(self, condition: str, *values: float) -> list[int]:
        rows = self.db.execute(f"SELECT id FROM tables WHERE {condition}", values)
        return [table_id for (table_id,) in rows]
