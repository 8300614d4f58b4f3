"""The table: what a host may ask of it."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

import attrs

from ritualdice._core import (
    AnyMatch,
    BaseAction,
    HostedMatch,
    InvalidInput,
    Match,
    Seat,
    distinct_names,
    named,
    printable,
    require_type,
    shown,
    whole,
)

from ._bots import Bot, Cast, Voice
from ._call import Call
from ._games import manners_of
from ._news import Message, News, house, secrets
from ._room import MOST_IN_A_ROW, Chair, Clock, Room

FOR_EVER = 1e15
"""No time is as large, so sums of times stay finite."""


@attrs.frozen(repr=False)
class Table:
    """A match with people round it: who is a bot, who is away, and whose time is running.

    It is immutable. Make one with `open`. Each call takes the time as `now`, in seconds on any
    clock, lets happen whatever has come due, and gives the next table with its news.
    A call that names a seat raises `~ritualdice.InvalidInput` unless a person has that seat.

    >>> import ritualdice as rd
    >>> match = rd.Match.start(rd.starboard.GAME, ["Ann", "Bot"], seed="not secret")
    >>> table, news = Table.open(match, bots=[1], now=0)
    >>> table, news = table.answer(0, "place A", now=10)
    >>> news[0].text, table.match.awaiting
    ('Ann places a rose on A.', (0,))
    """

    match: HostedMatch
    """The game so far. It holds every secret, so send a player only its snapshot."""
    _room: Room
    _cast: Cast = attrs.field(eq=False)

    @staticmethod
    def open(
        match: AnyMatch,
        *,
        now: float,
        bots: Collection[int] | Mapping[int, Bot] = (),
        patience: float | None = 600,
        pause: float = 5,
        pace: float = 0,
        voice: Voice | None = None,
        away: Collection[int] = (),
        time_left: float | None = None,
    ) -> "tuple[Table, News]":
        """Seat people round a match, new or under way. The news is its whole story so far.

        :param bots: The seats that the lab's sensible bot plays, or a bot of your own for each.
        :param patience: The seconds that a person has for a move, or ``None`` for no limit.
        :param pause: The seconds for which bots wait when a person might want to act first.
        :param pace: The least seconds before any move by a bot, so that people can follow.
        :param voice: ``voice(match, action, rng)`` gives a bot's action its names and words.
        :param away: The seats of people who have left already.
        :param time_left: The seconds that the awaited people have left, if not all the patience.
        :raises InvalidInput: If the match has no seed, or a seat or a time is out of range.
        """
        require_type(match, Match, "match")
        size = len(match.players)
        bot_seats, left = _seats(bots, "bots", size), _seats(away, "away", size)
        room = Room(
            patience=None if patience is None else _seconds(patience, "patience"),
            pause=_seconds(pause, "pause"),
            pace=_seconds(pace, "pace"),
            chairs=tuple(
                Chair("bot" if seat in bot_seats else "left" if seat in left else "present")
                for seat in range(size)
            ),
            now=_time(now),
        )
        if room.patience == 0:
            raise InvalidInput("patience must be more than 0 seconds, or None for no limit.")
        call = _opening(match, room, cast_of(bots, voice))
        if time_left is not None:
            runs_out = room.now + _seconds(time_left, "time_left")
            for seat, chair in enumerate(call.room.chairs):
                if chair.clock:
                    call.set_chair(seat, clock=Clock(runs_out, max(runs_out, chair.clock.limit)))
        return _settled(call)

    # How things stand.

    @property
    def due(self) -> float | None:
        """When to call `tick` next, or ``None`` if nothing will happen until a person acts."""
        return self._room.due(self.match.awaiting)

    @property
    def bots_due(self) -> float | None:
        """When bots and stand-ins next have a chance to move. Anyone may be told this."""
        return self._room.bots_due(self.match.awaiting)

    @property
    def bots(self) -> tuple[int, ...]:
        """The seats that bots play."""
        return self._room.seats("bot")

    @property
    def away(self) -> tuple[int, ...]:
        """The seats of people who have left, or have run out of time."""
        return self._room.seats("late", "left")

    @property
    def left(self) -> tuple[int, ...]:
        """Those of the `away` seats whose people said goodbye."""
        return self._room.seats("left")

    @property
    def holding(self) -> tuple[int, ...]:
        """The seats that hold the bots."""
        return self._room.holding

    @property
    def resting(self) -> str | None:
        """A sentence that says why the table rests, if it does."""
        if self._room.is_resting:
            late = named(self._room.seats("late"), self.match.players)
            return printable(f"The table rests, since the campaign will not end without {late}.")
        if self._room.in_a_row >= MOST_IN_A_ROW and self.match.awaiting:
            return "The table rests until someone asks it to go on."
        return None

    def notices(self, seat: int | None) -> tuple[str, ...]:
        """The notices that still hold for a seat or a spectator, for a screen to keep in view."""
        match, found = self.match, [self.resting]
        if self.holding and self.bots + self.away:
            who, verb = named(self.holding, match.players), "are" if self.holding[1:] else "is"
            found.append(f"{who} {verb} writing, so the bots wait.")
        if seat is not None:
            found.append(manners_of(match.game).aside(None, match.view(None), self._person(seat)))
        return tuple([printable(text) for text in found if text])

    def time_left(self, seat: int, now: float) -> float | None:
        """The seconds until a seat runs out of time, or ``None`` if its clock is not running."""
        seat = whole(seat, Seat, "seat", len(self.match.players))
        runs_out = self._room.running(self.match.awaiting).get(seat)
        return None if runs_out is None else max(runs_out - _time(now), 0)

    # Play.

    def answer(
        self,
        seat: int,
        answer: str | dict[str, Any] | BaseAction,
        *,
        now: float,
        ticket: str | None = None,
        sure: bool = False,
    ) -> "tuple[Table, News]":
        """Play a person's typed line, answer to a menu, or action. One who was away is back.

        Unless they are `sure`, a move that has a warning is not played, and the news has that
        warning. `ticket` is what `~ritualdice.Match.ticket` gave when they were asked.

        :raises RitualDiceError: If the answer is not understood, is refused or is stale. Show the
            message to that person alone.
        :raises InvalidInput: If the action is another seat's.
        """
        seat, call = self._person(seat), self._call(now)
        game, view = self.match.game, self.match.view(seat)
        if isinstance(answer, str):
            answer = game.parse_action(view, answer)
        elif not isinstance(answer, BaseAction):
            answer = game.action_from_data(view, answer)
        elif answer.seat != seat:
            raise InvalidInput(f"{view.players[seat]} cannot play for another seat.")
        after = self.match.play(answer, expect=ticket)
        call.arrive(seat)
        if not sure and (warning := game.warning(view, answer)):
            call.news.append(Message(seat, printable(warning), "warning"))
            return _as_it_stands(call)
        call.answer(answer, after)
        return _settled(call)

    def tick(self, now: float) -> "tuple[Table, News]":
        """Let happen whatever has come due. It does no harm to call this early or late."""
        return _settled(self._call(now))

    # Coming, going and waiting.

    def leave(self, seat: int, *, now: float) -> "tuple[Table, News]":
        """A person says goodbye, and a stand-in plays for them, to the end if need be."""
        seat, call = self._person(seat), self._call(now)
        if call.room.chairs[seat].who != "left":
            call.go_away(seat, is_late=False)
        return _settled(call)

    def come_back(self, seat: int, *, now: float) -> "tuple[Table, News]":
        """A person who was away plays again. It does no harm to call this for one who is here."""
        seat, call = self._person(seat), self._call(now)
        call.arrive(seat)
        return _settled(call)

    def hold(self, seat: int, is_writing: bool = True, *, now: float) -> "tuple[Table, News]":
        """Keep the bots and stand-ins waiting while a person writes, or with ``False`` let them go.

        The hold ends when the person answers. If it lasts for the whole patience it runs out, and
        asking again does nothing until they have answered or let go.
        """
        seat, call = self._person(seat), self._call(now)
        if is_writing and self.match.awaiting:
            call.hold(seat)
        else:
            call.set_chair(seat, hold="none")
        return _settled(call)

    def go_on(self, seat: int, *, now: float) -> "tuple[Table, News]":
        """A person says that the bots need not wait. Once all who are present have, the bots move.

        This also wakes a table that rests after 1,000 moves in a row by no person.
        """
        seat, call = self._person(seat), self._call(now)
        call.go_on(seat)
        return _settled(call)

    def take_seat(self, seat: int, name: str, *, now: float) -> "tuple[Table, News]":
        """A latecomer takes over from a bot, and is told that seat's secrets.

        The match is `~ritualdice.Match.renamed`, so a host that stores rows stores its start again.

        :raises InvalidInput: If no bot has that seat.
        """
        names, call = self.match.players, self._call(now)
        if (seat := whole(seat, Seat, "seat", len(names))) not in self.bots:
            raise InvalidInput(f"That seat is {names[seat]}'s. Only a bot's seat can be taken.")
        name = distinct_names([*names[:seat], *names[seat + 1 :], name])[-1]
        call.news.append(Message(None, printable(f"{name} takes over from {names[seat]}.")))
        call.before = call.match = self.match.renamed(seat, name)
        call.view = call.match.view(None)
        known = secrets(call.match, call.match.events(seat), call.match.events(None))
        call.news += [Message(seat, text, "story", number) for number, text in known]
        call.tell_asides(None, [seat])
        call.arrive(seat)
        return _settled(call)

    # Going back, and going on.

    def can_take_back(self, seat: int) -> bool:
        """Whether the seat has an action after which only bots have acted."""
        return self._last_action(self._person(seat)) is not None

    def take_back(self, seat: int, *, now: float) -> "tuple[Table, News]":
        """Go back to just before the seat's last action. The same dice will be rolled again.

        :raises InvalidInput: Unless `can_take_back`.
        """
        seat, call = self._person(seat), self._call(now)
        if (last := self._last_action(seat)) is None:
            raise InvalidInput("You can take back a move only if no other person has played since.")
        call.arrive(seat)
        call.announce("{} takes back their last move, and all that followed it.", seat)
        call.set(told=call.room.told - len(self.match.events(None, last)), in_a_row=0)
        call.match = self.match.at(last)
        call.begin()
        return _as_it_stands(call)

    def next_game(self, *, seed: int | str, now: float) -> "tuple[Table, News]":
        """A new table for `~ritualdice.Match.next_game`, with the same people, bots and times.

        Whoever is away is still away. If the players change, `open` the next match yourself.
        """
        old, match = self._room, self.match.next_game(seed=seed)
        chairs = tuple(Chair(chair.who) for chair in old.chairs)
        room = Room(old.patience, old.pause, old.pace, chairs, _time(now))
        return _settled(_opening(match, room, self._cast))

    def resume(self, now: float) -> "Table":
        """The table after the host was down. No time since the last call is charged to anyone.

        If you know that the host was still up at some later time, `tick` to that time first.
        """
        return Table(self.match, self._room.resumed(_time(now)), self._cast)

    def __repr__(self) -> str:
        return f"<Table for {self.match!r}>"

    def _call(self, now: float) -> Call:
        return Call(self.match, self._room.at(_time(now), self.match.awaiting), self._cast)

    def _person(self, seat: int) -> int:
        if (seat := whole(seat, Seat, "seat", len(self.match.players))) in self.bots:
            raise InvalidInput(f"A bot plays the seat of {self.match.players[seat]}.")
        return seat

    def _last_action(self, seat: int) -> int | None:
        bots = self.bots
        for number, action in reversed([*enumerate(self.match.actions)]):
            if isinstance(action, BaseAction) and action.seat not in bots:
                return number if action.seat == seat else None
        return None


def cast_of(bots: object, voice: Voice | None) -> Cast:
    return Cast(dict(bots) if isinstance(bots, Mapping) else {}, voice)


def _opening(match: AnyMatch, room: Room, cast: Cast) -> Call:
    if match.seed is None:
        raise InvalidInput("A table rolls its own dice, so its match needs a seed.")
    call = Call(match.extend([]), room, cast)
    call.news += house(match)
    call.tell(since=0)
    call.begin()
    call.tell_asides(None, room.seats("present"))
    return call


def _settled(call: Call) -> tuple[Table, News]:
    call.settle()
    return _as_it_stands(call)


def _as_it_stands(call: Call) -> tuple[Table, News]:
    return Table(call.match, call.room, call.cast), call.all_news()


def _seats(seats: object, name: str, size: int) -> set[int]:
    if not isinstance(seats, Iterable):
        raise InvalidInput(f"{name} must be a list of seats, not {shown(seats)}.")
    return {whole(seat, Seat, f"A seat in {name}", size) for seat in seats}


def _time(time: object, name: str = "now") -> float:
    if isinstance(time, bool) or not isinstance(time, int | float) or not abs(time) < FOR_EVER:
        raise InvalidInput(f"{name} must be a number of seconds, not {shown(time)}.")
    return float(time)


def _seconds(seconds: object, name: str) -> float:
    if (length := _time(seconds, name)) < 0:
        raise InvalidInput(f"{name} must not be negative, but is {length:g} seconds.")
    return length
