"""An answer that cannot be read gets a sentence for the player, and the field to show it at."""

import pickle

import pytest

import ritualdice as rd
from tests.core.data.test_data import BUY
from tests.core.notation.tables import tables
from tests.core.shop import SHOP

HARP = {"name": "Harp", "category": "blessing"}
LOVER = {"type": "create", "traits": []}


def enlist(**changes):
    sheet = {"name": "Vega", "attributes": {"ice": 1, "light": 1}, "chosen": [HARP]}
    return "resting", {"type": "enlist", "knight": sheet | changes}, "knight"


@pytest.mark.parametrize(
    ("table", "answer", "field", "message"),
    [
        (*enlist(chosen=[HARP, "Musician", {"category": "office"}]),
         "Give the third trait a name."),
        (*enlist(chosen=[HARP] * 9 + [HARP | {"name": " "}]), "Give each trait a name."),
        (*enlist(name=""), "Give the knight a name."),
        (*enlist(name="x" * 101), "Keep the knight's name to 100 characters."),
        (*enlist(attributes={"ice": 9, "light": 1}),
         "Give a whole number for the ice: from 1 to 8."),
        (*enlist(chosen=[HARP, HARP]),
         "Two traits are called 'Harp', and the names on a sheet must differ."),
        (*enlist(frost_maiden="no"), "Answer yes or no for the frost maiden."),
        ("writing", LOVER | {"lover": ""}, "lover", "Give the lover a name."),
        ("writing", LOVER | {"lover": "a\nb"}, "lover",
         "Write the lover in plain text, on one line."),
        ("writing", {"type": "create"}, "traits", '"His traits" needs an answer.'),
        ("resting", {"type": "enlist", "knight": ""}, "knight", '"Your knight" needs an answer.'),
        ("resting", {"type": "retire", "end": "x"}, "end",
         "Choose the end from those that are offered."),
        ("writing", LOVER | {"traits": ["a"] * 999}, "traits",
         "Give at most 36 entries for the traits."),
        ("seeing", {"type": "speak", "moon": "full_moon", "statement": ""}, "statement",
         "Do not leave the statement blank."),
        ("seeing", {"type": "speak", "moon": None, "statement": "a"}, "moon",
         '"As which Moon?" needs an answer.'),
        ("prose", {"type": "find", "count": "2"}, "count", "Give a whole number for the count."),
        ("prose", {"type": "find", "count": 1, "facts": [["lord", ""]]}, "facts",
         "Do not leave the second part of the first of the facts blank."),
        ("giving", {"type": "give", "count": 1}, "receiver", '"To whom?" needs an answer.'),
        ("giving", {"type": "give", "count": 1, "receiver": "x"}, "receiver",
         "Choose a player for the receiver."),
        ("giving", {"type": "fly"}, "type", "Choose the answer from those that are offered."),
        ("giving", {"type": "pass", "x": 1}, None,
         "There is more in the answer than was asked for."),
    ],
    ids=range(21),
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
        "message": "Fill in the ware, as the form asks.",
    }


def test_a_damaged_save_has_details_too():
    with pytest.raises(rd.LoadError) as caught:
        rd.load_match(SHOP, '{"format": 0}')
    assert caught.value.details == {"field": "format", "message": "There is no format 0."}
