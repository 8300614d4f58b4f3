import re

from hypothesis import given

from ritualdice import starboard
from tests.starboard.drawn import setups
from tests.starboard.support import table
from tests.support import Table


def test_summary():
    switches = {"destroyed": "discard", "turn_limit": 9, "points_to_win": 4}
    game = table("A:fire AB", "", "EA:water D:dark_moon BC:air CD:earth", **switches)
    game.play(0, "move AB EA")
    assert starboard.summary(game.view(0)).splitlines() == [
        "Turn 2 of 9: Cy to play.",
        "             A:1f",
        "              / \\",
        "             /   \\",
        "            /     \\",
        "E--------EA:3-----AB----------B",
        "    '-.   /         \\   .-'",
        "        DE         BC:3?",
        "        /  '-.   .-'  \\",
        "       /     CD:3?     \\",
        "      /  .-'       '-.  \\",
        "   D:3*                  C",
        "1. Ann: A (fire)",
        "  Supply: 3 roses, 3 elements, 1 moon",
        "  Gone: rose",
        "2. Bo is out.",
        "3. Cy: D (a moon), BC (an element),",
        "  CD (an element), EA",
        "  Supply: 1 rose, 1 element, 0 moons",
        "  Gone: water",
    ]


@given(setups())
def test_without_its_picture_the_summary_says_where_every_piece_is(setup):
    text = starboard.summary(setup.start().view(setup.turn), picture=False)
    assert not {*text} & {*"/\\-'"}
    sides = re.split(r"\n\d\. ", text)[1:]
    for seat, side in enumerate(sides):
        told = dict(re.findall(r"\b([A-E]{1,2})\b(?: \((.*?)\))?", side))
        assert told.keys() == setup.roses(seat).keys()
        for space, fighter in setup.roses(seat).items():
            unseen = "a moon" if "moon" in fighter else "an element"
            under = fighter.replace("_", " ") if seat == setup.turn else unseen
            assert told[space].removeprefix("the ") == ("" if fighter == "plain" else under)
    assert len(sides) == setup.players


def test_a_player_who_has_not_yet_placed_a_rose_is_not_out():
    game = Table.new(starboard.GAME, 2, points_to_win=1)
    assert starboard.prompt(game.view(1)) == "Waiting for Ann."
    game.play(0, "place A")
    assert "2. Bo: no rose yet" in starboard.summary(game.view(1))


def test_a_full_board_fits_a_phone():
    game = table(
        "A:fire EA:water AB:earth E:air DE:light_moon", "BC:water B:dark_moon D:fire CD:air C:earth"
    )
    assert max(map(len, starboard.summary(game.view(0)).splitlines())) <= 38


def test_an_ending_whose_winners_do_not_fit_its_reason_gives_no_reason():
    ended = starboard.Ended(starboard.Outcome((1,), "turn_limit"))
    assert starboard.describe(ended, ["Ann", "Bo"]) == "The game is over, and Bo wins."
