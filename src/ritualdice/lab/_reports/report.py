"""What a run of games showed."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Generic, TypeAlias

import attrs
from typing_extensions import TypeVar

from ritualdice._core import AnyMatch, Range, counted, require

from .intervals import Mean, Rate, figures, mean_of, rate_of, summary_of
from .plots import report_figure
from .results import ROW_KEYS, Results
from .tables import Sheet

if TYPE_CHECKING:
    from matplotlib.figure import Figure

M_co = TypeVar("M_co", covariant=True, default=AnyMatch)
Cell: TypeAlias = float | str | tuple[int, ...] | tuple[str, ...] | None


@attrs.frozen(repr=False)
class Report(Generic[M_co]):
    """What `simulate` found. It prints as a table, and a notebook shows it as one.

    Its type is written with the game's match, as in ``Report[starboard.Match]``. Every rate of
    wins is out of all the games, the unfinished ones too, and a shared win counts for each winner.
    """

    _game: str
    _results: Results
    _play: Callable[[int], M_co] = attrs.field(eq=False)

    @property
    def games(self) -> int:
        """How many games were played."""
        return len(self._results.rows)

    @property
    def bots(self) -> tuple[str, ...]:
        """The bots' names, in the order given. They are the players' names in each match."""
        return self._results.schedule.names

    @property
    def wins_by_seat(self) -> tuple[Rate, ...]:
        """How often each seat was among the winners."""
        return tuple(rate_of(self._results.seat_won(seat)) for seat in range(len(self.bots)))

    @property
    def wins_by_bot(self) -> tuple[Rate, ...]:
        """How often each of `bots` was among the winners, wherever it sat."""
        return tuple(rate_of(self._results.bot_won(bot)) for bot in range(len(self.bots)))

    @property
    def shared(self) -> int:
        """How many games had more than one winner."""
        return self._results.ended("shared").count(True)

    @property
    def drawn(self) -> int:
        """How many games ended with no winner."""
        return self._results.ended("drawn").count(True)

    @property
    def unfinished(self) -> int:
        """How many games were stopped at ``max_actions``."""
        return self._results.ended("unfinished").count(True)

    @property
    def lengths(self) -> tuple[int, ...]:
        """The actions in each game, rolls included. An unfinished one counts as far as it got."""
        return self._results.lengths()

    @property
    def mean_length(self) -> Mean:
        """The mean of `lengths`."""
        return mean_of(self.lengths)

    @property
    def measures(self) -> dict[str, Rate | Mean]:
        """Each measure over the games that gave it a value: a `Rate` if all were bools."""
        return {name: summary_of(self._results.measured(name)) for name in self._results.measures}

    def rows(self) -> list[dict[str, Cell]]:
        """A dict for each game, as ``pandas.DataFrame`` takes them.

        The keys are ``game`` (its number, from 0), ``seed``, ``players`` (the bots' names by
        seat), ``result`` (``"won"``, ``"shared"``, ``"drawn"`` or ``"unfinished"``), ``winners``
        (seats), ``winning_bots`` (names), ``length``, and the name of each measure.
        """
        schedule, keys = self._results.schedule, (*ROW_KEYS, *self._results.measures)
        rows = []
        for number, row in enumerate(self._results.rows):
            seed, players = schedule.seed_of(number), schedule.players(number)
            winners = row.winners or ()
            names = tuple([players[seat] for seat in winners])
            cells: list[Cell] = [number, seed, players, row.result, winners, names, row.length]
            rows.append(dict(zip(keys, [*cells, *row.values], strict=True)))
        return rows

    def replay(self, number: int) -> M_co:
        """The game of this number as a `~ritualdice.Match`, which the bots play again."""
        require(number, Annotated[int, Range(0, self.games - 1)], "number")
        return self._play(number)

    def plot(self) -> "Figure":
        """A matplotlib figure of the rates, the lengths and the measures."""
        return report_figure(self._title(), self._figures(), self.lengths)

    def __repr__(self) -> str:
        return self._sheet().text()

    def _repr_html_(self) -> str:
        return self._sheet().html()

    def _title(self) -> str:
        seats = "rotated" if self._results.schedule.rotate else "fixed"
        return f"{self._game}: {counted(self.games, 'game')}, seats {seats}"

    def _figures(self) -> list[tuple[str, Rate | Mean]]:
        return [(label, summary_of(column)) for label, column in self._results.columns()]

    def _sheet(self) -> Sheet:
        lines = [(label, *figures(value), _games(value)) for label, value in self._figures()]
        return Sheet(self._title(), ("", "estimate", "95% interval", "games"), [*lines], "<>>>")


def _games(value: Rate | Mean) -> str:
    return f"{value.count:,} of {value.games:,}" if isinstance(value, Rate) else f"{value.games:,}"
