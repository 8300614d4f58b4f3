"""Who sat where, how each game ended, and the figures that are drawn from that."""

import hashlib
from collections.abc import Iterator
from typing import Final, Literal, TypeVar

import attrs

from .intervals import Column

T = TypeVar("T")

ROW_KEYS: Final = ("game", "seed", "players", "result", "winners", "winning_bots", "length")
_SEED_BYTES = 6  # So that a seed stays exact as a float, in a spreadsheet or in JSON.


@attrs.frozen
class Schedule:
    """The seed and the seating of each game of a run."""

    names: tuple[str, ...]
    seed: int | str
    rotate: bool

    def seed_of(self, number: int) -> int:
        key = f"{type(self.seed).__name__}:{self.seed}:{number}".encode()
        return int.from_bytes(hashlib.blake2b(key, digest_size=_SEED_BYTES).digest())

    def bot_in(self, seat: int, number: int) -> int:
        return (seat - number) % len(self.names) if self.rotate else seat

    def seating(self, number: int) -> list[int]:
        return [self.bot_in(seat, number) for seat in range(len(self.names))]

    def players(self, number: int) -> tuple[str, ...]:
        return tuple([self.names[bot] for bot in self.seating(number)])


@attrs.frozen(weakref_slot=False)
class Row:
    """All that is kept of a game."""

    winners: tuple[int, ...] | None
    length: int
    values: tuple[float | None, ...]

    @property
    def result(self) -> Literal["won", "shared", "drawn", "unfinished"]:
        if self.winners is None:
            return "unfinished"
        return "shared" if len(self.winners) > 1 else "won" if self.winners else "drawn"


@attrs.frozen
class Results:
    """The rows of a run, read by column."""

    schedule: Schedule
    measures: tuple[str, ...]
    rows: tuple[Row, ...]

    def seat_won(self, seat: int) -> Column:
        return [seat in (row.winners or ()) for row in self.rows]

    def bot_won(self, bot: int) -> Column:
        return [bot in self.winning_bots(number) for number in range(len(self.rows))]

    def winning_bots(self, number: int) -> list[int]:
        return [self.schedule.bot_in(seat, number) for seat in self.rows[number].winners or ()]

    def ended(self, result: str) -> Column:
        return [row.result == result for row in self.rows]

    def lengths(self) -> tuple[int, ...]:
        return tuple([row.length for row in self.rows])

    def measured(self, name: str) -> Column:
        index = self.measures.index(name)
        return [row.values[index] for row in self.rows]

    def columns(self) -> Iterator[tuple[str, Column]]:
        """Each figure of a report, with its label."""
        for seat in range(len(self.schedule.names)):
            yield f"seat {seat} wins", self.seat_won(seat)
        for bot, name in enumerate(self.schedule.names):
            yield f"{name} wins", self.bot_won(bot)
        for result in ("shared", "drawn", "unfinished"):
            yield result, self.ended(result)
        yield "length", self.lengths()
        for name in self.measures:
            yield name, self.measured(name)
