import itertools
from collections import Counter
from fractions import Fraction

import icepool
import pytest

import ritualdice as rd
from ritualdice import roses

WORTH = {"sum": sum, "highest_die": lambda faces: max((0, *faces))}


@pytest.mark.parametrize("roll", WORTH)
@pytest.mark.parametrize("sides", [2, 3])
def test_odds_and_results_agree_with_brute_force(roll, sides):
    rules = roses.Rules(roll=roll, sides=sides)
    for ours, theirs in itertools.product(range(4), range(3)):
        results = Counter()
        for faces in itertools.product(range(1, sides + 1), repeat=ours + theirs):
            a, b = WORTH[roll](faces[:ours]), WORTH[roll](faces[ours:])
            result = "win" if a > b else "loss" if a < b else "tie"
            assert roses.resolve_duel(faces[:ours], list(faces[ours:]), rules) == result
            results[result] += 1
        chances = (Fraction(results[r], results.total()) for r in ("win", "tie", "loss"))
        assert roses.duel_odds(ours, theirs, rules) == roses.DuelOdds(*chances)


@pytest.mark.parametrize(("ours", "theirs"), [(1, 1), (5, 3), (1, 12), (20, 21)])
@pytest.mark.parametrize("roll", WORTH)
def test_odds_agree_with_icepool(roll, ours, theirs):
    def die(count):
        return count @ icepool.d10 if roll == "sum" else icepool.d10.highest(count)

    lead = (die(ours) - die(theirs)).sign()
    assert roses.duel_odds(ours, theirs, roses.Rules(roll=roll)) == roses.DuelOdds(
        lead.probability(1), lead.probability(0), lead.probability(-1)
    )


def test_the_defaults_are_the_sum_of_ten_sided_dice():
    assert roses.duel_odds(1, 1) == roses.DuelOdds(
        Fraction(9, 20), Fraction(1, 10), Fraction(9, 20)
    )
    assert roses.resolve_duel([10], [6, 5]) == "loss"
    assert roses.duel_odds(1_000, 0).win == 1


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (roses.duel_odds, (-1, 1), "challenger_dice must be from 0 to 1,000, not -1"),
        (roses.duel_odds, (1, 1_001), "champion_dice must be from 0 to 1,000"),
        (roses.duel_odds, (True, 1), "challenger_dice must be a whole number"),
        (roses.duel_odds, (1, 1, "sum"), "rules must be of type Rules"),
        (roses.resolve_duel, ([11], [1]), r"challenger_faces\[0\] must be from 1 to 10"),
        (roses.resolve_duel, ([1], [0]), r"champion_faces\[0\] must be from 1 to 10"),
        (roses.resolve_duel, ("1", [1]), "challenger_faces must be a tuple"),
        (roses.resolve_duel, ([1] * 100_001, []), "challenger_faces must have from 0 to 100,000"),
        (roses.resolve_duel, ([1], [1], "sum"), "rules must be of type Rules"),
        (roses.score, (-1, 0), "white must be 0 or more"),
        (roses.score, (1, 1.0), "red must be a whole number"),
        (roses.all_lovers, ("sum",), "rules must be of type Rules"),
    ],
)
def test_bad_arguments(function, arguments, message):
    with pytest.raises(rd.InvalidInput, match=f"^{message}"):
        function(*arguments)
