"""Comparing variants: what it finds, and what it does not claim."""

import math
import re

import attrs
import pytest

import ritualdice as rd
from ritualdice import lab, ravens, starboard
from ritualdice.lab._reports.comparison import differences_of
from ritualdice.lab._reports.intervals import difference_of
from ritualdice.lab._reports.results import Key
from tests.lab.support import PENNIES, THREE, baubles, heads, is_played_by, passive, words
from tests.support import each_game

PLAIN = ravens.Rules(roll_off=False)
STRICT = attrs.evolve(PLAIN, munin_needs_bauble=True)


def test_a_real_difference_is_found_and_given_its_sign():
    """Idle ravens all share the titles, unless a title takes a bauble."""
    bots, variants = [passive(ravens.GAME)] * 2, {"plain": PLAIN, "strict": STRICT, "same": PLAIN}
    found = lab.compare(ravens.GAME, bots, variants, games=40, measures={"baubles": baubles})
    strict, same = found.differences["strict"], found.differences["same"]
    assert (found.baseline, list(found.differences)) == ("plain", ["strict", "same"])
    for fewer in (*strict.wins_by_seat, *strict.wins_by_bot, strict.shared):
        assert (fewer.estimate, fewer.verdict) == (-1, "lower")
    assert (strict.drawn.estimate, strict.drawn.verdict) == (1, "higher")
    for level in (strict.unfinished, strict.mean_length, strict.measures["baubles"]):
        assert (level.estimate, level.verdict) == (0, "unclear")
    assert (strict.clear, same.clear) == (True, False)
    assert "too few to tell 'same' from 'plain'" in " ".join(str(found).split())
    row = next(row for row in found.rows() if row["figure"] == "drawn")
    assert row == {
        "variant": "strict",
        "figure": "drawn",
        "baseline": 0,
        "value": 1,
        "difference": 1,
        "low": strict.drawn.low,
        "high": 1,
        "verdict": "higher",
    }


def seeds(report):
    return [row["seed"] for row in report.rows()]


def test_every_variant_meets_the_same_seeds():
    variants = {"plain": PLAIN, "strict": STRICT}
    found = lab.compare(ravens.GAME, THREE, variants, games=9, seed=5)
    assert seeds(found.reports["plain"]) == seeds(found.reports["strict"])
    for name, rules in variants.items():
        assert is_played_by(found.reports[name], ravens.GAME, rules, lab.random_bot)


@pytest.mark.parametrize("seed", [0, "0"])
def test_a_comparison_a_sweep_and_a_simulation_share_no_game(seed):
    arms, run = {"a": lab.Arm(), "b": lab.Arm()}, {"games": 20, "seed": seed}
    reports = (
        lab.simulate(PENNIES, THREE[:2], **run),
        lab.compare(PENNIES, THREE[:2], arms, **run).reports["a"],
        lab.sweep(PENNIES, lab.random_bot, {}, players=2, **run).report(),
    )
    assert len({seed for report in reports for seed in seeds(report)}) == 60


def test_more_variants_widen_each_interval():
    def width(count):
        variants = {f"v{number}": PENNIES.rules_type() for number in range(count)}
        found = lab.compare(PENNIES, THREE[:2], variants, games=50).differences["v1"]
        return found.drawn.high

    assert width(2) < width(3) < width(10)


def test_a_variant_in_python_is_compared_too():
    def flipping(state, hide):
        return PENNIES.perform(state, attrs.evolve(hide, side="tails") if hide.seat else hide)

    variants = {"fair": PENNIES.rules_type(), "rigged": PENNIES.variant("rigged", perform=flipping)}
    found = lab.compare(PENNIES, [heads] * 2, variants, games=40)
    assert [d.estimate for d in found.differences["rigged"].wins_by_seat] == [-1, 1]
    assert "too few to tell '" not in " ".join(str(found).split())


def test_equal_variants_on_other_seeds_are_called_different_in_under_5_percent_of_runs():
    runs = [lab.simulate(PENNIES, THREE[:2], games=40, seed=seed)._results for seed in range(200)]
    alarms = [differences_of(*runs[at : at + 2], 1).clear for at in range(0, 200, 2)]
    assert sum(alarms) <= 5


def test_each_arm_has_its_own_game_rules_and_bots():
    house, five = ravens.GAME.variant("house"), [passive(ravens.GAME)] * 5
    arms = {"plain": PLAIN, "own": lab.Arm(game=house, rules=STRICT, bots=five)}
    found = lab.compare(ravens.GAME, THREE, arms, games=20, seed=2)
    assert is_played_by(found.reports["plain"], ravens.GAME, PLAIN, lab.random_bot)
    assert is_played_by(found.reports["own"], house, STRICT, five[0])
    own = found.differences["own"]
    assert (len(own.wins_by_seat), len(own.wins_by_bot), own.drawn.verdict) == (3, 3, "higher")
    first = [report.wins_by_role["first scavenger"].estimate for report in found.reports.values()]
    assert own.wins_by_role["first scavenger"].estimate == pytest.approx(first[1] - first[0])
    assert (
        "own: the game is house (was ravens); munin_needs_bauble=True (was False); "
        "5 players (was 3); other bots (bot) seat 0 wins"
    ) in words(found)
    assert "seat 4 wins 0.0% opening" in words(found)
    assert "seat 4 wins" not in [row["figure"] for row in found.rows()]


def test_a_variant_that_changes_nothing_is_level_with_a_baseline_that_has_other_switches():
    base, same = starboard.Rules(turn_limit=6), starboard.GAME.variant("same")
    arms = {"base": base, "same": same, "twin": lab.Arm(), "own": starboard.Rules(turn_limit=3)}
    found = lab.compare(starboard.GAME, THREE[:2], arms, games=5)
    assert found.reports["same"].rows() == found.reports["base"].rows()
    assert "same: the game is same (was starboard) drawn" in words(found)
    assert "twin: the same settings" in words(found)
    assert "own: turn_limit=3 (was 6)" in words(found)


def test_an_arm_without_switches_keeps_the_defaults_that_its_variant_declares():
    @attrs.frozen(kw_only=True)
    class Rules(starboard.Rules):
        turn_limit: int | None = 4
        fog: int = 2

    def played(first, second):
        found = lab.compare(starboard.GAME, THREE[:2], {"a": first, "b": second}, games=1)
        return found.reports["b"].replay(0).state.rules

    short = starboard.GAME.variant("short", rules_type=Rules)
    given = starboard.Rules(turn_limit=9, must_place=True)
    assert played(given, short) == Rules(must_place=True)
    own = Rules(turn_limit=9, must_place=True, fog=5)
    assert played(lab.Arm(game=short, rules=own), short.variant("on top")) == own
    assert played(lab.Arm(game=short, rules=own), starboard.GAME) == given


def test_switches_that_an_arm_cannot_take_over_are_named():
    @attrs.frozen(kw_only=True)
    class Rules(starboard.Rules):
        def __attrs_post_init__(self):
            if self.must_place:
                raise rd.InvalidInput("Nobody must place.")

    arms = {"a": starboard.Rules(must_place=True)}
    arms["b"] = starboard.GAME.variant("free", rules_type=Rules)
    with pytest.raises(rd.InvalidInput, match=r"'b'\] cannot take the first arm's .* must place"):
        lab.compare(starboard.GAME, THREE, arms)


@each_game
def test_with_no_switches_every_run_plays_the_game_that_a_match_starts(game):
    bots, run = [lab.random_bot] * 4, {"games": 1, "max_actions": 1}
    for report in (
        lab.simulate(game, bots, **run),
        lab.compare(game, bots, {"a": game, "b": lab.Arm()}, **run).reports["b"],
        lab.sweep(game, lab.random_bot, {}, players=4, **run).report(),
    ):
        started = rd.Match.start(game, report.bots, rules=game.rules_type())
        assert report.replay(0).state.rules == started.state.rules


def test_the_table_names_a_changed_cell_and_a_variants_own_switch():
    @attrs.frozen(kw_only=True)
    class Rules(starboard.Rules):
        fog: int = 2

    table = starboard.Rules().attack_table.with_result("dark_moon", "plain", "win")
    foggy = starboard.GAME.variant("foggy", rules_type=Rules)
    arms = {"a": lab.Arm(), "b": lab.Arm(game=foggy, rules=starboard.Rules(attack_table=table))}
    forth, back = (
        words(lab.compare(starboard.GAME, THREE, dict(order(arms.items())), games=1, max_actions=3))
        for order in (iter, reversed)
    )
    assert "attack_table.dark_moon.plain='win' (was 'loss'), fog=2 (new)" in forth
    assert "no fog (was 2)" in back


def test_tallies_are_compared_and_an_unclear_line_says_how_many_games_would_tell():
    def ending(match):
        return "crowned" if match.outcome.winners else "empty"

    arms = {"plain": PLAIN, "strict": STRICT}
    idle = lab.compare(
        ravens.GAME, [passive(ravens.GAME)] * 2, arms, games=30, measures={"e": ending}
    )
    texts = idle.differences["strict"].tallies["e"]
    assert {text: found.estimate for text, found in texts.items()} == {"crowned": -1, "empty": 1}
    found = lab.compare(ravens.GAME, THREE, arms, games=30)
    far = [d.games_needed for d in found.differences["strict"]._by_key().values()]
    assert max(filter(None, far)) > 300 >= max(map(int, re.findall(r"about (\d+)", str(found))))
    assert not re.search(r"about \d+,", str(found))
    shared = found.differences["strict"].shared
    assert f"{shared.high:+.1%} too few games to tell (about {shared.games_needed} would)" in words(
        found
    )


@pytest.mark.parametrize("arguments", [{"game": "ravens"}, {"rules": {}}, {"bots": lab.random_bot}])
def test_a_bad_arm_is_refused(arguments):
    with pytest.raises(rd.InvalidInput, match=next(iter(arguments))):
        lab.Arm(**arguments)


@pytest.mark.parametrize(
    ("variants", "message"),
    [
        ([PLAIN, STRICT], "variants must be"),
        ({"one": PLAIN}, "two variants or more"),
        ({"one": PLAIN, "two": starboard.Rules()}, r"variants\['two'\] must be Rules of ravens"),
        ({"one": PLAIN, "two": starboard.GAME}, r"variants\['two'\] must be Rules of ravens"),
        ({"one": PLAIN, "two": "strict"}, r"variants\['two'\] must be Rules of ravens"),
        ({"one": PLAIN, "two": lab.Arm(rules=starboard.Rules())}, "cannot take a starboard.Rules"),
        ({"one": PLAIN, "two": lab.Arm(bots=THREE[:1])}, "2 to 50 players"),
    ],
)
def test_bad_variants_are_named(variants, message):
    with pytest.raises(rd.InvalidInput, match=message):
        lab.compare(ravens.GAME, THREE, variants)


def test_only_the_figures_that_are_asked_for_share_the_risk():
    def compared(**more):
        arms, measures = {"a": PLAIN, "b": STRICT}, {"n": baubles, "t": lambda match: "text"}
        return lab.compare(ravens.GAME, THREE, arms, games=60, measures=measures, **more)

    whole, one = compared(), compared(only=["shared"])
    assert [row["figure"] for row in one.rows()] == ["shared"]
    assert len(str(one).splitlines()) < 8
    columns = [report._results.column(Key("result", "shared")) for report in one.reports.values()]
    found = one.differences["b"]
    assert found.shared == difference_of(*columns, 0.05)
    assert whole.differences["b"].shared.low < found.shared.low
    assert found.mean_length.estimate == whole.differences["b"].mean_length.estimate
    assert (found.mean_length.verdict, found.wins_by_seat[0].high) == ("unclear", math.inf)
    several = compared(only=("unfinished", "first scavenger wins", "t"))
    assert several.differences["b"].unfinished.high < whole.differences["b"].unfinished.high
    assert re.findall(r"^  (\w[\w: ]*?)  ", str(several), re.MULTILINE) == [
        "first scavenger wins",
        "unfinished",
        "t: text",
    ]


@pytest.mark.parametrize(
    ("only", "message"),
    [
        (["lenght"], "Did you mean 'length'"),
        ([], "one label or more"),
        ([3], "label"),
        (3, "not 3"),
    ],
)
def test_a_bad_only_is_refused_before_any_game_is_played(only, message):
    with pytest.raises(rd.InvalidInput, match=message):
        lab.compare(ravens.GAME, [lambda *_: 1 / 0] * 2, {"a": PLAIN, "b": STRICT}, only=only)


def test_a_seat_that_no_table_has_is_refused():
    with pytest.raises(rd.InvalidInput, match="no figure 'seat 3 wins'"):
        lab.compare(ravens.GAME, THREE, {"a": PLAIN, "b": STRICT}, games=1, only=["seat 3 wins"])


def test_a_table_leaves_out_like_bots_and_what_never_happened_but_the_rows_keep_them():
    found = lab.compare(ravens.GAME, THREE, {"a": PLAIN, "b": STRICT}, games=10)
    assert not re.search("random_bot|unfinished", str(found))
    assert "random_bot" not in str(found.reports["a"])
    assert {"random_bot 0 wins", "unfinished"} <= {row["figure"] for row in found.rows()}
    arms = {"a": PLAIN, "b": lab.Arm(bots=[passive(ravens.GAME), *THREE[1:]])}
    assert "/ bot 0 wins" in str(lab.compare(ravens.GAME, THREE, arms, games=10))


def test_like_bots_are_left_out_even_where_their_wins_clearly_differ():
    nobody = ravens.GAME.variant("nobody", winners=lambda state, outcome: ())
    found = lab.compare(ravens.GAME, THREE, {"a": PLAIN, "b": nobody}, games=40)
    assert found.differences["b"].wins_by_bot[0].verdict == "lower"
    assert "random_bot" not in str(found)


def test_a_variant_that_comes_first_keeps_its_new_default_to_itself():
    @attrs.frozen(kw_only=True)
    class Small(ravens.Rules):
        handful: int = 3

    small = ravens.GAME.variant("small", rules_type=Small)
    for given, wanted in [
        (None, ravens.Rules()),
        (Small(roll_off=False), ravens.Rules(roll_off=False)),
        (Small(handful=5), ravens.Rules(handful=5)),
    ]:
        arms = {"small": lab.Arm(game=small, rules=given), "usual": ravens.GAME}
        found = lab.compare(ravens.GAME, THREE, arms, games=1)
        assert found.reports["usual"].replay(0).state.rules == wanted
