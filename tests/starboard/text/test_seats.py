import ritualdice as rd
from ritualdice import starboard
from tests.starboard.support import table


def test_a_card_shows_the_points_and_the_supply_or_that_its_player_is_out():
    game = table("A:fire B EA", "", "E:air", destroyed="discard")
    game.play(0, "move EA E")
    ann, bo, cy = rd.Match.from_state(starboard.GAME, game.state).snapshot(None)["seats"]
    assert ann["counts"] == [{"label": "points held", "value": 2}]
    assert ann["lines"] == [
        "Roses: A (an element), B",
        "Supply: 2 roses, 3 elements, 1 moon",
        "Gone: rose",
    ]
    assert (ann["tags"], bo["tags"], cy["counts"][0]["value"]) == ([], ["out"], 1)
