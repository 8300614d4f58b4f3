"""What each request does, and the screen that answers it. Nothing here knows of Discord.

These functions use the database and may be slow, so the client calls them in threads.
"""

import contextlib
import sqlite3
from dataclasses import dataclass, replace

import ritualdice as rd
from ritualdice.hosting import Table

from ..hosting.store import Record, Refused
from ..hosting.text import in_words
from . import screens
from .channels import Channels
from .screens import Key, Screen

STALE = "That control is out of date, so it did nothing. Press Refresh to see how things stand."
FOREIGN = "That control is of a table that this bot no longer has. Try /look, or /play."
NO_DATABASE = "The bot could not use its database, so that was not saved. Try again in a while."


@dataclass(frozen=True)
class Request:
    """Something that one user asks for, in one channel."""

    host: Channels
    channel: int
    user: int
    name: str

    def open(
        self, game: str, minutes: int, seats: int | None, house_rules: bool, rules: str
    ) -> tuple[int, Screen]:
        """Open a table with this user in its first seat, and give its id and its call."""
        host, lines = self.host, "\n".join(line.strip() for line in rules.split(";")).strip()
        base = host.game(game).recommended if house_rules else None
        with host.store.writing():
            table = host.open(
                self.channel, game, patience=minutes * 60, size=seats, base=base, rules=lines
            )
            return table.id, screens.lobby(host, host.join(table.id, self.user, self.name))

    def look(self) -> Screen:
        """The user's panel at their table in this channel."""
        return self.click(self._nearest())

    def play(self, text: str, key: Key | None = None) -> Screen:
        """Play what the user typed, in a form or a command. If it fails they get it back."""
        try:
            key = key or self._nearest()
            self._table(key)
            return self._play(text, key)
        except (Refused, rd.RitualDiceError, sqlite3.Error) as error:
            why = NO_DATABASE if isinstance(error, sqlite3.Error) else in_words(error)
            raise Refused(f"{why}\n\nNot played:\n{text}") from error

    def click(self, key: Key) -> Screen:
        """Do what a control says."""
        host, user, table_id = self.host, self.user, self._table(key).id
        match key.do:
            case "join":
                host.join(table_id, user, self.name)
            case "leave":
                host.leave(table_id, user)
            case "start":
                host.start(table_id, user)
            case "look":
                self._visit(host.read(table_id))
            case "go_on":
                host.ask(table_id, user, Table.go_on)
            case "ping" | "hush":
                with host.editing(table_id) as table:
                    table.seats[table.own_seat(user)].ping = key.do == "ping"
            case "play" | "sure":
                line = self.notation(key) if key.do == "play" else self._unsure(key)
                try:
                    return self._play(line, key)
                except rd.StaleAction:
                    raise Refused(STALE) from None
            case "seats" | "rules":
                return screens.aid(host, key, user)
            case "menu":
                return screens.panel(host, key, user)
        table = host.read(table_id)
        if key.do == "start" or (table.opening is None and key.do in ("join", "leave")):
            return screens.lobby(host, table)
        return self._top(key)

    def notation(self, key: Key) -> str:
        """The action that a control names, unless it is no longer on offer."""
        table = self.host.read(self._table(key).id)
        match, seat = table.table.match, table.seat_of(self.user)
        if seat is None or (action := screens.listed_action(match, seat, key)) is None:
            raise Refused(STALE)
        return match.game.format_action(match.view(seat), action)

    def _play(self, line: str, key: Key) -> Screen:
        """Play a line, unless it has a warning that the user has yet to see."""
        host, user, is_sure = self.host, self.user, key.do == "sure"
        table = host.play(key.table, user, lambda *_: line, key.ticket or None, sure=is_sure)
        for warning in (told for told in table.news if told.kind == "warning"):
            ticket = key.ticket or table.table.match.ticket(warning.seat)
            with host.editing(table.id) as table:
                table.seats[table.own_seat(user)].unsure = line  # A button is too small for it.
            return screens.warned(table, warning.text, line, ticket)
        return self._top(key)

    def _visit(self, table: Record) -> None:
        """One who ran out of time is back as soon as they look. One who left must say so."""
        if table.seat_of(self.user) in {*table.table.away} - {*table.table.left}:
            with contextlib.suppress(sqlite3.Error):  # They can look even so.
                self.host.ask(table.id, self.user, Table.come_back)

    def _unsure(self, key: Key) -> str:
        """The line that a warning's button stands for, unless it is played or replaced."""
        for seat in self._table(key).seats:
            if seat.user == self.user and screens.fingerprint(seat.unsure) == key.action:
                return seat.unsure
        raise Refused(STALE)

    def _nearest(self) -> Key:
        return Key.of("look", self.host.store.record(self.host.nearest(self.channel, self.user)))

    def _table(self, key: Key) -> Record:
        """A control's table. Another database may have had a table with the same id."""
        table = self.host.store.record(key.table)
        if (table.channel, table.mark) != (self.channel, key.mark):
            raise Refused(FOREIGN)
        if table.barred:  # Its channel is in use, so it may have been mended.
            with contextlib.suppress(sqlite3.Error):
                self.host.flag(table.id, "barred", False)
        return table

    def _top(self, key: Key) -> Screen:
        top = replace(key, action="", depth=0, page=0, sheet=0)
        return screens.panel(self.host, top, self.user)
