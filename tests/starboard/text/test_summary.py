import pytest

from ritualdice import starboard
from tests.starboard.support import rolled, table


def test_summary():
    switches = {"destroyed": "discard", "turn_limit": 9, "points_to_win": 4}
    game = table("A:fire AB", "", "EA:water D:dark_moon BC:air CD:earth", **switches)
    game.play(0, "move AB EA")
    assert starboard.summary(game.view(0)).splitlines() == [
        "Turn 2 of 9: Cy to play.",
        "             A:0f",
        "              / \\",
        "             /   \\",
        "            /     \\",
        "E--------EA:2-----AB----------B",
        "    '-.   /         \\   .-'",
        "        DE         BC:2?",
        "        /  '-.   .-'  \\",
        "       /     CD:2?     \\",
        "      /  .-'       '-.  \\",
        "   D:2*                  C",
        "0 Ann: A (fire)",
        "  Supply: 3 roses, 3 elements, 1 moon",
        "  Gone: rose",
        "1 Bo is out.",
        "2 Cy: D (a moon), BC (an element),",
        "  CD (an element), EA",
        "  Supply: 1 rose, 1 element, 0 moons",
        "  Gone: water",
        "It takes 4 points to win.",
    ]


@pytest.mark.parametrize(
    ("face", "switches", "prompt"),
    [
        (2, {}, "You rolled a rose. Place it next to one of yours, or decline."),
        (1, {"must_place": True}, "You rolled a moon. Choose one to hide under a bare rose."),
        (
            3,
            {"token_choice": "random"},
            "You rolled an element. Name a bare rose to hide it under, or decline.",
        ),
    ],
)
def test_prompts(face, switches, prompt):
    game = table("A", "C", **switches)
    assert starboard.prompt(game.view(0)) == "Roll the die, or move a rose one step."
    rolled(game, face)
    assert starboard.prompt(game.view(0)) == prompt
    assert starboard.prompt(game.view(1)) == "Waiting for Ann."


def test_a_full_board_fits_a_phone():
    game = table(
        "A:fire EA:water AB:earth E:air DE:light_moon", "BC:water B:dark_moon D:fire CD:air C:earth"
    )
    assert max(map(len, starboard.summary(game.view(0)).splitlines())) <= 38


def test_an_ending_whose_winners_do_not_fit_its_reason_gives_no_reason():
    ended = starboard.Ended(starboard.Outcome((1,), "turn_limit"))
    assert starboard.describe(ended, ["Ann", "Bo"]) == "The game is over, and Bo wins."
