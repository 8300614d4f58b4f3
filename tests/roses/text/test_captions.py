"""The goal, the seats' cards, the menu and the warnings."""

import pytest

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import challenged, played, staking, table
from tests.support import Table


def snapshot(game, seat=None):
    return rd.Match.from_state(game.game, game.state).snapshot(seat)


def menu(game, seat):
    return {entry["verb"]: entry for entry in snapshot(game, seat)["menu"]}


def titles(entry, field):
    return [choice["title"] for choice in entry["schema"]["properties"][field]["oneOf"]]


@pytest.mark.parametrize(
    ("moon", "white", "red"), [("low", "honest", "cunning"), ("high", "cunning", "honest")]
)
def test_a_trait_says_whether_it_is_white_or_red(moon, white, red):
    expected = {f"{white} (white)", f"{red} (red)"}
    assert expected <= {*titles(menu(table(moon=moon), 0)["invoke"], "trait")}
    form = menu(Table.new(roses.GAME, 4, moon=moon), 0)["create"]
    traits = form["schema"]["properties"]["traits"]
    assert expected | {"eyes"} <= {choice["title"] for choice in traits["items"]["oneOf"]}
    assert traits["allOf"][0]["title"] == "Virtues (white Roses)"
    assert len({*form["example_titles"]["traits"]}) == len(traits["examples"])
    assert "lover" in form["schema"]["required"]
    assert [*form["schema"]["properties"]][:3] == ["type", "lover", "traits"]


def test_no_form_leads_with_the_losing_answer():
    stake = menu(staking(whites=(0, 7, 2, 0)), 2)["stake"]
    back = menu(played(challenged(), "Ann recant"), 1)["return"]
    guess = menu(table(), 0)["guess"]
    assert titles(stake, "count") == ["2 white Roses", "1 white Rose", "Nothing"]
    assert titles(back, "count") == ["Put back 2 red Roses", "Put back 1 red Rose", "Keep all"]
    assert titles(guess, "lover") == ["Bo", "Cy", "Ann (you)", "Di"]
    assert titles(guess, "prize") == ["White Roses", "Red Roses"]
    assert (stake["example"]["count"], back["example"]["count"]) == (2, 2)
    for entry in (stake, back, guess):
        fields = entry["schema"]["properties"]
        assert [name for name in fields if "default" in fields[name]] == ["words"]


def test_the_teller_sees_who_has_offered_and_what_he_could_stake():
    choose = menu(played(challenged(), "Ann insist", "Cy offer"), 0)["choose"]
    assert titles(choose, "champion")[1] == "Cy, who has offered: 6 white Roses"


def test_the_prize_is_no_more_than_the_well_holds():
    assert menu(table(), 1)["guess"]["help"].endswith("you draw 5 Roses.")
    assert menu(table(reds=(50, 0, 0, 0)), 1)["guess"]["help"].endswith("5 white Roses or 2 red.")
