"""What tables among friends add to the `Host`: links, another game, and time that rests."""

import secrets
import time
from collections.abc import Callable, Container, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import Any

import ritualdice as rd

from ..hosting.host import Host
from ..hosting.store import Record, Refused, Store

WEEK = 7 * 24 * 3600


class Friends(Host):
    """A host whose channels are links. A link leads to each game that was played at it."""

    limit = 500
    """How many tables may be in use before it opens no more."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        games: Mapping[str, rd.HostedGame] = rd.GAMES,
        pace: float = 1.2,
    ) -> None:
        self.pace = pace
        self.writer = ThreadPoolExecutor(1)
        """The one thread for changes, so that they come in order and do not lock each other out."""
        super().__init__(store, clock, games)

    def games_at(self, link: str) -> list[int]:
        """The id of each game at a link, oldest first."""
        if not (found := self.store.ids("channel = ? ORDER BY id", link)):
            raise Refused("There is no table at this link. Check that all of it was copied.")
        return found

    def invite(
        self, name: str, size: int, switches: Any, minutes: int, in_use: Container[str] = ()
    ) -> str:
        """Open a table, and give its link.

        Tables that have stood empty for a week are removed, unless their links are `in_use`.
        """
        link, rules = secrets.token_urlsafe(12), rd.from_data(switches, self.game(name).rules_type)
        if not 0 < minutes * 60 <= WEEK:
            raise Refused("The time for a move must be from 1 minute to 10,080, which is a week.")
        with self.store.writing():
            # The new table comes first, or SQLite could give it the id of one that is removed.
            self.open(link, name, patience=minutes * 60, size=size, base=lambda _: rules)
            for table_id in self.store.ids("seats = '[]' AND touched < ?", self.now() - WEEK):
                if self.store.record(table_id).channel not in in_use:
                    self.store.discard(table_id)
        return link

    def again(self, old: Record, user: str) -> Record:
        """Begin the next game at a link, with the same players."""
        seat, now = old.own_seat(user), self.now()
        if old.table.match.outcome is None:
            raise Refused("A game is being played at this table.")
        table, news = old.table.come_back(seat, now=now)[0].next_game(seed=rd.new_seed(), now=now)
        with self.store.writing():
            table_id = self.store.create(old.channel, old.game, old.patience, old.size)
            with self.editing(table_id) as record:
                record.seats = [replace(seat, moved_at=0) for seat in old.seats]
                record.opening = rd.dump_match(table.match.at(0))
                self._keep(record, table, news)
        return record
