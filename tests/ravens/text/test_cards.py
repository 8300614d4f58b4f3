import pytest

import ritualdice as rd
from ritualdice import ravens

from ..support import reckoning


def totals(text, decks=1):
    state = reckoning(1, 1, 1, baubles="cards", decks=decks, roll_off=False).state
    return ravens.outcome(ravens.apply(state, ravens.GAME.parse_roll(state, text))).totals


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("4H 5S 10D", (4, 5, 10)),
        ("KH as Td", (10, 1, 10)),
        ("4♥ 4♠\ufe0f 4♢", (4, 4, 4)),
        ("4 5 10", (4, 5, 10)),
        ("A, 1, and a.", (1, 1, 1)),
        ("7 7 7S", (7, 7, 7)),
        ("ace of spades, Queen, 9 clubs", (1, 10, 9)),
    ],
)
def test_real_cards_count_what_they_show(text, expected):
    assert totals(text) == expected


def test_two_decks_hold_each_card_twice():
    assert totals("4H 4H 4", decks=2) == (4, 4, 4)
    with pytest.raises(rd.NotationError, match="The 4 of hearts is there too often for 2 decks"):
        totals("4H 4H 4H", decks=2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4H 5S", "The hoards hold 3 cards, and this is 2"),
        ("", "The hoards hold 3 cards, and this is 0"),
        ("4H 4h 5S", "The 4 of hearts is there too often for 1 deck"),
        ("4H 11 5S", "'11' is not a card"),
        ("4H 0 5S", "'0' is not a card"),
        ("4X 5S 6S", "'4x' is not a card"),
        ("4H joker 6S", "'joker' is not a card"),
    ],
)
def test_what_is_not_a_hand_is_refused(text, message):
    with pytest.raises(rd.NotationError, match=message):
        totals(text)


def test_one_deck_has_four_of_a_rank():
    state = reckoning(2, 3, baubles="cards").state
    with pytest.raises(rd.NotationError, match="The king is there too often"):
        ravens.GAME.parse_roll(state, "K K K K K")
