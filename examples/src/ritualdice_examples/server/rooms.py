"""The tables that someone has open: what each visitor is told, the bots' pace, and the clock.

A room holds nothing that a restart would lose. All runs on the event loop: the work is short, and
threads would only fight over Python's lock.
"""

import asyncio
import contextlib
import hashlib
import logging
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

import ritualdice as rd
from ritualdice import lab

from ..hosting.games import title_of
from ..hosting.store import Table
from ..manners import in_company
from ..page_data import update_for
from ..voices import Voices
from .friends import Friends

log = logging.getLogger(__name__)
GRACE = 12
"""The seconds for which a bot holds back a move that would cost a person a verb. If the game is
waiting on that person too, the bot holds it back for the time of a move as well."""
POLL = 25
"""The seconds for which a request waits for news. A room closes after two with no request."""


@dataclass
class Plan:
    """What the bots want to play after so many actions at a table, and whom they wait for."""

    at: tuple[int, int | None] = (0, None)
    action: rd.BaseAction | None = None
    waits_for: set[int] = field(default_factory=set)
    until: float = 0
    awaited: Collection[int] = ()

    def is_due(self, now: float, table: Table) -> bool:
        waiting = {seat for seat in self.waits_for if table.seats[seat].is_present}
        longer = 0 if waiting.isdisjoint(self.awaited) else table.patience
        return not waiting or now >= self.until + longer


class Room:
    def __init__(self, host: Friends, link: str, pace: float) -> None:
        self.host, self.link, self.voices = host, link, Voices(host.rng)
        self.plan, self.changed, self.visited = Plan(), asyncio.Event(), host.clock()
        for held in True, False:  # The time starts afresh, since nobody was here to use it.
            host.hold(host.table_at(link).id, held)
        self.table = host.table_at(link)
        self.task = asyncio.create_task(self._attend(pace))

    def announce(self) -> None:
        """Read the table again after a change, and wake every request that is waiting for news."""
        self.table = self.host.table_at(self.link)
        self.changed.set()
        self.changed = asyncio.Event()

    async def next_news(self, user: str, version: str, since: str) -> dict[str, Any] | None:
        """The table, as soon as it is not as the visitor last saw it, or ``None`` after a while."""
        self.visited = self.host.clock()
        if not version:  # They have just arrived, which starts a clock that had stopped.
            self.host.visit(self.table.id, user)
            self.announce()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(POLL):
                while not (news := self._news(user, version, since)):
                    await self.changed.wait()
                return news
        return None

    def _news(self, user: str, version: str, since: str) -> dict[str, Any] | None:
        """All that the server ever tells a visitor of a table."""
        host, table, plan = self.host, self.table, self.plan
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
        update = update_for(host.match(table), seat, since or None)
        update["stand_ins"], update["seat_notes"] = host.store.stand_ins(table), notes
        is_timed = not all(table.seats[n].bot for n in update["snapshot"]["view"]["awaiting"])
        if table.deadline is not None and is_timed:
            update["seconds_left"] = max(round(table.deadline - host.clock()), 0)
        return {**news, "update": update, "bots_wait": GRACE if is_waited_for else 0}

    async def _attend(self, pace: float) -> None:
        while self.host.clock() < self.visited + 2 * POLL:
            await asyncio.sleep(pace)
            try:
                self.step()
            except Exception:
                log.exception("Table %d will be tried again in %d seconds.", self.table.id, POLL)
                await asyncio.sleep(POLL)

    def step(self) -> None:
        """Play a time-out or a bot's move, if one is due."""
        host, table = self.host, self.table
        if table.deadline is not None and table.deadline <= host.clock():
            host.time_out(table.id)
            self.announce()
            return
        if is_new := table.opening is not None and self.plan.at != (table.id, table.played):
            self.plan = self._plan(table)
        if self.plan.action and self.plan.is_due(host.clock(), table):
            host.play_for_bot(table.id, self.plan.action)
            self.announce()
        elif is_new and self.plan.waits_for:
            self.announce()

    def _plan(self, table: Table) -> Plan:
        plan = Plan((table.id, table.played), until=self.host.clock() + GRACE)
        if bots := [n for n, seat in enumerate(table.seats) if seat.bot]:
            match = self.host.match(table)
            people = [n for n, seat in enumerate(table.seats) if seat.is_present]
            bot = in_company(lab.sensible_bot(match.game), match, people)
            if action := lab.bot_action(match, dict.fromkeys(bots, bot), self.host.rng):
                plan.action = self.voices.voiced(match, action)
                if action.seat in match.awaiting:
                    after, plan.awaited = match.play(plan.action), match.awaiting
                    plan.waits_for = {n for n in people if _verbs(match, n) - _verbs(after, n)}
        return plan


def _verbs(match: rd.HostedMatch, seat: int) -> set[type]:
    return set(map(type, match.legal_actions(seat)))
