import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import (
    Choosing,
    Declined,
    DieRolled,
    DieTaken,
    Ended,
    Hidden,
    Moved,
    Outcome,
    Placed,
    RoseChosen,
)
from tests.support import Table

from .support import board, rolled, table


def test_the_star_has_fifteen_edges_and_no_point_touches_another():
    edges = {frozenset((a, b)) for a in starboard.SPACES for b in starboard.neighbours(a)}
    assert len(edges) == 15
    assert not [edge for edge in edges if edge <= set(starboard.POINTS)]
    assert starboard.neighbours("cd") == ("C", "D", "BC", "DE")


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


def test_a_turn_is_a_roll_or_a_step():
    game = table("A:fire AB", "EA")
    assert game.listed(0) == ["roll", "move A EA", "move AB B", "move AB BC", "move AB EA"]
    assert game.play(0, "move AB B") == (Moved(0, "AB", "B"),)
    assert (board(game), game.state.phase, game.state.turns) == (("A:fire B", "EA"), Choosing(1), 1)
    game.play(1, "move EA E")
    game.play(0, "move A EA")
    assert board(game) == ("B EA:fire", "E")


@pytest.mark.parametrize(
    ("face", "text", "code", "detail"),
    [
        (None, "move CD C", "not_your_rose", "on CD"),
        (None, "move A B", "not_adjacent", "A is not next to B"),
        (None, "move A AB", "own_rose", "on AB"),
        (None, "place EA", "wrong_phase", "'place': a turn is a roll or a move"),
        (None, "decline", "wrong_phase", "'decline'"),
        (2, "place C", "not_beside_your_rose", "next to C"),
        (2, "place AB", "occupied", "AB is taken"),
        (2, "hide air AB", "wrong_phase", "a rose to place"),
        (3, "place EA", "wrong_phase", "'place': you rolled an element"),
        (3, "hide air CD", "not_your_rose", "on CD"),
        (3, "hide air A", "rose_not_bare", "on A has"),
        (3, "hide AB", "token_needed", "water, earth or air."),
        (3, "hide fire AB", "not_in_supply", "one fire token"),
        (3, "hide dark_moon AB", "wrong_kind", "gave an element, and the dark moon is"),
        (1, "hide air AB", "wrong_kind", "gave a moon, and air is"),
    ],
)
def test_refusals(face, text, code, detail):
    game = table("A:fire AB", "CD")
    if face:
        rolled(game, face)
    refusal = game.refusal(0, text)
    assert refusal.code == code
    assert detail in refusal.message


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
    assert starboard.stand_in(game.state, 1) == game.action(
        1, listed[0] if must_place else "decline"
    )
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


def test_a_designer_changes_the_die():
    game = table("A", "C", die_faces=["rose", "moon"])
    game.play(0, "roll")
    assert starboard.chance(game.state) == rd.Dice(1, 2)
    assert game.roll(2) == (DieRolled(0, 2, "moon", usable=True),)


@pytest.mark.parametrize(
    ("sides", "text", "limit", "outcome"),
    [
        (("CD", "A:air B C D EA"), "move EA E", None, Outcome((1,), "five_points")),
        (("CD", "A B C D EA"), "move EA E", 1, Outcome((1,), "five_points")),
        (("E CD", "A B C D EA:air"), "move EA E", None, Outcome((1,), "five_points")),
        (("E", "EA:air"), "move EA E", None, Outcome((1,), "last_roses")),
        (("E:air", "EA"), "move EA E", None, Outcome((0,), "last_roses")),
        (("E:dark_moon", "EA:light_moon"), "move EA E", None, Outcome((), "no_roses")),
        (("E:dark_moon", "EA:light_moon", "C"), "move EA E", None, Outcome((2,), "last_roses")),
        (("C", "EA"), "move EA E", 1, Outcome((), "turn_limit")),
    ],
)
def test_endings(sides, text, limit, outcome):
    game = table(*sides, turn=1, turn_limit=limit)
    assert starboard.outcome(game.state) is None
    events = game.play(1, text)
    assert (events[-1], starboard.outcome(game.state)) == (Ended(outcome), outcome)
    assert (game.view().awaiting, game.listed(0), game.state.turns) == ((), [], 1)
    assert game.refusal(0, "roll").code == "game_over"


def test_a_rose_cannot_be_placed_from_point_to_point():
    game = table("A B C D", "CD")
    rolled(game, 2)
    assert game.refusal(0, "place E").code == "not_beside_your_rose"


def test_the_limit_counts_turns_not_actions():
    game = table("A", "C", turn_limit=2)
    rolled(game, 2)
    game.play(0, "decline")
    assert starboard.outcome(game.state) is None
    game.play(1, "move C CD")
    assert starboard.outcome(game.state) == Outcome((), "turn_limit")


def test_a_stand_in_opens_on_the_first_empty_space_and_then_rolls():
    game = Table.new(starboard.GAME, 2)
    for seat in (0, 1):
        game.step(starboard.stand_in(game.state, seat))
    assert board(game) == ("A", "B")
    assert starboard.stand_in(game.state, 0) == starboard.Roll(0)
