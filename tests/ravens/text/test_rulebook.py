import re

import attrs
import pytest
from hypothesis import given

from ritualdice.ravens import GAME, Rules
from tests.support import Table

from ..strategies import switches
from ..support import doomed, giving, in_turn
from .support import STRICT, cards, snapshot, warning

OTHERWISE = {
    "sides": 8,
    "baubles": "dice",
    "decks": 2,
    "max_pile": 40,
    "handful": 4,
    "gift_step": 0,
    "will_giver": "caller",
    "another_round": "majority",
    "fixed_pile": 9,
    "gift_laps": 3,
    "own_keys": ("name",),
}


@pytest.mark.parametrize("name", attrs.fields_dict(Rules))
def test_every_switch_changes_the_rules_text(name):
    rules = Rules(baubles="cards", will_giver="anyone")
    other = attrs.evolve(rules, **{name: OTHERWISE.get(name, not getattr(rules, name))})
    assert GAME.rules_text(other) != GAME.rules_text(rules)


def test_no_number_survives_which_a_switch_has_replaced():
    def numbers(**more):
        text = GAME.rules_text(Rules(sides=21, handful=22, gift_step=23, max_pile=77, **more))
        assert not re.search(r"\b(three|four|six|ten|hundred)\b", text, re.IGNORECASE)
        return sorted(map(int, re.findall(r"\d+", text)))

    assert numbers() == [21, 22, 23, 77]
    ace, face_card = 1, 10
    changed = numbers(baubles="cards", decks=24, fixed_pile=25, gift_laps=26)
    assert changed == [ace, face_card, 21, 22, 23, 24, 25, 26]


@given(switches())
def test_the_rules_are_short_and_say_in_one_place_who_wins(rules):
    many = tuple(f"a b c d e f g h i j {number}" for number in range(100))
    assert len(GAME.rules_text(attrs.evolve(rules, own_keys=many)).split()) <= 900
    sections = GAME.rules_text(rules).split("\n## ")
    (winning,) = (section for section in sections if re.search(r"\bwins?\b", section))
    assert winning.startswith("How to win\n")
    assert ("empty hoard" in winning) == rules.munin_needs_bauble
    assert ("called Fenrir" in winning) != rules.caller_may_win


def test_only_the_rules_that_are_ours_have_a_dagger():
    as_written, ours = GAME.rules_text(), GAME.rules_text(Rules(another_round="all"))
    assert "if anyone wants it. " in as_written
    assert "only if everyone wants it.†" in ours
    assert "at most 1 more than the gift before it. " in as_written
    assert "at most 2 more than the gift before it.†" in GAME.rules_text(Rules(gift_step=2))


def test_a_key_of_the_tables_own_is_no_markup():
    assert r"its own \*\*age\*\* and \<b\>," in GAME.rules_text(Rules(own_keys=["**age**", "<b>"]))


def test_the_goal_follows_the_switches_and_the_call_of_fenrir():
    goal = snapshot(doomed(1, 1, 1), 1)["goal"]
    assert goal == "Baubles are dice. Get the highest or lowest total."
    table = doomed(1, 1, 1, caller=1, **STRICT)
    assert snapshot(table, 0)["goal"].endswith("total. An empty hoard cannot win.")
    assert snapshot(table, 1)["goal"].startswith("You called Fenrir, so you cannot win.")
    assert snapshot(giving(1, 1, **STRICT))["goal"].startswith("Baubles are dice")


@pytest.mark.parametrize(
    ("more", "goals"),
    [
        (STRICT, ["Nobody can win"] * 3),
        ({}, ["You cannot win", "Baubles are", "Baubles are"]),
        (STRICT | {"will_giver": "anyone"}, ["Baubles are", "You called Fenrir", "Baubles are"]),
    ],
)
def test_two_ravens_are_told_who_can_still_win_after_fenrir(more, goals):
    table = doomed(1, 1, caller=1, **more)
    for seat, goal in zip((0, 1, None), goals, strict=True):
        assert snapshot(table, seat)["goal"].startswith(goal)


def test_a_raven_who_is_out_is_not_told_to_try():
    table = doomed(1, 1, 1, caller=0)
    table.play(0, "will Cy")
    assert snapshot(table, 2)["goal"] == "You were given Fenrir's Will, so you cannot win."


def test_the_rules_say_who_sets_the_size_of_the_pile():
    assert "Hugin chooses how many baubles" in GAME.rules_text()
    assert "four baubles for each raven" in GAME.rules_text(GAME.recommended(3))


def callers_win(state, outcome):
    return [state.fenrir_caller]


def test_where_a_variant_chooses_the_winners_nothing_says_that_the_caller_cannot_win():
    game = GAME.variant("caller", winners=callers_win, about="Whoever calls Fenrir wins.")
    table = Table(game, giving(1, 1, 1, **STRICT).state)
    table.play(0, "geri")
    said = [warning(table, 0, "fenrir"), game.prompt(table.view(0))]
    in_turn(table, "fenrir", "give Bo 1", "give Cy 1", "give Ann 1", "will Bo")
    table.roll(6, 1)
    said += [str(snapshot(table, 0)), game.rules_text(table.state.rules)]
    assert not re.search("not win|wins as|wins nothing|both win", " ".join(said))
    assert cards(table)[0][0] == ["winner"]
