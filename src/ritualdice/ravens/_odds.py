"""The exact chances at Ragnarok."""

import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated

import attrs

from ritualdice._core import (
    MAX_DICE,
    InvalidInput,
    Range,
    as_tuple,
    require,
    require_type,
    ways_to_total,
)

from ._model.rules import MAX_PLAYERS, Rules

_Hoards = Annotated[tuple[Annotated[int, Range(0, MAX_DICE)], ...], Range(1, MAX_PLAYERS)]
_MAX_WORK = 10**12


@attrs.frozen
class RagnarokOdds:
    """One raven's chances. A title that is shared counts as held."""

    hugin: Fraction
    """That no total is higher."""
    munin: Fraction
    """That no total is lower."""
    win: Fraction
    """That the raven is Hugin or Munin, or both."""


def ragnarok_odds(hoards: Sequence[int], rules: Rules = Rules()) -> tuple[RagnarokOdds, ...]:
    """The exact chances of each of up to 50 ravens, who hold so many dice each.

    Leave out a raven who was given Fenrir's Will. Rules with cards raise `InvalidInput`, and so,
    at once, do hoards that would take more than a few seconds: 50 ravens with 200 six-sided dice
    each are answered, and so are 10 with 500 each, or 2 with 1,500.
    """
    require(as_tuple(hoards), _Hoards, "hoards")
    require_type(rules, Rules, "rules")
    if rules.baubles == "cards":
        raise InvalidInput("These odds are for dice, and under these rules baubles are cards.")
    sides, dice, largest = rules.sides, sum(hoards), max(hoards)
    # Each total of the largest hoard costs a few products of numbers with this many bits.
    if largest * sides * (dice * math.log2(sides)) ** 2 > _MAX_WORK:
        raise InvalidInput(
            f"These hoards are too large for exact odds: {dice:,} dice with {sides} sides, "
            f"of which one raven holds {largest:,}."
        )
    rivals = Counter(hoard for hoard in hoards if hoard or not rules.munin_needs_bauble)
    ways = [ways_to_total(hoard, sides) for hoard in rivals]
    by_total = list(itertools.zip_longest(*ways, fillvalue=0))
    highest, lowest = _unbeaten(by_total, rivals), _unbeaten(by_total[::-1], rivals)
    # A raven holds both titles only when all totals are equal.
    both = sum(_for_all(row, rivals) for row in by_total if all(row))
    rolls = sides**dice

    def odds(hoard: int) -> RagnarokOdds:
        high, low = highest[hoard], lowest[hoard]
        either = high + low - both if hoard in rivals else 0
        return RagnarokOdds(Fraction(high, rolls), Fraction(low, rolls), Fraction(either, rolls))

    by_hoard = {hoard: odds(hoard) for hoard in set(hoards)}
    return tuple(by_hoard[hoard] for hoard in hoards)


def _unbeaten(by_total: list[tuple[int, ...]], rivals: Mapping[int, int]) -> Counter[int]:
    """For each size of hoard, the rolls in which no total comes later in the list than its own.

    A row has each size's ways to make one total; `rivals` has how many ravens hold each size.
    """
    unbeaten = Counter[int]()
    so_far = [0] * len(rivals)
    for row in by_total:
        so_far = [earlier + ways for earlier, ways in zip(so_far, row, strict=True)]
        if all(so_far):
            none_later = _for_all(so_far, rivals)
            for hoard, ways, own in zip(rivals, row, so_far, strict=True):
                if ways:
                    unbeaten[hoard] += none_later // own * ways
    return unbeaten


def _for_all(ways: Sequence[int], rivals: Mapping[int, int]) -> int:
    """The ways in which every raven does something, from the ways for one of each size."""
    return math.prod(map(pow, ways, rivals.values()))
