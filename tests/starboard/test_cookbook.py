from fractions import Fraction

import pytest
from starboard_high_ground import HIGH_GROUND
from starboard_most_points import MOST_POINTS
from starboard_peek import PEEKING
from starboard_roll_off import ROLL_OFF
from starboard_sanctuary import SANCTUARY
from starboard_turning_moon import TURNING_MOON

import ritualdice as rd
from ritualdice import lab, starboard, testing
from ritualdice.starboard import Move
from tests.starboard.support import board, table

RECIPES = [HIGH_GROUND, MOST_POINTS, PEEKING, ROLL_OFF, SANCTUARY, TURNING_MOON]


@pytest.mark.parametrize("recipe", RECIPES, ids=repr)
def test_each_recipe_keeps_the_laws(recipe):
    testing.check_laws(recipe, rules=starboard.Rules(turn_limit=25), examples=3, max_moves=50)


def test_a_sanctuary_protects_points_only():
    game = table("AB:fire", "B BC", game=SANCTUARY)
    assert game.listed(0) == ["roll", "move AB A", "move AB BC", "move AB EA"]
    assert game.refusal(0, "move AB B").code == "sanctuary"
    assert SANCTUARY.odds(game.view(0)) == {Move(0, "AB", "BC"): {"win": 1}}
    with pytest.raises(rd.InvalidInput, match="A rose on a point is safe"):
        starboard.attack_odds(game.view(0), Move(0, "AB", "B"), game=SANCTUARY)


def test_a_peek_is_one_seats_secret():
    game = table("AB:fire", "BC:water B D:air", "A:earth", game=PEEKING)
    assert [text for text in game.listed(0) if "peek" in text] == ["peek A", "peek BC"]
    game.play(0, "peek BC")
    assert [game.view(seat).rose_at("BC").token for seat in (0, 2, None)] == ["water", None, None]
    assert starboard.attack_odds(game.view(0), Move(0, "AB", "BC"), game=PEEKING).loss == 1


@pytest.mark.parametrize(
    ("sides", "winners", "text"),
    [
        (("AB", "B C", "D"), (1,), "The game is over, and Bo wins."),
        (("AB", "B", "D"), (1, 2), "The game is over, and Bo and Cy win."),
        (("AB", "BC", "DE"), (), "The turn limit is reached. Nobody wins."),
    ],
)
def test_the_last_words_name_those_with_the_most_points(sides, winners, text):
    game = table(*sides, game=MOST_POINTS, turn_limit=1)
    *_, ended = game.play(0, "move AB EA")
    assert ended.outcome.winners == winners
    assert MOST_POINTS.describe(ended, game.state.players) == text
    assert MOST_POINTS.summary(game.view(0)).startswith(text)


@pytest.mark.parametrize(("move", "after"), [("A AB", ("AB BC", "D")), ("BC AB", ("A BC", "D AB"))])
def test_the_high_ground_is_a_point(move, after):
    game = table("A BC", "AB D", game=HIGH_GROUND)
    game.play(0, f"move {move}")
    assert board(game) == after


def test_a_turned_moon_stays_secret():
    game = table("A:dark_moon B:air", "C:light_moon", game=TURNING_MOON)
    assert game.listed(0)[-2:] == ["turn dark_moon A", "turn light_moon A"]
    game.play(0, "turn light_moon A")
    assert (board(game)[0], game.view(1).rose_at("A").token) == ("A:light_moon B:air", None)


@pytest.mark.parametrize(("face", "left"), [(4, "D AB"), (5, "D")])
def test_a_roll_off(face, left):
    game = table("A:water", "AB:water D", game=ROLL_OFF)
    # Water beats two elements, loses to one, and ties with the fourth, which a third of rolls win.
    odds = {"win": Fraction(7, 12), "loss": Fraction(1, 4), "stalemate": Fraction(1, 6)}
    assert ROLL_OFF.odds(game.view(0)) == {Move(0, "A", "AB"): odds}
    game.play(0, "move A AB")
    game.roll(face)
    assert (board(game), game.view().awaiting) == (("A", left), (1,))


def test_the_rules_of_a_recipe_tell_of_it():
    assert "A rose on a point cannot be attacked." in SANCTUARY.rules_text()
    text = MOST_POINTS.rules_text()
    assert "whoever holds the most points of the star wins" in text
    assert "Nobody wins at the turn limit" not in text
    assert "after 60 turns" in text


def test_the_most_points_win_under_their_own_defaults_and_in_a_comparison():
    assert MOST_POINTS.new_game(["Ann", "Bo"]).rules.turn_limit == 60
    assert MOST_POINTS.recommended(5).turn_limit == 60
    arms = {"as written": starboard.Rules(), "most points": MOST_POINTS}
    measures = {"limit": lambda match: match.state.rules.turn_limit or 0}
    bots = [lab.sensible_bot(starboard.GAME)] * 2
    found = lab.compare(starboard.GAME, bots, arms, games=2, measures=measures, progress=False)
    assert [report.measures["limit"].estimate for report in found.reports.values()] == [0, 60]
