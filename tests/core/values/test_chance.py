import hashlib
import itertools
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from scipy import stats

import ritualdice as rd
from ritualdice._core import ways_to_total
from ritualdice._core.playing import seed as _seed

SMALL = [(rd.Dice(1, 6), 6), (rd.Dice(2, 3), 9), (rd.Draw(2, 4), 12), (rd.Draw(3, 3), 6)]


@pytest.mark.parametrize(("chance", "count"), SMALL)
def test_outcomes_are_distinct_and_equally_likely(chance, count):
    outcomes = dict(chance.outcomes())
    assert len(outcomes) == count
    assert set(outcomes.values()) == {Fraction(1, count)}


def test_outcomes_are_lazy():
    assert next(rd.Dice(500, 10).outcomes()) == (rd.Rolled((1,) * 500), Fraction(1, 10**500))


@pytest.mark.parametrize("seeded", [False, True])
@pytest.mark.parametrize("chance", [chance for chance, _ in SMALL])
def test_rolls_are_fair(chance, seeded):
    rng = Random(1)
    seen = Counter(
        _seed.seeded_roll(chance, "s", n) if seeded else chance.sample(rng) for n in range(1500)
    )
    assert seen.keys() == dict(chance.outcomes()).keys()
    assert stats.chisquare(list(seen.values())).pvalue > 0.001


def test_a_seeded_roll_is_the_documented_hash():
    key = hashlib.blake2b(b"int:7").digest()
    stream = b"".join(hashlib.blake2b(b"3:%d" % block, key=key).digest() for block in (0, 1))
    faces = tuple(int.from_bytes(stream[i : i + 8]) % 10 + 1 for i in range(0, 96, 8))
    assert _seed.seeded_roll(rd.Dice(12, 10), 7, 3).values == faces
    assert _seed.seeded_roll(rd.Dice(12, 10), "7", 3).values != faces


def test_words_that_would_bias_a_die_are_thrown_away(monkeypatch):
    monkeypatch.setattr(_seed, "_words", lambda *_: iter([2**64 - 4, 2**64 - 5]))
    assert _seed.seeded_roll(rd.Dice(1, 6), 0, 0) == rd.Rolled((6,))


def test_new_seeds_differ():
    assert len({rd.new_seed() for _ in range(20)}) == 20


def test_real_dice_are_typed_in():
    assert rd.Dice(3, 6).parse(" 3, 6 1\n") == rd.Rolled([3, 6, 1])
    assert rd.Draw(2, 3).parse("2 0") == rd.Rolled((2, 0))


@pytest.mark.parametrize(
    ("chance", "text", "message"),
    [
        (rd.Dice(2, 6), "3", "roll 2 dice with 6 sides. It takes 2 values, not 1"),
        (rd.Dice(1, 6), "7", "from 1 to 6, not 7"),
        (rd.Dice(1, 6), "0", "from 1 to 6, not 0"),
        (rd.Dice(1, 6), "six", "not 'six'"),
        (rd.Draw(1, 3), "3", "from 0 to 2, not 3"),
        (rd.Draw(2, 3), "1 1", "drawn twice"),
    ],
)
def test_impossible_dice_are_not_read(chance, text, message):
    with pytest.raises(rd.NotationError, match=message):
        chance.parse(text)


@pytest.mark.parametrize(
    ("kind", "arguments"),
    [
        *((rd.Dice, pair) for pair in [(0, 6), (10**6, 6), (1, 1), (1, 101), (True, 6)]),
        *((rd.Draw, pair) for pair in [(0, 3), (4, 3), (1, 10**6)]),
    ],
)
def test_senseless_requests(kind, arguments):
    with pytest.raises(rd.InvalidInput):
        kind(*arguments)


@pytest.mark.parametrize(("count", "sides"), list(itertools.product(range(5), (2, 3, 6, 10))))
def test_ways_to_total_against_brute_force(count, sides):
    totals = Counter(map(sum, itertools.product(range(1, sides + 1), repeat=count)))
    assert ways_to_total(count, sides) == [totals[total] for total in range(count * sides + 1)]


@pytest.mark.parametrize(
    ("dice", "text", "faces"),
    [
        (rd.Dice(3, 10), "3 0 7", (3, 10, 7)),
        (rd.Dice(2, 100), "00 and 07", (100, 7)),
        (rd.Dice(3, 6), "3+4+5", (3, 4, 5)),
        (rd.Dice(3, 6), "[3, 4, 5]", (3, 4, 5)),
        (rd.Dice(1, 6), "4.", (4,)),
        (rd.Dice(2, 6), "\u200f\uff14\uff0c\u0663", (4, 3)),
    ],
    ids=range(6),
)
def test_dice_as_people_report_them(dice, text, faces):
    assert dice.parse(text).values == faces


@pytest.mark.parametrize("text", ["4.5", "4 -5", "4-5", "2d6", "4 \u00b2", "4+5=9"], ids=ascii)
def test_what_may_not_be_two_faces_is_refused(text):
    with pytest.raises(rd.NotationError):
        rd.Dice(2, 6).parse(text)


def test_a_game_reads_the_roll_that_is_due():
    ravens, roses = rd.ravens.GAME, rd.roses.GAME
    assert ravens.parse_roll(ravens.new_game(["A", "B", "C"]), "5+3+2") == rd.Rolled((5, 3, 2))
    with pytest.raises(rd.NotationError, match="Nothing is to be rolled"):
        roses.parse_roll(roses.new_game(["A", "B", "C", "D"]), "1")


@pytest.mark.parametrize("chance", [rd.Dice(5000, 10), rd.Draw(2000, 2000)], ids=str)
def test_the_chance_of_a_huge_roll_prints(chance):
    assert len(str(next(chance.outcomes())[1])) > 5000
