import itertools
import re
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import ritualdice as rd
from ritualdice import polaris
from ritualdice.polaris import (
    Attributes,
    Rules,
    StakesRow,
    final_value,
    stakes,
    win_odds,
)

from .support import NOVICE, VETERAN

CHART = {
    (0,): ("negligible", "negligible", "minor", "major"),
    (1,): ("negligible", "minor", "major", "life_change"),
    (2, 3): ("minor", "major", "life_change", "death"),
    (4, 5, 6): ("major", "life_change", "death", "death"),
    (7, 8, 1000): ("life_change", "death", "death", "death"),
}
TARGETS = ("novice", "veteran", "major_npc", "minor_npc")


@pytest.mark.parametrize("counts", CHART)
def test_the_stakes_chart(counts):
    for count in counts:
        assert tuple(stakes(count, target) for target in TARGETS) == CHART[counts]


def test_a_designer_changes_one_cell():
    rules = Rules(stakes_chart=Rules().stakes_chart.with_severity(3, "Novice", "Life-Changing"))
    assert rules == rd.rules_from_toml(
        polaris.GAME, 'stakes_chart.two_to_three.novice="life change"'
    )
    assert rules.stakes_chart.row(2) == StakesRow("life_change", *CHART[2, 3][1:])
    assert stakes(2, polaris.Target.NOVICE, rules) is polaris.Severity.LIFE_CHANGE


@pytest.mark.parametrize(
    ("knight", "bidder", "values"),
    [
        (NOVICE, None, [3, 3, 2, 4, 4, 2]),
        (NOVICE, "heart", [6, 6, 5, 8, 8, 6]),
        (NOVICE, "snow_man", [3, 3, 2, 4, 4, 2]),
        (VETERAN, None, [4, 6, 4, 6, 7, 6]),
        (VETERAN, "heart", [4, 6, 4, 6, 7, 6]),
        (VETERAN, "Frost Maiden", [0, 2, 0, 3, 4, 3]),
    ],
    ids=range(6),
)
def test_the_final_value(knight, bidder, values):
    names = ("ice", "snow", "glacier", "light", "star", "dawn")
    assert [final_value(knight.attributes, name, bidder) for name in names] == values


def test_the_final_value_is_not_clamped():
    assert final_value(Attributes(ice=7, glacier=1, light=1), "snow", "heart") == 14
    assert final_value(Attributes(ice=1, snow=8, light=8), "glacier", "snow_man") == -7


@pytest.mark.parametrize("support", range(-2, 3))
def test_win_odds_agree_with_counting_the_rolls(support):
    rolls = list(itertools.product(range(1, 9), repeat=1 + abs(support)))
    kept = [min(roll) if support > 0 else max(roll) for roll in rolls]
    for value in range(-7, 15):
        assert win_odds(value, support) == Fraction(sum(die <= value for die in kept), len(kept))
    assert win_odds(5) == Fraction(5, 8)


def test_the_chief_narrator():
    chiefs = [
        polaris.chief_narrator(knight.attributes, won)
        for knight in (NOVICE, VETERAN)
        for won in (True, False)
    ]
    assert chiefs == ["heart", "snow_man", "snow_man", "heart"]


def test_one_conflicts_numbers_without_a_table():
    line = VETERAN.attributes
    odds = polaris.conflict_odds(line, "Star", "snow man", traits_bid=2, support=1)
    assert odds == polaris.ConflictOdds("star", 4, Fraction(3, 4), 2, StakesRow(*CHART[2, 3]))
    plain = polaris.ConflictOdds("ice", 4, Fraction(1, 2), 0, StakesRow(*CHART[0,]))
    assert polaris.conflict_odds(line, "ice") == plain


@pytest.mark.parametrize(
    ("function", "arguments", "name"),
    [
        (final_value, (NOVICE, "ice", None), "attributes"),
        (final_value, (NOVICE.attributes, "zeal", None), "attribute"),
        (final_value, (NOVICE.attributes, "ice", "moon"), "last_bidder"),
        (win_odds, (True,), "final_value"),
        (win_odds, (4, 3), "support"),
        (win_odds, (4, -3), "support"),
        (stakes, (-1, "novice"), "traits_bid"),
        (stakes, (1, "demon"), "target"),
        (stakes, (1, "novice", 8), "rules"),
        (Rules().stakes_chart.with_severity, (1, "demon", "minor"), "target"),
        (Rules().stakes_chart.with_severity, (1, "novice", "doom"), "severity"),
        (polaris.chief_narrator, (NOVICE, True), "attributes"),
        (polaris.chief_narrator, (NOVICE.attributes, 1), "won"),
        (lambda: polaris.conflict_odds(NOVICE.attributes, "ice", rules=1), (), "rules"),
        (polaris.Effect, ("demon", "minor"), "subject"),
        (polaris.Effect, ("knight", "minor", ""), r"Effect\.note"),
        (polaris.solve_bidding, (NOVICE,), "state"),
        (polaris.next_game, (NOVICE, ()), "state"),
        (polaris.roles, (0, 4, "gm"), "rules"),
        (polaris.roles, (0, 21), "seats"),
        (polaris.roles, (0, 1), "seats"),
        (polaris.roles, (4, 4), "heart"),
        (polaris.position, (["Ann"],), "knights"),
        (polaris.experience_check, (NOVICE, 1), "attributes"),
        (polaris.experience_check, (NOVICE.attributes, 0), "face"),
        (NOVICE.with_effect, ("major",), "effect"),
    ],
)
def test_a_wrong_argument_is_named(function, arguments, name):
    with pytest.raises(rd.InvalidInput, match=f"^{name} (must|cannot) "):
        function(*arguments)


def test_numpys_integers_are_taken_and_stored_as_int():
    one, two, four = np.array([1, 2, 4])
    line = polaris.Attributes(ice=two, glacier=one, light=four)
    odds = polaris.conflict_odds(line, "star", traits_bid=two, support=one)
    assert odds == polaris.conflict_odds(line, "star", traits_bid=2, support=1)
    assert polaris.win_odds(four) == Fraction(1, 2)
    stored = (line.ice, line.snow, line.glacier, odds.traits_bid, polaris.roles(one, four).snow_man)
    assert [(type(n), n) for n in stored] == [(int, n) for n in (2, 2, 1, 2, 3)]


def test_the_rulebook_prints_the_chart():
    page = (Path(__file__).parents[2] / "docs/polaris/rulebook.rst").read_text(encoding="utf-8")
    rows = re.findall(r"^   (\d)( to \d| or more)?, (.+)$", page, re.MULTILINE)
    printed = {int(low): tuple(row.lower().replace(" c", "_c").split(", ")) for low, _, row in rows}
    assert printed == {counts[0]: row for counts, row in CHART.items()}
