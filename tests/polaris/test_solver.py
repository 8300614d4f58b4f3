import functools
from fractions import Fraction
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import polaris
from ritualdice.polaris import Bid, Bidding, Cancel, Object, Pass, _solver, solve_bidding

from .support import HEART, NOVICE, SNOW, SWORD, VETERAN, bidding, filled, playing, with_marked


def moves(state):
    (seat,) = polaris.awaiting(state)
    return [a for a in polaris.legal_actions(state, seat) if not isinstance(a, Object)]


def brute_force(state):
    """Every line of play through the game itself, down to the dice."""

    @functools.cache
    def worth(state):
        if not isinstance(state.phase, Bidding):
            return polaris.view(state, None).odds.win
        best = max if state.phase.side == "heart" else min
        return best(worth(polaris.apply(state, action)) for action in moves(state))

    return {action: worth(polaris.apply(state, action)) for action in moves(state)}


def small_conflict(seed, size):
    """A drawn line with a few traits left for each side, some way into its bidding."""
    rng = Random(seed)
    ice, light = rng.randint(2, 6), rng.randint(2, 6)
    way = -1 if ice + light <= 8 else 2
    gaps = {rng.choice(["snow", "glacier"]): ice + way, rng.choice(["star", "dawn"]): light + way}
    knight = with_marked(filled(ice=ice, light=light, **gaps), "Lamp", pending=True)
    names = [trait.name for trait in knight.traits if not trait.pending]
    left = rng.sample(names, size)
    spent = [tuple(n for n in names if n not in left or rng.random() < 0.25) for _ in "ab"]
    state = bidding(knight, rng.choice(["heart", "snow_man"])).exhaust(*spent).state
    conflict = attrs.evolve(state.phase.conflict, new_moon=rng.choice([None, *polaris.Side]))
    state = attrs.evolve(state, phase=attrs.evolve(state.phase, conflict=conflict))
    return polaris.apply(state, rng.choice(moves(state))) if seed % 2 else state


@pytest.mark.parametrize("seed", range(24))
def test_it_agrees_with_brute_force_on_small_sheets(seed):
    state = small_conflict(seed, 3 + (seed % 4 == 0))
    assert solve_bidding(state) == brute_force(state)


def plain_minimax(state):
    """The final value of an opening, from the rules alone. It is quick enough for larger sheets."""
    knight, used, phase = state.knights[HEART], state.exhausted[HEART], state.phase
    of = {trait.name: trait.attribute for trait in knight.traits if not trait.pending}

    @functools.cache
    def value(left, attribute, bidder, side, passed):
        other = "snow_man" if side == "heart" else "heart"
        if passed:
            ends = [polaris.final_value(knight.attributes, attribute, bidder)]
        else:
            ends = [value(left, attribute, bidder, other, True)]
        for name in left.difference(getattr(used, side)):
            if of[name] != attribute:
                end = value(left - {name}, of[name], side, other, False)
                if side == "heart" and name not in used.snow_man:
                    end = min(end, value(left - {name}, attribute, bidder, side, False))
                ends.append(end)
        return max(ends) if side == "heart" else min(ends)

    return value(frozenset(of), phase.conflict.base, None, phase.side, False)


@pytest.mark.parametrize("seed", range(0, 120, 2))
def test_it_agrees_with_a_plain_minimax_on_seven_traits(seed):
    state = small_conflict(seed, 7)
    best = (max if state.phase.side == "heart" else min)(solve_bidding(state).values())
    assert best == polaris.win_odds(plain_minimax(state), state.phase.conflict.support)


def test_a_cancel_makes_a_shared_trait_worthless():
    others = tuple(trait.name for trait in NOVICE.traits if trait.name != SWORD)
    table = bidding().exhaust(others, others)
    assert solve_bidding(table.state) == {Pass(1): Fraction(1, 2), Bid(1, SWORD): Fraction(1, 2)}
    table.play(HEART, "bid sword")
    assert solve_bidding(table.state) == {Pass(SNOW): 1, Cancel(SNOW, SWORD): Fraction(1, 2)}


def test_a_fresh_sheet_is_solved_from_a_view():
    table = bidding(VETERAN)
    state = polaris.resample(table.view(HEART), Random(0))
    assert state == table.state
    assert list(solve_bidding(state)) == moves(state)


def test_there_must_be_bidding():
    with pytest.raises(rd.InvalidInput, match="the phase is Playing"):
        solve_bidding(playing().state)


def test_what_the_solver_remembers_is_bounded_and_changes_no_answer(monkeypatch):
    states = [small_conflict(seed, 7) for seed in range(10)]
    answers = [solve_bidding(state) for state in states]
    assert _solver._KNOWN
    monkeypatch.setattr(_solver, "_MOST_KNOWN", 0)
    for state, answer in zip(states, answers, strict=True):
        assert (solve_bidding(state), _solver._KNOWN) == (answer, {})
