"""The tables that someone has open: what each visitor is told, the bots' pace, and the clock.

A room holds nothing that a restart would lose. Its plain methods use the database, so they are
called in threads.
"""

import asyncio
import contextlib
import hashlib
import logging
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from hosting.games import title_of
from hosting.store import Store, Table
from manners import in_company
from page_data import update_for
from voices import Voices

import ritualdice as rd
from ritualdice import lab

from .friends import Friends

log = logging.getLogger(__name__)
TABLES = 500
PACE = 1.2
GRACE = 12
"""The seconds for which a bot holds back a move that would cost a person a chance."""
POLL = 25
"""The seconds for which a request waits for news. A room closes after two with no request."""


@dataclass
class Plan:
    """What the bots want to play after so many actions at a table, and whom they wait for."""

    at: tuple[int, int | None] = (0, None)
    action: rd.BaseAction | None = None
    waits_for: set[int] = field(default_factory=set)
    until: float = 0


class Room:
    def __init__(self, host: Friends, link: str) -> None:
        self.host, self.link, self.voices = host, link, Voices(host.rng)
        self.plan, self.changed, self.visited = Plan(), asyncio.Event(), host.clock()

    def announce(self) -> None:
        """Wake every request that is waiting for news."""
        self.changed.set()
        self.changed = asyncio.Event()

    async def next_news(self, user: str, version: str, since: str) -> dict[str, Any] | None:
        """The table, as soon as it is not as the visitor last saw it, or ``None`` after a while."""
        self.visited = self.host.clock()
        if not version:  # They have just arrived, which starts a clock that had stopped.
            table = await asyncio.to_thread(self.host.table_at, self.link)
            await asyncio.to_thread(self.host.visit, table.id, user)
            self.announce()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(POLL):
                while True:
                    changed = self.changed  # Taken first, so that no change falls between.
                    if news := await asyncio.to_thread(self.news, user, version, since):
                        return news
                    await changed.wait()
        return None

    def news(self, user: str, version: str, since: str) -> dict[str, Any] | None:
        """All that the server ever tells a visitor of a table."""
        host, table, plan = self.host, self.host.table_at(self.link), self.plan
        seat, names = table.seat_of(user), [seat.name for seat in table.seats]
        notes = ["away" if seat.gone else None for seat in table.seats]
        is_waited_for = plan.at == (table.id, table.played) and seat in plan.waits_for
        seen = table.id, table.played, table.deadline, seat, names, notes, is_waited_for
        if version == (version := hashlib.sha256(repr(seen).encode()).hexdigest()[:16]):
            return None
        title, size = title_of(host.game(table.game)), table.size
        news = {"version": version, "title": title, "size": size, "names": names, "seat": seat}
        if table.opening is None:
            return {**news, "update": None}
        update = {
            **update_for(host.match(table), seat, since or 0),
            "stand_ins": host.store.stand_ins(table),
            "seat_notes": notes,
            "seconds_left": table.deadline and max(round(table.deadline - host.clock()), 0),
        }
        return {**news, "update": update, "bots_wait": is_waited_for}

    def let_go(self, user: str) -> None:
        """Note that a person does not want the chance that the bots are waiting on."""
        self.plan.waits_for -= {self.host.table_at(self.link).seat_of(user)}

    def hold_on(self, user: str) -> None:
        """Note that a person whom the bots are waiting for is writing."""
        if self.host.table_at(self.link).seat_of(user) in self.plan.waits_for:
            self.plan.until = self.host.clock() + GRACE

    def wind_clock(self) -> None:
        """Give the whole time again, since it is nobody's fault that the room was closed."""
        for held in True, False:
            self.host.hold(self.host.table_at(self.link).id, held)

    def step(self) -> bool:
        """Play a time-out or a bot's move, if one is due. Say whether there may be news."""
        host, table = self.host, self.host.table_at(self.link)
        if table.deadline is not None and table.deadline <= host.clock():
            host.time_out(table.id)
            return True
        if is_new := self.plan.at != (table.id, table.played):
            self.plan = self._plan(table)
        if self.plan.action and not (self.plan.waits_for and host.clock() < self.plan.until):
            host.play_for_bot(table.id, self.plan.action, table.played or 0)
            return True
        return is_new and bool(self.plan.waits_for)

    def _plan(self, table: Table) -> Plan:
        plan = Plan((table.id, table.played), until=self.host.clock() + GRACE)
        if bots := [n for n, seat in enumerate(table.seats) if seat.bot]:
            match = self.host.match(table)
            people = [n for n, seat in enumerate(table.seats) if seat.is_present]
            bot = in_company(lab.sensible_bot(match.game), match, people)
            if action := lab.bot_action(match, dict.fromkeys(bots, bot), self.host.rng):
                plan.action = self.voices.voiced(match, action)
                if action.seat in match.awaiting:
                    after = match.play(plan.action)
                    plan.waits_for = {n for n in people if verbs(match, n) - verbs(after, n)}
        return plan


def verbs(match: rd.HostedMatch, seat: int) -> set[type]:
    return set(map(type, match.legal_actions(seat)))


class Rooms:
    """A server's host, and a room for each link that is in use."""

    def __init__(
        self,
        store: Store,
        games: Mapping[str, rd.HostedGame] = rd.GAMES,
        limit: int = TABLES,
        pace: float = PACE,
    ) -> None:
        self.host, self.limit, self.pace = Friends(store, games=games), limit, pace
        self.open: dict[str, tuple[Room, asyncio.Task[None]]] = {}

    async def enter(self, link: str) -> Room:
        if link not in self.open:
            room = Room(self.host, link)
            await asyncio.to_thread(room.wind_clock)  # This refuses a link that leads nowhere.
            if link not in self.open:
                self.open[link] = room, asyncio.create_task(self._attend(room))
        return self.open[link][0]

    async def _attend(self, room: Room) -> None:
        while self.host.clock() < room.visited + 2 * POLL:
            await asyncio.sleep(self.pace)
            try:
                if await asyncio.to_thread(room.step):
                    room.announce()
            except Exception:
                log.exception("A table will be tried again in %d seconds.", POLL)
                await asyncio.sleep(POLL)
        del self.open[room.link]
