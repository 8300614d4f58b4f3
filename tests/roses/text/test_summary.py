import attrs

from ritualdice import roses
from tests.roses.support import (
    counted,
    played,
    table,
)
from tests.support import NAMES


def lines(game, seat=None):
    return roses.summary(game.view(seat)).splitlines()


def prompts(game, *seats):
    """The first line of each prompt."""
    return [roses.prompt(game.view(seat)).splitlines()[0] for seat in seats]


def test_the_table_as_a_seat_sees_it():
    game = played(
        table(5, trait_once=False), "Ann invoke lustful", "Ann invoke crafty", "Ann invoke lustful"
    )
    played(game, "Bo guess Ann Ed white", "Ed guess Bo Bo red")
    game.state = attrs.evolve(game.state, priestesses=("Ythaday", *NAMES[1:5]), white_mask=3)
    assert lines(game, 3) == [
        "Tale 1 of 5: Ann is the teller.",
        "Invoked: lustful (twice) and crafty.",
        "The Moon is low. The Wells hold 45 white and 17 red.",
        "Di wears the White Mask.",
        "Ann (the Priestess Ythaday) plays the Stranger: 0 white, 3 red. "
        "Has lustful and crafty. Made by Bo.",
        "Bo plays the Stranger: 5 white, 2 red. Has lustful. Lacks crafty. Made by Cy. "
        "Guessed rightly that Ed plays Ann's Favorite.",
        "Cy plays the Stranger (honest, forgiving; cunning, vengeful; smile, voice): "
        "0 white, 0 red. Your Favorite.",
        "Di plays the Stranger (forgiving, temperate; lustful, indulgent; eyes, hair): "
        "0 white, 2 red. Made by Ed.",
        "Ed plays the Stranger: 0 white, 1 red. Has crafty. Lacks lustful. Made by Ann. "
        "Guessed wrongly that Bo plays Bo's own Favorite.",
    ]
    assert lines(table())[-1] == "Di plays the Stranger: 0 white, 0 red."
    assert lines(table(), 0)[-2].endswith("Made by Cy or Di.")


def test_each_step_of_the_ending():
    game = counted((2, 2, 0, 0), (0, 0, 1, 1))
    assert lines(game)[0] == "Ann and Bo are to roll for the White Rose."
    game.roll(1, 2)
    assert lines(game)[0] == "Bo is the True Lover. Cy and Di are to roll for the Red Rose."
    game.roll(2, 1)
    assert lines(game)[0].endswith("is to crown a Priestess. Cy is the Red Lover.")
    assert prompts(game, 1)[0].startswith("You are the True Lover. Crown")
    game.play(1, "crown Di")
    assert lines(game)[0] == "Bo (white) and Cy (red) are to roll for the Moon."
    game.roll(1, 1, 3)
    assert lines(game)[:3] == [
        "Bo wins by a roll of the dice, after tying with Ann.",
        "The True Lover is Cy's Favorite, played by Bo. "
        "The Red Lover is Di's Favorite, played by Cy.",
        "Di takes the White Mask, and the Moon is high.",
    ]
    assert "2 white, 0 red, scoring 2." in lines(game)[4]
    assert roses.prompt(game.view(0)).split() == " ".join(lines(game)[:3]).split()
