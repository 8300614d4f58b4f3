"""Numbers from other programs, very long fractions, and marks as `help` shows them."""

import copy
import inspect
import pickle
import pydoc
from fractions import Fraction

import numpy as np
import pytest

import ritualdice as rd
from ritualdice import ravens, roses, starboard
from ritualdice._core.basics.english import ordinal
from ritualdice._core.basics.odds import ratio
from ritualdice._core.shapes.checks import as_int
from ritualdice.authoring import Added


def test_numpys_integers_become_int():
    rules = starboard.Rules(turn_limit=np.int64(30))
    from_data = rd.from_data({"turn_limit": np.uint8(30)}, starboard.Rules)
    match = rd.Match.start(starboard.GAME, ["Ann", "Bo"], seed=np.int32(30))
    values = (rules.turn_limit, from_data.turn_limit, match.seed, as_int(np.int8(30)))
    assert [(type(value), value) for value in values] == [(int, 30)] * 4


@pytest.mark.parametrize("value", [True, np.True_, np.float64(3), np.array([3])], ids=repr)
def test_nothing_else_does(value):
    with pytest.raises(rd.InvalidInput, match="whole number"):
        starboard.Rules(turn_limit=value)
    with pytest.raises(rd.InvalidInput, match="whole number"):
        rd.Match.start(starboard.GAME, ["Ann", "Bo"], seed=value)


def test_in_an_action_the_refusal_says_to_use_int():
    state = ravens.GAME.new_game(["Ann", "Bo"])
    for action in (ravens.Lay(0, np.int64(3)), ravens.Lay(np.int64(0), 3)):
        assert "Use int()" in ravens.GAME.check(state, action).message
    assert "int()" not in ravens.GAME.check(state, ravens.Lay(0, True)).message


def test_a_long_fraction_prints_and_is_still_a_fraction():
    value, digits = ratio(-3, 10**5000), "1" + "0" * 5000
    assert (str(value), f"{value}", repr(value)) == (
        f"-3/{digits}",
        f"-3/{digits}",
        f"Fraction(-3, {digits})",
    )
    assert {value} == {Fraction(-3, 10**5000)}
    assert pickle.loads(pickle.dumps(value)) == copy.deepcopy(value) == value
    assert rd.from_data(rd.to_data(value), Fraction) == value
    assert type(ratio(2, 4)) is Fraction
    with pytest.raises(rd.LoadError, match="more than 20,000 digits"):
        rd.from_data("1/" + "7" * 20_001, Fraction)
    with pytest.raises(rd.InvalidInput, match="more than 20,000 digits"):
        rd.to_data(Fraction(1, 10**20_000))


def test_the_largest_odds_print_and_come_back():
    for odds in (
        ravens.ragnarok_odds([200] * 50, ravens.Rules(roll_off=False))[0],
        roses.duel_odds(600, 599),
    ):
        assert len(repr(odds)) > 2000
        assert rd.from_data(rd.to_data(odds), type(odds)) == odds


def test_marks_and_signatures_are_brief():
    marks = (rd.Range(0), rd.Range(1, 8), Added(2), Added(1, older="x"))
    assert repr(marks) == "(Range(0), Range(1, 8), Added(2), Added(1, older='x'))"
    for cls in (starboard.Move, roses.View):
        signature = str(inspect.signature(cls))
        assert signature.startswith("(seat: Seat")
        assert len(signature) < 700
        assert "Annotated[int" not in pydoc.render_doc(cls.__init__)
    assert inspect.signature(starboard.Move).parameters["seat"].annotation == rd.Seat
    assert not hasattr(starboard.Roll(0), "__signature__")


@pytest.mark.parametrize(
    ("counts", "text"),
    [
        (range(3, 4), "3"),
        (range(3, 7), "3 to 6"),
        (range(4, 9, 2), "4, 6 or 8"),
        (range(6, 51, 2), "6, 8 and so on up to 50"),
    ],
)
def test_a_table_of_the_wrong_size_is_told_the_right_ones(counts, text):
    with pytest.raises(rd.InvalidInput, match=f"takes {text} players, not 2"):
        ravens.GAME.variant("sized", player_counts=counts).new_game(["Ann", "Bo"])


@pytest.mark.parametrize(
    ("number", "word"), [(1, "first"), (9, "ninth"), (11, "11th"), (22, "22nd"), (113, "113th")]
)
def test_ordinals(number, word):
    assert ordinal(number) == word
