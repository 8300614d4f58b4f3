"""Running tables: players gather, and each call on a `Table` is stored. No service is named here.

The database is the only truth. A method that returns has committed, and one that raises has
changed nothing. Any thread may call any method.
"""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

import ritualdice as rd
from ritualdice.hosting import Message, Table, dump_table, load_table

from ..voices import voice
from .games import sizes_of
from .store import Id, Record, Refused, Seat, Store
from .upgrades import agreed

CACHED = 500
Answer = Callable[[rd.HostedMatch, int], str | rd.BaseAction]
"""What a user answers, given the match and their seat."""


class Host:
    """Every table in one database."""

    pause, pace = 5.0, 0.0
    """As for `Table.open`."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        games: Mapping[str, rd.HostedGame] = rd.GAMES,
    ) -> None:
        self.store, self.clock, self.games = store, clock, games
        self._matches: dict[int, tuple[str, rd.HostedMatch]] = {}
        self._caching = threading.Lock()
        self._spared: dict[int, float] = {}
        times = "SELECT seconds FROM uptime UNION SELECT touched FROM tables"
        self._uptime: tuple[float, float | None]
        self._uptime = store.one(f"SELECT max(seconds) FROM ({times})"), clock()
        for table_id in store.ids("old IS NOT NULL"):
            with contextlib.suppress(Refused, rd.RitualDiceError):  # Whoever looks is told why.
                self._carry_over(table_id)

    def now(self) -> float:
        """The seconds for which this database's hosts have been up, so downtime costs nothing."""
        before, since = self._uptime
        return before if since is None else before + self.clock() - since

    def set_up(self, is_up: bool) -> None:
        """Stop every table's time while players cannot reach the host, or start it again."""
        self._uptime = self.now(), self.clock() if is_up else None

    def spare(self, table_id: int) -> None:
        """Charge nobody for a table's time since its last change, since they could not play."""
        self._spared[table_id] = self.now()

    def game(self, name: str) -> rd.HostedGame:
        """One of the games on offer."""
        if name not in self.games:
            raise Refused(f"There is no game called {name!r} here. The host adds one with --game.")
        return self.games[name]

    def read(self, table_id: int) -> Record:
        """A table as it is stored, with its game loaded if that has begun."""
        record = self.store.record(table_id)
        if record.opening is not None:
            match, saved = self._match(record, record.opening), record.saved or ""
            table = load_table(match.game, saved, match=match, voice=voice, max_bytes=len(saved))
            spared = self.now() if record.held else self._spared.get(table_id, 0)
            record.loaded = table.resume(spared) if spared >= record.touched else table
        return record

    def switches(self, record: Record) -> Any:
        """The switches in force at a table, or that would be if it started now."""
        if record.loaded:
            return record.loaded.match.state.rules
        game = self.game(record.game)
        base = rd.from_data(record.switches[str(self.size(record))], game.rules_type)
        return rd.rules_from_toml(game, record.rules, base=base)

    def size(self, record: Record) -> int:
        """How many seats a table would start with, or the nearest number that its game allows."""
        sizes = self.game(record.game).player_counts
        return record.size or min(sizes, key=lambda size: abs(size - len(record.seats)))

    def open(
        self,
        channel: Id,
        game: str,
        *,
        patience: float = 600,
        size: int | None = None,
        base: Callable[[int], Any] | None = None,
        rules: str = "",
    ) -> Record:
        """Make a table for players to join. With a `size`, bots will fill the empty seats.

        :param base: The switches for each number of players, if they are not the defaults.
        :param rules: A rules file that changes them. It must suit some size.
        """
        hosted = self.game(game)
        if size is not None and size not in hosted.player_counts:
            raise Refused(f"{hosted.title} is for {sizes_of(hosted)}.")
        sizes = [size] if size else hosted.player_counts
        bases = {count: base(count) if base else hosted.rules_type() for count in sizes}
        for count in reversed(sizes):
            try:
                chosen = rd.rules_from_toml(hosted, rules, base=bases[count])
                hosted.new_game([f"Player {seat}" for seat in range(count)], chosen)
                break
            except rd.RitualDiceError:
                if count == sizes[0]:
                    raise
        with (
            self.store.writing(),
            self.editing(self.store.create(channel, game, patience, size)) as record,
        ):
            record.switches = {str(count): rd.to_data(each) for count, each in bases.items()}
            record.rules = rules
        return record

    def join(self, table_id: int, user: Id, name: str, bot: int | None = None) -> Record:
        """Sit down. After the start, come back to a seat, or take that of some `bot`."""
        with self.editing(table_id) as record:
            seat, table = record.seat_of(user), record.loaded
            if table and seat is not None:
                self._keep(record, *table.come_back(seat, now=self.now()))
            elif table:
                if table.match.outcome is not None:
                    raise Refused("That game is over. You can take a bot's seat in the next.")
                if not table.bots:
                    raise Refused("No bot has a seat to give up, but you may watch.")
                seat = table.bots[0] if bot is None else bot
                table, news = table.take_seat(seat, name, now=self.now())
                record.seats[seat] = Seat(user, table.match.players[seat])
                record.opening = rd.dump_match(table.match.at(0))
                self._keep(record, table, news)
            elif seat is None:
                if len(record.seats) == (record.size or self.game(record.game).player_counts[-1]):
                    raise Refused("The table is full.")
                names = rd.distinct_names([*(other.name for other in record.seats), name])
                record.seats.append(Seat(user, names[-1]))
        return record

    def leave(self, table_id: int, user: Id) -> Record:
        """Give up a seat before the start, or hand it to a stand-in after it."""
        with self.editing(table_id) as record:
            if record.loaded:
                self._keep(record, *record.table.leave(record.own_seat(user), now=self.now()))
            else:
                del record.seats[record.own_seat(user)]
        return record

    def start(self, table_id: int, user: Id, seed: int | str | None = None) -> Record:
        """Begin the game, at the word of anyone who is seated."""
        with self.editing(table_id) as record:
            if record.loaded:
                raise Refused("The game has already started.")
            record.own_seat(user)
            empty = (record.size or 0) - len(record.seats)
            record.seats += [Seat(None, f"Bot {number + 1}") for number in range(empty)]
            names, rules = rd.distinct_names(s.name for s in record.seats), self.switches(record)
            seed = rd.new_seed() if seed is None else seed
            match = rd.Match.start(self.game(record.game), names, rules=rules, seed=seed)
            record.seats = [replace(s, name=n) for s, n in zip(record.seats, names, strict=True)]
            record.opening, record.switches = rd.dump_match(match.at(0)), {}
            self._keep(record, *self._seated(record, match))
        return record

    def play(
        self, table_id: int, user: Id, answer: Answer, ticket: str | None, *, sure: bool
    ) -> Record:
        """Play a user's answer, as `Table.answer` does. Any warning is in the record's news."""
        with self.editing(table_id) as record:
            seat, table = record.own_seat(user), record.table
            before, given = table.match, answer(table.match, seat)
            self._keep(record, *table.answer(seat, given, now=self.now(), ticket=ticket, sure=sure))
            if record.table.match.moves_by(seat) > before.moves_by(seat):  # Talk is no move.
                record.seats[seat].moved_at, record.seats[seat].unsure = before.action_count, ""
        return record

    def ask(
        self, table_id: int, user: Id, call: Callable[..., tuple[Table, Any]], *more: object
    ) -> Record:
        """Make another call for a user's seat, such as `Table.go_on`."""
        with self.editing(table_id) as record:
            self._keep(record, *call(record.table, record.own_seat(user), *more, now=self.now()))
        return record

    def tick(self, table_id: int) -> Record:
        """Let happen whatever has come due."""
        with self.editing(table_id) as record:
            self._keep(record, *record.table.tick(self.now()))
        return record

    @contextlib.contextmanager
    def editing(self, table_id: int) -> Iterator[Record]:
        """A table to change. The changes, and rows added meanwhile, are kept all or none."""
        if table_id not in self._matches:  # A long game is replayed before others are locked out.
            self.read(table_id)
        with self.store.writing():
            yield (record := self.read(table_id))
            if record.loaded:
                record.saved = dump_table(record.loaded, with_match=False)
                record.due = record.loaded.due
            record.touched = self.now()
            self.store.save(record)
        if record.opening is not None:
            self._cache(record.id, record.opening, record.table.match)

    def _keep(self, record: Record, table: Table, news: Sequence[Message]) -> None:
        """Store what a call on a table gave, while `editing`."""
        match = table.match
        added = match.actions_since(record.played or 0)
        self.store.add_actions(record, [rd.dump_action(match.game, action) for action in added])
        marked = [told.number for told in news if told.by_stand_in and told.seat is None]
        record.stand_ins += [number for number in marked if number is not None]
        record.loaded, record.news = table, news

    def _seated(
        self, record: Record, match: rd.HostedMatch, **more: Any
    ) -> tuple[Table, Sequence[Message]]:
        bots = [n for n, seat in enumerate(record.seats) if seat.user is None]
        more |= {"patience": record.patience, "pause": self.pause, "pace": self.pace}
        return Table.open(match, now=self.now(), bots=bots, voice=voice, **more)

    def _carry_over(self, table_id: int) -> None:
        """Finish the upgrade of a table that an earlier release stored."""
        record = self.store.record(table_id)
        game, old, record.old = self.game(record.game), record.old or {}, None
        with self.store.writing():
            if record.opening is not None:
                match = self._match(record, record.opening)
                left = (old["deadline"] or 0) - self.clock()
                time_left = left if old["deadline"] and left > 0 else None
                table, news = self._seated(record, match, away=old["away"], time_left=time_left)
                if old["told"] is not None:
                    heard = len(match.events(None)) - len(match.events(None, old["told"]))
                    news = [m for m in news if m.number is not None and m.number >= heard]
                self._keep(record, table, news)
                record.saved, record.due = dump_table(table, with_match=False), table.due
            elif not record.switches:
                sizes, is_advised = game.player_counts, bool(record.mark)
                record.switches = {str(n): agreed(game, n, is_advised=is_advised) for n in sizes}
            record.touched = self.now()
            self.store.save(record)

    def _match(self, record: Record, opening: str) -> rd.HostedMatch:
        """A table's match, brought up to date from the stored actions."""
        game, (cached, match) = self.game(record.game), self._matches.get(record.id, (None, None))
        if match is None or cached != opening:
            match = rd.load_match(game, opening, max_bytes=len(opening))
        rows = self.store.actions(record, match.action_count)
        match = match.extend(rd.load_action(game, body, max_bytes=len(body)) for body in rows)
        self._cache(record.id, opening, match)
        # Another thread may have played on since the record was read.
        played = record.played or 0
        return match.at(played) if match.action_count > played else match

    def _cache(self, table_id: int, opening: str, match: rd.HostedMatch) -> None:
        with self._caching:
            self._matches.pop(table_id, None)
            self._matches[table_id] = opening, match
            if len(self._matches) > CACHED:
                del self._matches[next(iter(self._matches))]
