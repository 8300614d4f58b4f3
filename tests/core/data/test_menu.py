"""A menu offers what is legal and nothing else, and its answers act only for their own seat."""

import itertools
import json
from random import Random
from typing import Annotated, Literal

import attrs
import pytest
from jsonschema import Draft202012Validator

import ritualdice as rd
from ritualdice import polaris, ravens, roses
from ritualdice._core import Say, Spelled
from ritualdice._core.data import menu as menus
from ritualdice._core.data.menu import action_from_data
from ritualdice._core.games.game import words_of
from ritualdice._core.shapes.marks import Form
from ritualdice.authoring import Caption
from tests.core.storage.test_users_types import Card
from tests.support import NAMES, each_game, moments

VIEW = rd.BaseView(0, ("Ann", "Bo", "Cy"), rd.BaseRules(), (0,))


@attrs.frozen
class PayBack(rd.BaseAction):
    """Settle a debt.

    This paragraph is for programmers.
    """

    to: rd.Seat | None
    """Who is paid."""
    count: int = 1
    gladly: bool = False


def menu_entry(view, cls, listed, captions=None):
    return menus.menu_entry(view, cls, listed, captions or {})


def menu(game, state, seat):
    verbs = {}
    for action in game.legal_actions(state, seat):
        verbs.setdefault(type(action), []).append(action)
    view = game.view(state, seat)
    return {cls: menu_entry(view, cls, of, words_of(game).captions) for cls, of in verbs.items()}


def answer(action):
    return {key: value for key, value in rd.to_data(action).items() if key != "seat"}


def test_an_entry_in_full():
    entry = menu_entry(VIEW, PayBack, [PayBack(0, to, n) for to in (2, None) for n in (2, 3, 4)])
    Draft202012Validator.check_schema(entry["schema"])
    assert entry["schema"]["properties"].pop("words")["default"] == ""
    assert entry == {
        "verb": "pay_back",
        "label": "Pay back",
        "help": "Settle a debt.",
        "example": {"type": "pay_back", "words": "", "to": 2, "count": 2, "gladly": False},
        "schema": {
            "type": "object",
            "title": "Pay back",
            "description": "Settle a debt.",
            "properties": {
                "type": {"type": "string", "const": "pay_back"},
                "to": {
                    "type": ["integer", "null"],
                    "oneOf": [{"const": 2, "title": "Cy"}, {"const": None, "title": "Nobody"}],
                    "title": "To",
                    "description": "Who is paid.",
                },
                "count": {"type": "integer", "minimum": 2, "maximum": 4, "title": "Count"},
                "gladly": {"type": "boolean", "enum": [False], "title": "Gladly", "default": False},
            },
            "required": ["type", "to", "count"],
            "additionalProperties": False,
        },
        "example_titles": {},
    }


def test_a_caption_words_a_verb_its_fields_and_its_choices():
    fields = {
        "to": Caption("Who?", choice=lambda view, to: "The bank" if to is None else "A friend"),
        "count": Caption("How many?", "A coin each.", required=True),
        "gladly": Caption("How?", choice=lambda view, glad: "Gladly" if glad else "Sourly"),
        "words": Caption(lambda view: f"What does {view.players[view.seat]} say?"),
    }
    caption = Caption("Repay", "Clear it.", fields=fields, order=lambda view, pay: -pay.count)
    every = [PayBack(0, *row) for row in itertools.product([2, None], [1, 2], [False, True])]
    entry = menu_entry(VIEW, PayBack, every, {PayBack: caption})
    to, count, gladly, words = map(entry["schema"]["properties"].get, fields)
    assert (entry["label"], entry["help"], entry["example"]["count"]) == ("Repay", "Clear it.", 2)
    assert [option["title"] for option in to["oneOf"]] == ["A friend", "The bank"]
    assert (count["title"], count["description"]) == ("How many?", "A coin each.")
    assert ("default" in count, "count" in entry["schema"]["required"]) == (False, True)
    assert (gladly["enum"], gladly["oneOf"][1]) == (
        [False, True],
        {"const": True, "title": "Gladly"},
    )
    assert words["title"] == "What does Ann say?"


def test_a_caption_reaches_what_is_written_and_the_records_in_it():
    @attrs.frozen
    class Coat:
        cloth: Literal["red_wool", "silk"] | None = None
        lined: bool = False

    @attrs.frozen
    class Dress(rd.BaseAction):
        coat: rd.Written[Coat]
        pins: rd.Written[tuple[Literal["gold", "tin"], ...]] = ()

    name = Caption("Which?", choice=lambda view, value: f"<{value}>")
    cloth = Caption("Coat", choice=lambda view, coat: f"A coat of {coat.cloth}")
    captions = {
        Dress: Caption("Dress", fields={"coat": cloth, "pins": name}),
        Coat: Caption("A coat", fields={"cloth": name, "lined": attrs.evolve(name, required=True)}),
    }
    entry = menu_entry(VIEW, Dress, [Dress(0, Coat("silk"), ("tin", "gold"))], captions)
    coat, pins = map(entry["schema"]["properties"].get, ["coat", "pins"])
    some, none = coat["properties"]["cloth"]["anyOf"]
    assert entry["example_titles"] == {"coat": ["A coat of silk"], "pins": ["<tin>, <gold>"]}
    assert (some["oneOf"][0], none["title"]) == (
        {"const": "red_wool", "title": "<red_wool>"},
        "<None>",
    )
    assert (coat["required"], len(coat["properties"]["lined"]["oneOf"])) == (["lined"], 2)
    assert (pins["items"]["enum"], pins["items"]["oneOf"][1]["title"]) == (["gold", "tin"], "<tin>")
    Draft202012Validator(entry["schema"]).validate(entry["example"])


@pytest.mark.parametrize("seed", range(8))
def test_an_answer_is_valid_exactly_if_it_is_listed(seed):
    every = [PayBack(0, *row) for row in itertools.product([None, 1, 2], range(4), [False, True])]
    listed = Random(seed).sample(every, 1 + 3 * seed)
    judge = Draft202012Validator(menu_entry(VIEW, PayBack, listed)["schema"])
    for data in map(answer, every):
        for left_out in ("", "count", "gladly"):
            given = {key: value for key, value in data.items() if key != left_out}
            assert judge.is_valid(given) == (action_from_data(VIEW, given, [PayBack], {}) in listed)


@each_game
def test_every_verb_of_every_game(game):
    seen = set()
    for state, action in moments(game):
        if isinstance(action, rd.Rolled | Say) or type(action) in seen:
            continue
        seen.add(type(action))
        entry, view = menu(game, state, action.seat)[type(action)], game.view(state, action.seat)
        judge = Draft202012Validator(entry["schema"])
        assert entry["help"]
        assert "seat" not in entry["schema"]["properties"]
        assert json.loads(json.dumps(entry)) == entry
        judge.validate(entry["example"])
        judge.validate(answer(action))
        assert action_from_data(view, answer(action), [type(action)], {}) == action
        assert (
            game.check(state, action_from_data(view, entry["example"], [type(action)], {})) is None
        )
    assert len(seen) >= 5


def test_what_a_player_writes_is_described_with_the_tables_own_words():
    @attrs.frozen
    class Tell(rd.BaseAction):
        of: rd.Written[rd.Seat]
        mood: rd.Written[Annotated[str, Spelled(lambda view: {"glad": "glad"}, open=True)]]
        card: rd.Written[Card]
        each: rd.Written[Annotated[int, Form(lambda view: {"maximum": len(view.players)})]] = 0

    fields = menu_entry(VIEW, Tell, [Tell(0, 1, "sad", Card("ace"))])["schema"]["properties"]
    assert [option["title"] for option in fields["of"]["oneOf"]] == ["Ann", "Bo", "Cy"]
    assert fields["each"]["maximum"] == 3
    assert fields["mood"]["examples"] == ["sad", "glad"]
    assert fields["card"]["examples"] == [{"type": "ace", "under": None}]

    rules = roses.Rules()
    create = menu(roses.GAME, roses.GAME.new_game(NAMES[:4]), 0)[roses.Create]["schema"]
    assert set(create["properties"]["traits"]["items"]["enum"]) == set(rules.traits)
    enlist = menu(polaris.GAME, polaris.GAME.new_game(NAMES[:4]), 0)[polaris.Enlist]["schema"]
    knight = enlist["properties"]["knight"]["properties"]
    assert knight["attributes"]["required"] == ["ice", "light"]
    assert "office" in knight["chosen"]["items"]["properties"]["category"]["enum"]


def test_talk_needs_words():
    judge = Draft202012Validator(menu_entry(VIEW, Say, [Say(0, words="Hello.")])["schema"])
    answers = ({"type": "say"}, {"type": "say", "words": ""}, {"type": "say", "words": "Hm"})
    assert list(map(judge.is_valid, answers)) == [False, False, True]


def test_fifty_thousand_gifts_make_a_small_entry():
    view = ravens.GAME.view(ravens.GAME.new_game(NAMES), 0)
    gifts = [ravens.Give(0, to, n) for to in range(1, 50) for n in range(1, 1001)]
    assert len(json.dumps(menu_entry(view, ravens.Give, gifts))) < 5_000


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"type": "pay_back", "to": 1, "seat": 1}, r"\$.seat: .* cannot act for 1"),
        ({"type": "pay_back", "to": 1, "seat": False}, r"\$.seat"),
        ({"type": "rolled", "values": [6]}, r"\$.type"),
        ({"type": "pay_back", "to": "1"}, r"\$.to"),
        ("pay_back", "an object"),
    ],
)
def test_a_wrong_answer(data, message):
    with pytest.raises(rd.LoadError, match=message):
        action_from_data(VIEW, data, [PayBack], {})


def test_narration_loses_its_control_characters():
    assert action_from_data(VIEW, {"type": "say", "words": "a\0b\r\nc"}, [Say], {}).words == "ab\nc"


def test_only_a_seat_answers():
    data = {"type": "pay_back", "to": 1, "seat": 0}
    assert action_from_data(VIEW, data, [PayBack], {}) == PayBack(0, 1)
    with pytest.raises(rd.InvalidInput, match="spectator"):
        action_from_data(attrs.evolve(VIEW, seat=None), data, [PayBack], {})
