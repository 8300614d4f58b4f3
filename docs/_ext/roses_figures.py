"""The tables of Priestesses and Lovers."""

from itertools import zip_longest

from ritualdice import roses

_STAKES = (1, 2, 3, 4, 5, 6, 8, 10)


def lists():
    rules = roses.Rules()
    yield ["Virtues", "Inconsistencies", "Beauties"]
    yield from zip_longest(rules.virtues, rules.inconsistencies, rules.beauties, fillvalue="")


def odds_by_sum():
    return _odds(roses.Rules(roll="sum"))


def odds_by_highest_die():
    return _odds(roses.Rules(roll="highest_die"))


def _odds(rules):
    yield ["Dice", *_STAKES]
    for ours in _STAKES:
        wins = (roses.duel_odds(ours, theirs, rules).win for theirs in _STAKES)
        yield [f"**{ours}**", *(f"{float(100 * win):.1f}" for win in wins)]
