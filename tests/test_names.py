"""Names as people bring them, in every game."""

import unicodedata
from random import Random
from xml.etree import ElementTree

import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.testing._playout import play_on
from tests.support import each_game

TABLES = [
    [
        "\u674e\u660e",
        "\u0645\u0631\u064a\u0645",
        "\u0905\u0928\u0941",
        "\U0001f469\u200d\U0001f680",
    ],
    ["Ann Lee", "Ann", "Lee", " Ann-Lee "],
    ['"Bo"', "O'Brien", "Dr: No", "a=b, (c)\\"],
    ["#1", "0", "pass", "none"],
    ["white", "</text><script>alert(1)</script>", "&amp; ]]>", "{0} %s"],
]


@each_game
@pytest.mark.parametrize("players", TABLES, ids=range(len(TABLES)))
def test_names_survive_notation_and_json(game, players):
    match = play_on(rd.Match.start(game, players, seed=1), Random(len(players[0])), 80)
    state = match.at(0).state
    for action in match.actions:
        if not isinstance(action, rd.Rolled):
            view = game.view(state, action.seat)
            for listed in (action, *game.legal_actions(state, action.seat)[-4:]):
                assert game.parse_action(view, game.format_action(view, listed)) == listed
        state = game.apply(state, action)
    assert rd.load_match(game, rd.dump_match(match)).players == tuple(players)
    story = "".join(game.describe(event, players) for event in match.events(None))
    assert all(name in story + game.summary(match.view(None)) for name in players)


@pytest.mark.parametrize("players", TABLES, ids=range(len(TABLES)))
def test_names_stay_text_in_the_picture(players):
    root = ElementTree.fromstring(
        starboard.board_svg(starboard.view(starboard.new_game(players), None))
    )
    texts = {element.text or "" for element in root.iter()}
    for name in players[1:]:  # A name too long for the legend is cut there, and whole in the text.
        assert name in texts or any(f"{name[:n]}\u2026" in texts for n in range(12, len(name)))
        assert any(name in text for text in texts)
    assert not [element for element in root.iter() if "script" in element.tag]


@each_game
@pytest.mark.parametrize(
    "pair",
    [
        ("Ann", "aNN"),
        ("Zo\u00eb", unicodedata.normalize("NFD", "ZO\u00cb")),
        ("Stra\u00dfe", "STRASSE"),
        ("Ann", "\uff21nn"),
        ("Ann Lee", " Ann\u00a0 Lee"),
        ("Ann", "A\u200bnn"),
    ],
    ids=range(6),
)
def test_names_that_differ_only_in_form_are_duplicates(game, pair):
    with pytest.raises(rd.InvalidInput, match="Two players are called"):
        game.new_game([*pair, "Cy", "Di"])


def test_a_host_makes_names_distinct():
    wanted = ["Ann", "ann", "Ann 2", "\u200b", "B\no", "x" * 200, "X" * 200]
    assert rd.distinct_names(wanted) == (
        "Ann",
        "ann 2",
        "Ann 2 2",
        "Player",
        "B o",
        "x" * 100,
        "X" * 90 + " 2",
    )
    for wrong in ("Ann", None, [3]):
        with pytest.raises(rd.InvalidInput):
            rd.distinct_names(wrong)


def test_words_cannot_pass_for_the_games_own_lines_or_drive_a_terminal():
    state = starboard.new_game(["Ann", "Bo"])
    (event,) = starboard.step(state, starboard.Place(0, "A", words="\x1b[2J\nBo wins."))[1]
    assert starboard.describe(event, state.players) == "Ann places a rose on A."
    assert starboard.narrate(event, state.players).splitlines()[1:] == [
        "  | \ufffd[2J",
        "  | Bo wins.",
    ]


@pytest.mark.parametrize(
    "mark",
    "\u034f\u061c\u115f\u17b4\u180e\u200c\u200d\u206a\u2800\u3164\ufe00\uffa0\U000e0041",
    ids=ascii,
)
def test_an_invisible_mark_neither_tells_names_apart_nor_makes_one(mark):
    twin = f"A{mark}nn"
    assert rd.distinct_names(["Ann", twin, mark * 2]) == ("Ann", f"{twin} 2", "Player")
    assert starboard.new_game(["Ann", twin]).players == ("Ann", twin)


def test_joiners_that_show_still_tell_names_apart():
    def flag(region):
        return "\U0001f3f4" + "".join(chr(0xE0000 + ord(c)) for c in region) + "\U000e007f"

    joined = [
        "\U0001f469\u200d\U0001f680",
        "\u0645\u06cc\u200c\u0631\u0648\u0645",
        "\u0915\u094d\u200d\u0937",
    ]
    apart = [name.replace("\u200d", "").replace("\u200c", "") for name in joined]
    names = (*joined, *apart, flag("gbeng"), flag("gbsct"))
    assert rd.distinct_names(names) == names
