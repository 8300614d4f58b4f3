"""Who sat where, how each game ended, and the figures that are drawn from that."""

import hashlib
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, Final, Literal, NamedTuple, TypeAlias, get_args

import attrs

from .intervals import Column, Mean, Rate
from .tables import brief
from .unfinished import summary_despite

Value: TypeAlias = float | str | None
"""What a measure gives."""
Kind: TypeAlias = Literal["seat", "role", "bot", "result", "length", "measure", "tally"]
"""The sorts of figure, in the order of a table."""

MOST_TEXTS: Final = 12
"""A table has lines for no more of a tally's texts than these."""
WINS: Final = ("seat", "role", "bot")
OLD_GOAL: Final = (
    "Warning: {} has winners, but the sensible bot plays it as a game that nobody wins. Try a bot "
    "of your own."
)
ROW_KEYS: Final = ("game", "seed", "players", "result", "winners", "winning_bots", "length")
_SEED_BYTES = 6  # So that a seed stays exact as a float, in a spreadsheet or in JSON.


@attrs.frozen
class Schedule:
    """The seed and the seating of each game of a run."""

    names: tuple[str, ...]
    seed: int | str
    rotate: bool
    stream: str = ""
    """Which sort of run this is. Each has its own games, so that one can check another."""

    def seed_of(self, number: int) -> int:
        key = f"{self.stream}{type(self.seed).__name__}:{self.seed}:{number}".encode()
        return int.from_bytes(hashlib.blake2b(key, digest_size=_SEED_BYTES).digest())

    def bot_in(self, seat: int, number: int) -> int:
        return (seat - number) % len(self.names) if self.rotate else seat

    def seat_of(self, bot: int, number: int) -> int:
        return (bot + number) % len(self.names) if self.rotate else bot

    def seating(self, number: int) -> list[int]:
        return [self.bot_in(seat, number) for seat in range(len(self.names))]

    def players(self, number: int) -> tuple[str, ...]:
        return tuple([self.names[bot] for bot in self.seating(number)])


@attrs.frozen(weakref_slot=False)
class Row:
    """All that is kept of a game."""

    winners: tuple[int, ...] | None
    length: int
    values: tuple[Value, ...]
    roles: tuple[tuple[str, int], ...]
    """Each role that was given out, with its seat."""

    @property
    def result(self) -> Literal["won", "shared", "drawn", "unfinished"]:
        if self.winners is None:
            return "unfinished"
        return "shared" if len(self.winners) > 1 else "won" if self.winners else "drawn"


class Key(NamedTuple):
    """Names one figure, so that it can be looked up in several runs."""

    kind: Kind
    name: Any = None
    """The number of a seat or a bot, or the name of a role, a result or a measure."""
    text: str = ""
    """Which of a tally's texts."""


@attrs.frozen
class Results:
    """The rows of a run, read by column."""

    schedule: Schedule
    measures: tuple[str, ...]
    rows: tuple[Row, ...]
    competitive: bool
    """Whether the figures about winners mean anything."""
    one_bot: bool = attrs.field(default=False, eq=False)
    """Whether the same bot has every seat, so that the bots' wins differ by luck alone."""
    old_goal: bool = attrs.field(default=False, eq=False)
    """Whether a stock bot played a variant that gives winners to a game that has none."""

    def lengths(self) -> tuple[int, ...]:
        return tuple([row.length for row in self.rows])

    def roles(self) -> list[str]:
        return list(dict.fromkeys(role for row in self.rows for role, _ in row.roles))

    def holders(self, key: Key) -> list[int | None]:
        """The seat, in each game, that a figure of wins is about."""
        if key.kind == "role":
            return [dict(row.roles).get(key.name) for row in self.rows]
        if key.kind == "bot":
            return [self.schedule.seat_of(key.name, number) for number in range(len(self.rows))]
        return [key.name] * len(self.rows)

    def values(self, measure: str) -> list[Any]:
        index = self.measures.index(measure)
        return [row.values[index] for row in self.rows]

    def tally(self, measure: str) -> Counter[str]:
        """How often a measure gave each text, the commonest first."""
        counts = Counter(value for value in self.values(measure) if type(value) is str)
        return Counter(dict(counts.most_common()))

    def shown(self) -> list[Key]:
        """The figures that a table shows, in order."""
        keys, seats = [], range(len(self.schedule.names))
        if self.competitive:
            keys += [Key("seat", seat) for seat in seats]
            keys += [Key("role", role) for role in self.roles()]
            keys += [Key("bot", bot) for bot in seats]
            keys += [Key("result", "shared"), Key("result", "drawn")]
        keys += [Key("result", "unfinished"), Key("length")]
        for name in self.measures:
            texts = list(self.tally(name))[:MOST_TEXTS]
            keys += [Key("tally", name, text) for text in texts] or [Key("measure", name)]
        return keys

    def has(self, key: Key) -> bool:
        """Whether a figure, which may be another run's, can be given for this one."""
        if key.kind in ("seat", "bot"):
            return bool(key.name < len(self.schedule.names))
        if key.kind in ("measure", "tally"):
            return bool(self.tally(key.name)) == (key.kind == "tally")
        return key.kind != "role" or key.name in self.roles()

    def column(self, key: Key) -> Column:
        match key.kind:
            case "result":
                return [row.result == key.name for row in self.rows]
            case "length":
                return self.lengths()
            case "measure":
                return self.values(key.name)
            case "tally":
                return [
                    None if text is None else text == key.text for text in self.values(key.name)
                ]
            case _:
                return [
                    None if seat is None else seat in (row.winners or ())
                    for seat, row in zip(self.holders(key), self.rows, strict=True)
                ]

    def stopped(self, key: Key | None = None) -> set[int]:
        """The numbers of the unfinished games, unless a figure is known in spite of them."""
        if key == Key("result", "unfinished"):
            return set()
        return {number for number, row in enumerate(self.rows) if row.winners is None}

    def figure(self, key: Key) -> Rate | Mean:
        return summary_despite(self.column(key), self.stopped(key))

    def fair_share(self) -> float:
        """The rate of wins that every seat would have, if all had the same."""
        winners = sum([len(row.winners or ()) for row in self.rows])
        return winners / len(self.rows) / len(self.schedule.names)

    def label(self, key: Key) -> str:
        match key.kind:
            case "seat":
                return f"seat {key.name} wins"
            case "role":
                return f"{key.name} wins"
            case "bot":
                return f"{self.schedule.names[key.name]} wins"
            case "tally":
                return f"{key.name}: {brief(key.text)}"
            case _:
                return str(key.name or key.kind)


def is_telling(key: Key, runs: Sequence[Results]) -> bool:
    """Whether a figure is worth a printed line. It is not if it is one bot's among its like."""
    return key.kind != "bot" or not all(run.one_bot for run in runs)


def keys_of(runs: Iterable[Results]) -> list[Key]:
    """The figures that any of several runs shows, in the order of a table."""
    keys = list(dict.fromkeys(key for run in runs for key in run.shown()))
    measured = [key.name for key in keys if key.kind in ("measure", "tally")]

    def place(key: Key) -> tuple[int, int]:
        if key.kind in ("measure", "tally"):
            return len(get_args(Kind)), measured.index(key.name)
        return get_args(Kind).index(key.kind), 0

    return sorted(keys, key=place)
