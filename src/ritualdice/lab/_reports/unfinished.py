"""Figures that hold however the games that were stopped at ``max_actions`` would have gone."""

import math
from collections.abc import Set
from typing import Final

import attrs

from .intervals import Column, Difference, Mean, Rate, difference_of, summary_of

WHY_WIDER: Final = (
    "Some games were stopped at max_actions, and each interval allows for any way that they could "
    "have gone. A mean then has no interval, since nothing limits what they would have added to "
    "it. The length counts them only as far as they got, and a measure leaves them out. Raise "
    "max_actions, or use rules that end the game."
)


def summary_despite(column: Column, stopped: Set[int]) -> Rate | Mean:
    """A rate or a mean, where the values of the games with these numbers are not known."""
    found = summary_of(column)
    if not stopped:
        return found
    if isinstance(found, Mean):
        return attrs.evolve(found, low=-math.inf, high=math.inf, unfinished=len(stopped))
    uncounted = sum([column[number] is None for number in stopped])
    return attrs.evolve(found, unfinished=len(stopped), uncounted=uncounted)


def difference_despite(
    baseline: Column, variant: Column, risk: float, stopped: tuple[Set[int], Set[int]]
) -> Difference:
    """The difference, where each side has some games whose values are not known."""
    found = difference_of(baseline, variant, risk)
    if not any(stopped):
        return found
    found = attrs.evolve(found, games_needed=None, unfinished=len(stopped[0] | stopped[1]))
    if not found.of_rates:
        return attrs.evolve(found, low=-math.inf, high=math.inf)
    if math.isnan(found.estimate):
        return found
    least, most = extremes(baseline, variant, risk, stopped)
    # More games would help only if those that were stopped cannot account for the difference.
    nearest = least if least.estimate > 0 else most if most.estimate < 0 else None
    needed = nearest.games_needed if nearest else None
    return attrs.evolve(found, low=least.low, high=most.high, games_needed=needed)


def extremes(
    baseline: Column, variant: Column, risk: float, stopped: tuple[Set[int], Set[int]]
) -> tuple[Difference, Difference]:
    """A difference of shares if every stopped game went against the variant, and if for it."""
    least, most = (
        difference_of(
            _filled(baseline, stopped[0], not wins), _filled(variant, stopped[1], wins), risk
        )
        for wins in (False, True)
    )
    return least, most


def _filled(column: Column, stopped: Set[int], value: bool) -> Column:
    return [value if number in stopped else known for number, known in enumerate(column)]
