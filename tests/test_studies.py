"""The four studies: their exact findings, and small samples against the published figures."""

import importlib
import re
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import ritualdice as rd
from ritualdice import lab, polaris, roses

PAGES = Path(__file__).parents[1] / "docs/lab"
ESTIMATE = re.compile(r"  (.+?)  +(\S+) \((?:(\S+) to (\S+)|no interval)\)")


@pytest.fixture
def script(monkeypatch, request):
    monkeypatch.syspath_prepend(request.config.rootpath / "docs/studies")
    return importlib.import_module


def estimates(printed):
    """Each line's estimate and the reach of its interval, by its heading and its label."""
    found = {}
    for line in printed.splitlines():
        if not line.startswith(" "):
            heading = line
        elif parts := ESTIMATE.fullmatch(line):
            value, low, high = (float(n.rstrip("%")) if n else None for n in parts.groups()[1:])
            reach = float("inf") if low is None else max(value - low, high - value)
            found[heading, parts[1]] = value, reach
    return found


def published(name):
    return estimates((PAGES / f"{name}.txt").read_text())


@pytest.mark.parametrize(
    ("name", "games"),
    [("dark_moon", 6), ("taking_nothing", 10), ("challenges", 8), ("knights", 5)],
)
def test_a_small_sample_of_a_study_agrees_with_the_manual(
    script, monkeypatch, capsys, tmp_path, name, games
):
    figure = tmp_path / "figure.png"
    monkeypatch.setattr("sys.argv", [name, f"--games={games}", "--jobs=1"])
    script("study").run(script(name).study, games=100, figure=str(figure))
    small, large = estimates(capsys.readouterr().out), published(name)
    assert small.keys() == large.keys()
    assert len(large) >= 7
    for line, (value, reach) in small.items():
        assert abs(value - large[line][0]) <= 1.25 * reach + large[line][1], line
    assert figure.read_bytes().startswith(b"\x89PNG")


def test_the_exact_mean_of_checks_is_a_sum_of_waits(script):
    """A d8 comes at or under n once in 8/n checks: Zeal 7 to 1, and then Weariness 1 to 6."""
    exact = script("knights").exact_checks
    assert exact(polaris.Attributes(ice=7, light=7)) == Fraction(8, 6)
    assert exact(polaris.Attributes(ice=4, light=5)) == 8 * Fraction(49, 20)
    assert exact(polaris.Attributes(ice=1, light=1)) == 8 * (Fraction(363, 140) + Fraction(49, 20))


def test_each_published_life_holds_its_exact_mean(script):
    knights = script("knights")
    lives = {
        label: found for (title, label), found in published("knights").items() if "Checks" in title
    }
    for line in knights.LINES:
        value, reach = lives[knights.named(line)]
        assert abs(value - knights.exact_checks(line)) <= reach


def test_132_veterans_cannot_win_a_conflict_that_they_declare(script):
    knights = script("knights")
    veterans = [line for line in polaris.all_attributes() if line.weariness]
    lines = knights.hopeless(veterans, "heart")
    assert (len(lines), len(veterans)) == (132, 869)
    novices = [line for line in polaris.all_attributes() if line.zeal]
    assert knights.hopeless(novices[::40], "snow_man") == []
    assert "heart: 0 novices and 132 veterans" in (PAGES / "knights.txt").read_text()
    eights = [line for line in polaris.all_attributes() if 8 in (line.ice, line.light)]
    assert len(eights) == 120
    assert set(eights) < set(lines)
    assert all(line.ice == line.light for line in set(lines) - set(eights))
    # Played out by the rules, no bidding of the Heart's leaves the knight a chance.
    snow_man, rng = lab.sensible_bot(polaris.GAME), Random(1)
    for line in rng.sample(lines, 12):
        seats = {"Ann": knights.knight_of(line), "Bo": None, "Cy": None, "Di": None}
        state = polaris.position(seats, scene=0, declarer="heart")
        while isinstance(state.phase, polaris.Bidding):
            (seat,) = polaris.awaiting(state)
            bot = snow_man if seat else lab.random_bot
            action = bot(polaris.view(state, seat), polaris.legal_actions(state, seat), rng)
            state = polaris.apply(state, action)
        assert polaris.view(state, 0).odds.final_value <= 0


def test_the_best_stake_is_nothing_as_written_and_everything_under_five(script):
    best_stakes = script("challenges").best_stakes
    for whites in 1, 5, 12:
        assert best_stakes(whites, roses.Rules()) == {0}
        assert best_stakes(whites, roses.Rules(forfeit="five")) == {whites}


@pytest.mark.parametrize("forfeit", ["staked", "five"])
@pytest.mark.parametrize(("stake", "against"), [(0, 1), (1, 1), (2, 1), (1, 2), (2, 0)])
def test_the_cost_of_a_stake_is_what_the_rules_charge_over_every_roll(
    script, forfeit, stake, against
):
    rules = roses.Rules(forfeit=forfeit, sides=2)
    usual = ["honest", "faithful", "cunning", "crafty", "eyes", "hair"]
    lovers = dict.fromkeys(["Ann", "Bo", "Cy", "Di"], usual) | {
        "Bo": [*usual[:3], "lustful", *usual[4:]]
    }
    match = rd.Match.from_state(
        roses.GAME, roses.position(lovers, whites=[0, 6, 6, 0], rules=rules)
    )
    duel = [roses.Invoke(0, "lustful"), roses.Challenge(1, "lustful"), roses.Insist(0)]
    duel += [roses.Choose(0, 2), roses.Accept(2), roses.Stake(1, stake), roses.Stake(2, against)]

    def cost(state):
        if not (due := roses.chance(state)):
            return 6 - state.whites[1]
        return sum(chance * cost(roses.apply(state, roll)) for roll, chance in due.outcomes())

    expected = script("challenges").expected_cost(stake, against, 6, rules)
    assert cost(match.extend(duel).state) == expected
