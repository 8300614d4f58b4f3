"""The tables that someone has open: what each visitor is told, and when each table ticks.

A room holds nothing that a restart would lose. Visitors are answered from memory, and the database
is used in threads, so a slow disk holds up nobody who is only looking.
"""

import asyncio
import contextlib
import hashlib
import logging
import math
import sqlite3
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, TypeVar

from ritualdice.hosting import Table

from ..hosting.games import title_of
from ..hosting.store import Record, Refused
from ..page_data import update_for
from .friends import Friends

T = TypeVar("T")
log = logging.getLogger(__name__)
POLL = 25
"""The seconds for which a request waits for news. A room closes after two with no request."""
LOCK_WAIT, LOCK_TRIES = 0.02, 250
FAR_BEHIND = 50
"""A visitor who has missed more actions than this is sent only the last page of the story."""


async def patiently(job: Callable[[], T], thread: Executor | None = None) -> T:
    """Use the database. While another program has it locked, other requests go on."""
    for _ in range(LOCK_TRIES):
        try:
            return await asyncio.get_running_loop().run_in_executor(thread, job)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
        await asyncio.sleep(LOCK_WAIT)
    raise sqlite3.OperationalError("database is locked")


class Room:
    """The games at one link. They count from 0, and only the last can change."""

    def __init__(self, host: Friends, ids: list[int]) -> None:
        self.host, self.ids, self.visited = host, ids, host.now()
        self._games: dict[int, Record] = {}
        self._loading, self._changed = asyncio.Lock(), asyncio.Event()
        host.spare(ids[-1])  # Time stood still while nobody had the page open.

    async def game(self, number: int | None = None) -> Record:
        """One of the games, or else the last."""
        self.visited = self.host.now()
        if number is not None and not 0 <= number < len(self.ids):
            raise Refused("This table has had no such game.")
        if (table_id := self.ids[-1 if number is None else number]) not in self._games:
            async with self._loading:
                if table_id not in self._games:
                    self._games[table_id] = await patiently(
                        lambda: _ready(self.host.read(table_id))
                    )
                    self._wake()
        return self._games[table_id]

    async def change(self, job: Callable[[Record], Record]) -> Record:
        """Do something to the last game, and wake every request that is waiting for news."""

        def noted() -> Record:
            record = _ready(job(self._games[self.ids[-1]]))
            self._games[record.id] = record
            if record.id != self.ids[-1]:
                self.ids.append(record.id)
            return record

        try:
            record = await patiently(noted, self.host.writer)
        except sqlite3.Error:
            self.host.spare(self.ids[-1])
            raise
        self._wake()
        return record

    async def next_news(
        self, user: str, number: int | None, version: str, since: str
    ) -> dict[str, Any] | None:
        """A game, as soon as it is not as the visitor last saw it, or ``None`` after a while."""
        table_id = (await self.game(number)).id
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(POLL):
                while not (news := self._news(self._games[table_id], user, version, since)):
                    await self._changed.wait()
                return news
        return None

    async def attend(self) -> None:
        """Tick whenever something is due, for as long as anyone has the page open."""
        try:
            while self.host.now() < self.visited + 2 * POLL:
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(min(self._due() - self.host.now(), POLL)):
                        await self._changed.wait()
                try:
                    await self.step()
                except Exception:
                    log.exception("Table %d will be tried again soon.", self.ids[-1])
                    await asyncio.sleep(POLL)
        finally:
            if self._due() < math.inf:
                with contextlib.suppress(sqlite3.Error):  # This notes how much time is left.
                    self.host.tick(self.ids[-1])

    async def step(self) -> None:
        if self._due() <= self.host.now():
            await self.change(lambda record: self.host.tick(record.id))

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    def _due(self) -> float:
        table = (record := self._games.get(self.ids[-1])) and record.loaded
        return table.due if table and table.due is not None else math.inf

    def _news(self, record: Record, user: str, seen: str, since: str) -> dict[str, Any] | None:
        """All that the server ever tells a visitor of a table, but for its rules and its story."""
        seat, number, table = record.seat_of(user), self.ids.index(record.id), record.loaded
        names, has_next = [each.name for each in record.seats], number + 1 < len(self.ids)
        manners = table and (table.due, table.away, table.left, table.holding, table.resting)
        digest = hashlib.sha256(repr((names, seat, has_next, manners)).encode()).hexdigest()
        # When a bot gives up its seat, the whole story is told under another name.
        story = f"{number}-{len(table.bots) if table else 0}"
        if (version := f"{story}-{record.played or 0}-{digest[:16]}") == seen:
            return None
        news = {
            "version": version,
            "title": title_of(self.host.game(record.game)),
            "size": record.size,
            "names": names,
            "seat": seat,
            "game": number,
            "has_next": has_next,
        }
        if table is None:
            return {**news, "update": None}
        news |= _standing(table, seat, has_next=has_next)
        match, now = table.match, self.host.now()
        is_near = any(
            seen.startswith(f"{story}-{match.action_count - missed}-")
            for missed in range(FAR_BEHIND)
        )
        update = update_for(match, seat, since if is_near else None)
        update["earlier_games"], update["stand_ins"] = number, record.stand_ins
        update["seat_notes"] = [
            "away" if n in table.away else None for n in range(len(record.seats))
        ]
        times = {n: left for n in match.awaiting if (left := table.time_left(n, now)) is not None}
        if times:
            update["seconds_left"] = round(times[seat] if seat in times else min(times.values()))
        is_for_others = not set(match.awaiting).isdisjoint(table.bots + table.away)
        wait = (table.bots_due or now) - now if is_for_others and seat is not None else 0
        return {**news, "update": update, "bots_wait": round(wait) if wait > self.host.pace else 0}


def _ready(record: Record) -> Record:
    """A match's first cursor reads its whole story, which is work to keep off the event loop."""
    if record.loaded:
        record.loaded.match.cursor(None)
    return record


def _standing(table: Table, seat: int | None, *, has_next: bool) -> dict[str, Any]:
    """How things stand round a match, for one visitor."""
    awaited = {*table.match.awaiting}
    notices = ["You are watching."] * (seat is None) + ["The next game has begun."] * has_next
    could_wait = seat in awaited | {*table.holding} and awaited & {*table.bots, *table.away}
    return {
        "notices": [*notices, *table.notices(seat)],
        "bots": table.bots,
        "has_left": seat in table.left,
        "is_holding": seat in table.holding,
        "may_go_on": seat is not None and bool(could_wait or table.resting),
    }
