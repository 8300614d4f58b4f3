"""What every combination of some switches showed."""

import math
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Generic

import attrs

from ritualdice._core import InvalidInput, counted, listed, shown, suggestion

from .intervals import Estimate, Mean, Rate, figures
from .plots import sweep_figure
from .report import M_co, Report
from .results import OLD_GOAL, WINS, Key, keys_of
from .tables import Sheet, Tabular, brief
from .unfinished import WHY_WIDER

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@attrs.frozen
class Trial(Generic[M_co]):
    """One combination, with its report or the reason why it has none."""

    settings: Mapping[str, Any] = attrs.field(hash=False)
    """The value of each switch, and last the number of ``players``."""
    report: Report[M_co] | None
    refused: str | None


@attrs.frozen(repr=False)
class Sweep(Tabular, Generic[M_co]):
    """What `sweep` found. It prints as a table, and a notebook shows it as one."""

    _game: str
    _games: int
    _trials: tuple[Trial[M_co], ...]
    _named_bots: int

    def report(self, **settings: object) -> Report[M_co]:
        """The `Report` of one combination, as in ``report(handful=3, players=5)``.

        A setting that had only one value may be left out.

        :raises ~ritualdice.InvalidInput: If the settings do not fit exactly one combination, or
            the rules refused it.
        """
        for name in settings:
            self._require_setting(name)
        fits = [t for t in self._trials if all(t.settings[n] == v for n, v in settings.items())]
        if len(fits) != 1:
            raise InvalidInput(
                f"That fits {counted(len(fits), 'combination')}. "
                f"Give one of the swept values for {listed(self._trials[0].settings)}."
            )
        if (report := fits[0].report) is None:
            raise InvalidInput(f"That combination was refused. {fits[0].refused}")
        return report

    def rows(self) -> list[dict[str, Any]]:
        """A dict for each combination, as ``pandas.DataFrame`` takes them.

        The keys are each switch, ``players``, ``refused`` (the reason, or ``None``), and each
        figure by its label in a report, such as ``"seat 0 wins"``. With ``" low"`` and ``" high"``
        after it, a label gives the interval. A figure that a combination lacks is ``None``.
        """
        labels, rows = self._labels(), []
        for trial in self._trials:
            row = {**trial.settings, "refused": trial.refused}
            for label, key in labels.items():
                value = _figure(trial, key)
                ends = (value.estimate, value.low, value.high) if value else (None,) * 3
                row |= zip((label, f"{label} low", f"{label} high"), ends, strict=True)
            rows.append(row)
        return rows

    def plot(self, figure: str = "length", *, across: str | None = None) -> "Figure":
        """A matplotlib figure of one figure, named by its label, with its 95% intervals.

        The setting `across` goes along the bottom; by default it is the first that varies. Each
        combination of the others is a curve.

        :raises ~ritualdice.InvalidInput: If there is no such figure or setting.
        :raises ~ritualdice.MissingExtra: If matplotlib is not installed.
        """
        labels, varied = self._labels(), self._varied()
        if not isinstance(figure, str) or figure not in labels:
            raise InvalidInput(f"There is no figure {shown(figure)}. {suggestion(figure, labels)}")
        across = [*varied, "players"][0] if across is None else across
        self._require_setting(across)
        curves: dict[str, list[tuple[object, Estimate]]] = {}
        fair: dict[str, list[float]] = {}
        for trial in self._trials:
            if trial.report and (value := _figure(trial, labels[figure])):
                name = ", ".join(f"{n}={_cell(trial, n)}" for n in varied if n != across)
                curves.setdefault(name, []).append((trial.settings[across], value))
                if labels[figure].kind in WINS:
                    fair.setdefault(name, []).append(trial.report._results.fair_share())
        return sweep_figure(self._title(), across, figure, curves, fair)

    def _require_setting(self, name: str) -> None:
        names = list(self._trials[0].settings)
        if name not in names:
            raise InvalidInput(f"{shown(name)} was not swept. {suggestion(name, names)}")

    def _varied(self) -> list[str]:
        first = self._trials[0].settings
        return [n for n in first if any(t.settings[n] != first[n] for t in self._trials)]

    def _labels(self) -> dict[str, Key]:
        """The figures by label. Bots that merely fill the table are left out."""
        runs = [trial.report._results for trial in self._trials if trial.report]
        keys = [key for key in keys_of(runs) if key.kind != "bot" or key.name < self._named_bots]
        return {next(run.label(key) for run in runs if run.has(key)): key for key in keys}

    def _title(self) -> str:
        each = counted(self._games, "game")
        return f"{self._game}: {each} for each of {counted(len(self._trials), 'combination')}"

    def _sheet(self) -> Sheet:
        """To stay narrow, it gives the seats as one range, and leaves out ends that never came."""
        found = {
            (label, key): [_figure(trial, key) for trial in self._trials]
            for label, key in self._labels().items()
        }
        columns = {n: [_cell(t, n) for t in self._trials] for n in self._trials[0].settings}
        if seats := [values for (_, key), values in found.items() if key.kind == "seat"]:
            columns["a seat wins"] = [_span(values) for values in zip(*seats, strict=True)]
        for (label, key), values in found.items():
            never = key.kind == "result" and not any(value and value.estimate for value in values)
            if key.kind != "seat" and not never:
                columns[label] = [figures(value)[0] if value else "" for value in values]
        notes = [f"Refused: {why}" for why in dict.fromkeys(t.refused for t in self._trials) if why]
        if notes:
            columns[""] = ["refused" if trial.refused else "" for trial in self._trials]
        if any(trial.report and trial.report._results.old_goal for trial in self._trials):
            notes.append(OLD_GOAL.format(self._game))
        if any(trial.report and trial.report.unfinished for trial in self._trials):
            notes.append(WHY_WIDER)
        rates = [v for values in found.values() for v in values if isinstance(v, Rate) and v.games]
        if rates:
            doubt = max(max(rate.high - rate.estimate, rate.estimate - rate.low) for rate in rates)
            notes.append(
                f"A rate may be off by up to {math.ceil(100 * doubt)} points, and rows() has every "
                "interval. The best of many combinations is partly luck: check it with compare."
            )
        lines = list(zip(*columns.values(), strict=True))
        return Sheet(self._title(), tuple(columns), lines, ">" * len(columns), notes)


def _figure(trial: Trial[Any], key: Key) -> Rate | Mean | None:
    report = trial.report
    return report._figure(key) if report and report._results.has(key) else None


def _cell(trial: Trial[Any], name: str) -> str:
    return brief(str(trial.settings[name]))


def _span(values: tuple[Rate | Mean | None, ...]) -> str:
    shares = [value.estimate for value in values if value]
    return f"{min(shares):.0%} to {max(shares):.0%}" if shares else ""
