"""The exact chances of a duel."""

from fractions import Fraction
from typing import Annotated

import attrs

from ritualdice import Range
from ritualdice._core import ratio, ways_to_total, whole

from ._model.rules import Rules, given_or_default

_Dice = Annotated[int, Range(0, 1_000)]


@attrs.frozen
class DuelOdds:
    """The chance of each result for the challenger, in one roll. They add up to 1."""

    win: Fraction
    tie: Fraction
    loss: Fraction


def duel_odds(challenger_dice: int, champion_dice: int, rules: Rules | None = None) -> DuelOdds:
    """The challenger's chances in one roll of a duel.

    :raises InvalidInput: If a number of dice is not from 0 to 1,000.

    >>> duel_odds(1, 1)
    DuelOdds(win=Fraction(9, 20), tie=Fraction(1, 10), loss=Fraction(9, 20))
    """
    challenger_dice = whole(challenger_dice, _Dice, "challenger_dice")
    champion_dice = whole(champion_dice, _Dice, "champion_dice")
    rules = given_or_default(rules)
    count = _by_sum if rules.roll == "sum" else _by_highest_die
    wins, ties = count(challenger_dice, champion_dice, rules.sides)
    rolls = rules.sides ** (challenger_dice + champion_dice)
    return DuelOdds(ratio(wins, rolls), ratio(ties, rolls), ratio(rolls - wins - ties, rolls))


def _by_sum(ours: int, theirs: int, sides: int) -> tuple[int, int]:
    """Read their dice upside down, and the duel is one roll of all the dice against a number."""
    ways, level = ways_to_total(ours + theirs, sides), theirs * (sides + 1)
    return sum(ways[level + 1 :]), ways[level] if level < len(ways) else 0


def _by_highest_die(ours: int, theirs: int, sides: int) -> tuple[int, int]:
    """Of n dice, ``face ** n`` rolls show nothing above a face. No dice at all count as 0."""
    wins = ties = ours_below = theirs_below = 0
    for face in range(sides + 1):
        ours_up_to, theirs_up_to = face**ours, face**theirs
        wins += (ours_up_to - ours_below) * theirs_below
        ties += (ours_up_to - ours_below) * (theirs_up_to - theirs_below)
        ours_below, theirs_below = ours_up_to, theirs_up_to
    return wins, ties
