"""The rules text, and the goal of each role."""

import re

import attrs
import pytest

from ritualdice import polaris as p

from ..support import (
    FULL,
    HEART,
    IDLE,
    NEW,
    SNOW,
    playing,
    resting,
)
from .support import snapshot

OTHERWISE = {
    "seating": "gm",
    "scene_order": "rotation",
    "first_bid": "other",
    "cancel_counts": 1,
    "moon_narrates": "winner",
    "stakes_chart": p.Rules().stakes_chart.with_severity(0, "novice", "death"),
    "promotion": "level",
    "scene_limit": 37,
    "sides": 12,
} | {field.name: True for field in attrs.fields(p.Rules) if field.default is False}


@pytest.mark.parametrize("switch", attrs.fields_dict(p.Rules))
def test_every_switch_changes_the_rules_text(switch):
    assert p.GAME.rules_text(p.Rules(**{switch: OTHERWISE[switch]})) != p.GAME.rules_text()


def test_no_number_survives_that_a_switch_has_replaced():
    plain, changed = p.GAME.rules_text(), p.GAME.rules_text(p.Rules(**OTHERWISE))
    for old, new in [
        ("dice of 8 sides", "dice of 12 sides"),
        ("counts as two traits", "counts as one trait"),
        ("| 0 | Negligible | Negligible |", "| 0 | Death | Negligible |"),
        ("in between.", "in between, or after scene 37."),
    ]:
        assert (old in plain, old in changed, new in changed) == (True, False, True)
    # Every 8 that is left is a score's or a total's, which the dice do not change.
    eights = re.findall(r"(\w+ \w+) 8\b", changed)
    assert eights == ["1 to", "total of", "total less", "up to", "goes above"]
    assert max(len(text.split()) for text in (plain, changed)) <= 1_700


def test_the_rules_text_marks_what_is_ours():
    text = p.GAME.rules_text(p.GAME.recommended(4))
    for ours in ("not during a conflict.", "nor a veteran's below it.", "and Life Changes."):
        assert f"{ours}†" in text
    assert "it must be a change.\n" in text


def test_each_role_is_told_what_it_is_for():
    goals = [snapshot(playing(), seat)["goal"] for seat in (HEART, SNOW, FULL, NEW, IDLE)]
    parts = ["Play Vega", "against Vega", "the men", "the women", "Together"]
    assert all(
        goal.startswith("Nobody wins.") and part in goal
        for goal, part in zip(goals, parts, strict=True)
    )
    master = snapshot(resting(None, seating="gm"), 0)
    assert "game master" in master["goal"]
    assert master["seats"][0]["tags"] == ["game master"]
    assert "Ann is the game master" in snapshot(resting(seating="gm"), HEART)["summary"]
