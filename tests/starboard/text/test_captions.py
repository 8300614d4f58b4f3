import pytest
from starboard_sanctuary import SANCTUARY

import ritualdice as rd
from ritualdice import starboard
from tests.starboard.support import rolled, table


def menu(game):
    entries = rd.Match.from_state(game.game, game.state).snapshot(0)["menu"]
    return {entry["verb"]: entry for entry in entries}


def titles(entry, field):
    return [choice["title"] for choice in entry["schema"]["properties"][field]["oneOf"]]


@pytest.mark.parametrize(
    ("game", "mine", "theirs", "label"),
    [
        (starboard.GAME, "A", "C", "Move"),
        (starboard.GAME, "AB", "B", "Move or attack"),
        (starboard.GAME, "A", "AB EA", "Attack"),
        (SANCTUARY, "AB", "B", "Move"),
        (SANCTUARY, "AB", "B BC", "Move or attack"),
    ],
)
def test_the_label_of_a_move_is_true_of_those_that_are_legal(game, mine, theirs, label):
    assert menu(table(mine, theirs, game=game))["move"]["label"] == label


def test_a_target_says_whom_it_attacks():
    assert titles(menu(table("A", "AB"))["move"], "target") == ["AB: attack Bo", "EA"]


def test_a_drawn_token_is_not_offered_by_name():
    game = table("A", "C", token_choice="random")
    rolled(game, 1)
    assert titles(menu(game)["hide"], "token") == ["Drawn at random"]


def test_a_token_that_is_asked_for_is_named_as_players_say_it():
    game = table("A", "C")
    rolled(game, 1)
    refusal = starboard.check(game.state, starboard.Hide(0, None, "A"))
    assert refusal.message == "Choose which token to hide: the dark moon or the light moon."
