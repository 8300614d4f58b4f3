import itertools
from random import Random

import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import (
    Choosing,
    Rose,
)
from tests.starboard.support import table


def test_a_view_names_only_its_own_tokens():
    game = table("C:fire AB:dark_moon", "B:water D", turn=1)
    view = game.view(0)
    assert view.roses == (
        Rose("B", 1, "element", None),
        Rose("C", 0, "element", "fire"),
        Rose("D", 1, None, None),
        Rose("AB", 0, "moon", "dark_moon"),
    )
    assert view.supplies == (starboard.Supply(3, 3, 0, ()), starboard.Supply(3, 3, 1, ()))
    assert (view.seat, view.awaiting, view.phase, view.turns) == (0, (1,), Choosing(1), 0)
    assert (view.rose_at("D"), view.rose_at("A")) == (view.roses[2], None)
    assert [rose.token for rose in game.view(None).roses] == [None] * 4


def test_resample_reaches_every_fitting_state_and_no_other():
    game = table("E:air A", "B:water C:fire D:dark_moon EA:earth", destroyed="discard")
    game.play(0, "move A EA")
    view, rng = game.view(0), Random(0)
    states = {starboard.resample(view, rng) for _ in range(150)}
    assert {starboard.view(state, 0) for state in states} == {view}
    elements = itertools.permutations(["water", "fire", "air"], 2)
    expected = {(*pair, moon) for pair in elements for moon in ("dark_moon", "light_moon")}
    assert {state.tokens[1:4] for state in states} == expected


def test_a_space_is_looked_up_however_it_is_written():
    view = starboard.view(starboard.position({"Ann": {"AB": "plain"}, "Bo": {"C": "plain"}}), None)
    assert (view.rose_at("ab").owner, view.rose_at("a"), view.awaiting) == (0, None, (0,))
    assert (view.fighters("ab"), view.fighters("A")) == (("plain",), ())
    with pytest.raises(rd.InvalidInput, match=r"^space cannot be 'F'"):
        view.rose_at("F")


def test_no_turn_has_been_played_in_a_new_game():
    assert starboard.view(starboard.new_game(["Ann", "Bo"]), None).turns == 0
