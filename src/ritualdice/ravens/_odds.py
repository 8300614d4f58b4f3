"""The exact chances at Ragnarok."""

import itertools
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Annotated, TypeAlias

import attrs

from ritualdice import InvalidInput, Range
from ritualdice._core import MAX_DICE, as_int, ratio, require, require_type, ways_to_total

from ._model.rules import MAX_PLAYERS, Rules

_Hoards = Annotated[tuple[Annotated[int, Range(0, MAX_DICE)], ...], Range(1, MAX_PLAYERS)]
_Rolls: TypeAlias = Mapping[int, int | Fraction]
_MAX_WORK = 10**12


@attrs.frozen
class RagnarokOdds:
    """One raven's chances. A title that is shared counts as held, unless ties are rolled off."""

    hugin: Fraction
    """That the raven is Hugin."""
    munin: Fraction
    """That the raven is Munin."""
    win: Fraction
    """That the raven is Hugin or Munin, or both."""


def ragnarok_odds(hoards: Sequence[int], rules: Rules = Rules()) -> tuple[RagnarokOdds, ...]:
    """The exact chances of each of up to 50 ravens, who hold so many dice each.

    Leave out a raven who was given Fenrir's Will, and his caller if `rules` bar the caller from a
    title.

    :raises ~ritualdice.InvalidInput: If baubles are cards, or if the answer would take more than a
        few seconds. With six-sided dice, 50 ravens may hold 50 each, 10 may hold 250, and 2 may
        hold 1,200. The limits are higher where ties are not rolled off.

    >>> [str(odds.hugin) for odds in ragnarok_odds([1, 2])]
    ['55/432', '377/432']
    """
    if isinstance(hoards, list | tuple):
        hoards = tuple(map(as_int, hoards))
    require(hoards, _Hoards, "hoards")
    require_type(rules, Rules, "rules")
    if rules.baubles == "cards":
        raise InvalidInput("These odds are for dice, and under these rules baubles are cards.")
    sides, dice, largest = rules.sides, sum(hoards), max(hoards)
    # Each total of the largest hoard costs a few products of numbers with this many bits.
    work = largest * sides * (dice * math.log2(sides)) ** 2
    if work * (len(hoards) if rules.roll_off else 1) > _MAX_WORK:
        raise InvalidInput(
            f"These hoards are too large for exact odds: {dice:,} dice with {sides} sides, "
            f"of which one raven holds {largest:,}."
        )
    rivals = Counter(hoard for hoard in hoards if hoard or not rules.munin_needs_bauble)
    ways = [ways_to_total(hoard, sides) for hoard in rivals]
    by_total = list(itertools.zip_longest(*ways, fillvalue=0))
    rolls, contenders = sides**dice, rivals.total()
    holding = _winning_roll_offs if rules.roll_off else _unbeaten
    highest, lowest = holding(by_total, rivals), holding(by_total[::-1], rivals)
    # A raven holds both titles when all totals are equal, or after a roll-off if it is alone.
    both = 0
    if contenders == 1 or not rules.roll_off:
        both = sum(_for_all(row, rivals) for row in by_total if all(row))

    def odds(hoard: int) -> RagnarokOdds:
        if hoard not in rivals:
            return RagnarokOdds(Fraction(), Fraction(), Fraction())
        high, low = Fraction(highest[hoard], rolls), Fraction(lowest[hoard], rolls)
        chances = high, low, high + low - Fraction(both, rolls)
        return RagnarokOdds(*(ratio(*chance.as_integer_ratio()) for chance in chances))

    by_hoard = {hoard: odds(hoard) for hoard in set(hoards)}
    return tuple(by_hoard[hoard] for hoard in hoards)


def _unbeaten(by_total: list[tuple[int, ...]], rivals: Mapping[int, int]) -> _Rolls:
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


def _winning_roll_offs(by_total: list[tuple[int, ...]], rivals: Mapping[int, int]) -> _Rolls:
    """As `_unbeaten`, but a roll in which a raven ties with k others counts for 1 / (k + 1)."""
    whole = math.lcm(*range(1, sum(rivals.values()) + 1))
    shares = Counter[int]()
    behind = [0] * len(rivals)
    for row in by_total:
        # level[k] is the ways in which k ravens make this total, and all the rest are behind it.
        level = [1]
        for ways, fewer, ravens in zip(row, behind, rivals.values(), strict=True):
            for _ in range(ravens):
                pairs = itertools.pairwise([0, *level, 0])
                level = [one_less * ways + same * fewer for one_less, same in pairs]
        for hoard, ways, fewer in zip(rivals, row, behind, strict=True):
            if ways:
                # Take one raven out again. Then `others` is the ways for k - 1 of the rest.
                others = 0
                for k in range(len(level) - 1, 0, -1):
                    others = (level[k] - others * fewer) // ways
                    shares[hoard] += others * ways * (whole // k)
        behind = [fewer + ways for fewer, ways in zip(behind, row, strict=True)]
    return {hoard: Fraction(shares[hoard], whole) for hoard in rivals}


def _for_all(ways: Sequence[int], rivals: Mapping[int, int]) -> int:
    """The ways in which every raven does something, from the ways for one of each size."""
    return math.prod(map(pow, ways, rivals.values()))
