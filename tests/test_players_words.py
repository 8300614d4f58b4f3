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
def moments(game):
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
    return list(found.values())


@functools.cache
def snapshots(game):
    return [rd.Match.from_state(game, state).snapshot(seat) for state, seat in moments(game)]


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


def boxes(schema, path=()):
    """Each part of a form, with the path to it in an answer. A list is given one entry."""
    for choice in () if "properties" in schema else schema.get("anyOf", ())[:1]:
        schema = schema | choice
    yield path, schema
    inner = [*schema.get("properties", {}).items(), *enumerate(schema.get("prefixItems", ()))]
    for step, part in [*inner, *([(0, schema["items"])] if "items" in schema else [])]:
        yield from () if step == "type" else boxes(part, (*path, step))


def filled(schema):
    """Something that fits a part of a form."""
    schema = next(boxes(schema))[1]
    if offered := [option["const"] for option in schema.get("oneOf", ())] or schema.get("enum"):
        return offered[0]
    if "properties" in schema:
        return {key: filled(schema["properties"][key]) for key in schema["required"]}
    return [*map(filled, schema["prefixItems"])] if "prefixItems" in schema else "a"


def with_value(answer, schema, path, value):
    if not path:
        return value
    step, schema = path[0], next(boxes(schema))[1]
    if isinstance(step, str):
        inner = with_value(answer.get(step), schema["properties"][step], path[1:], value)
        return answer | {step: inner}
    items = list(answer or [filled(schema["items"])])
    part = schema.get("items") or schema["prefixItems"][step]
    items[step] = with_value(items[step], part, path[1:], value)
    return items


def forms(game):
    """One form for each verb, with a function that gives the refusal of a changed answer."""
    found = {}
    for (state, seat), sent in zip(moments(game), snapshots(game), strict=True):
        found |= {entry["verb"]: (state, seat, entry) for entry in sent["menu"]}

    def refusal(state, seat, entry, path, value):
        answer = with_value(entry["example"], entry["schema"], path, value)
        try:
            refused = game.check(state, game.action_from_data(game.view(state, seat), answer))
        except rd.LoadError as error:
            return error.details["message"]
        return refused.message if refused else ""

    return [(place[2]["schema"], functools.partial(refusal, *place)) for place in found.values()]


@each_game
def test_a_wrong_answer_is_refused_in_the_labels_of_its_form(game):
    for schema, refusal in forms(game):
        titles = {box.get("title") for _, box in boxes(schema)}
        for path, box in [*boxes(schema)][1:]:
            message = refusal(path, 1.5)
            assert {*re.findall('"(.*?)"', message)} <= titles, message
            is_entry = path[-1] == 0 and "first entry" in message
            assert is_entry or f'"{box["title"]}"' in message, message
            for value in (None, "", " ", -1, 999, True):
                message = refusal(path, value)
                assert not re.search(r"\w_\w|\w\.\w|\[\d|\$|\bNone\b|^[a-z]", message), message


@each_game
def test_a_form_gives_the_true_limit_of_each_text(game):
    for schema, refusal in forms(game):
        for path, box in boxes(schema):
            if box.get("type") == "string" and not box.keys() & {"enum", "oneOf", "const"}:
                most = box["maxLength"]
                assert f"at most {most:,} characters" in refusal(path, "x" * (most + 1))
                assert refusal(path, "x" * most).replace("x", "") == refusal(path, "x").replace(
                    "x", ""
                )


@each_game
def test_a_fault_in_the_switches_names_them_by_their_titles(game):
    switches = rd.json_schema(game.rules_type)["properties"]
    tried = [{key: value} for key in switches for value in (0, 1, 7, 9_999, True, False, [], "x")]
    messages = set()
    for changes in tried:
        try:
            rd.from_data(changes, game.rules_type)
        except rd.LoadError as error:
            messages.add(error.details["message"])
    assert len(messages) > len(switches) / 2
    assert sorted(text for text in messages if re.search(r"\w_\w|=|\$", text)) == []
