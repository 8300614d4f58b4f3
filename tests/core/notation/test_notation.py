from fractions import Fraction

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import ritualdice as rd
from ritualdice import starboard
from tests.core.shop import SHOP, Buy, Haggle, Label, OrderGoods, Size, Ware

VIEW = SHOP.view(SHOP.new_game(["Ann", "Bo Peep"]), 0)
BOOT = Ware("boot")
WRITTEN = [
    ('buy "Bo Peep" "Old Boot"', Buy(0, 1, BOOT)),
    ("buy Ann (hat) -2 wrapped=yes note=none", Buy(0, 0, Ware("hat"), -2, wrapped=True, note=None)),
    (
        'buy Ann (hat very_large tags=(a "b c"))',
        Buy(0, 0, Ware("hat", Size.VERY_LARGE, tags=("a", "b c"))),
    ),
    ('buy Ann (a) note="Thanks"', Buy(0, 0, Ware("a"), note="Thanks")),
    (
        'buy Ann (a) note="none": Well: (yes)',
        Buy(0, 0, Ware("a"), note="none", words="Well: (yes)"),
    ),
    ('buy Ann "old"', Buy(0, 0, Ware("age"))),
    ("order", OrderGoods(0, None, None, ())),
    ("order Ann", OrderGoods(0, None, 0, ())),
    ("order small none (a) (b)", OrderGoods(0, Size.SMALL, None, (Ware("a"), Ware("b")))),
    ("label top place=(1 2) shelf=oak", Label(0, "top", (("shelf", "oak"),), place=(1, 2))),
    (
        'label low "Place"=here: "Hm," he said',
        Label(0, "low", (("Place", "here"),), words='"Hm," he said'),
    ),
    ('label low: " spaced "', Label(0, "low", words=" spaced ")),
]


@pytest.mark.parametrize(("text", "action"), WRITTEN)
def test_both_ways(text, action):
    assert SHOP.format_action(VIEW, action) == text
    assert SHOP.parse_action(VIEW, text) == action


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("\ufeff  BUY  #1 ,old   boot\r\n", Buy(0, 1, BOOT)),
        ("I will take 'bo peep' old-boot +3", Buy(0, 1, BOOT, 3)),
        ("buy \u201cBo Peep\u201d oldboot Note = THANKS", Buy(0, 1, BOOT, note="thanks")),
        ("buy count=2 ware=(a tags=b) ann:", Buy(0, 0, Ware("a", tags=("b",)), 2)),
        ("order Very Large", OrderGoods(0, Size.VERY_LARGE, None, ())),
        ("label top owner=O'Brien", Label(0, "top", (("owner", "O'Brien"),))),
    ],
)
def test_as_people_type(text, action):
    assert SHOP.parse_action(VIEW, text) == action


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "starts with a verb. You have no move to make now.$"),
        ("bye Ann", r"Did you mean 'buy SELLER WARE \[COUNT\] \[wrapped=...\] \[note=...\]'"),
        ("buy", "The seller is missing. The form is: buy SELLER"),
        ("buy Anne (a)", "No player is called 'Anne'. Did you mean 'Ann'"),
        ("buy #2 (a)", "#0 to #1, not #2"),
        ('buy "#1" (a)', "No player is called '#1'"),
        ("buy (Ann) (a)", "What is in brackets cannot be the seller"),
        (
            "buy Ann bot",
            r"your own as \(NAME \[SIZE\] \[tags=...\]\). Did you mean 'Old Boot'",
        ),
        ("buy Ann (a) many", "The count is a whole number, not 'many'"),
        ("buy Ann (a) " + "9" * 5000, "at most 100 digits"),
        ("buy Ann (a) 1 please", "'please' is one too many"),
        ("buy Ann (a) wraped=yes", "Did you mean 'wrapped'"),
        ("buy Ann (a) wrapped=maybe", "Choose from yes and no"),
        ("buy Ann (a) note=a note=b", "The note is given twice"),
        ("buy Ann (a) note=", "'note' needs a value"),
        ("buy Ann (a) = 3", "needs a key"),
        ("buy Ann (a", "not closed"),
        ("buy Ann a)", "not opened"),
        ('buy "Ann', "quote is not closed"),
        ('buy Ann ("")', "must not be blank"),
        ("order (a) (b) (c) (d)", "cannot be the size"),
        ("order small Ann (a) (b) (c) (d)", "from 0 to 3 items, not 4"),
        ("label top place=(1 2 3)", "must have 2 items"),
        ("label high", r"The form is: label SHELF \[place=...\] \[key=value ...\]"),
        ("label top: " + "x" * 10_001, "10,001 characters, and the limit is 10,000"),
        ("label top: \ud800", "surrogate"),
        ("label " + "(" * 100_000, "32 levels"),
        ("label " + "a " * 100_000, "10,000 arguments"),
        (" " * 1_000_001, "the limit is 1,000,000"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_text_that_is_not_understood(text, message):
    with pytest.raises(rd.NotationError, match=message):
        SHOP.parse_action(VIEW, text)


def test_a_spectator_cannot_act():
    with pytest.raises(rd.NotationError, match="spectator"):
        SHOP.parse_action(SHOP.view(SHOP.new_game(["Ann", "Bo"]), None), "order")


@pytest.mark.parametrize(
    ("action", "message"),
    [
        (rd.Rolled((1,)), "no such action"),
        (Buy(0, 2, BOOT), "Buy.seller must be a seat"),
        (OrderGoods(0, "small", None, ()), "must be Size.SMALL, not the text 'small'"),
        (Haggle(0, Fraction(1, 2)), "no form for a value of type Fraction"),
    ],
)
def test_what_cannot_be_written(action, message):
    with pytest.raises(rd.InvalidInput, match=message):
        SHOP.format_action(VIEW, action)


NO_CONTROLS = st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=8)
SIGNS = (
    st.text(" \n\t\"'\\\u201c\u201d\u2019\uff1a\ufeff():=,.!?\u2018#a1", max_size=8) | NO_CONTROLS
)


@settings(max_examples=300)
@given(SIGNS, SIGNS, SIGNS)
@example("small", '" "', "none")
def test_any_name_and_any_words_come_back(name, words, note):
    players = rd.distinct_names([name, "Bo"])
    view = SHOP.view(SHOP.new_game(players), 1)
    for action in (
        Buy(1, 0, Ware(players[0], tags=(note,)), note=note, words=words),
        OrderGoods(1, None, 0, (), words=words),
        Label(1, "top", ((players[0], players[0]),)),
    ):
        assert SHOP.parse_action(view, SHOP.format_action(view, action)) == action


def test_two_spaces_are_not_read_as_a_crossing():
    view = starboard.view(starboard.new_game(["Ann", "Bo"]), 0)
    assert starboard.parse_action(view, "move a b") == starboard.Move(0, "A", "B")


def test_menus_narrow_one_field_at_a_time():
    state = starboard.position({"Ann": {"A": "plain", "B": "plain"}, "Bo": {"C": "plain"}})
    actions, view = starboard.legal_actions(state, 0), starboard.view(state, 0)
    menus = [
        rd.choices(actions),
        rd.choices(actions, verb="move"),
        rd.choices(actions, verb="move", source="B"),
        rd.choices(actions, source="B", target="BC"),
    ]
    assert [(menu.field, starboard.format_choices(view, menu)) for menu in menus] == [
        ("verb", ("roll", "move")),
        ("source", ("A", "B")),
        ("target", ("AB", "BC")),
        (None, ()),
    ]
    assert rd.choices(menus[0].groups[1]) == menus[1]
    assert menus[3].actions == (starboard.Move(0, "B", "BC"),)
    assert rd.choices(actions, source="C").actions == rd.choices([], source="C").actions == ()
    with pytest.raises(rd.InvalidInput, match="Did you mean 'source'"):
        rd.choices(actions, sorce="A")


def test_menu_labels_name_players_and_spell_out_lists():
    orders = [
        OrderGoods(0, None, 1, ()),
        OrderGoods(0, None, 0, ()),
        OrderGoods(0, None, 0, (BOOT,)),
    ]
    assert SHOP.format_choices(VIEW, rd.choices(orders)) == ('"Bo Peep"', "Ann")
    assert SHOP.format_choices(VIEW, rd.choices(orders, payer=0)) == ("none", "(boot)")
    assert starboard.GAME.forms["hide"] == "hide [TOKEN] SPACE"
