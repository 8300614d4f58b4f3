"""Types that our four games do not use, and that other people's do."""

import enum
import pickle
import subprocess
import sys
from typing import Annotated, Literal, NewType, TypeVar

import attrs
import cattrs
import cloudpickle
import jsonschema
import pytest
from typing_extensions import TypeAliasType

import ritualdice as rd
from ritualdice import ravens, starboard
from ritualdice.authoring import derived
from tests.core.storage.tally import Add, State, tally
from tests.core.storage.test_saves import changed

Suit = enum.Enum("Suit", "CUPS SWORDS")
Rank = enum.IntEnum("Rank", "LOW HIGH")
Way = enum.Enum("Way", {"NORTH": (0, 1), "SOUTH": (0, -1)})
Coins = NewType("Coins", int)
Small = TypeAliasType("Small", Annotated[int, rd.Range(0, 3)])


@attrs.frozen
class Card:
    type: str
    under: "Card | None" = None


@attrs.frozen
class Lead(rd.BaseAction):
    suit: Suit
    rank: Rank
    way: Way


@attrs.frozen
class Cast(rd.BaseAction):
    type: Literal["cast", "ice"]


@attrs.frozen
class Pay(rd.BaseAction):
    _coins: Coins
    tip: Small = attrs.field(alias="extra")


@attrs.frozen
class Show(rd.BaseAction):
    card: Card


GAME = tally(TypeAliasType("Action", Lead | TypeAliasType("Rest", Cast | Pay | Show)))
LINES = {
    "lead swords high south": Lead(0, Suit.SWORDS, Rank.HIGH, Way.SOUTH),
    "lead 1 1 north": Lead(0, Suit.CUPS, Rank.LOW, Way.NORTH),
    "cast ice": Cast(0, "ice"),
    "cast cast": Cast(0, "cast"),
    "pay 5 2": Pay(0, coins=5, extra=2),
    "show (card (ace))": Show(0, Card("card", Card("ace"))),
}


@pytest.mark.parametrize(("line", "action"), LINES.items())
def test_it_is_typed_played_saved_and_described(line, action):
    match = rd.Match.start(GAME, ["Ann", "Bo"])
    assert GAME.parse_action(match.view(0), line) == action
    assert GAME.parse_action(match.view(0), GAME.format_action(match.view(0), action)) == action
    assert rd.load_match(GAME, rd.dump_match(match.play(action))).actions == (action,)
    data = rd.to_data(action)
    for kind in (GAME.action_type, type(action)):
        assert rd.from_data(data, kind) == action
        jsonschema.validate(data, rd.json_schema(kind))
    assert GAME.check(match.state, Pay(0, 5, 4)).code == "malformed"


def test_how_they_are_stored():
    assert rd.to_data(Cast(0, "ice")) == {"type": "cast", "seat": 0, "words": "", "type_": "ice"}
    assert rd.to_data(Card("ace")) == {"type": "ace", "under": None}
    lead = rd.to_data(LINES["lead swords high south"])
    assert (lead["suit"], lead["rank"], lead["way"]) == (2, 2, "south")
    assert rd.from_data(lead, Lead).rank is Rank.HIGH
    for wrong in (True, 1.0, "1", 3):
        with pytest.raises(rd.LoadError, match=r"\$.rank"):
            rd.from_data(lead | {"rank": wrong}, Lead)


def test_what_is_too_deep_to_load_is_not_saved():
    card, data = None, None
    for _ in range(40):
        card = Card("ace", card)
    with pytest.raises(rd.InvalidInput, match="32 levels"):
        rd.dump_action(GAME, Show(0, card))
    for _ in range(5000):
        data = {"type": "ace", "under": data}
    with pytest.raises(rd.LoadError, match="too deeply"):
        rd.from_data(data, Card)


def test_a_state_that_cannot_be_stored_is_played_and_says_why_it_is_not_saved():
    @attrs.frozen
    class Loose(State):
        seen: frozenset[int] = frozenset()

    match = rd.Match.start(tally(state_type=Loose), ["Ann", "Bo"]).play(Add(0))
    with pytest.raises(rd.InvalidInput, match=r"Loose\.seen: The type frozenset"):
        rd.dump_state(match.game, match.state)


def test_an_action_whose_annotation_cannot_be_looked_up_is_refused():
    @attrs.frozen
    class Guess(rd.BaseAction):
        what: "Nowhere"  # noqa: F821

    with pytest.raises(rd.InvalidInput, match=r"Guess cannot be looked up: .*Nowhere"):
        tally(Guess)


SCRIPT = """
from __future__ import annotations
import sys, attrs, cloudpickle, ritualdice as rd
from typing import Annotated
from tests.core.storage.tally import tally
from typing_extensions import TypeAliasType

Worth = TypeAliasType("Worth", Annotated[int, rd.Range(1, 5)])

@attrs.frozen
class Coin:
    worth: Worth

@attrs.frozen
class Toss(rd.BaseAction):
    coins: tuple[Coin, ...]

sys.stdout.buffer.write(cloudpickle.dumps((tally(Toss), Toss(0, (Coin(5),)), Toss(0, (Coin(6),)))))
"""


def test_a_scripts_text_annotations_and_aliases_reach_another_process():
    game, good, bad = cloudpickle.loads(subprocess.check_output([sys.executable, "-c", SCRIPT]))
    assert rd.load_action(game, rd.dump_action(game, good)) == good
    assert "from 1 to 5" in game.check(game.new_game(["Ann", "Bo"]), bad).message


def test_only_the_aliases_of_a_scripts_game_are_pickled_whole():
    script = {"__name__": "__main__", "TypeAliasType": TypeAliasType, "Add": Add}
    exec("Action = TypeAliasType('Action', Add)", script)
    tally(script["Action"])
    assert pickle.loads(pickle.dumps(script["Action"])).__value__ is Add
    assert pickle.loads(pickle.dumps(Small)) is Small


def test_an_alias_with_a_parameter():
    item = TypeVar("item")
    many = TypeAliasType("many", tuple[item, ...], type_params=(item,))
    assert rd.from_data([1, 2], many[Suit]) == (Suit.CUPS, Suit.SWORDS)


def test_a_derived_value_that_cannot_be_sent_is_refused_when_the_game_is_built():
    @attrs.frozen
    class Measured(State):
        @property
        @derived
        def share(self) -> float:
            return 0.5

    with pytest.raises(rd.InvalidInput, match=r"Measured\.share: The type .*float"):
        tally(state_type=Measured)


def test_an_enum_of_numbers_in_a_rules_file_and_in_a_save():
    @attrs.frozen(kw_only=True)
    class Rules(rd.BaseRules):
        trumps: Suit = Suit.CUPS
        rank: Rank = Rank.LOW

    @attrs.frozen
    class Ruled(rd.BaseState):
        rules: Rules
        phase = State.phase

    game = tally(state_type=Ruled, rules_type=Rules)
    rules = rd.rules_from_toml(game, 'trumps = "Swords"')
    assert rules == Rules(trumps=Suit.SWORDS)
    text = rd.dump_state(game, game.new_game(["Ann", "Bo"], rules))
    assert rd.load_state(game, changed(text, ["format"], 1)).rules == rules


def test_a_users_own_converter_holds_our_types():
    @attrs.frozen
    class Club:
        rules: ravens.Rules
        openings: list[starboard.Action]

    converter = cattrs.Converter()
    for ours in (ravens.Rules, starboard.Action):
        converter.register_unstructure_hook(ours, rd.to_data)
        converter.register_structure_hook(ours, rd.from_data)

    club = Club(ravens.Rules(handful=4), [starboard.Roll(0), starboard.Decline(0)])
    data = converter.unstructure(club)
    assert [action["type"] for action in data["openings"]] == ["roll", "decline"]
    assert converter.structure(data, Club) == club
