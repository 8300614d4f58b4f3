"""The database: a row for each table, each seat, each action and each message still to post."""

import contextlib
import json
import secrets
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import TypeAlias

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
    "ALTER TABLE tables ADD barred DEFAULT 0",
    "ALTER TABLE tables ADD size",
    "ALTER TABLE tables ADD switches",
    "ALTER TABLE seats ADD bot DEFAULT 0",
    "ALTER TABLE seats ADD unsure DEFAULT ''",
    "CREATE TABLE stand_ins (table_id, event, UNIQUE (table_id, event) ON CONFLICT IGNORE)",
    "CREATE INDEX channels ON tables (channel)",
    "CREATE INDEX bars ON tables (id) WHERE barred",
)
"""What has been added to the first schema. A file's ``user_version`` counts those that it has."""
DURABLE = "PRAGMA synchronous = FULL"
LOCK_WAIT = 30
"""The seconds for which a write waits for another."""
Id: TypeAlias = int | str
"""What a service calls a user or a channel."""


class Refused(Exception):
    """A request that the host turns down. The message is for the player."""


@dataclass
class Seat:
    """Someone at a table."""

    user: Id
    name: str
    gone: bool = False
    moved_at: int = 0
    """The number of the last action that they played themselves."""
    ping: bool = False
    """Whether they have asked to be pinged when their turn comes."""
    bot: bool = False
    unsure: str = ""
    """A line that they were warned of, and have yet to confirm."""

    @property
    def is_present(self) -> bool:
        """Whether a person plays this seat now."""
        return not self.gone and not self.bot


@dataclass
class Table:
    """A game, or players who are gathering for one."""

    seats: list[Seat]
    id: int
    channel: Id
    """Where it is played: a Discord channel, or the secret part of a link."""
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
    barred: bool
    """Whether its channel refused the news outright, so that trying again would be of no use."""
    size: int | None
    """How many seats it has, if bots are to fill those that are empty at the start."""
    switches: str | None
    """All of its switches as JSON, if it has a size. They then stand in place of `rules`."""

    def seat_of(self, user: Id) -> int | None:
        """Where a user sits; ``None`` is a spectator."""
        return next((n for n, seat in enumerate(self.seats) if seat.user == user), None)


class Store:
    """One SQLite file. Each thread has a connection of its own, so reading never waits."""

    def __init__(self, path: Path) -> None:
        self.path, self._local = path, threading.local()
        self._connections: list[sqlite3.Connection] = []
        self.db.executescript(SCHEMA)
        with self.writing():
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

    def create(
        self,
        channel: Id,
        game: str,
        rules: str,
        patience: float,
        size: int | None = None,
        switches: str | None = None,
    ) -> int:
        """Add an empty table, and give its id."""
        columns = "channel, game, rules, patience, size, switches, mark"
        sql = f"INSERT INTO tables ({columns}) VALUES (?, ?, ?, ?, ?, ?, ?)"
        row = channel, game, rules, patience, size, switches, secrets.token_hex(4)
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
    def writing(self) -> Iterator[None]:
        """Lock other writers out. What is written meanwhile is kept all or none."""
        if self.db.in_transaction:
            yield
            return
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            yield

    @contextlib.contextmanager
    def editing(self, table_id: int) -> Iterator[Table]:
        """A table to change. The changes, and rows added meanwhile, are kept all or none."""
        with self.writing():
            table = self.table(table_id)
            yield table
            self.db.execute(
                "UPDATE tables SET opening = :opening, played = :played, told = :told, "
                "deadline = :deadline, missed = :missed, held = :held, barred = :barred "
                "WHERE id = :id",
                vars(table),
            )
            self.db.execute("DELETE FROM seats WHERE table_id = ?", (table.id,))
            self.db.executemany(
                "INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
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
                f"{table.played} actions. Ask whoever runs the host to restore it."
            )
        sql = f"SELECT body, stood_in_for {rows} ORDER BY number"
        return self.db.execute(sql, (table.id, since, table.played)).fetchall()

    def add_stand_in(self, table: Table, event: int) -> None:
        """Note the number of an event that tells of a stand-in's move, while `editing`."""
        self.db.execute("INSERT INTO stand_ins VALUES (?, ?)", (table.id, event))

    def stand_ins(self, table: Table) -> list[int]:
        """The numbers of the events that tell of stand-ins' moves."""
        sql = "SELECT event FROM stand_ins WHERE table_id = ?"
        return [event for (event,) in self.db.execute(sql, (table.id,))]

    def add_post(self, table: Table, text: str, pings: Sequence[Id]) -> None:
        """Put a message in the outbox, while `editing` its table."""
        sql = "INSERT INTO outbox (table_id, text, pings) VALUES (?, ?, ?)"
        self.db.execute(sql, (table.id, text, json.dumps(pings)))

    def posts(self, table_id: int) -> list[tuple[int, str, list[Id]]]:
        """A table's messages in the outbox, oldest first: number, text, and users to ping."""
        sql = "SELECT number, text, pings FROM outbox WHERE table_id = ? ORDER BY number"
        rows = self.db.execute(sql, (table_id,))
        return [(number, text, json.loads(pings)) for number, text, pings in rows]

    def remove_post(self, number: int) -> None:
        """Take a message out of the outbox, once it is posted."""
        self.db.execute("DELETE FROM outbox WHERE number = ?", (number,))

    def nearest(self, channel: Id, user: Id) -> int:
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

    def newest(self, channel: Id) -> int | None:
        """A channel's newest table, if it has any."""
        return max(self._ids("channel = ?", channel), default=None)

    def count(self) -> int:
        """How many tables there are, finished or not."""
        return len(self._ids("TRUE"))

    def due(self, now: float) -> set[int]:
        """The tables whose time is up or that have news, unless their channel has barred it."""
        news = self._ids("told IS NOT played") + self._ids("id IN (SELECT table_id FROM outbox)")
        return {*self._ids("deadline <= ?", now), *news} - {*self._ids("barred")}

    def _ids(self, condition: str, *values: float | str) -> list[int]:
        rows = self.db.execute(f"SELECT id FROM tables WHERE {condition}", values)
        return [table_id for (table_id,) in rows]
