"""What tables in channels add to the `Host`: news that is kept until it has been posted."""

import contextlib
import json
import sqlite3
from collections.abc import Sequence
from typing import Literal

from ritualdice.hosting import Message, Table

from ..hosting.host import Host
from ..hosting.store import Id, Record, Refused
from . import screens
from .screens import Key, Screen

PULSE = 30
"""The uptime is noted every so many seconds, so a crash gives players at most that much more."""


class Channels(Host):
    """A host whose public news is stored with each move, and then packed into posts."""

    pause = 15.0

    def due(self) -> set[int]:
        """The tables whose time is up or that have news, unless their channel has barred it."""
        store, now = self.store, self.now()
        is_stale = now >= store.one("SELECT seconds FROM uptime") + PULSE
        if is_stale and store.ids("NOT barred AND due IS NOT NULL LIMIT 1"):
            with contextlib.suppress(sqlite3.Error):  # News can be posted from a full disk.
                store.db.execute("UPDATE uptime SET seconds = ?", (now,))
        news = "id IN (SELECT table_id FROM untold UNION SELECT table_id FROM outbox)"
        return {*store.ids("NOT barred AND due <= ?", now), *store.ids(f"NOT barred AND {news}")}

    def nearest(self, channel: Id, user: Id) -> int:
        """A user's newest game in a channel, or their newest table, or else the channel's."""
        seated = "EXISTS (SELECT 1 FROM json_each(seats) WHERE json_extract(value, '$.user') = ?)"
        order = f"{seated} DESC, opening IS NULL, id DESC"
        if not (found := self.store.ids(f"channel = ? ORDER BY {order} LIMIT 1", channel, user)):
            raise Refused("There is no table in this channel. Open one with /play.")
        return found[0]

    def outbox(self, table_id: int) -> list[tuple[str, Screen]]:
        """The messages to post for a table. Each keeps its nonce until it has been posted."""
        db = self.store.db
        waiting = "SELECT nonce, text, pings FROM outbox WHERE table_id = ? ORDER BY rowid"
        untold = "SELECT text, seat FROM untold WHERE table_id = ? ORDER BY rowid"
        if (
            not db.execute(waiting, [table_id]).fetchall()
            and db.execute(untold, [table_id]).fetchall()
        ):
            with self.editing(table_id) as record:
                rows = db.execute(untold, [table_id]).fetchall()
                lines, asked = [text for text, _ in rows if text], {seat for _, seat in rows}
                for post in screens.news(record, lines, asked):
                    sql = "INSERT INTO outbox (table_id, text, pings) VALUES (?, ?, ?)"
                    db.execute(sql, (table_id, post.text, json.dumps(post.pings)))
                db.execute("DELETE FROM untold WHERE table_id = ?", [table_id])
        posts = db.execute(waiting, [table_id]).fetchall()
        look = [("Look", Key.of("look", self.store.record(table_id)))]
        return [
            (nonce, Screen(text, look if nonce == posts[-1][0] else (), pings=json.loads(pings)))
            for nonce, text, pings in posts
        ]

    def posted(self, nonce: str) -> None:
        self.store.db.execute("DELETE FROM outbox WHERE nonce = ?", [nonce])

    def flag(self, table_id: int, name: Literal["held", "barred"], value: bool) -> None:
        """Note whether a table's channel takes its news."""
        if getattr(self.store.record(table_id), name) != value:
            with self.editing(table_id) as record:
                setattr(record, name, value)

    def catch_up(self, table_id: int) -> None:
        """Tick, if something is due."""
        if (due := self.store.record(table_id).due) is not None and due <= self.now():
            self.tick(table_id)

    def _keep(self, record: Record, table: Table, news: Sequence[Message]) -> None:
        rows: list[tuple[str | None, int | None]] = [
            ("(stand-in) " * told.by_stand_in + told.text, None)
            for told in news
            if told.seat is None and told.kind != "question"
        ]
        if news:
            rows += [(None, seat) for seat in _newly_awaited(record.loaded, table)]
        sql = "INSERT INTO untold VALUES (?, ?, ?)"
        self.store.db.executemany(sql, [(record.id, *row) for row in rows])
        super()._keep(record, table, news)


def _newly_awaited(before: Table | None, after: Table) -> set[int]:
    """The seats whose turn has come. A question that is only reworded is not worth a ping."""
    if before is None:
        return {*after.match.awaiting}
    old, new = before.match, after.match
    return {*new.awaiting} - {s for s in old.awaiting if old.moves_by(s) == new.moves_by(s)}
