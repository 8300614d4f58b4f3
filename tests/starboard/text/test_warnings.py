import pytest
from starboard_high_ground import HIGH_GROUND
from starboard_most_points import MOST_POINTS
from starboard_roll_off import ROLL_OFF
from starboard_turning_moon import TURNING_MOON

from ritualdice import starboard
from ritualdice.starboard import Move
from tests.starboard.support import rolled, table

OUT = " If you lose this rose, which is your last, you are out."


@pytest.mark.parametrize(
    ("mine", "theirs", "warning"),
    [
        ("A", "AB", "This attack cannot win. It is a stalemate every time."),
        ("A B", "AB:air", "This attack cannot win. It loses your rose every time."),
        ("A:dark_moon", "AB", "This attack cannot win. It loses your rose every time." + OUT),
        (
            "A:light_moon",
            "AB:dark_moon",
            "This attack cannot win. It is a stalemate 1 time in 2 and destroys both roses "
            "1 time in 2." + OUT,
        ),
        ("A:air", "AB:air", "This attack wins 3 times in 4 and loses your rose 1 time in 4." + OUT),
        ("A:air B", "AB:air", None),
        ("A:air", "AB", None),
        ("A", "C", None),
    ],
)
def test_a_warning_is_for_an_attack_that_cannot_win_or_stakes_a_last_rose(mine, theirs, warning):
    view = table(mine, theirs).view(0)
    assert starboard.GAME.warning(view, Move(0, "A", "AB", words="Have at you!")) == warning
    assert starboard.GAME.warning(view, starboard.Roll(0)) is None


@pytest.mark.parametrize("game", [HIGH_GROUND, ROLL_OFF], ids=repr)
def test_an_attack_that_can_win_under_a_house_rule_has_no_warning(game):
    assert game.warning(table("A", "AB", game=game).view(0), Move(0, "A", "AB")) is None


def test_a_variant_may_give_odds_of_results_of_its_own():
    move = Move(0, "A", "AB")
    game = starboard.variant("captures", odds=lambda game, view: {move: {"capture": 1}})
    view = table("A", "AB", game=game).view(0)
    assert game.prompt(view).endswith("An attack from A to AB ends in capture every time.")
    assert game.warning(view, move) is None


@pytest.mark.parametrize(
    ("sides", "is_hopeless"),
    [
        (("A:light_moon C", "AB:dark_moon"), False),
        (("A:dark_moon C", "AB:light_moon"), False),
        (("A:light_moon C", "AB:dark_moon D"), True),
        (("A:light_moon C", "AB:dark_moon", "D"), True),
    ],
)
def test_an_attack_that_wins_the_game_by_destroying_both_roses_is_not_hopeless(sides, is_hopeless):
    game, move = table(*sides), Move(0, "A", "AB")
    warning = starboard.GAME.warning(game.view(0), move)
    game.step(move)
    if is_hopeless:
        assert warning.startswith("This attack cannot win.")
        assert starboard.outcome(game.state) is None
    else:
        assert (warning, starboard.outcome(game.state).winners) == (None, (0,))


def test_nor_is_a_stalemate_that_wins_the_game_under_a_house_rule():
    view = table("A", "AB", game=MOST_POINTS, turn_limit=1).view(0)
    assert MOST_POINTS.warning(view, Move(0, "A", "AB")) is None


@pytest.mark.parametrize(
    ("face", "line", "tells"),
    [
        (3, "hide fire A: Here is my FIRE!", True),
        (3, "hide air A: thin air", True),
        (1, "hide dark moon A: the black moon rises", True),
        (1, "hide light moon A: light_moon", True),
        (3, "hide fire A: just some water", False),
        (3, "hide air A: a fair rose", False),
        (1, "hide dark moon A: the moon rises", False),
        (3, "hide fire A", False),
    ],
)
def test_words_that_name_the_hidden_token_are_questioned(face, line, tells):
    game = table("A", "C")
    rolled(game, face)
    told = "Everyone hears your words, and they give away the token that you are hiding."
    assert starboard.GAME.warning(game.view(0), game.action(0, line)) == (told if tells else None)


def test_so_are_words_that_name_the_side_of_a_turned_moon():
    game = table("A:dark_moon", "AB", game=TURNING_MOON)
    lines = "turn light moon A: let there be light", "turn dark moon A: let there be light"
    telling, bluff = (TURNING_MOON.warning(game.view(0), game.action(0, line)) for line in lines)
    assert ("give away" in telling, bluff) == (True, None)
    assert "cannot win" in TURNING_MOON.warning(game.view(0), Move(0, "A", "AB"))
