"""Estimates, and how far off they may be."""

import functools
import math
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import Annotated, Literal, TypeAlias

import attrs

from ritualdice._core import Count, Range, require

Column: TypeAlias = Sequence[float | None]
"""A value for each game, or ``None`` where there is none."""

RISK = 0.05
_Z = NormalDist().inv_cdf(1 - RISK / 2)
_MOST_DEGREES = 2000  # Student's t barely falls past this, so intervals err a hair wide.


@attrs.frozen
class Rate:
    """How often something happened, with Wilson's 95% interval."""

    count: int
    """In how many games it happened."""
    games: int
    """In how many it was looked for."""

    def __attrs_post_init__(self) -> None:
        require(self.games, Count, "games")
        require(self.count, Annotated[int, Range(0, self.games)], "count")

    @property
    def estimate(self) -> float:
        """The share of the games, from 0 to 1. Of no games it is ``nan``."""
        return self.count / self.games if self.games else math.nan

    @property
    def low(self) -> float:
        """The interval's lower end."""
        return _wilson_low(self.count, self.games)

    @property
    def high(self) -> float:
        """The interval's upper end."""
        return 1 - _wilson_low(self.games - self.count, self.games)

    def __str__(self) -> str:
        return _in_words(self)


@attrs.frozen
class Mean:
    """The mean of a number over games, with Student's 95% interval."""

    estimate: float
    """The mean. Of no games it is ``nan``."""
    low: float
    """The interval's lower end. Of fewer than two games it is infinite."""
    high: float
    """The interval's upper end."""
    games: int
    """How many games gave a number."""

    def __str__(self) -> str:
        return _in_words(self)


@attrs.frozen
class Difference:
    """A variant's rate or mean, less the baseline's.

    All the intervals of one comparison hold together, at least 95 times in 100.
    """

    estimate: float
    """The difference that was seen."""
    low: float
    """The interval's lower end."""
    high: float
    """The interval's upper end."""
    of_rates: bool
    """Whether it is a difference of rates, from -1 to 1, and not of means."""

    @property
    def verdict(self) -> Literal["higher", "lower", "unclear"]:
        """It is ``"unclear"`` if the interval holds zero: the games were too few to tell."""
        return "higher" if self.low > 0 else "lower" if self.high < 0 else "unclear"

    def __str__(self) -> str:
        return _in_words(self)


Estimate: TypeAlias = Rate | Mean | Difference


def is_share(value: Estimate) -> bool:
    """Whether an estimate is shown as a percentage."""
    return isinstance(value, Rate) or (isinstance(value, Difference) and value.of_rates)


def figures(value: Estimate) -> tuple[str, str]:
    """An estimate and its interval in print, to as many places as the interval bears."""
    if math.isnan(value.estimate):
        return "no games", ""
    width = value.high - value.low
    places = max(0, 1 - math.floor(math.log10(width))) if 0 < width < math.inf else 2
    sign = "+" if isinstance(value, Difference) else ""
    form = f"{sign}.{max(1, places - 2)}%" if is_share(value) else f"{sign},.{places}f"
    return f"{value.estimate:{form}}", f"{value.low:{form}} to {value.high:{form}}"


def _in_words(value: Estimate) -> str:
    estimate, interval = figures(value)
    return f"{estimate} ({interval})" if interval else estimate


def _wilson_low(count: int, games: int) -> float:
    if not count:
        return 0.0
    reach = _Z * math.sqrt(count * (games - count) / games + _Z**2 / 4)
    return (count + _Z**2 / 2 - reach) / (games + _Z**2)


def rate_of(column: Column) -> Rate:
    return Rate(column.count(True), len(column) - column.count(None))


def mean_of(column: Column) -> Mean:
    values = _present(column)
    n = len(values)
    mean = fmean(values) if values else math.nan
    if n < 2:
        return Mean(mean, -math.inf, math.inf, n)
    t = student(RISK, n - 1)
    if min(values) == max(values):
        reach = t**2 / n  # As in `difference_of`: no spread so far is no proof of none.
    else:
        reach = t * math.sqrt(math.fsum((value - mean) ** 2 for value in values) / (n * (n - 1)))
    return Mean(mean, mean - reach, mean + reach, n)


def summary_of(column: Column) -> Rate | Mean:
    """A rate if the values are all true or false, and otherwise a mean."""
    return rate_of(column) if _is_yes_or_no(column) else mean_of(column)


def difference_of(baseline: Column, variant: Column, risk: float) -> Difference:
    """The paired interval, which misses the true difference with a chance of at most `risk`.

    It is Student's, widened as Wilson's is: the variance counts t squared more games in which the
    two differ. So a run in which the rules happened never to matter does not claim that they never
    do. Where games have no value, each mean is still over all its own games, and the variance is
    that of a ratio estimate.
    """
    before, after = _present(baseline), _present(variant)
    of_rates = _is_yes_or_no(before + after)
    bound = 1.0 if of_rates else math.inf
    if not before or not after:
        return Difference(math.nan, -bound, bound, of_rates)
    estimate, degrees = fmean(after) - fmean(before), min(len(before), len(after)) - 1
    if not degrees:
        return Difference(estimate, -bound, bound, of_rates)
    pulls = zip(_pulls(baseline), _pulls(variant), strict=True)
    seen = math.fsum((b - a) ** 2 for a, b in pulls) * (degrees + 1) / degrees
    pairs = zip(baseline, variant, strict=True)
    gaps = [(b - a) ** 2 for a, b in pairs if a is not None and b is not None and a != b]
    gap = math.sqrt(fmean(gaps)) if gaps else max(before + after) - min(before + after) or 1
    t = student(risk, degrees)
    unseen = (t * gap) ** 2 * (len(before) ** -2 + len(after) ** -2) / 2
    reach = t * math.sqrt(seen + unseen)
    low, high = max(estimate - reach, -bound), min(estimate + reach, bound)
    return Difference(estimate, low, high, of_rates)


def _present(column: Column) -> list[float]:
    return [value for value in column if value is not None]


def _is_yes_or_no(column: Column) -> bool:
    return set(map(type, column)) <= {bool, type(None)}


def _pulls(column: Column) -> list[float]:
    """How far each game moves the mean."""
    values = _present(column)
    mean = fmean(values)
    return [0 if value is None else (value - mean) / len(values) for value in column]


def student(risk: float, degrees: int) -> float:
    """The t that Student's distribution exceeds, on either side, with a chance of `risk`."""
    return _student(risk, min(degrees, _MOST_DEGREES))


@functools.lru_cache(maxsize=256)
def _student(risk: float, degrees: int) -> float:
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, degrees) < 1 - risk else (low, angle)
    return math.sqrt(degrees) * math.tan(high)


def _within(angle: float, degrees: int) -> float:
    """The chance that abs(t) is under sqrt(degrees) * tan(angle), by its finite series."""
    odd, cosine = degrees % 2, math.cos(angle)
    term, total = cosine**odd, 0.0
    for power in range(odd, degrees - 1, 2):
        total += term
        term *= cosine**2 * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if odd else total
