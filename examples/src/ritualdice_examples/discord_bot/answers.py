"""What each request does, and the screen that answers it. Nothing here knows of Discord.

These functions use the database and may be slow, so the client calls them in threads.
"""

import sqlite3
from dataclasses import dataclass, replace

import ritualdice as rd

from ..hosting.host import Host, Warned
from ..hosting.store import Refused, Table
from ..hosting.text import in_words
from . import screens
from .screens import Key, Screen

STALE = "That control is out of date, so it did nothing. Press Refresh to see how things stand."
FOREIGN = "That control is of a table that this bot no longer has. Try /look, or /play."
NO_DATABASE = "The bot could not use its database. Try /look in a while, to see how things stand."


@dataclass(frozen=True)
class Request:
    """Something that one user asks for, in one channel."""

    host: Host
    channel: int
    user: int
    name: str

    def open(self, game: str, minutes: int, rules: str) -> Table:
        """Open a table, with this user in its first seat."""
        lines = "\n".join(line.strip() for line in rules.split(";")).strip()
        table_id = self.host.open(self.channel, game, lines, minutes * 60)
        self.host.join(table_id, self.user, self.name)
        return self.host.store.table(table_id)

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
                host.visit(table_id, user)
            case "ping" | "hush":
                host.set_ping(table_id, user, key.do == "ping")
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
        table = host.store.table(table_id)
        if key.do == "start" or (table.opening is None and key.do in ("join", "leave")):
            return screens.lobby(host, table)
        return self._top(key)

    def notation(self, key: Key) -> str:
        """The action that a control names, unless it is no longer on offer."""
        table = self._table(key)
        match, seat = self.host.match(table), table.seat_of(self.user)
        if seat is None or (action := screens.listed_action(match, seat, key)) is None:
            raise Refused(STALE)
        return match.game.format_action(match.view(seat), action)

    def _play(self, line: str, key: Key) -> Screen:
        """Play a line, unless it has a warning that the user has yet to see."""
        host = self.host
        table = host.store.table(key.table)
        ticket = key.ticket or host.match(table).ticket(table.seat_of(self.user))
        try:
            host.play(table.id, self.user, line, key.ticket or None, sure=key.do == "sure")
        except Warned as warning:
            host.set_unsure(table.id, self.user, line)
            return screens.warned(table, str(warning), line, ticket)
        return self._top(key)

    def _unsure(self, key: Key) -> str:
        """The line that a warning's button stands for, unless it is played or replaced."""
        for seat in self._table(key).seats:
            if seat.user == self.user and screens.fingerprint(seat.unsure) == key.action:
                return seat.unsure
        raise Refused(STALE)

    def _nearest(self) -> Key:
        store = self.host.store
        return Key.of("look", store.table(store.nearest(self.channel, self.user)))

    def _table(self, key: Key) -> Table:
        """A control's table. Another database may have had a table with the same id."""
        table = self.host.store.table(key.table)
        if (table.channel, table.mark) != (self.channel, key.mark):
            raise Refused(FOREIGN)
        if table.barred:  # Its channel is in use, so it may have been mended.
            self.host.bar(table.id, False)
        return table

    def _top(self, key: Key) -> Screen:
        top = replace(key, action="", depth=0, page=0, sheet=0)
        return screens.panel(self.host, top, self.user)


def outbox(host: Host, table_id: int) -> list[tuple[int, Screen]]:
    """The messages to post for a table, by number. Each stays stored until it has been posted."""
    store = host.store
    table = store.table(table_id)
    if table.told != table.played and not store.posts(table_id):
        news = screens.news(host, table)
        with store.editing(table_id) as stored:
            stored.told = table.played
            for screen in news:
                store.add_post(table, screen.text, screen.pings)
    posts, look = store.posts(table_id), [("Look", Key.of("look", table))]
    return [
        (number, Screen(text, look if number == posts[-1][0] else (), pings=pings))
        for number, text, pings in posts
    ]
