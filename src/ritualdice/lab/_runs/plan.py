"""What all the sides of a run have in common, and the run itself."""

import functools
from collections.abc import Sequence
from typing import Annotated, Any

import attrs

from ritualdice._core import InvalidInput, Range, listed, require, shown
from ritualdice._core.shapes.checks import as_int

from .._players.games import lore_of
from .._players.stock import StockBot
from .._reports.report import Report
from .._reports.results import ROW_KEYS, Results, Row, Schedule
from . import workers
from .arms import Setup, require_names
from .playing import Measures, Table


def _whole(value: Any) -> Any:
    return as_int(value)


def _checked(measures: Measures | None) -> Measures:
    measures = {} if measures is None else measures
    require_names(measures, "measures")
    for name, measure in measures.items():
        if name in ROW_KEYS:
            raise InvalidInput(
                f"A measure cannot be called {name!r}: rows have {listed(ROW_KEYS)}."
            )
        if not callable(measure):
            raise InvalidInput(
                f"measures[{name!r}] must be a function of a match, not {shown(measure)}."
            )
    return dict(measures)


@attrs.frozen
class Plan:
    """The arguments that `simulate`, `compare` and `sweep` share, checked."""

    games: int = attrs.field(converter=_whole)
    seed: int | str = attrs.field(converter=_whole)
    max_actions: int = attrs.field(converter=_whole)
    rotate: bool
    jobs: int = attrs.field(converter=_whole)
    progress: bool | None
    measures: Measures = attrs.field(converter=_checked)
    stream: str = ""

    def __attrs_post_init__(self) -> None:
        require(self.games, Annotated[int, Range(1, 100_000_000)], "games")
        require(self.seed, str if isinstance(self.seed, str) else int, "seed")
        require(self.max_actions, Annotated[int, Range(1, 10_000_000)], "max_actions")
        require(self.rotate, bool, "rotate")
        require(self.progress, bool | None, "progress")
        require(self.jobs, Annotated[int, Range(-1024, 1024)], "jobs")
        if self.jobs == 0:
            raise InvalidInput("jobs must be a number of workers, or -1 for all there are, not 0.")

    def run(self, setups: Sequence[Setup]) -> list[Report[Any]]:
        """Play each setup on the same seeds."""
        tables = [self._table(setup) for setup in setups]
        tasks = [functools.partial(table.rows, self.measures) for table in tables]
        rows = workers.run(tasks, self.games, self.jobs, self.progress)
        return [
            self._report(table, tuple(rows[start : start + self.games]))
            for table, start in zip(tables, range(0, len(rows), self.games), strict=True)
        ]

    def unplayed(self, setups: Sequence[Setup]) -> list[Results]:
        """The results before any game, which have every figure but roles and tallies."""
        return [self._report(self._table(setup), ())._results for setup in setups]

    def _table(self, setup: Setup) -> Table[Any, Any, Any, Any, Any, Any]:
        schedule = Schedule(tuple(setup.bots), self.seed, self.rotate, self.stream)
        # A table that cannot start fails here, before any game is played.
        rules = setup.game.new_game(schedule.names, setup.rules).rules
        return Table(setup.game, rules, tuple(setup.bots.values()), schedule, self.max_actions)

    def _report(self, table: Table[Any, Any, Any, Any, Any, Any], rows: tuple[Row, ...]) -> Report:
        names = table.measured(self.measures)
        for place, name in enumerate(names):
            is_text = {type(v) is str for row in rows if (v := row.values[place]) is not None}
            if len(is_text) > 1:
                raise InvalidInput(
                    f"The measure {name!r} gave text for some games and numbers for others. "
                    "It must keep to one of them, or give None."
                )
        # A variant may give winners to a game that has none.
        no_winners = lore_of(table.game.view_type).no_winners
        competitive = not no_winners or any(row.winners for row in rows)
        one_bot = all(bot == table.bots[0] for bot in table.bots)
        is_stock = any(isinstance(bot, StockBot) for bot in table.bots)
        old_goal = is_stock and competitive and no_winners
        results = Results(table.schedule, names, rows, competitive, one_bot, old_goal)
        return Report(table.game.name, results, table)
