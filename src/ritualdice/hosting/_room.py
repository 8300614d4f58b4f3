"""All that a table is apart from its match: who is in each chair, and when things fall due."""

from typing import Literal, Self

import attrs

from ritualdice._core import replaced

MOST_IN_A_ROW = 1_000
"""After so many moves in a row by no person, the bots and stand-ins stop."""
_MOST_PATIENCE = 3
"""Talk can stretch a seat's time to so many times the patience."""


@attrs.frozen
class Clock:
    """The time that an awaited person has for the question before them."""

    runs_out: float
    limit: float
    """The latest to which `runs_out` can be put off."""

    @classmethod
    def fresh(cls, now: float, patience: float) -> Self:
        return cls(now + patience, now + _MOST_PATIENCE * patience)

    def put_off(self, until: float) -> Self:
        return type(self)(min(until, self.limit), self.limit)

    def later(self, seconds: float) -> Self:
        return type(self)(self.runs_out + seconds, self.limit + seconds)


@attrs.frozen
class Chair:
    """Who plays one seat."""

    who: Literal["present", "late", "left", "bot"]
    """A person is away if they are late, having run out of time, or if they have left."""
    clock: Clock | None = None
    hold: Literal["none", "holding", "spent"] = "none"
    """A hold that ran out is spent, and cannot be taken again until it is let go."""
    is_ready: bool = False
    """Whether they have said, since the last move, that the bots need not wait for them."""


@attrs.frozen
class Room:
    """The chairs and the times. Every time is on the host's clock."""

    patience: float | None
    pause: float
    pace: float
    chairs: tuple[Chair, ...]
    now: float
    """The time of the last call."""
    chance_at: float | None = None
    """When bots and stand-ins may next move; ``None`` once they have let that chance go."""
    held_until: float | None = None
    """When holds run out. Those that put off the same chance share one patience."""
    in_a_row: int = 0
    """How many moves there have been since a person made one."""
    is_resting: bool = False
    """Whether the next move would end a campaign without someone who is late."""
    told: int = 0
    """The length of the spectator's story."""

    def seats(self, *who: str) -> tuple[int, ...]:
        return tuple([seat for seat, chair in enumerate(self.chairs) if chair.who in who])

    @property
    def holding(self) -> tuple[int, ...]:
        return tuple([seat for seat, chair in enumerate(self.chairs) if chair.hold == "holding"])

    def with_chair(self, seat: int, **changes: object) -> Self:
        chair = attrs.evolve(self.chairs[seat], **changes)  # type: ignore[arg-type]
        return attrs.evolve(self, chairs=replaced(self.chairs, seat, chair))

    def running(self, awaited: tuple[int, ...]) -> dict[int, float]:
        """When each running clock runs out. None runs unless someone present waits on others."""
        if set(awaited).issuperset(present := self.seats("present")):
            return {}
        return {seat: clock.runs_out for seat in present if (clock := self.chairs[seat].clock)}

    def stand_ins(self, awaited: tuple[int, ...]) -> tuple[int, ...]:
        """The seats that a stand-in may play, which is none while anyone present is awaited."""
        if any(self.chairs[seat].who == "present" for seat in awaited):
            return ()
        return tuple([seat for seat in awaited if self.chairs[seat].who != "bot"])

    def bots_due(self, awaited: tuple[int, ...]) -> float | None:
        """When bots and stand-ins next have a chance."""
        if self.chance_at is None or self.in_a_row >= MOST_IN_A_ROW:
            return None
        if not (awaited and self.seats("present")):
            return None
        if not (self.seats("bot") or self.stand_ins(awaited)):
            return None
        if self.holding:
            return None if self.held_until is None else max(self.chance_at, self.held_until)
        return self.chance_at

    def due(self, awaited: tuple[int, ...]) -> float | None:
        """When something next happens by itself."""
        let_go = self.held_until if self.holding else None
        times = [self.bots_due(awaited), let_go, *self.running(awaited).values()]
        soonest = min((time for time in times if time is not None), default=None)
        return None if soonest is None else max(soonest, self.now)

    def at(self, now: float, awaited: tuple[int, ...]) -> Self:
        """The room once time has passed. A clock that was not running has lost none of it."""
        now = max(now, self.now)
        return attrs.evolve(self, now=now, chairs=self._spared(now, self.running(awaited)))

    def resumed(self, now: float) -> Self:
        """The room as if no time had passed since the last call."""
        gap = now - self.now
        return attrs.evolve(
            self,
            now=now,
            chairs=self._spared(now, {}),
            chance_at=None if self.chance_at is None else self.chance_at + gap,
            held_until=None if self.held_until is None else self.held_until + gap,
        )

    def _spared(self, now: float, running: dict[int, float]) -> tuple[Chair, ...]:
        return tuple(
            attrs.evolve(chair, clock=chair.clock.later(now - self.now))
            if chair.clock and seat not in running
            else chair
            for seat, chair in enumerate(self.chairs)
        )
