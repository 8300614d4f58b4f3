"""How variants differ from a baseline."""

import math
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Final, Generic

import attrs

from ritualdice._core import InvalidInput, listed, shown, suggestion

from .intervals import RISK, WHY_NO_INTERVAL, Difference, figures, is_too_rare
from .plots import comparison_figure
from .report import M_co, Report
from .results import OLD_GOAL, Key, Results, is_telling, keys_of
from .tables import Sheet, Tabular
from .unfinished import WHY_WIDER, difference_despite

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_WITHIN_REACH: Final = 10
"""A table says how many games would tell, if that is at most so many times those played."""


@attrs.frozen
class Differences:
    """Each figure of one variant's `Report`, less the baseline's.

    Seats and bots are paired by their places, as far as the smaller table goes. A figure that
    ``only`` left out has its estimate and no interval, so it is never clear.
    """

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
    """In each measure that gives numbers."""
    wins_by_role: Mapping[str, Difference] = attrs.field(hash=False)
    """In the rate of wins of each role that both sides gave out."""
    tallies: Mapping[str, Mapping[str, Difference]] = attrs.field(hash=False)
    """For each measure that gives text: in the share of games with each of its common texts."""

    @property
    def clear(self) -> bool:
        """Whether any figure is clearly higher or lower. If not, these games cannot tell."""
        return any(difference.verdict != "unclear" for difference in self._by_key().values())

    def _by_key(self) -> dict[Key, Difference]:
        return {
            **{Key("seat", seat): found for seat, found in enumerate(self.wins_by_seat)},
            **{Key("role", role): found for role, found in self.wins_by_role.items()},
            **{Key("bot", bot): found for bot, found in enumerate(self.wins_by_bot)},
            Key("result", "shared"): self.shared,
            Key("result", "drawn"): self.drawn,
            Key("result", "unfinished"): self.unfinished,
            Key("length"): self.mean_length,
            **{Key("measure", name): found for name, found in self.measures.items()},
            **{
                Key("tally", name, text): found
                for name, texts in self.tallies.items()
                for text, found in texts.items()
            },
        }


@attrs.frozen(repr=False)
class Comparison(Tabular, Generic[M_co]):
    """What `compare` found. It prints as a table, and a notebook shows it as one."""

    reports: Mapping[str, Report[M_co]] = attrs.field(hash=False)
    """Each variant's own report, the baseline's first."""
    differences: Mapping[str, Differences] = attrs.field(hash=False)
    """How each of the others differs from the baseline."""
    _changes: Mapping[str, str] = attrs.field(hash=False)
    _only: frozenset[Key] | None = attrs.field(kw_only=True)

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
                "baseline": self.reports[self.baseline]._figure(key).estimate,
                "value": self.reports[name]._figure(key).estimate,
                "difference": difference.estimate,
                "low": difference.low,
                "high": difference.high,
                "verdict": difference.verdict,
            }
            for name in self.differences
            for key, label, difference in self._lines(name)
            if difference
        ]

    def plot(self) -> "Figure":
        """A matplotlib figure of the differences, with the clear ones in colour.

        :raises ~ritualdice.MissingExtra: If matplotlib is not installed.
        """
        found = {name: {k: d for k, _, d in self._lines(name) if d} for name in self.differences}
        # The columns share their labels, so each has a line for every figure of any of them.
        blanks = {
            key: Difference(math.nan, -math.inf, math.inf, differences[key].of_rates)
            for key in keys_of(report._results for report in self.reports.values())
            for differences in found.values()
            if key in differences
        }
        label = self.reports[self.baseline]._results.label
        columns = {
            name: [(label(key), difference) for key, difference in (blanks | differences).items()]
            for name, differences in found.items()
        }
        return comparison_figure(self._title(), columns)

    def _title(self) -> str:
        return f"{self.reports[self.baseline]._title()}, against {self.baseline!r}"

    def _lines(self, name: str) -> Iterator[tuple[Key, str, Difference | None]]:
        """Each figure that either side has. If only one has it, there is no difference."""
        runs = self.reports[self.baseline]._results, self.reports[name]._results
        found = self.differences[name]._by_key()
        for key in keys_of(runs):
            labels = dict.fromkeys(run.label(key) for run in runs if run.has(key))
            if self._only is None or key in self._only:
                yield key, " / ".join(labels), found.get(key)

    def _printed(self, name: str) -> Iterator[tuple[Key, str, Difference | None]]:
        """The lines that were asked for, or else those that say something."""
        runs = self.reports[self.baseline]._results, self.reports[name]._results
        for key, label, difference in self._lines(name):
            happened = not difference or any(any(run.column(key)) for run in runs)
            if self._only or (happened and is_telling(key, runs)):
                yield key, label, difference

    def _sheet(self) -> Sheet:
        lines: list[tuple[str, ...]] = []
        is_rare = False
        for name in self.differences:
            lines.append((f"{name}: {self._changes[name]}",))
            sides = self.reports[self.baseline], self.reports[name]
            for key, label, difference in self._printed(name):
                pair = [figures(s._figure(key))[0] if s._results.has(key) else "" for s in sides]
                rest = ("", "", "")
                if difference:
                    rest = (*figures(difference), _verdict(difference, sides[0].games))
                    is_rare |= is_too_rare(difference)
                lines.append((f"  {label}", *pair, *rest))
        notes = ["The intervals hold all together, at least 95 times in 100."]
        is_cut = any(report.unfinished for report in self.reports.values())
        if unclear := [repr(name) for name, found in self.differences.items() if not found.clear]:
            games = "These games cannot" if is_cut else "The games were too few to"
            notes[0] += (
                f" {games} tell {listed(unclear, 'or')} from {self.baseline!r}, "
                "which does not show that they are the same."
            )
        if is_cut:
            notes.append(WHY_WIDER)
        if is_rare:
            notes.append(WHY_NO_INTERVAL)
        if stale := [repr(n) for n, report in self.reports.items() if report._results.old_goal]:
            notes.append(OLD_GOAL.format(f"the game of {listed(stale)}"))
        headings = ("", "baseline", "variant", "difference", "interval", "")
        return Sheet(self._title(), headings, lines, "<>>>><", notes)


def _verdict(difference: Difference, games: int) -> str:
    if difference.verdict != "unclear":
        return difference.verdict
    needed = difference.games_needed
    if difference.unfinished and not needed:
        return "unfinished games leave it open"
    is_near = needed and needed <= _WITHIN_REACH * games
    return "too few games to tell" + (f" (about {needed:,} would)" if is_near else "")


def keys_named(labels: Sequence[str], runs: Sequence[Results]) -> frozenset[Key]:
    """The figures that have these labels. A tally's measure stands for all its texts."""
    keys = keys_of(runs)
    named = {(run.label(key), key) for key in keys for run in runs if run.has(key)}
    named |= {(key.name, key) for key in keys if key.kind == "tally"}
    known = sorted({label for label, _ in named})
    for label in labels:
        if label not in known:
            raise InvalidInput(f"only has no figure {shown(label)}. {suggestion(label, known)}")
    return frozenset(key for label, key in named if label in labels)


def differences_of(
    baseline: Results, variant: Results, others: int, only: frozenset[Key] | None = None
) -> Differences:
    """One of so many `others` against the baseline. Every interval takes an equal share of risk."""
    runs = baseline, variant
    keys = [key for key in keys_of(runs) if baseline.has(key) and variant.has(key)]
    risk = RISK / (others * (len(keys if only is None else only.intersection(keys)) or 1))

    def of(key: Key) -> Difference:
        stopped = baseline.stopped(key), variant.stopped(key)
        found = difference_despite(baseline.column(key), variant.column(key), risk, stopped)
        if only is None or key in only:
            return found
        return attrs.evolve(found, low=-math.inf, high=math.inf, games_needed=None)

    seats = range(min(len(run.schedule.names) for run in runs))
    tallies: dict[str, dict[str, Difference]] = {}
    for key in keys:
        if key.kind == "tally":
            tallies.setdefault(key.name, {})[key.text] = of(key)
    return Differences(
        wins_by_seat=tuple(of(Key("seat", seat)) for seat in seats),
        wins_by_bot=tuple(of(Key("bot", bot)) for bot in seats),
        shared=of(Key("result", "shared")),
        drawn=of(Key("result", "drawn")),
        unfinished=of(Key("result", "unfinished")),
        mean_length=of(Key("length")),
        measures={key.name: of(key) for key in keys if key.kind == "measure"},
        wins_by_role={key.name: of(key) for key in keys if key.kind == "role"},
        tallies=tallies,
    )
