import pytest

from ritualdice import starboard
from ritualdice.starboard import Choosing, Ended, Moved, Outcome
from tests.starboard.support import board, rolled, table


def test_a_turn_is_a_roll_or_a_step():
    game = table("A:fire AB", "EA")
    assert game.listed(0) == ["roll", "move A EA", "move AB B", "move AB BC", "move AB EA"]
    assert game.play(0, "move AB B") == (Moved(0, "AB", "B"),)
    assert (board(game), game.state.phase, game.state.turns) == (("A:fire B", "EA"), Choosing(1), 1)
    game.play(1, "move EA E")
    game.play(0, "move A EA")
    assert board(game) == ("B EA:fire", "E")


FIELD_AT_FAULT = {
    ("move", "not_your_rose"): "source",
    ("move", "not_adjacent"): "target",
    ("move", "own_rose"): "target",
    ("place", "not_beside_your_rose"): "space",
    ("place", "occupied"): "space",
    ("hide", "not_your_rose"): "space",
    ("hide", "rose_not_bare"): "space",
    ("hide", "not_in_supply"): "token",
    ("hide", "wrong_kind"): "token",
}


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
        (3, "hide air A", "rose_not_bare", "on A already has"),
        (3, "hide fire AB", "not_in_supply", "one fire token"),
        (
            3,
            "hide dark_moon AB",
            "wrong_kind",
            "element, so you cannot hide the dark moon",
        ),
        (1, "hide air AB", "wrong_kind", "rolled a moon, so you cannot hide air"),
    ],
)
def test_refusals(face, text, code, detail):
    game = table("A:fire AB", "CD")
    if face:
        rolled(game, face)
    refusal = game.refusal(0, text)
    assert refusal.code == code
    assert detail in refusal.message
    assert refusal.details.get("field") == FIELD_AT_FAULT.get((text.split()[0], code))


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


def test_the_limit_counts_turns_not_actions():
    game = table("A", "C", turn_limit=2)
    rolled(game, 2)
    game.play(0, "decline")
    assert starboard.outcome(game.state) is None
    game.play(1, "move C CD")
    assert starboard.outcome(game.state) == Outcome((), "turn_limit")
