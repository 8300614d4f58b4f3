"""How variants differ from a baseline."""

import itertools
from collections.abc import Mapping
from typing import TYPE_CHECKING, Generic

import attrs

from ritualdice._core import listed

from .intervals import RISK, Difference, Mean, Rate, difference_of, figures
from .plots import comparison_figure
from .report import M_co, Report
from .results import Results
from .tables import Sheet

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_VERDICTS = {"higher": "higher", "lower": "lower", "unclear": "too few games to tell"}


@attrs.frozen
class Differences:
    """Each figure of one variant's `Report`, less the baseline's."""

    wins_by_seat: tuple[Difference, ...]
    """In each seat's rate of wins."""
    wins_by_bot: tuple[Difference, ...]
    """In each bot's rate of wins."""
    shared: Difference
    """In the share of games with more than one winner."""
    drawn: Difference
    """In the share of games with no winner."""
    unfinished: Difference
    """In the share of games that were stopped."""
    mean_length: Difference
    """In the mean number of actions."""
    measures: Mapping[str, Difference] = attrs.field(hash=False)
    """In each of the designer's measures."""

    @property
    def clear(self) -> bool:
        """Whether any figure is clearly higher or lower. If not, the games were too few to tell."""
        return any(difference.verdict != "unclear" for difference in _in_order(self))


@attrs.frozen(repr=False)
class Comparison(Generic[M_co]):
    """What `compare` found. It prints as a table, and a notebook shows it as one."""

    reports: Mapping[str, Report[M_co]] = attrs.field(hash=False)
    """Each variant's own report, the baseline's first."""
    differences: Mapping[str, Differences] = attrs.field(hash=False)
    """How each of the others differs from the baseline."""

    @property
    def baseline(self) -> str:
        """The name of the first variant."""
        return next(iter(self.reports))

    def rows(self) -> list[dict[str, str | float]]:
        """A dict for each difference, as ``pandas.DataFrame`` takes them.

        The keys are ``variant``, ``figure``, ``baseline`` and ``value`` (the figure under the first
        variant and under this one), ``difference``, ``low``, ``high`` and ``verdict``.
        """
        return [
            {
                "variant": name,
                "figure": label,
                "baseline": before.estimate,
                "value": after.estimate,
                "difference": difference.estimate,
                "low": difference.low,
                "high": difference.high,
                "verdict": difference.verdict,
            }
            for name in self.differences
            for label, before, after, difference in self._lines(name)
        ]

    def plot(self) -> "Figure":
        """A matplotlib figure of the differences, with the clear ones in colour."""
        lines = {
            name: [(label, difference) for label, _, _, difference in self._lines(name)]
            for name in self.differences
        }
        return comparison_figure(self._title(), lines)

    def __repr__(self) -> str:
        return self._sheet().text()

    def _repr_html_(self) -> str:
        return self._sheet().html()

    def _title(self) -> str:
        return f"{self.reports[self.baseline]._title()}, against {self.baseline!r}"

    def _lines(self, name: str) -> list[tuple[str, Rate | Mean, Rate | Mean, Difference]]:
        before, after = self.reports[self.baseline]._figures(), self.reports[name]._figures()
        lines = zip(before, after, _in_order(self.differences[name]), strict=True)
        return [(label, old, new, difference) for (label, old), (_, new), difference in lines]

    def _sheet(self) -> Sheet:
        lines: list[tuple[str, ...]] = []
        for name in self.differences:
            lines.append((f"{name}:", *[""] * 5))
            for label, before, after, difference in self._lines(name):
                pair = figures(before)[0], figures(after)[0]
                verdict = _VERDICTS[difference.verdict]
                lines.append((f"  {label}", *pair, *figures(difference), verdict))
        note = "The intervals hold all together, at least 95 times in 100."
        if unclear := [repr(name) for name, found in self.differences.items() if not found.clear]:
            note += (
                f" The games were too few to tell {listed(unclear, 'or')} from {self.baseline!r}, "
                "which does not show that they are the same."
            )
        headings = ("", "baseline", "variant", "difference", "interval", "")
        return Sheet(self._title(), headings, lines, "<>>>><", note)


def differences_of(baseline: Results, variant: Results, others: int) -> Differences:
    """One of so many `others` against the baseline. Every interval takes an equal share of risk."""
    risk = RISK / (others * sum(1 for _ in baseline.columns()))
    pairs = zip(baseline.columns(), variant.columns(), strict=True)
    found = (difference_of(before, after, risk) for (_, before), (_, after) in pairs)
    seats = len(baseline.schedule.names)
    return Differences(
        wins_by_seat=tuple(itertools.islice(found, seats)),
        wins_by_bot=tuple(itertools.islice(found, seats)),
        shared=next(found),
        drawn=next(found),
        unfinished=next(found),
        mean_length=next(found),
        measures=dict(zip(baseline.measures, found, strict=True)),
    )


def _in_order(found: Differences) -> list[Difference]:
    """The differences in the order of `Results.columns`."""
    games = [found.shared, found.drawn, found.unfinished, found.mean_length]
    return [*found.wins_by_seat, *found.wins_by_bot, *games, *found.measures.values()]
