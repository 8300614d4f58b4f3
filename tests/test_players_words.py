"""Over drawn play of every game, what a snapshot shows a player is written for a player."""

import functools
import re

import attrs
import pytest
from jsonschema import Draft202012Validator

import ritualdice as rd
from tests.support import each_game, playout

FOR_PROGRAMMERS = re.compile(
    r"\b(null|None|False|True(?! Lover)|false|true|[Ee]vents?|keys?|[Ss]eat \d|[A-Z]{4,})\b"
    r"|\w_\w|`|#\d|\$\.|^none$|[a-z][A-Z][a-z]"
)


@functools.cache
def snapshots(game):
    """Two for each phase and menu that play comes to, under the plain and the advised rules."""
    found = {}
    for seed in range(12):
        rules = game.recommended(4) if seed % 2 else None
        if game.name == "roses":
            rules = attrs.evolve(rules or game.rules_type(), whites_to_challenge=0)
        for state in playout(game, 4, seed, 200, rules).states():
            for seat in range(4):
                verbs = frozenset(map(type, game.legal_actions(state, seat)))
                found[type(state.phase), verbs, seed % 2] = state, seat
    return [rd.Match.from_state(game, state).snapshot(seat) for state, seat in found.values()]


def parts(schema):
    """A schema, and every schema within it."""
    yield schema
    inner = [*schema.get("properties", {}).values(), *schema.get("$defs", {}).values()]
    inner += [part for key in ("anyOf", "oneOf", "prefixItems") for part in schema.get(key, ())]
    for part in [*inner, *([schema["items"]] if "items" in schema else [])]:
        yield from parts(part)


def shown(sent):
    yield from (sent["goal"], sent["prompt"], *(odds["sentence"] for odds in sent["odds"]))
    for card in sent["seats"]:
        yield from (*card["tags"], *card["lines"], *(count["label"] for count in card["counts"]))
    for entry in sent["menu"]:
        yield from (entry["label"], entry["help"])
        yield from (title for titles in entry["example_titles"].values() for title in titles)
        for part in parts(entry["schema"]):
            yield from (part[key] for key in ("title", "description") if key in part)


@each_game
def test_nothing_that_is_shown_speaks_to_a_programmer(game):
    texts = {text for sent in snapshots(game) for text in shown(sent)}
    assert len(texts) > 50
    assert sorted(text for text in texts if FOR_PROGRAMMERS.search(text)) == []


@pytest.mark.parametrize(
    "text",
    ["null is your own", "one of the six in KENNINGS", "goes into the event", "none", "dark_moon"],
)
def test_that_check_knows_a_programmers_words(text):
    assert FOR_PROGRAMMERS.search(text)


@each_game
def test_every_choice_has_a_name_of_its_own(game):
    for entry in (entry for sent in snapshots(game) for entry in sent["menu"]):
        Draft202012Validator(entry["schema"]).validate(entry["example"])
        for name, field in entry["schema"]["properties"].items():
            for part in parts(field):
                titles = [option["title"] for option in part.get("oneOf", ())]
                assert len({*titles}) == len(titles), (entry["verb"], name)
                unnamed = [] if titles else map(str, part.get("enum", ()))
                assert not any(map(FOR_PROGRAMMERS.search, unnamed)), (entry["verb"], name)
            if not all(isinstance(example, str) for example in field.get("examples", ())):
                titles = entry["example_titles"][name]
                assert len({*titles}) == len(field["examples"]), (entry["verb"], name)


@pytest.mark.parametrize("name", ["roses", "ravens", "polaris"])
def test_each_verb_of_a_story_game_asks_for_its_own_words(name):
    menus = (entry for sent in snapshots(rd.GAMES[name]) for entry in sent["menu"])
    asked = {entry["schema"]["properties"]["words"]["title"] for entry in menus}
    assert len(asked) >= 4


@each_game
def test_a_warning_is_for_the_seats_own_well_formed_move(game):
    match = rd.Match.start(game, ["Ann", "Bo", "Cy", "Di"], seed=0)
    with pytest.raises(rd.InvalidInput, match="no such action"):
        game.warning(match.view(0), "pass")
    assert game.warning(match.view(None), match.legal_actions(match.awaiting[0])[0]) is None
