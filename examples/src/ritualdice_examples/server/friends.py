"""What a table among friends adds to the `Host`: a link, a fixed size, bots and another game."""

import json
import secrets
from dataclasses import replace
from typing import Any

import ritualdice as rd

from ..hosting.host import Host
from ..hosting.store import Refused, Table


class Friends(Host):
    """A host whose channels are links. A link leads to the newest table that it has had."""

    limit = 500
    """How many tables the database may hold."""

    def table_at(self, link: str) -> Table:
        if (table_id := self.store.newest(link)) is None:
            raise Refused("There is no table at this link. Check that all of it was copied.")
        return self.store.table(table_id)

    def invite(self, name: str, size: int, switches: Any, minutes: int) -> str:
        """Open a table, and give its link."""
        game, link = self.game(name), secrets.token_urlsafe(12)
        game.recommended(size)  # This refuses a size that the game lacks.
        rules = rd.from_data(switches, game.rules_type)
        game.new_game([f"Player {seat}" for seat in range(size)], rules)
        if not 1 <= minutes <= 10_080:
            raise Refused("The time for a move must be from 1 minute to 10,080, which is a week.")
        self._require_space()
        self.store.create(link, name, "", minutes * 60, size, json.dumps(rd.to_data(rules)))
        return link

    def again(self, link: str, user: str) -> None:
        """Begin the next game at a link, with the same players."""
        with self.store.writing():
            old = self.table_at(link)
            self._seat(old, user)
            if (match := self.match(old)).outcome is None:
                raise Refused("A game is being played at this table.")
            self._require_space()
            table_id = self.store.create(link, old.game, "", old.patience, old.size, old.switches)
            with self.store.editing(table_id) as table:
                table.seats = [replace(seat, moved_at=0) for seat in old.seats]
                self._begin(table, match.next_game(seed=rd.new_seed()))

    def play_for_bot(self, table_id: int, action: rd.BaseAction) -> None:
        with self._editing(table_id) as table:
            before = self.match(table)
            self._moved(table, action.seat, before, before.play(action))

    def _require_space(self) -> None:
        if self.store.count() >= self.limit:
            raise Refused(f"This server is full, with {self.limit} tables. Ask whoever runs it.")
