"""Intervals against SciPy, and how often they hold the truth."""

import math
from random import Random

import pytest
from scipy import stats

import ritualdice as rd
from ritualdice import lab
from ritualdice.lab._reports.intervals import difference_of, mean_of, student, summary_of


@pytest.mark.parametrize("games", [1, 2, 7, 100, 100_000])
def test_a_rate_has_wilsons_interval(games):
    for count in {0, 1, games // 3, games // 2, games - 1, games}:
        rate = lab.Rate(count, games)
        expected = stats.binomtest(count, games).proportion_ci(0.95, method="wilson")
        assert (rate.low, rate.high) == pytest.approx(expected, abs=1e-12)
        assert 0 <= rate.low <= rate.estimate == count / games <= rate.high <= 1


def test_a_rate_of_no_games_claims_nothing():
    rate = lab.Rate(0, 0)
    assert math.isnan(rate.estimate)
    assert (rate.low, rate.high, str(rate)) == (0, 1, "no games")


@pytest.mark.parametrize(("count", "games"), [(3, 2), (-1, 2), (True, 2), (1, 2.0)])
def test_an_impossible_rate_is_refused(count, games):
    with pytest.raises(rd.InvalidInput):
        lab.Rate(count, games)


@pytest.mark.parametrize("risk", [0.05, 0.001])
@pytest.mark.parametrize("degrees", [1, 2, 3, 10, 99, 2000])
def test_students_t(risk, degrees):
    expected = stats.t.isf(risk / 2, degrees)
    assert student(risk, degrees) == pytest.approx(expected, rel=1e-8)


@pytest.mark.parametrize("risk", [0.05, 0.001])
def test_students_t_errs_a_hair_wide_for_very_many_games(risk):
    assert 1 < student(risk, 10**6) / stats.t.isf(risk / 2, 10**6) < 1.002


def test_a_mean_has_students_interval_over_the_games_that_gave_a_value():
    values = [3, 1, 4, 1, 5.5, 9]
    mean = mean_of([None, *values, None])
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert (mean.low, mean.high) == pytest.approx(expected)
    assert (mean.estimate, mean.games) == (pytest.approx(23.5 / 6), 6)


def test_a_mean_of_few_or_equal_values_is_not_sure_of_itself():
    assert mean_of([4]) == lab.Mean(4, -math.inf, math.inf, 1)
    assert str(mean_of([None])) == "no games"
    assert mean_of([4] * 500) == lab.Mean(4, -math.inf, math.inf, 500)
    assert str(mean_of([10] * 9 + [0] * 91)) == "0.90 (no interval)"
    assert str(mean_of([10] * 10 + [0] * 90)) == "1.0 (0.4 to 1.8)"


def missed(games, chance, interval):
    """The exact chance that an interval misses the mean of a measure that is 10 or else 0."""
    total = 0
    for count, weight in enumerate(stats.binom.pmf(range(games + 1), games, chance)):
        if weight > 1e-7:
            found = interval([10] * count + [0] * (games - count))
            total += weight * (not found.low <= 10 * chance <= found.high)
    return total


@pytest.mark.parametrize("games", [30, 100, 400])
@pytest.mark.parametrize("chance", [0.001, 0.01, 0.03, 0.05, 0.1, 0.17, 0.3, 0.9, 0.99])
def test_an_interval_for_a_rare_number_misses_at_most_5_times_in_100(games, chance):
    assert missed(games, chance, mean_of) <= 0.05
    assert missed(games, chance, lambda after: difference_of([0] * games, after, 0.05)) <= 0.05


def test_the_exact_sum_would_catch_students_interval_alone():
    def students(values):
        reach = stats.t.isf(0.025, 99) * stats.sem(values)
        return lab.Mean(0, sum(values) / 100 - reach, sum(values) / 100 + reach, 100)

    assert missed(100, 0.01, students) == pytest.approx(0.99**100, abs=0.001)


def test_a_difference_of_means_that_rests_on_few_games_has_no_interval():
    before = list(range(100))
    found = difference_of(before, [value + 5 * (value < 3) for value in before], 0.05)
    assert (str(found), found.verdict) == ("+0.15 (no interval)", "unclear")
    assert found.games_needed >= 334  # By then about ten games would differ.
    assert difference_of([2] * 20, [3] * 20, 0.05).verdict == "higher"


@pytest.mark.parametrize(("gained", "lost", "games"), [(12, 6, 100), (30, 20, 200), (3, 0, 50)])
def test_the_games_needed_tell_a_difference_of_that_size_about_four_times_in_five(
    gained, lost, games
):
    def pairs(gained, lost, games):
        same = [False] * (games - gained - lost)
        return [False] * gained + [True] * lost + same, [True] * gained + [False] * lost + same

    needed = difference_of(*pairs(gained, lost, games), 0.05).games_needed
    chances = [gained / games, lost / games, 1 - (gained + lost) / games]
    runs = stats.multinomial.rvs(needed, chances, size=150, random_state=1)
    told = [difference_of(*pairs(up, down, needed), 0.05).verdict for up, down, _ in runs]
    assert 0.7 < told.count("higher") / 150 < 0.92


def test_no_games_are_needed_if_a_difference_is_clear_or_none_was_seen():
    assert difference_of([False] * 40, [True] * 40, 0.05).games_needed is None
    assert difference_of([True, False] * 9, [False, True] * 9, 0.05).games_needed is None
    assert difference_of([0.1, 0.2, 0.3], [0.3, 0.0, 0.1 + 0.2], 0.05).games_needed is None


def test_bools_make_a_rate_and_numbers_a_mean():
    assert summary_of([True, None, False, True]) == lab.Rate(2, 3)
    assert isinstance(summary_of([1, 0, 1]), lab.Mean)


def test_a_difference_of_many_games_is_the_paired_t_interval():
    rng = Random(1)
    before = [rng.gauss(50, 20) for _ in range(1500)]
    after = [value + rng.gauss(1, 3) for value in before]
    found, expected = difference_of(before, after, 0.05), stats.ttest_rel(after, before)
    low, high = expected.confidence_interval()
    assert found.low < low < high < found.high
    assert (found.low, found.high) == pytest.approx((low, high), abs=0.001)
    assert (found.verdict, difference_of(after, before, 0.05).verdict) == ("higher", "lower")


def test_games_that_never_differed_do_not_prove_that_none_will():
    found = difference_of([True, False] * 50, [True, False] * 50, 0.05)
    assert found.high == -found.low > 3 / 100  # The rule of three.
    assert (found.estimate, found.verdict) == (0, "unclear")


def test_a_difference_of_one_game_or_none_could_be_anything():
    assert difference_of([False], [True], 0.05) == lab.Difference(1, -1, 1, of_rates=True)
    found = difference_of([None, None], [1.5, 2], 0.05)
    assert (str(found), found.high, found.verdict) == ("no games", math.inf, "unclear")


@pytest.mark.parametrize(
    ("games", "draw", "truth"),
    [
        (10, lambda rng, after: rng.random() < 0.5, 0),
        (60, lambda rng, after: rng.random() < 0.02 + 0.03 * after, 0.03),
        (30, lambda rng, after: rng.expovariate(1) + after, 1),
        (40, lambda rng, after: rng.gauss(after, 1) if rng.random() < 0.3 + after / 2 else None, 1),
    ],
    ids=["few games", "rare events", "skewed", "missing values"],
)
def test_a_difference_holds_the_truth_95_times_in_100(games, draw, truth):
    rng, missed = Random(1), 0
    for _ in range(400):
        before, after = ([draw(rng, side) for _ in range(games)] for side in (0, 1))
        found = difference_of(before, after, 0.05)
        missed += not found.low <= truth <= found.high
    assert missed <= 20


def test_estimates_print_to_the_places_that_their_intervals_bear():
    assert str(lab.Rate(5, 10)) == "50.0% (23.7% to 76.3%)"
    assert str(lab.Mean(1234.56, 1200.1, 1269, 9)) == "1,235 (1,200 to 1,269)"
    assert str(lab.Difference(0.5, -0.012, 1.012, of_rates=False)) == "+0.5 (0.0 to +1.0)"


def test_what_rounds_to_zero_has_no_sign():
    assert str(lab.Mean(-0.001, -0.2, 0.2, 9)) == "0.00 (-0.20 to 0.20)"
    assert str(lab.Difference(-1e-17, -0.2, 0.2, of_rates=False)) == "0.00 (-0.20 to +0.20)"
    assert str(lab.Difference(-0.0001, -0.2, 0.0004, of_rates=True)) == "0.0% (-20.0% to 0.0%)"


def test_a_small_mean_with_no_interval_does_not_print_as_zero():
    assert str(mean_of([1] * 3 + [0] * 997)) == "0.0030 (no interval)"
    assert str(mean_of([0.1 + 0.2 - 0.3] * 5)) == "0.00 (no interval)"
