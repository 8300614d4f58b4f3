import pytest
from starboard_high_ground import HIGH_GROUND
from starboard_roll_off import ROLL_OFF

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import Move
from tests.starboard.support import rolled, table

OUT = " If you lose this rose, which is your last, you are out."


def menu(game):
    entries = rd.Match.from_state(game.game, game.state).snapshot(0)["menu"]
    return {entry["verb"]: entry for entry in entries}


def titles(entry, field):
    return [choice["title"] for choice in entry["schema"]["properties"][field]["oneOf"]]


def test_a_rolled_rose_is_to_be_placed():
    game = table("A", "C")
    assert (
        starboard.prompt(game.view(0)) == "Roll the die for a new piece, or move a rose one step."
    )
    rolled(game, 2)
    assert starboard.prompt(game.view(0)).endswith("Place it next to one of yours, or decline.")
    assert starboard.prompt(game.view(1)) == "Waiting for Ann."


def test_a_player_who_hides_a_token_is_told_what_each_spare_one_beats():
    game = table("A:fire B AB:air", "C")
    rolled(game, 3)
    assert starboard.prompt(game.view(0)).splitlines() == [
        "You rolled an element. Hide one under a bare rose, or decline. It lasts for one fight.",
        "By the attack table:",
        "Water, attacking, beats earth and fire.",
        "Earth, attacking, beats water and air.",
    ]


def test_what_a_token_beats_follows_the_switches():
    cells = starboard.Rules().attack_table.with_result("light_moon", "air", "loss")
    game = table(
        "A",
        "C",
        attack_table=cells,
        token_choice="random",
        must_place=True,
        winner_keeps_token=True,
    )
    rolled(game, 1)
    assert starboard.prompt(game.view(0)).splitlines() == [
        "You rolled a moon. Hide one, drawn at random, under a bare rose.",
        "By the attack table:",
        "The dark moon, attacking, beats nothing. No attacker can take its space.",
        "The light moon, attacking, beats a plain rose, water, earth and fire.",
    ]
    assert titles(menu(game)["hide"], "token") == ["Drawn at random"]


def test_a_player_who_is_out_is_told():
    game = table("A", "", "C")
    told = "You have lost your last rose, and are out. Waiting for Ann."
    assert [starboard.prompt(game.view(seat)) for seat in (1, None)] == [told, "Waiting for Ann."]


def test_an_attack_is_called_an_attack():
    game = table("A", "AB")
    assert (menu(game)["move"]["label"], menu(table("A", "C"))["move"]["label"]) == (
        "Move or attack",
        "Move",
    )
    assert titles(menu(game)["move"], "target") == ["AB: attack Bo", "EA"]
    assert starboard.prompt(game.view(0)).splitlines()[0].endswith(", or attack.")


@pytest.mark.parametrize(
    ("mine", "theirs", "warning"),
    [
        ("A", "AB", "This attack cannot win. It is a stalemate every time."),
        ("A B", "AB:air", "This attack cannot win. It loses your rose every time."),
        ("A:dark_moon", "AB", "This attack cannot win. It loses your rose every time." + OUT),
        (
            "A:light_moon",
            "AB:dark_moon",
            "This attack cannot win. It is a stalemate 1 time in 2 and destroys both roses "
            "1 time in 2." + OUT,
        ),
        ("A:air", "AB:air", "This attack wins 3 times in 4 and loses your rose 1 time in 4." + OUT),
        ("A:air B", "AB:air", None),
        ("A:air", "AB", None),
        ("A", "C", None),
    ],
)
def test_a_warning_is_for_an_attack_that_cannot_win_or_stakes_a_last_rose(mine, theirs, warning):
    view = table(mine, theirs).view(0)
    assert starboard.GAME.warning(view, Move(0, "A", "AB", words="Have at you!")) == warning
    assert starboard.GAME.warning(view, starboard.Roll(0)) is None


@pytest.mark.parametrize("game", [HIGH_GROUND, ROLL_OFF], ids=repr)
def test_an_attack_that_can_win_under_a_house_rule_has_no_warning(game):
    assert game.warning(table("A", "AB", game=game).view(0), Move(0, "A", "AB")) is None


def test_a_variant_may_give_odds_of_results_of_its_own():
    move = Move(0, "A", "AB")
    game = starboard.variant("captures", odds=lambda game, view: {move: {"capture": 1}})
    view = table("A", "AB", game=game).view(0)
    assert game.prompt(view).endswith("An attack from A to AB ends in capture every time.")
    assert game.warning(view, move) is None
