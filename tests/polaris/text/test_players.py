"""What a newcomer reads: the rules, the goal, the cards, the forms and the warnings."""

import re

import attrs
import pytest
from jsonschema import Draft202012Validator

import ritualdice as rd
from ritualdice import polaris as p

from ..support import (
    FULL,
    HEART,
    IDLE,
    NEW,
    NOVICE,
    SNOW,
    UNFINISHED,
    VETERAN,
    bidding,
    filled,
    playing,
    resting,
)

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


def snapshot(table, seat):
    return rd.Match.from_state(p.GAME, table.state).snapshot(seat)


def menu(table, seat):
    return {entry["verb"]: entry for entry in snapshot(table, seat)["menu"]}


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


def test_the_cards_show_roles_knights_votes_and_fates():
    table = playing(VETERAN)
    cards = snapshot(table, None)["seats"]
    roles = [["Full Moon"], ["Heart"], ["New Moon"], ["Snow Man"], []]
    assert [card["tags"] for card in cards] == roles
    counts = {count["label"]: count["value"] for count in cards[HEART]["counts"]}
    assert counts == {"Ice": 4, "Light": 6, "Weariness": 2}
    assert cards[HEART]["lines"] == ["Vega, a veteran", "Snow 6, Glacier 4, Star 7, Dawn 6"]
    table.script(HEART, "retire", HEART, "stop")
    sent = snapshot(table, HEART)
    card = sent["seats"][HEART]
    assert (card["tags"], card["lines"]) == (["voted to stop"], ["Vega has retired."])
    assert "lapse" in sent["summary"]
    assert "lapses if a scene begins" in sent["prompt"]
    assert "a new scene clears the votes" in snapshot(table, NEW)["prompt"]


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


def warning(table, seat, line):
    return p.GAME.warning(table.view(seat), table.action(seat, line))


def test_the_end_of_a_knight_is_warned_of():
    table = playing()
    assert warning(table, HEART, "retire").startswith("This ends the story of Vega")
    assert warning(table, HEART, "declare") is None
    table.play(HEART, "declare")
    assert warning(table, SNOW, "settle (knight major) (minor npc death)") is None
    assert "accepts, Vega dies" in warning(table, SNOW, "settle (knight death)")
    table.play(SNOW, "settle (knight death)")
    assert warning(table, HEART, "accept").startswith("This kills Vega")
    assert menu(table, HEART)["accept"]["help"] == "Settle with no roll. Vega dies."


@pytest.mark.parametrize(("light", "is_warned"), [(6, False), (7, True)])
def test_a_check_that_may_corrupt_is_warned_of(light, is_warned):
    table = playing(filled(ice=7, light=light))
    table.play(SNOW, "check Vega")
    text = "On a roll of 6 or less, Vega joins the demons for good."
    assert warning(table, NEW, "confirm new") == (text if is_warned else None)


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


@pytest.mark.parametrize(
    ("table", "seat", "role"),
    [
        (playing(), HEART, "You are Vega's Heart. "),
        (playing(attrs.evolve(NOVICE, frost_maiden=True)), SNOW, "You are Vega's Frost Maiden. "),
        (playing(seating="gm"), 0, "You are Vega's Snow Man. "),
        (resting(seating="gm"), 0, "You are the game master. "),
        (resting(), HEART, ""),
    ],
    ids=range(5),
)
def test_a_variants_prompt_keeps_the_role(table, seat, role):
    def refuse(state, action):
        if isinstance(action, p.Close | p.Stop):
            return rd.Refusal("endless", "The story goes on.")
        return p.GAME.refuse(state, action)

    game = p.variant("endless", refuse=refuse)
    assert game.prompt(game.view(table.state, seat)).startswith(f"{role}You may choose")
