"""The goal, the seats' cards, the menu and the warnings."""

from roses_pairs import PAIRS

import ritualdice as rd
from ritualdice import roses
from tests.roses.support import SHEETS, counted, played, staking, table
from tests.support import Table


def snapshot(game, seat=None):
    return rd.Match.from_state(game.game, game.state).snapshot(seat)


def tags(game):
    return [card["tags"] for card in snapshot(game)["seats"]]


def paired(game):
    return Table(PAIRS, PAIRS.adopt(game.state))


def test_the_goal_follows_the_score():
    assert snapshot(table(red_cost=3), 0)["goal"] == (
        "You win if the Lover whom you play ends with the best score. "
        "Each white Rose scores a point, and each red one costs 3 points."
    )
    assert snapshot(table())["goal"].startswith("The Lover with the best score")
    game = paired(table(whites=(4, 0, 0, 0), reds=(2, 0, 0, 0)))
    seen = snapshot(game, 0)
    assert "a point" not in seen["goal"] + seen["summary"]
    assert "4 white, 2 red, scoring 6." in seen["summary"]
    assert {"label": "score", "value": 6} in seen["seats"][0]["counts"]


def test_a_card_shows_what_its_viewer_knows():
    game = played(table(whites=(0, 4, 0, 0)), "Ann invoke lustful")
    assert snapshot(game, 0)["seats"][1] == {
        "name": "Bo",
        "tags": [],
        "counts": [
            {"label": "white", "value": 4},
            {"label": "red", "value": 1},
        ],
        "lines": ["Plays the Stranger.", "Has lustful.", "Made by Cy or Di."],
    }
    assert snapshot(game, 2)["seats"][1]["lines"] == [
        "Plays the Stranger (honest, courageous; cunning, lustful; eyes, arms).",
        "Your Favorite.",
    ]


def test_tags_follow_the_game():
    writing = played(Table.new(roses.GAME, 4), f"Bo create {SHEETS[0]}")
    assert tags(writing) == [["writing"], [], ["writing"], ["writing"]]
    game = played(table(), "Ann invoke honest", "Ann end", "Bo pass", "Cy guess Ann Bo white")
    assert tags(game) == [["teller"], ["passed"], ["guessed"], []]
    assert tags(staking()) == [["teller"], ["challenger"], ["Champion"], []]
    game = played(counted((0, 3, 0, 0), (0, 0, 1, 0)), "Bo crown Di")
    assert tags(game) == [[], ["True Lover"], ["Red Lover"], ["White Mask"]]
    game.roll(1, 1, 1, 1)
    assert snapshot(game)["seats"][2]["counts"][-1] == {"label": "score", "value": -1}
    assert tags(game) == [[], ["True Lover", "winner"], ["Red Lover"], ["White Mask"]]
