"""Estimates, and how far off they may be."""

import functools
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from statistics import NormalDist, fmean
from typing import Annotated, Literal, TypeAlias

import attrs

from ritualdice._core import Count, Range, counted, require
from ritualdice._core.shapes.checks import as_int

Column: TypeAlias = Sequence[float | None]
"""A value for each game, or ``None`` where there is none."""

RISK = 0.05
_Z = NormalDist().inv_cdf(1 - RISK / 2)
_MOST_DEGREES = 2000  # Student's t barely falls past this, so intervals err a hair wide.
_POWER = NormalDist().inv_cdf(0.8)
_FEWEST_UNUSUAL = 10
_ROUNDING = 1e-9

NO_INTERVAL = "no interval"
WHY_NO_INTERVAL = (
    f"Where there is no interval, fewer than {_FEWEST_UNUSUAL} games differed from the rest. "
    "That is too few to say how far off the figure may be."
)


def _whole(value: int) -> int:
    return as_int(value)


@attrs.frozen
class Rate:
    """How often something happened, with Wilson's 95% interval.

    If some games are `unfinished`, the interval's lower end supposes that it would have happened
    in none of them, and its upper end in all of them.
    """

    count: int = attrs.field(converter=_whole)
    """In how many games it happened."""
    games: int = attrs.field(converter=_whole)
    """In how many it was looked for."""
    unfinished: int = attrs.field(default=0, kw_only=True)
    """How many games were stopped at ``max_actions``, so that it might still have happened."""
    _uncounted: int = attrs.field(default=0, kw_only=True, repr=False)
    """How many of those `games` leaves out, because a measure takes only a finished match."""

    def __attrs_post_init__(self) -> None:
        require(self.games, Count, "games")
        require(self.count, Annotated[int, Range(0, self.games)], "count")
        room = self.games + self._uncounted - self.count
        require(self.unfinished, Annotated[int, Range(0, room)], "unfinished")

    @property
    def estimate(self) -> float:
        """The share of the games, from 0 to 1. Of no games it is ``nan``."""
        return self.count / self.games if self.games else math.nan

    @property
    def low(self) -> float:
        """The interval's lower end."""
        return _wilson_low(self.count, self.games + self._uncounted)

    @property
    def high(self) -> float:
        """The interval's upper end."""
        games = self.games + self._uncounted
        return 1 - _wilson_low(games - self.count - self.unfinished, games)

    def __str__(self) -> str:
        return _in_words(self)


@attrs.frozen
class Mean:
    """The mean of a number over games, with Student's 95% interval.

    If most games gave one value and fewer than ten gave another, nothing shows how large the rare
    values can be. There is then no interval: `low` and `high` are infinite. Nor is there one if
    any game is `unfinished`.
    """

    estimate: float
    """The mean. Of no games it is ``nan``."""
    low: float
    """The interval's lower end."""
    high: float
    """The interval's upper end."""
    games: int
    """How many games gave a number."""
    unfinished: int = attrs.field(default=0, kw_only=True)
    """How many games were stopped at ``max_actions``, so that their true numbers are not known."""

    def __str__(self) -> str:
        return _in_words(self)


@attrs.frozen
class Difference:
    """A variant's rate or mean, less the baseline's.

    All the intervals of one comparison hold together, at least 95 times in 100. A difference of
    means has no interval if it rests on fewer than ten games, or if any game is `unfinished`:
    `low` and `high` are then infinite.
    """

    estimate: float
    """The difference that was seen."""
    low: float
    """The interval's lower end."""
    high: float
    """The interval's upper end."""
    of_rates: bool
    """Whether it is a difference of rates, from -1 to 1, and not of means."""
    games_needed: int | None = None
    """If it is unclear: about how many games would tell one of this size, four times in five.

    It is ``None`` if the difference is clear already, if none was seen, or if the unfinished games
    could account for it.
    """
    unfinished: int = attrs.field(default=0, kw_only=True)
    """How many games were stopped on either side. The interval allows for any end to them."""

    @property
    def verdict(self) -> Literal["higher", "lower", "unclear"]:
        """It is ``"unclear"`` if the interval holds zero: these games cannot tell."""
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
    if 0 < width < math.inf:
        places = _places(width)
    else:  # A small mean must not look like none at all, unless it is only an error of rounding.
        places = max(2, _places(size)) if (size := abs(value.estimate)) > _ROUNDING else 2
    sign = "+" if isinstance(value, Difference) else ""
    form = f".{max(1, places - 2)}%" if is_share(value) else f",.{places}f"
    zero = f"{0:{form}}"
    estimate, low, high = (
        zero if f"{abs(number):{form}}" == zero else f"{number:{sign}{form}}"
        for number in (value.estimate, value.low, value.high)
    )
    return estimate, f"{low} to {high}" if width < math.inf else NO_INTERVAL


def _places(size: float) -> int:
    """How many decimal places show two figures of a number."""
    return max(0, 1 - math.floor(math.log10(size)))


def is_too_rare(value: Estimate) -> bool:
    """Whether an estimate lacks an interval for the reason that `WHY_NO_INTERVAL` gives."""
    return figures(value)[1] == NO_INTERVAL and not value.unfinished


def _in_words(value: Estimate) -> str:
    estimate, interval = figures(value)
    if interval and value.unfinished:
        interval += f", with {counted(value.unfinished, 'game')} unfinished"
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
    usual = _commonest(values)
    if n < 2 or _are_too_few(n - usual, n):
        return Mean(mean, -math.inf, math.inf, n)
    t, pulls = student(RISK, n - 1), _pulls(values)
    reach = t * math.sqrt(math.fsum(pull**2 for pull in pulls) * n / (n - 1))
    below, above = _leaning(pulls, t) if 2 * usual > n else (0, 0)
    return Mean(mean, mean - max(reach, below), mean + max(reach, above), n)


def _leaning(pulls: Sequence[float], t: float) -> tuple[float, float]:
    """How far below and above an interval must reach if most games gave one value.

    The fewer unusual values a run happened to have, the smaller its spread looks. So each end takes
    the spread that there would be if the truth lay there, as Wilson's interval does.
    """
    if not (squares := math.fsum(pull**2 for pull in pulls)):
        return 0, 0
    lean = t**2 * math.fsum(pull**3 for pull in pulls) / (2 * squares)
    reach = math.hypot(lean, t * math.sqrt(squares * len(pulls) / (len(pulls) - 1)))
    return reach - lean, reach + lean


def _commonest(values: Iterable[float]) -> int:
    """How many times the commonest value came."""
    return max(Counter(values).values(), default=0)


def _are_too_few(unusual: int, games: int) -> bool:
    return unusual < _FEWEST_UNUSUAL and 2 * unusual < games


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
    pulls = [b - a for a, b in zip(_pulls(baseline), _pulls(variant), strict=True)]
    seen = math.fsum(pull**2 for pull in pulls) * (degrees + 1) / degrees
    pairs = [pair for pair in zip(baseline, variant, strict=True) if pair != (None, None)]
    unlike = [(a, b) for a, b in pairs if a != b]
    gaps = [(b - a) ** 2 for a, b in unlike if a is not None and b is not None]
    spread = max(before + after) - min(before + after)
    gap = 1 if of_rates else math.sqrt(fmean(gaps)) if gaps else spread
    unseen = gap**2 * (len(before) ** -2 + len(after) ** -2) / 2
    needed = _games_needed(estimate, seen, unseen, len(baseline), risk)
    if not of_rates and (not gap or _are_too_few(len(unlike), len(pairs))):
        enough = _rounded_up(_FEWEST_UNUSUAL * len(baseline) / max(1, len(unlike)))
        return Difference(estimate, -bound, bound, of_rates, needed and max(needed, enough))
    t = student(risk, degrees)
    reach = t * math.sqrt(seen + t**2 * unseen)
    usual = _commonest(b - a for a, b in pairs if a is not None and b is not None)
    below, above = _leaning(pulls, t) if 2 * usual > len(pairs) else (0, 0)
    low, high = max(estimate - max(reach, below), -bound), min(estimate + max(reach, above), bound)
    return Difference(estimate, low, high, of_rates, needed if low <= 0 <= high else None)


def _games_needed(size: float, seen: float, unseen: float, games: int, risk: float) -> int | None:
    """The games after which a true difference of this size is clear four times in five.

    With k times the games, the variance that was `seen` falls by k, and the `unseen` by k squared.
    """
    if size**2 <= _ROUNDING**2 * (seen + unseen):
        return None
    z = NormalDist().inv_cdf(1 - risk / 2)
    plain, widened = (z + _POWER) ** 2 * seen / size**2, z**4 * unseen / size**2
    times = plain / 2 + math.sqrt(plain**2 / 4 + widened)
    return _rounded_up(max(times, 1) * games + z**2)  # The last term allows for Student's t.


def _rounded_up(games: float) -> int:
    """To two figures, since it is only a guide."""
    step: int = 10 ** max(0, len(str(int(games))) - 2)
    return math.ceil(games / step) * step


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
