"""An answer that cannot be read gets a sentence for the player, and the field to show it at."""

import pickle
from typing import Annotated

import attrs
import pytest

import ritualdice as rd
from ritualdice.authoring import Name
from tests.core.data.test_data import BUY
from tests.core.notation.tables import tables
from tests.core.shop import SHOP
from tests.core.storage.tally import tally

HARP = {"name": "Harp", "category": "blessing"}
LOVER = {"type": "create", "traits": []}
CHOOSE = "needs one of the choices that are offered."


def enlist(**changes):
    sheet = {"name": "Vega", "attributes": {"ice": 1, "light": 1}, "chosen": [HARP]}
    return "resting", {"type": "enlist", "knight": sheet | changes}, "knight"


@pytest.mark.parametrize(
    ("table", "answer", "field", "message"),
    [
        (*enlist(chosen=[HARP, "Musician", {"category": "office"}]),
         '"Name" in the third entry of "Traits" needs an answer.'),
        (*enlist(chosen=[HARP] * 9 + [HARP | {"name": " "}]),
         '"Name" in the 10th entry of "Traits" needs an answer.'),
        (*enlist(name=""), '"Name" under "Your knight" needs an answer.'),
        (*enlist(name="x" * 101),
         '"Name" under "Your knight" takes at most 100 characters, and has 101.'),
        (*enlist(attributes={"ice": 9, "light": 1}),
         '"Ice" under "Scores" needs a whole number that is from 1 to 8.'),
        (*enlist(chosen=[HARP, HARP]),
         "Two traits are called 'Harp', and the names on a sheet must differ."),
        (*enlist(frost_maiden="no"), f'"Opposed by" under "Your knight" {CHOOSE}'),
        ("writing", LOVER | {"lover": ""}, "lover", '"His name" needs an answer.'),
        ("writing", LOVER | {"lover": "a\nb"}, "lover",
         '"His name" needs plain text, on one line.'),
        ("writing", LOVER | {"priestess": " "}, "priestess",
         """"Your Priestess's name" is blank: write something there, or leave it out."""),
        ("writing", {"type": "create"}, "traits", '"His traits" needs an answer.'),
        ("resting", {"type": "enlist", "knight": ""}, "knight", '"Your knight" needs an answer.'),
        ("resting", {"type": "enlist", "knight": "Vega"}, "knight",
         "The answer is not filled in as the form asks."),
        ("resting", {"type": "retire", "end": "x"}, "end", f'"How does the knight go?" {CHOOSE}'),
        ("writing", LOVER | {"traits": ["a"] * 999}, "traits",
         '"His traits" takes at most 36 entries.'),
        ("bidding", {"type": "bid", "trait": ""}, "trait", '"Which trait?" needs an answer.'),
        ("seeing", {"type": "speak", "moon": None, "statement": "a"}, "moon",
         '"As which Moon?" needs an answer.'),
        ("prose", {"type": "find", "count": "2"}, "count",
         '"How many baubles do you take?" needs a whole number.'),
        ("prose", {"type": "find", "count": 1, "facts": [["lord", ""]]}, "facts",
         '"Value" in the first entry of "Any facts to hold others to?" needs an answer.'),
        ("giving", {"type": "give", "count": 1}, "receiver", '"To whom?" needs an answer.'),
        ("giving", {"type": "give", "count": 1, "receiver": 7}, "receiver", f'"To whom?" {CHOOSE}'),
        ("giving", {"type": "fly"}, "type", f"The answer {CHOOSE}"),
        ("giving", {"type": "pass", "x": 1}, None,
         "The answer has more in it than the form asks for."),
    ],
    ids=range(23),
)  # fmt: skip
def test_a_player_is_told_what_to_mend(table, answer, field, message):
    match, seat = tables()[table]
    with pytest.raises(rd.LoadError) as caught:
        match.game.action_from_data(match.view(seat), answer)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert copy.details == caught.value.details == {"field": field, "message": message}
    assert (str(copy), copy.path) == (str(caught.value), caught.value.path)


def test_the_sentence_is_about_the_field_that_is_named():
    with pytest.raises(rd.LoadError) as caught:
        rd.from_data(
            {k: v for k, v in BUY.items() if k != "ware"} | {"seller": "x"}, SHOP.action_type
        )
    assert caught.value.details == {
        "field": "ware",
        "message": '"Ware" needs an answer.',
    }


def test_a_damaged_save_has_details_too():
    with pytest.raises(rd.LoadError) as caught:
        rd.load_match(SHOP, '{"format": 0}')
    assert caught.value.details == {"field": "format", "message": "There is no format 0."}


@pytest.mark.parametrize(
    ("switches", "message"),
    [
        ({"points_to_win": 9}, '"Points to win" needs a whole number that is from 1 to 5.'),
        ({"turn_limit": "soon"}, '"Turn limit" needs a whole number that is from 1 to 1,000,000.'),
    ],
)
def test_a_switch_goes_by_its_title_in_the_schema(switches, message):
    with pytest.raises(rd.LoadError) as caught:
        rd.from_data(switches, rd.starboard.Rules)
    assert caught.value.details == {"field": next(iter(switches)), "message": message}


def test_a_players_name_goes_by_their_place():
    with pytest.raises(rd.InvalidInput, match=r"^The second player's name must not be blank\.$"):
        rd.starboard.new_game(["Ann", " "])


@attrs.frozen
class Sign(rd.BaseAction):
    motto: Annotated[Name, rd.Range(1, 8)]


def test_a_texts_own_limit_is_shown_and_held():
    game = tally(Sign)
    view = game.view(game.new_game(["Ann", "Bo"]), 0)
    assert rd.json_schema(Sign)["properties"]["motto"]["maxLength"] == 8
    assert game.action_from_data(view, {"type": "sign", "motto": "x" * 8}) == Sign(0, "x" * 8)
    with pytest.raises(rd.LoadError) as caught:
        game.action_from_data(view, {"type": "sign", "motto": "x" * 9})
    assert caught.value.details["message"] == '"Motto" takes at most 8 characters, and has 9.'
