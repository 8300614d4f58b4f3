"""Sweeping switches and sizes of table."""

import itertools

import numpy as np
import pandas as pd
import pytest

import ritualdice as rd
from ritualdice import lab, ravens, starboard
from tests.lab.support import baubles, is_played_by, passive


def swept(switches, **arguments):
    return lab.sweep(
        ravens.GAME, lab.random_bot, switches, **{"games": 5, "players": 2, **arguments}
    )


def test_each_combination_is_the_simulation_of_its_settings():
    switches = {"handful": np.arange(1, 3), "must_take": (False, True)}
    base, measures = ravens.Rules(sides=4), {"baubles": baubles}
    found = swept(switches, players=range(3, 5), rules=base, seed=9, measures=measures)
    rows = found.rows()
    settings = [(row["handful"], row["must_take"], row["players"]) for row in rows]
    assert settings == list(itertools.product([1, 2], [False, True], [3, 4]))
    for row, (handful, must_take, players) in zip(rows, settings, strict=True):
        rules = ravens.Rules(sides=4, handful=handful, must_take=must_take)
        alone = found.report(handful=handful, must_take=must_take, players=players)
        assert len(alone.bots) == players
        assert is_played_by(alone, ravens.GAME, rules, lab.random_bot)
        hugin = alone.wins_by_role["opening Hugin"]
        assert (row["opening Hugin wins"], row["opening Hugin wins low"]) == (
            hugin.estimate,
            hugin.low,
        )
        assert (row["baubles"], row["refused"]) == (alone.measures["baubles"].estimate, None)
    assert pd.DataFrame(rows)["seat 3 wins"].count() == 4
    assert type(rows[0]["handful"]) is int


def test_what_the_rules_refuse_is_listed_with_its_reason():
    found = swept({"will_needs_fenrir": [True, False]}, players=[1, 2])
    reasons = [row["refused"] for row in found.rows()]
    assert reasons[:2] == ["This game takes 2 to 50 players, not 1.", None]
    assert "has no caller" in reasons[3]
    assert found.rows()[3]["length"] is None
    assert str(found).count(" refused\n") == 3
    assert "Refused: A Will without Fenrir" in str(found)
    with pytest.raises(rd.InvalidInput, match=r"That combination was refused\. A Will"):
        found.report(will_needs_fenrir=False, players=2)
    assert "must be from 1" in str(swept({"handful": [0]}, jobs=2))


def test_the_table_has_a_line_for_each_combination():
    idle = passive(ravens.GAME)
    found = lab.sweep(ravens.GAME, idle, {"munin_needs_bauble": [False, True]}, players=2, games=20)
    title, headings, shared, drawn, *_ = (line.split() for line in str(found).splitlines())
    assert " ".join(title) == "ravens: 20 games for each of 2 combinations"
    assert (headings[:2], headings[-3:]) == (
        ["munin_needs_bauble", "players"],
        ["shared", "drawn", "length"],
    )
    assert (shared[:5], shared[-3:-1]) == (["False", "2", "100%", "to", "100%"], ["100.0%", "0.0%"])
    assert (drawn[:5], drawn[-3:-1]) == (["True", "2", "0%", "to", "0%"], ["0.0%", "100.0%"])


def test_the_other_switches_may_depend_on_the_table():
    found = swept({"sides": [8]}, players=[3, 8], rules=ravens.GAME.recommended, games=1)
    for players in 3, 8:
        rules = found.report(players=players).replay(0).state.rules
        assert (rules.sides, rules.fixed_pile) == (8, ravens.GAME.recommended(players).fixed_pile)


def test_switches_that_a_function_cannot_give_for_a_table_are_refused():
    found = swept({}, players=[2, 3], rules=lambda n: ravens.Rules(handful=n - 2), games=1)
    assert [row["refused"] is None for row in found.rows()] == [False, True]


def test_the_last_bot_of_a_list_fills_the_table():
    bots = [passive(ravens.GAME), passive(ravens.GAME), lab.random_bot]
    found = lab.sweep(ravens.GAME, bots, {}, players=[2, 4], games=2)
    assert found.report(players=4).bots == ("bot 0", "bot 1", "random_bot 2", "random_bot 3")
    small, large = found.rows()
    assert small["refused"] == "3 bots cannot sit at a table of 2."
    assert ("bot 1 wins" in large, "random_bot 2 wins" in large) == (True, False)


def test_the_size_of_the_table_must_be_given():
    with pytest.raises(TypeError, match="players"):
        lab.sweep(ravens.GAME, lab.random_bot, {"sides": [6]})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"switches": {"handfull": [1]}}, "no switch 'handfull'. Did you mean 'handful'"),
        ({"switches": {"baubles": "cards"}}, "must be a list of values"),
        ({"switches": {"handful": 3}}, "must be a list of values"),
        ({"switches": {"handful": []}}, "no values"),
        ({"switches": {"handful": itertools.count()}}, "at most 10,000"),
        ({"switches": ["handful"]}, "switches must be"),
        ({"players": None}, "players must be"),
        ({"players": [2.5]}, "players must be"),
        ({"bot": []}, "at least one"),
        ({"bot": "random"}, "bot"),
        ({"rules": starboard.Rules()}, "Rules of ravens"),
        ({"measures": {"handful": baubles}}, "cannot be called 'handful'"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    usual = {"game": ravens.GAME, "bot": lab.random_bot, "switches": {"handful": [1]}, "players": 3}
    with pytest.raises(rd.InvalidInput, match=message):
        lab.sweep(**usual | arguments)


@pytest.mark.parametrize(
    ("settings", "message"),
    [({}, "fits 2 comb"), ({"handful": 3}, "fits 0 comb"), ({"sides": 6}, "'sides' was not swept")],
)
def test_a_report_is_asked_for_by_its_settings(settings, message):
    with pytest.raises(rd.InvalidInput, match=message):
        swept({"handful": [1, 2]}, games=1).report(**settings)
