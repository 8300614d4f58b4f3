"""Comparing variants: what it finds, and what it does not claim."""

import attrs
import pytest

import ritualdice as rd
from ritualdice import lab, ravens, starboard
from ritualdice.lab._reports.comparison import differences_of
from tests.lab.support import PENNIES, THREE, baubles, heads, passive

PLAIN, STRICT = ravens.Rules(), ravens.Rules(munin_needs_bauble=True)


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


def test_every_variant_meets_the_seeds_of_a_simulation():
    variants = {"plain": PLAIN, "strict": STRICT}
    found = lab.compare(ravens.GAME, THREE, variants, games=9, seed=5)
    for name, rules in variants.items():
        assert found.reports[name] == lab.simulate(ravens.GAME, THREE, rules=rules, games=9, seed=5)
        assert found.reports[name].replay(8).state.rules == rules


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


@pytest.mark.parametrize(
    ("variants", "message"),
    [
        ([PLAIN, STRICT], "variants must be"),
        ({"one": PLAIN}, "two variants or more"),
        ({"one": PLAIN, "two": starboard.Rules()}, r"variants\['two'\] must be Rules of ravens"),
        ({"one": PLAIN, "two": starboard.GAME}, r"variants\['two'\] must be Rules of ravens"),
    ],
)
def test_bad_variants_are_named(variants, message):
    with pytest.raises(rd.InvalidInput, match=message):
        lab.compare(ravens.GAME, THREE, variants)
