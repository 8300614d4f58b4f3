from random import Random

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import Choosing, Placed
from tests.starboard.support import board
from tests.support import Table


def test_each_player_opens_with_one_rose_anywhere():
    game = Table.new(starboard.GAME, 3)
    assert game.listed(0) == [f"place {space}" for space in starboard.SPACES]
    assert game.listed(1) == []
    assert game.play(0, "place CD") == (Placed(0, "CD"),)
    assert game.refusal(1, "place CD") == rd.Refusal(
        "occupied", "A rose is placed on an empty space, and CD is taken."
    )
    assert (
        game.refusal(1, "decline").message
        == "This is no time for 'decline': you have a rose to place."
    )
    assert game.refusal(2, "place A").message == "It is not Cy's turn: the game is waiting on Bo."
    game.play(1, "place A")
    game.play(2, "place E")
    assert (board(game), game.state.phase, game.state.turns) == (("CD", "A", "E"), Choosing(0), 0)


def test_a_stand_in_opens_on_the_first_empty_space_and_then_rolls():
    game = Table.new(starboard.GAME, 2)
    for seat in (0, 1):
        game.step(starboard.stand_in(game.state, seat, Random(0)))
    assert board(game) == ("A", "B")
    assert starboard.stand_in(game.state, 0, Random(0)) == starboard.Roll(0)
