"""`SearchBot` in tiny games whose best play can be seen by eye."""

from collections import Counter
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice._core.games.game import Making, faced, parts_of, words_of
from ritualdice.lab import SearchBot
from tests.lab.support import PENNIES


@attrs.frozen
class State(rd.BaseState):
    at: str


@attrs.frozen
class View(rd.BaseView):
    at: str


@attrs.frozen
class Go(rd.BaseAction):
    to: int


@attrs.frozen
class Shout(Go):
    pass


ENDS = {"won": (0,), "lost": (1,), "shared": (0, 1), "drawn": ()}
ODDS = {f"{n} in 4": ["won"] * n + ["lost"] * (4 - n) for n in (1, 2, 3)}


def maze(places, shouts=(), performed=None):
    """A game for two. A place is a list of rolls, or the awaited seat and where it may go.

    `shouts` say where the other seat may go, out of turn. Nobody sees what follows a ``?``.
    """
    places, shouts = {**ODDS, **places}, dict(shouts)

    def at(name):
        return State(("Ann", "Bo"), rd.BaseRules(), name)

    def awaiting(state):
        return places[state.at][:1] if type(places.get(state.at)) is tuple else ()

    def chance(state):
        return rd.Draw(1, len(places[state.at])) if type(places.get(state.at)) is list else None

    def options(state, seat):
        if seat in awaiting(state):
            return tuple(Go(seat, to) for to in range(1, len(places[state.at])))
        return (Shout(seat, 0),) if state.at in shouts else ()

    def perform(state, action):
        if performed is not None:
            performed[state.at] += 1
        if type(action) is Shout:
            return at(shouts[state.at]), ()
        return at(places[state.at][action.to if type(action) is Go else action.values[0]]), ()

    def view(state, seat):
        return View(seat, state.players, state.rules, awaiting(state), state.at.split("?")[0])

    parts = attrs.evolve(
        parts_of(PENNIES),
        name="maze",
        state_type=State,
        view_type=View,
        action_type=Go | Shout,
        awaiting=awaiting,
        chance=chance,
        options=options,
        refuse=lambda state, action: None,
        perform=perform,
        outcome=lambda state: rd.BaseOutcome(ENDS[state.at]) if state.at in ENDS else None,
        view=view,
        resample=lambda view, rng: at(
            rng.choice([p for p in places if p.split("?")[0] == view.at])
        ),
    )
    game = faced(parts, words_of(PENNIES), Making(maze, (), {}))
    return game, at(next(name for name in places if name.startswith("start")))


def choices(places, shouts=(), iterations=400, seeds=5, performed=None):
    """Where seat 0 goes from the start, over several seeds."""
    game, state = maze(places, shouts, performed)
    bot, view, actions = SearchBot(game, iterations), game.view(state, 0), game.options(state, 0)
    picks = [bot(view, actions, Random(seed)) for seed in range(seeds)]
    return {pick and game.perform(state, pick)[0].at for pick in picks}


def test_it_takes_the_best_odds():
    assert choices({"start": (0, "1 in 4", "3 in 4", "2 in 4", "lost")}) == {"3 in 4"}


def test_a_shared_win_is_a_win_and_a_draw_is_an_even_chance():
    assert choices({"start": (0, "3 in 4", "shared")}) == {"shared"}
    assert choices({"start": (0, "1 in 4", "drawn")}) == {"drawn"}
    assert choices({"start": (0, "3 in 4", "drawn")}) == {"3 in 4"}


def test_it_expects_the_best_reply_and_not_a_random_one():
    trap = (1, "won", "won", "won", "lost")
    assert choices({"start": (0, "trap", "1 in 4"), "trap": trap}) == {"1 in 4"}


def test_it_counts_on_its_own_later_choices():
    path = {"a": (0, "lost", "lost", "b"), "b": (0, "lost", "won", "lost")}
    assert choices({"start": (0, "a", "2 in 4"), **path}) == {"a"}


def test_it_does_not_count_on_knowing_a_secret_later():
    guess = {"toss": ["call?heads", "call?tails"]}
    guess |= {"call?heads": (0, "won", "lost"), "call?tails": (0, "lost", "won")}
    assert choices({"start": (0, "toss", "3 in 4"), **guess}) == {"3 in 4"}


def test_it_does_not_fear_that_a_secret_is_known():
    guess = {"toss": ["call?heads", "call?tails"]}
    guess |= {"call?heads": (1, "won", "lost"), "call?tails": (1, "lost", "won")}
    assert choices({"start": (0, "toss", "1 in 4"), **guess}) == {"toss"}


def test_it_weighs_every_world_that_fits_its_view():
    worlds = {"start?a": (0, "won", "3 in 4"), "start?b": (0, "lost", "3 in 4")}
    assert choices(worlds) == {"3 in 4"}


@pytest.mark.parametrize(("shout", "expected"), [("3 in 4", "3 in 4"), ("1 in 4", None)])
def test_it_speaks_out_of_turn_only_when_that_pays(shout, expected):
    assert choices({"start": (1, "2 in 4")}, {"start": shout}) == {expected}


def test_it_expects_others_to_speak_out_of_turn():
    places = {"start": (0, "open", "closed"), "open": (0, "won"), "closed": (0, "won")}
    assert choices(places, {"open": "lost"}) == {"closed"}


@pytest.mark.parametrize("loop", [["loop"], (1, "loop"), (0, "loop", "loop")])
def test_it_answers_though_the_game_may_never_end(loop):
    for other, best in [("lost", "loop"), ("won", "won")]:
        places = {"start": (0, "loop", other), "loop": loop}
        assert choices(places, iterations=6, seeds=1) == {best}


def test_it_breaks_ties_at_random_so_that_a_table_moves_on():
    assert choices({"start": (0, "won", "shared")}, iterations=4, seeds=20) == {"won", "shared"}


@pytest.mark.parametrize("width", [2, 3, 5, 9, 17, 200])
def test_it_keeps_to_its_iterations_and_uses_most_of_them(width):
    for iterations in [*range(2, 60), 500]:
        performed = Counter()
        choices({"start": (0, *["won"] * width)}, (), iterations, 1, performed)
        assert 0.6 * iterations <= performed["start"] - 1 <= iterations
