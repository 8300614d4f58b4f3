"""One call on a table: what was asked for, then what has come due, and the news of both."""

from collections.abc import Iterable
from typing import Any

import attrs

from ritualdice._core import AnyMatch, BaseAction, Say, named, printable

from ._bots import Cast
from ._games import manners_of
from ._news import Message, News, questions, story
from ._room import MOST_IN_A_ROW, Clock, Room

MOST_IN_A_CALL = 50
"""The most moves that bots and stand-ins make before the host has control again."""


class Call:
    """A working copy of a table. It lasts for one call, so the table itself never changes."""

    def __init__(self, match: AnyMatch, room: Room, cast: Cast) -> None:
        self.before = self.match = match
        self.room, self.cast, self.manners = room, cast, manners_of(match.game)
        self.view = match.view(None)
        self.news: list[Message] = []
        self.afresh: set[int] = set()
        """The seats that have a new question, whatever its words."""

    def set(self, **changes: Any) -> None:
        self.room = attrs.evolve(self.room, **changes)

    def set_chair(self, seat: int, **changes: object) -> None:
        self.room = self.room.with_chair(seat, **changes)

    def announce(self, text: str, *seats: int) -> None:
        """Tell everyone a sentence, with the names of these seats in its gap."""
        self.news.append(Message(None, printable(text.format(named(seats, self.match.players)))))

    def begin(self) -> None:
        """Put every question afresh, as at the start or after a take-back."""
        self.view = self.match.view(None)
        self.afresh.update(everyone := range(len(self.match.players)))
        self._ask(everyone)

    def tell(self, since: int, by_stand_in: bool = False) -> None:
        people = self.room.seats("present", "late", "left")
        told = story(self.match, since, self.room.told, people, by_stand_in)
        self.set(told=self.room.told + sum(message.seat is None for message in told))
        self.news += told

    def tell_asides(self, before: Any, seats: Iterable[int]) -> None:
        for seat in seats:
            if aside := self.manners.aside(before, self.view, seat):
                self.news.append(Message(seat, printable(aside)))

    def arrive(self, seat: int) -> None:
        """Someone is present in a seat, and has time for any question that is before it."""
        room, chair = self.room, self.room.chairs[seat]
        if chair.who == "present":
            return
        if chair.who != "bot":
            self.announce("{} is back.", seat)
        self.set_chair(seat, who="present")
        self.afresh.add(seat)
        if chair.clock is None:
            self._wind(seat)
        elif room.patience is not None and chair.who == "late":
            self.set_chair(seat, clock=chair.clock.put_off(room.now + room.patience))
        if not self.room.seats("late"):
            self.set(is_resting=False)
        if room.chance_at is None or not room.seats("present"):
            self.set(chance_at=self._next_chance())

    def go_away(self, seat: int, *, is_late: bool) -> None:
        """A stand-in takes over. The bots wait no longer than they would have without the seat."""
        chair, chance_at = self.room.chairs[seat], self.room.chance_at
        hold = "spent" if is_late and chair.hold != "none" else "none"
        self.set_chair(seat, who="late" if is_late else "left", hold=hold)
        why = "has run out of time" if is_late else "has left"
        self.announce(f"{{}} {why}. A stand-in plays that seat until they are back.", seat)
        self.set(
            chance_at=self.room.now if chance_at is None else min(chance_at, self._next_chance()),
            is_resting=self.room.is_resting and bool(self.room.seats("late")),
        )

    def hold(self, seat: int) -> None:
        if self.room.chairs[seat].hold != "none":
            return
        self.arrive(seat)
        self.set_chair(seat, hold="holding")
        room = self.room
        if room.held_until is None and room.patience is not None:
            self.set(held_until=room.now + room.patience)
        if room.seats("bot", "late", "left"):
            self.announce("{} is writing, so the bots wait.", seat)

    def go_on(self, seat: int) -> None:
        self.arrive(seat)
        hold = self.room.chairs[seat].hold
        self.set_chair(seat, is_ready=True, hold="spent" if hold == "holding" else hold)
        self.set(in_a_row=0)
        if all(self.room.chairs[other].is_ready for other in self.room.seats("present")):
            self.set(chance_at=self.room.now)

    def answer(self, action: BaseAction, after: AnyMatch) -> None:
        """A person's move or talk, which ends any hold of theirs."""
        seat, room = action.seat, self.room
        self.set_chair(seat, hold="none")
        is_talk = type(action) is Say
        is_story = is_talk and seat in after.awaiting and self.manners.is_free_play(self.view)
        if (is_story or not is_talk) and not self.room.holding:
            self.set(held_until=None)
        if not is_talk:
            self.set(in_a_row=0)
            self._move(action, after)
            return
        since, self.match = self.match.action_count, after
        self.tell(since)
        if is_story:
            self._wind(seat)
            self.set(chance_at=self._next_chance())
        elif room.patience is not None and (clock := room.chairs[seat].clock):
            self.set_chair(seat, clock=clock.put_off(room.now + room.patience))

    def settle(self) -> None:
        """Let all happen that has come due: time-outs, the end of holds, and then moves."""
        now = self.room.now
        for seat, runs_out in self.room.running(self.match.awaiting).items():
            if runs_out <= now:
                self.go_away(seat, is_late=True)
        holding, held_until = self.room.holding, self.room.held_until
        if holding and held_until is not None and held_until <= now:
            for seat in holding:
                self.set_chair(seat, hold="spent")
            if self.room.seats("bot", "late", "left"):
                self.announce("The bots have waited long enough for {}.", *holding)
        for _ in range(MOST_IN_A_CALL):
            if (due := self.room.bots_due(self.match.awaiting)) is None or due > now:
                break
            self._let_bots_move()
        if not self.room.holding and self.room.bots_due(self.match.awaiting) is None:
            self.set(held_until=None)

    def all_news(self) -> News:
        """The news, with the questions that are open now or else the result."""
        before, match, news = self.before, self.match, self.news
        if match.outcome is None and (match is not before or self.afresh):
            news += questions(before, match, self.room.seats("present"), self.afresh)
        elif match.outcome is not None and any(message.kind == "story" for message in news):
            result = printable(match.game.prompt(self.view))
            if not any(result in message.text for message in news if message.seat is None):
                news.append(Message(None, result))
        return tuple(news)

    def _let_bots_move(self) -> None:
        room = self.room
        action = self.cast.next_move(self.match, self.view, room)
        self.set(chance_at=None, held_until=None)
        if action is None:
            return
        if (late := room.seats("late")) and self.manners.ends_campaign(self.match, action):
            if not room.is_resting:
                self.announce("The campaign will not end without {}, so the table rests.", *late)
            self.set(is_resting=True)
            return
        self.set(in_a_row=room.in_a_row + 1)
        self._move(action, self.match.play(action), room.chairs[action.seat].who != "bot")
        if self.room.in_a_row == MOST_IN_A_ROW and self.match.awaiting:
            moves = f"No person has made any of the last {MOST_IN_A_ROW:,} moves"
            self.announce(f"{moves}, so the table rests until someone asks it to go on.")

    def _move(self, action: BaseAction, after: AnyMatch, by_stand_in: bool = False) -> None:
        since, before = self.match.action_count, self.view
        self.match, self.view = after, after.view(None)
        self.tell(since, by_stand_in)
        self.tell_asides(before, self.room.seats("present"))
        is_same_phase = type(getattr(before, "phase", 0)) is type(getattr(self.view, "phase", 0))
        still_asked = {*before.awaiting} - {action.seat} if is_same_phase else set()
        newly_asked = [seat for seat in after.awaiting if seat not in still_asked]
        self.afresh.update(newly_asked)
        self._ask({*newly_asked} | {*before.awaiting} - {*after.awaiting})

    def _ask(self, seats: Iterable[int]) -> None:
        """The game stands at a new place, where the question before these seats has changed."""
        for seat in seats:
            self._wind(seat)
        for seat, chair in enumerate(self.room.chairs):
            if chair.is_ready:
                self.set_chair(seat, is_ready=False)
            if chair.hold == "holding" and not self.view.awaiting:
                self.set_chair(seat, hold="none")
        self.set(chance_at=self._next_chance(), is_resting=False)

    def _wind(self, seat: int) -> None:
        room = self.room
        is_asked = seat in self.view.awaiting and room.chairs[seat].who == "present"
        clock = Clock.fresh(room.now, room.patience) if is_asked and room.patience else None
        self.set_chair(seat, clock=clock)

    def _next_chance(self) -> float:
        room = self.room
        is_all_people = len(room.seats("present")) == len(room.chairs)
        pauses = 1 if is_all_people else self.manners.pauses(self.match, self.view, room)
        return room.now + max(room.pace, pauses * room.pause)
