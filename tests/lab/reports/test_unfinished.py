"""Intervals where games were stopped, against the same games played to the end."""

import io
import itertools
import math
from random import Random

import matplotlib.pyplot as plt
import pytest
from scipy import stats

from ritualdice import lab, starboard
from ritualdice.lab._reports.intervals import difference_of
from ritualdice.lab._reports.unfinished import difference_despite
from tests.lab.support import words

STAR = starboard.GAME
BOTS = [lab.sensible_bot(STAR), lab.random_bot]
MEASURES = {
    "long": lambda match: match.action_count > 25,
    "late win": lambda match: 0 in match.outcome.winners if match.action_count > 18 else None,
    "size": lambda match: "long" if match.action_count > 25 else "short",
    "turns": lambda match: match.state.turns,
}
WHY = "A mean then has no interval"


def both(run, *arguments, **more):
    """A run that stops many of its games, and the same run in full."""
    return (
        run(STAR, *arguments, games=40, measures=MEASURES, max_actions=most, **more)
        for most in (25, 10_000)
    )


def test_a_reports_intervals_hold_those_of_the_finished_games():
    cut, whole = both(lab.simulate, BOTS)
    assert whole.unfinished == 0 < 8 < cut.unfinished < 32
    known, found = dict(whole._figures()), dict(cut._figures())
    assert {"long", "late win", "size: short", "drawn", "sensible_starboard wins"} < found.keys()
    for label in found.keys() - {"unfinished"}:
        assert found[label].low <= known[label].low < known[label].high <= found[label].high, label
    wins = cut.wins_by_bot[0]
    best = stats.binomtest(wins.count + cut.unfinished, 40).proportion_ci(method="wilson")
    assert wins.high == pytest.approx(best.high)
    assert found["unfinished"] == lab.Rate(cut.unfinished, 40)
    assert str(cut.mean_length).endswith(f"(no interval, with {cut.unfinished} games unfinished)")
    assert cut.measures["turns"].high == math.inf
    assert (WHY in words(cut), WHY in words(whole)) == (True, False)
    assert "fewer than 10" not in words(cut)


def test_a_comparisons_intervals_hold_those_of_the_finished_games():
    arms = {"usual": lab.Arm(), "quick": starboard.Rules(points_to_win=1)}
    cut, whole = both(lab.compare, BOTS, arms)
    known = {row["figure"]: row for row in whole.rows()}
    for row in cut.rows():
        if row["figure"] not in ("unfinished", "late win"):  # No quick game is late.
            assert row["low"] <= known[row["figure"]]["difference"] <= row["high"], row
    assert whole.differences["quick"].mean_length.verdict == "lower"
    length = cut.differences["quick"].mean_length
    assert (length.low, length.high, length.games_needed) == (-math.inf, math.inf, None)
    assert "no interval unfinished games leave it open" in words(cut)
    assert WHY in words(cut)


@pytest.mark.parametrize("seed", range(6))
def test_a_difference_holds_that_of_every_way_that_the_games_could_end(seed):
    rng = Random(seed)
    before, after = ([rng.random() < chance for _ in range(30)] for chance in (0.3, 0.6))
    before[:2], after[1:4] = [False] * 2, [False] * 3
    found = difference_despite(before, after, 0.05, ({0, 1}, {1, 2, 3}))
    ways = [
        difference_of([*way[:2], *before[2:]], [after[0], *way[2:], *after[4:]], 0.05)
        for way in itertools.product((False, True), repeat=5)
    ]
    assert (found.low, found.high) == (min(w.low for w in ways), max(w.high for w in ways))
    assert found.unfinished == 4


def test_no_edge_is_claimed_that_the_unfinished_games_could_undo():
    """Seat 0 wins whichever games end early, and seat 1 all the others."""
    game = STAR.variant("clock", winners=lambda state, outcome: [int(state.turns > 9)])
    bots, rules = [lab.random_bot] * 2, starboard.Rules(points_to_win=2, turn_limit=12)
    cut = lab.simulate(game, bots, rules=rules, games=200, max_actions=14)
    assert cut.wins_by_seat[0].count > 20 > cut.wins_by_seat[1].count == 0
    assert "no clear edge" in words(cut)


def test_a_sweep_and_the_plots_say_why_a_mean_has_no_interval():
    plt.switch_backend("agg")
    cut, whole = both(lab.sweep, BOTS, {"points_to_win": [4, 5]}, players=2)
    for row, known in zip(cut.rows(), whole.rows(), strict=True):
        assert row["seat 0 wins low"] <= known["seat 0 wins"] <= row["seat 0 wins high"]
        assert (row["length low"], row["length high"]) == (-math.inf, math.inf)
    assert WHY in words(cut)
    why, report = "no interval, since games were unfinished", cut.report(points_to_win=5)
    assert why in cut.plot("length").axes[0].get_title()
    assert not whole.plot("length").axes[0].get_title()
    rates, length, *_ = (figure := report.plot()).axes
    seat = report.wins_by_seat[0]
    assert list(rates.lines[0].get_xdata()) == [seat.low, seat.high]
    assert [text.get_text() for text in length.texts] == [why]
    figure.savefig(io.BytesIO())
    plt.close("all")
