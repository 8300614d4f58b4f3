import itertools
from fractions import Fraction

import icepool
import pytest

import ritualdice as rd
from ritualdice import ravens
from ritualdice.ravens import RagnarokOdds, Rules, ragnarok_odds

from .support import reckoning


def brute_force(hoards, sides, needs_bauble, roll_off):
    rolls = [[*itertools.product(range(1, sides + 1), repeat=hoard)] for hoard in hoards]
    tables = [[sum(roll) for roll in table] for table in itertools.product(*rolls)]
    rivals = [seat for seat, hoard in enumerate(hoards) if hoard or not needs_bauble]

    # A fair roll-off is the same as ranking the ravens at random beforehand.
    rankings = [*itertools.permutations(range(len(hoards)))] if roll_off else [[0] * len(hoards)]
    tables = [[*zip(totals, ranks, strict=True)] for totals in tables for ranks in rankings]

    def chance(seat, *bests):
        held = sum(
            seat in rivals and totals[seat] in [best(totals[r] for r in rivals) for best in bests]
            for totals in tables
        )
        return Fraction(held, len(tables))

    seats = range(len(hoards))
    return tuple(RagnarokOdds(chance(s, max), chance(s, min), chance(s, max, min)) for s in seats)


@pytest.mark.parametrize("roll_off", [False, True])
@pytest.mark.parametrize("needs_bauble", [False, True])
@pytest.mark.parametrize(
    ("hoards", "sides"),
    [
        ((2,), 6),
        ((0, 0), 6),
        ((1, 1), 6),
        ((1, 2, 1), 6),
        ((2, 0, 3), 3),
        ((1, 3, 2, 2), 2),
        ((0, 1, 0, 1, 1), 3),
    ],
)
def test_odds_agree_with_brute_force(hoards, sides, needs_bauble, roll_off):
    rules = Rules(sides=sides, munin_needs_bauble=needs_bauble, roll_off=roll_off)
    assert ragnarok_odds(hoards, rules) == brute_force(hoards, sides, needs_bauble, roll_off)


def test_odds_agree_with_icepool():
    def titles(*totals):
        high, low = totals[0] == max(totals), totals[0] == min(totals)
        return icepool.Vector((high, low, high or low))

    die = icepool.map(titles, 4 @ icepool.d4, 3 @ icepool.d4, 5 @ icepool.d4)
    expected = RagnarokOdds(*(die.marginals[index].probability(True) for index in range(3)))
    assert ragnarok_odds([4, 3, 5], Rules(sides=4, roll_off=False))[0] == expected


def test_odds_agree_with_the_game():
    state = reckoning(1, 2, 2, sides=3, roll_off=False).state
    wins = [Fraction()] * 3
    for roll, chance in ravens.chance(state).outcomes():
        for seat in ravens.outcome(ravens.apply(state, roll)).winners:
            wins[seat] += chance
    assert [odds.win for odds in ragnarok_odds(state.hoards, state.rules)] == wins


def test_ten_ravens_with_a_hundred_dice_each():
    (odds,) = set(ragnarok_odds([100] * 10, Rules(roll_off=False)))
    die = 100 @ icepool.d6
    at_most = itertools.accumulate(die.probabilities())
    expected = sum(p * q**9 for p, q in zip(die.probabilities(), at_most, strict=True))
    assert odds.hugin == odds.munin == expected


def test_a_lone_hoard_is_answered_up_to_the_limit():
    # The limit is largest * sides * bits**2 <= 10**12, and 7937 is the cube root of half of that.
    assert ragnarok_odds([7_937, 0], Rules(sides=2, roll_off=False))[1] == RagnarokOdds(0, 1, 1)
    with pytest.raises(rd.InvalidInput, match="too large"):
        ragnarok_odds([7_938, 0], Rules(sides=2, roll_off=False))


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([],), "hoards must have from 1 to 50 items, not 0"),
        (([1] * 51,), "hoards must have from 1 to 50 items, not 51"),
        (("12",), "hoards must be a tuple"),
        (([1, -1],), r"hoards\[1\] must be from 0 to 100,000, not -1"),
        (([True],), r"hoards\[0\] must be a whole number"),
        (([1], None), "rules must be of type Rules"),
        (([1], Rules(baubles="cards")), "These odds are for dice"),
        (([100_000] * 50,), ".* 5,000,000 dice with 6 sides, of which one raven holds 100,000"),
        (([200] * 50, Rules(roll_off=True)), "These hoards are too large"),
        (([1_000] * 10,), "These hoards are too large"),
    ],
)
def test_bad_questions_are_refused(arguments, message):
    with pytest.raises(rd.InvalidInput, match=f"^{message}"):
        ragnarok_odds(*arguments)


def test_odds_with_thousands_of_digits_print_and_are_read_back():
    odds = ragnarok_odds([130] * 50, Rules(roll_off=False))[0]
    assert odds.hugin.denominator > 10**4_300
    assert repr(odds).startswith("RagnarokOdds(hugin=Fraction(")
    assert rd.from_data(rd.to_data(odds), RagnarokOdds) == odds
