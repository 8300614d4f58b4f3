"""The database: a row for each table and each action, and for the news that is still to post."""

import contextlib
import json
import secrets
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeAlias

from ritualdice.hosting import Message, Table

from .upgrades import upgrading

VERSION = 13
"""The ``user_version`` of a file that has this schema."""
SCHEMA = """
CREATE TABLE tables (
    id INTEGER PRIMARY KEY, channel, game, mark, patience, size, switches, rules, seats,
    opening, played, saved, due, touched DEFAULT 0, held DEFAULT 0, barred DEFAULT 0,
    stand_ins DEFAULT '[]', old
);
CREATE TABLE IF NOT EXISTS actions (table_id, number, body, PRIMARY KEY (table_id, number));
CREATE TABLE untold (table_id, text, seat);
CREATE TABLE outbox (table_id, text, pings, nonce DEFAULT (hex(randomblob(12))));
CREATE TABLE uptime AS SELECT 0 AS seconds;
CREATE INDEX by_channel ON tables (channel);
CREATE INDEX by_time ON tables (due) WHERE NOT barred
"""
AS_JSON = ("switches", "seats", "stand_ins", "old")
DURABLE = "PRAGMA synchronous = EXTRA"
LOCK_WAIT = 30
Id: TypeAlias = int | str
"""What a service calls a user or a channel."""


class Refused(Exception):
    """A request that the host turns down. The message is for the player."""


@dataclass
class Seat:
    """Someone at a table."""

    user: Id | None
    """``None`` is a bot."""
    name: str
    moved_at: int = 0
    """The number of the last action that they played themselves."""
    ping: bool = False
    """Whether they have asked to be pinged when their turn comes."""
    unsure: str = ""
    """A line that they were warned of, and have yet to confirm."""


@dataclass
class Record:
    """What is stored of a game, or of players who are gathering for one."""

    id: int
    channel: Id
    """Where it is played: a Discord channel, or the secret part of a link."""
    game: str
    mark: str
    """Random text that tells it from another database's table. The first release's have none."""
    patience: float
    size: int | None
    """How many seats it has, if bots are to fill those that are empty at the start."""
    switches: dict[str, Any]
    """While players gather, all of the switches for each size that the table may come to."""
    rules: str
    """The text of a rules file, which changes those."""
    seats: list[Seat]
    opening: str | None
    """The save of the match before its first action; ``None`` while players gather."""
    played: int | None
    """How many actions are stored."""
    saved: str | None
    """The save of its `Table`, without the match."""
    due: float | None
    touched: float
    """When it was last changed. Like every time here, that is in the host's uptime."""
    held: bool
    """Whether its news could not be posted, so that its time stands still."""
    barred: bool
    """Whether its channel refused the news outright, so that trying again would be of no use."""
    stand_ins: list[int]
    """The numbers of the events that tell of stand-ins' moves."""
    old: dict[str, Any] | None
    """What an earlier release stored, until a host that has this game carries it over."""
    loaded: Table | None = field(default=None, compare=False)
    news: Sequence[Message] = field(default=(), compare=False)
    """What the last change to this copy had to tell."""

    @property
    def table(self) -> Table:
        if self.loaded is None:
            raise Refused("The game has not started.")
        return self.loaded

    def seat_of(self, user: Id) -> int | None:
        """Where a user sits; ``None`` is a spectator."""
        return next((n for n, seat in enumerate(self.seats) if seat.user == user), None)

    def own_seat(self, user: Id) -> int:
        if (seat := self.seat_of(user)) is None:
            raise Refused("You have no seat at this table.")
        return seat


class Store:
    """One SQLite file, which only its owner may read. Each thread has a connection of its own.

    It keeps no write-ahead log, so between writes that one file is the whole database.

    :param wait: The seconds for which it waits for a lock, if not `LOCK_WAIT`.
    :raises sqlite3.Error: If the file cannot be used, or is of a later release.
    """

    def __init__(self, path: Path, wait: float | None = None) -> None:
        self.path, self.wait, self._local = path, wait, threading.local()
        self._connections: list[sqlite3.Connection] = []
        if (version := self.one("PRAGMA user_version")) > VERSION:
            self.close()
            raise sqlite3.DatabaseError("a later release wrote it, so upgrade ritualdice")
        with contextlib.suppress(OSError):  # A file on a read-only disk can still be looked at.
            path.chmod(0o600)
        self.db.execute("PRAGMA journal_mode = DELETE")
        if version < VERSION:
            with self.writing(), upgrading(self.db):
                for statement in *SCHEMA.split(";"), f"PRAGMA user_version = {VERSION}":
                    self.db.execute(statement)

    @property
    def db(self) -> sqlite3.Connection:
        """This thread's connection."""
        db: sqlite3.Connection | None = getattr(self._local, "db", None)
        if db is None:
            wait = LOCK_WAIT if self.wait is None else self.wait
            db = sqlite3.connect(
                self.path, timeout=wait, isolation_level=None, check_same_thread=False
            )
            try:
                db.execute(DURABLE)
            except sqlite3.Error:  # Such as a lock. Whoever tries again gets a new connection.
                db.close()
                raise
            self._connections.append(db)
            self._local.db = db
        return db

    def close(self) -> None:
        """Close every thread's connection."""
        for db in self._connections:
            db.close()

    def one(self, sql: str, *values: object) -> Any:
        """The one value that a query gives."""
        return self.db.execute(sql, values).fetchall()[0][0]

    def ids(self, condition: str, *values: object) -> list[int]:
        """The tables that meet a condition in SQL."""
        rows = self.db.execute(f"SELECT id FROM tables WHERE {condition}", values)
        return [table_id for (table_id,) in rows]

    @contextlib.contextmanager
    def writing(self) -> Iterator[None]:
        """Lock other writers out. What is written meanwhile is kept all or none."""
        if self.db.in_transaction:
            yield
            return
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            yield

    def create(self, channel: Id, game: str, patience: float, size: int | None) -> int:
        """Add an empty table, and give its id."""
        columns = "channel, game, patience, size, mark, switches, rules, seats"
        sql = f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, ?, '{{}}', '', '[]')"
        row = channel, game, patience, size, secrets.token_hex(4)
        return self.db.execute(sql, row).lastrowid or 0

    def discard(self, table_id: int) -> None:
        """Remove a table, unless its game has begun."""
        self.db.execute("DELETE FROM tables WHERE id = ? AND opening IS NULL", (table_id,))

    def record(self, table_id: int) -> Record:
        """A table's row. `Host.read` also loads its game."""
        found = self.db.execute("SELECT * FROM tables WHERE id = ?", (table_id,))
        if not (rows := found.fetchall()):
            raise Refused("That table is no longer in the database.")
        row = dict(zip([column[0] for column in found.description], rows[0], strict=True))
        row |= {key: json.loads(row[key] or "null") for key in AS_JSON}
        row["seats"] = [Seat(**seat) for seat in row["seats"]]
        return Record(**row)

    def save(self, record: Record) -> None:
        row = {key: value for key, value in vars(record).items() if key not in ("loaded", "news")}
        row |= {key: json.dumps(row[key], default=vars) for key in AS_JSON if row[key] is not None}
        changes = ", ".join(f"{key} = :{key}" for key in row if key != "id")
        self.db.execute(f"UPDATE tables SET {changes} WHERE id = :id", row)

    def add_actions(self, record: Record, bodies: Sequence[str]) -> None:
        """Store the next actions, while `writing`."""
        first = record.played or 0
        rows = [(record.id, number, body) for number, body in enumerate(bodies, first)]
        self.db.executemany("INSERT INTO actions (table_id, number, body) VALUES (?, ?, ?)", rows)
        record.played = first + len(rows)

    def actions(self, record: Record, since: int) -> list[str]:
        """The actions after the first `since`."""
        rows = "FROM actions WHERE table_id = ? AND number >= ? AND number < ?"
        count = self.one(f"SELECT count(*) {rows}", record.id, 0, record.played)
        if count != record.played:
            raise Refused(
                f"Table {record.id} cannot go on: the database has only {count} of its "
                f"{record.played} actions. Ask whoever runs the host to restore it."
            )
        sql = f"SELECT body {rows} ORDER BY number"
        return [body for (body,) in self.db.execute(sql, (record.id, since, record.played))]
