from random import Random

import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import Choosing, Declined, DieRolled, DieTaken, Hidden, Placed, RoseChosen
from tests.starboard.support import board, rolled, table

ELEMENTS = ["hide water AB", "hide earth AB", "hide air AB"]
ROSES = ["place B", "place EA"]


@pytest.mark.parametrize("must_place", [False, True])
@pytest.mark.parametrize(
    ("face", "gives", "listed"),
    [
        (1, "moon", ["hide dark_moon AB", "hide light_moon AB"]),
        *((face, "rose", ROSES) for face in (2, 4, 6)),
        *((face, "element", ELEMENTS) for face in (3, 5)),
    ],
)
def test_what_each_face_gives(face, gives, listed, must_place):
    game = table("BC", "A:fire AB", turn=1, must_place=must_place)
    assert game.play(1, "roll") == (DieTaken(1),)
    assert (starboard.chance(game.state), game.view().awaiting) == (rd.Dice(1, 6), ())
    assert game.roll(face) == (DieRolled(1, face, gives, usable=True),)
    assert game.listed(1) == listed + ["decline"] * (not must_place)
    assert {action.seat for action in starboard.legal_actions(game.state, 1)} == {1}
    passive = (listed[:1] if gives == "rose" else listed) if must_place else ["decline"]
    stand_ins = {starboard.stand_in(game.state, 1, Random(seed)) for seed in range(20)}
    assert stand_ins == {game.action(1, text) for text in passive}
    if must_place:
        assert game.refusal(1, "decline").code == "must_place"
    else:
        assert game.play(1, "decline") == (Declined(1),)
        assert (board(game), game.state.phase) == (("BC", "A:fire AB"), Choosing(0))


@pytest.mark.parametrize(
    ("mine", "face", "gives"),
    [
        ("A", 2, "rose"),
        ("A B C D BC", 2, "rose"),
        ("A:air", 3, "element"),
        ("A:air B:fire C:water D:earth BC", 3, "element"),
        ("A:air", 1, "moon"),
        ("A:dark_moon B", 1, "moon"),
    ],
)
def test_a_roll_that_cannot_be_used_passes_the_turn(mine, face, gives):
    game = table(mine, "AB EA")
    assert rolled(game, face) == (DieRolled(0, face, gives, usable=False),)
    assert (board(game), game.state.phase) == ((mine, "AB EA"), Choosing(1))


def test_a_discarded_rose_leaves_the_supply_short():
    game = table("A B C D EA", "DE:air", destroyed="discard")
    game.play(0, "move D DE")
    game.play(1, "move DE E")
    assert rolled(game, 2)[0].usable is False


def test_a_rolled_rose_takes_the_turn():
    game = table("A", "C")
    rolled(game, 6)
    assert game.play(0, "place EA") == (Placed(0, "EA"),)
    assert (board(game), game.state.phase, game.state.turns) == (("A EA", "C"), Choosing(1), 1)


def test_only_the_owner_is_told_which_token():
    game = table("C", "A", turn=1)
    rolled(game, 5)
    assert game.play(1, "hide earth A") == (
        Hidden(1, "A", "element", "earth", audience=rd.Audience((1,))),
        Hidden(1, "A", "element", None, audience=rd.Audience((1,), excluded=True)),
    )
    assert (board(game), game.state.phase) == (("C", "A:earth"), Choosing(0))


@pytest.mark.parametrize(("face", "out_of", "token"), [(3, 3, "air"), (1, 2, "light_moon")])
def test_a_random_token_is_drawn_from_the_supply(face, out_of, token):
    game = table("A:fire B C", "D", token_choice="random")
    rolled(game, face)
    assert game.listed(0) == ["hide B", "hide C", "decline"]
    assert game.refusal(0, f"hide {token} B").code == "token_is_drawn"
    assert game.play(0, "hide B") == (RoseChosen(0, "B"),)
    assert (starboard.chance(game.state), game.view().awaiting) == (rd.Draw(1, out_of), ())
    game.roll(out_of - 1)
    assert board(game) == (f"A:fire B:{token} C", "D")


@pytest.mark.parametrize(
    ("face", "tokens"), [(3, {"water", "earth", "air"}), (1, {"dark_moon", "light_moon"})]
)
def test_a_stand_in_that_must_hide_gives_nothing_away(face, tokens):
    game, rng = table("A:fire AB", "C", must_place=True), Random(0)
    rolled(game, face)
    chosen = {starboard.stand_in(game.state, 0, rng=rng) for _ in range(40)}
    assert chosen == {starboard.Hide(0, token, "AB") for token in tokens}


def test_a_stand_in_with_dice_still_declines():
    game = table("A", "C")
    rolled(game, 3)
    assert starboard.stand_in(game.state, 0, rng=Random(0)) == starboard.Decline(0)


def test_the_owner_has_to_name_the_token():
    game = table("A:fire AB", "CD")
    rolled(game, 3)
    refusal = starboard.check(game.state, starboard.Hide(0, None, "AB"))
    assert refusal == rd.Refusal("token_needed", "Choose which token to hide: water, earth or air.")
    assert refusal.details["field"] == "token"
