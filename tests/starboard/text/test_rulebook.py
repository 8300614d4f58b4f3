import re

import attrs
import pytest
from hypothesis import given

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import Rules
from tests.starboard.drawn import FIGHTERS, setups
from tests.starboard.support import table

text_of = starboard.GAME.rules_text

# For each switch: another setting, what the text then says, and what it no longer says.
CHANGES = {
    "destroyed": ("discard", "is gone for good.†", "goes back"),
    "token_choice": ("random", "at random.†", "You choose"),
    "must_place": (True, "You must use a roll if you can.†", "decline"),
    "turn_limit": (77, "after 77 turns", "1,000"),
    "attack_table": (
        Rules().attack_table.with_result("plain", "plain", "win"),
        "in the table.†",
        "| **plain** | S",
    ),
    "die_faces": (("rose", "moon"), "a rose (on 1) or a moon (on 2).†", "4 or 6"),
    "roses_each": (7, "has 7 **roses**.†", "5 **roses**"),
    "points_to_win": (3, "on 3 points of the star.†", "5 points"),
    "winner_keeps_token": (True, "the defender does.†", "Both tokens are destroyed"),
}


@pytest.mark.parametrize("switch", attrs.fields_dict(Rules))
def test_every_switch_changes_the_text_and_is_marked_as_not_the_authors(switch):
    setting, new, old = CHANGES[switch]
    usual = starboard.GAME.recommended(2)
    before, after = text_of(usual), text_of(attrs.evolve(usual, **{switch: setting}))
    assert (new in before, old in before, new in after, old in after) == (False, True, True, False)


def test_no_number_survives_that_a_switch_has_replaced():
    text = text_of(Rules(roses_each=8, points_to_win=3, die_faces=("rose", "moon")))
    assert {*re.findall(r"\d+", text)} == {"8", "3", "1", "2"}
    assert not re.search("five|six|limit", text)


@given(setups())
def test_the_text_prints_the_attack_table_that_is_played(setup):
    rows = re.findall(r"^\| \*\*.*?\| (.*) \|$", text_of(setup.rules), re.MULTILINE)
    assert rows == [" | ".join(setup.result(a, d)[0].upper() for d in FIGHTERS) for a in FIGHTERS]


def test_the_longest_text_is_within_900_words():
    rules = Rules(
        die_faces=["rose"] * 98 + ["moon", "element"], turn_limit=9, winner_keeps_token=True
    )
    assert len(text_of(rules).split()) <= 900


@pytest.mark.parametrize(("points", "words"), [(5, "all 5 points"), (1, "1 point")])
def test_the_goal_follows_the_switch(points, words):
    match = rd.Match.from_state(starboard.GAME, table("AB", "CD", points_to_win=points).state)
    goal = f"Have roses on {words} of the star, or have the only roses left."
    assert match.snapshot(0)["goal"] == goal
