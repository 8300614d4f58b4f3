"""The forms, in a player's words."""

import attrs
import pytest
from jsonschema import Draft202012Validator

import ritualdice as rd
from ritualdice import polaris as p

from ..support import (
    HEART,
    IDLE,
    NOVICE,
    SNOW,
    UNFINISHED,
    VETERAN,
    bidding,
    filled,
    playing,
    resting,
)
from .support import menu, snapshot


def test_the_verb_that_moves_the_game_on_comes_first():
    assert list(menu(resting(), IDLE)) == ["enlist", "stop", "say"]
    assert list(menu(resting(), HEART)) == ["frame", "bond", "spend", "retire", "stop", "say"]
    assert list(menu(playing(), SNOW)) == ["declare", "close", "check", "say"]
    assert list(menu(bidding(), HEART)) == ["bid", "pass", "say"]


def test_a_choice_that_matters_is_named_and_has_no_default():
    others = {4: filled("Altair", ice=1, light=1)}
    entries = menu(resting(others=others), HEART)
    for verb, field, titles in [
        ("frame", "heart", ["Vega (yours)", "Altair (played by Ed)"]),
        ("retire", "end", ["Lay down the sword", "Charge into the Mistake"]),
    ]:
        schema = entries[verb]["schema"]
        assert [option["title"] for option in schema["properties"][field]["oneOf"]] == titles
        assert field in schema["required"]


def test_an_example_shows_its_severity():
    table = bidding(VETERAN)
    for trait in ("sword", "senator", "harp", "lamp", "judge", "fencing", "cloak"):
        table.play(*table.awaiting, f"bid {trait}")
    table.stand_in_until(p.Rolling)
    rolling = table.state
    table.roll(8)
    titles = menu(table.stand_in_until(p.Narrating), HEART)["narrate"]["example_titles"]
    assert titles == {"effects": ["Vega dies", "A major character dies", "A minor character dies"]}
    death = table.action(HEART, "narrate (knight death)")
    assert p.GAME.warning(table.view(HEART), death).startswith("This kills Vega")
    assert p.GAME.warning(table.view(HEART), p.Narrate(HEART)) is None

    table.state = rolling
    table.roll(1)
    assert "who won cannot die" in p.prompt(table.stand_in_until(p.Narrating).view(SNOW))
    assert p.GAME.warning(table.view(SNOW), attrs.evolve(death, seat=SNOW)) is None


def test_a_form_offers_the_catalogue_with_a_line_on_each_trait():
    assert all(trait.about for trait in p.CATALOGUE.values())
    assert p.Trait("Senator", "office").about == ""
    table = resting(UNFINISHED)
    enlist = menu(table, IDLE)["enlist"]
    helps = enlist["schema"]["properties"]["knight"]["$defs"]
    assert helps["follows"]["const"] == {
        "snow": "ice",
        "glacier": "ice",
        "star": "light",
        "dawn": "light",
    }
    offered = {option["const"]["name"]: option for option in helps["catalogue"]["oneOf"]}
    assert len(offered) == 14
    assert "stores words" in offered["Memory Crystal"]["description"]
    chosen = [offered["Memory Crystal"]["const"]]
    sheet = {"name": "Mira", "attributes": {"ice": 1, "light": 1}, "chosen": chosen}
    answer = {"type": "enlist", "knight": sheet}
    Draft202012Validator(enlist["schema"]).validate(answer)
    action = p.GAME.action_from_data(table.view(IDLE), answer)
    assert action.knight.chosen == (p.CATALOGUE["Memory Crystal"],)


def test_only_a_trait_that_has_a_place_is_offered_to_be_taken():
    table = resting(UNFINISHED)
    table.play(HEART, "take matriarch of yildun")
    helps = menu(table, HEART)["take"]["schema"]["properties"]["trait"]["$defs"]
    names = [option["const"]["name"] for option in helps["catalogue"]["oneOf"]]
    assert names == ["Trick: Strike from the Shadows", "Ability: Musician"]


@pytest.mark.parametrize(
    ("place", "trait", "message"),
    [
        (2, {"category": "office"}, "Give the third trait a name."),
        (0, {"name": " ", "category": "office"}, "Give the first trait a name."),
        (1, {"name": "Spy"}, "Give the second trait a category."),
    ],
)
def test_a_form_is_told_which_trait_is_unfinished(place, trait, message):
    chosen = ["Musician", "Memory Crystal"]
    chosen.insert(place, trait)
    sheet = {"name": "Mira", "attributes": {"ice": 1, "light": 1}, "chosen": chosen}
    with pytest.raises(rd.LoadError) as caught:
        p.GAME.action_from_data(resting().view(IDLE), {"type": "enlist", "knight": sheet})
    assert str(caught.value) == f"$.knight: {message}"


def test_a_bids_button_says_its_traits_name_once():
    sent = snapshot(bidding(), HEART)
    gambles = [odds for odds in sent["odds"] if "trait" in odds["action"]]
    assert len(gambles) == len(NOVICE.traits)
    assert not any(odds["action"]["trait"] in odds["sentence"] for odds in gambles)


def test_a_label_names_only_what_is_open():
    table = resting(others={IDLE: filled("Altair", ice=1, light=1)})
    labels = ["Name a comrade or relative", "Finish a Drive or Destiny"]
    assert [menu(table, HEART)[verb]["label"] for verb in ("bond", "spend")] == labels
    table.script(HEART, "bond relative Al", HEART, "spend drive")
    labels = ["Name a comrade", "Finish a Destiny"]
    assert [menu(table, HEART)[verb]["label"] for verb in ("bond", "spend")] == labels
