"""The stock bots under a variant that changes who wins."""

import pickle
from random import Random
from statistics import median_low

import pytest

import ritualdice as rd
from ritualdice import lab, polaris, ravens, roses, starboard
from tests.lab.support import words


def others_win(state, outcome):
    return [seat for seat in range(len(state.players)) if seat not in outcome.winners]


def fewest_whites(state, outcome):
    return [seat for seat, whites in enumerate(state.whites) if whites == min(state.whites)]


def middle(state, outcome):
    wanted = median_low(total for total in outcome.totals if total is not None)
    return [seat for seat, total in enumerate(outcome.totals) if total == wanted]


MIDDLE = ravens.GAME.variant("middle", winners=middle)
MISERE = starboard.GAME.variant("misere", winners=others_win)
MODEST = roses.GAME.variant("modest", winners=fewest_whites)


@pytest.mark.parametrize(("game", "seats", "games"), [(MIDDLE, 3, 16), (MODEST, 4, 5)])
def test_the_sensible_bot_beats_random_bots_at_the_new_goal(game, seats, games):
    bots = [lab.sensible_bot(game), *[lab.random_bot] * (seats - 1)]
    own, *others = lab.simulate(game, bots, games=games).wins_by_bot
    assert own.count > max(other.count for other in others)


@pytest.mark.parametrize("kind", [lab.sensible_bot, lab.strong_bot])
def test_a_bot_serves_the_goal_of_the_game_that_is_played_even_inside_another_bot(kind):
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "plain"}})
    usual, capture = kind(starboard.GAME), starboard.Move(0, "A", "AB")
    for bot in usual, kind(MISERE.variant("on top")), lambda *arguments: usual(*arguments):
        for game, captures in (starboard.GAME, True), (MISERE, False):
            match = rd.Match.from_state(game, state, seed=1)
            assert (lab.bot_action(match, {0: bot}, Random(1)) == capture) == captures
    bot = pickle.loads(pickle.dumps(kind(MISERE)))
    assert bot(MISERE.view(state, 0), MISERE.legal_actions(state, 0), Random(1)) != capture


def test_a_search_does_not_count_roses_for_a_goal_that_is_not_about_them():
    """To take a rose ends nothing here, and is a step toward losing."""
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "plain", "D": "plain"}})
    view, capture = MISERE.view(state, 0), starboard.Move(0, "A", "AB")
    actions = (
        capture,
        next(
            a for a in MISERE.legal_actions(state, 0) if type(a) is starboard.Move and a != capture
        ),
    )
    for game, captures in (starboard.GAME, True), (MISERE, False):
        assert (lab.SearchBot(game, 100)(view, actions, Random(1)) == capture) == captures


@pytest.mark.parametrize("seats", [2, 12])
def test_a_choice_imagines_few_steps_however_far_off_the_end_is(seats):
    steps = []

    def perform(state, action):
        steps.append(action)
        return ravens.GAME.perform(state, action)

    game = ravens.GAME.variant("counted", perform=perform, winners=others_win)
    match, rng = rd.Match.start(game, [f"P{seat}" for seat in range(seats)], seed=1), Random(1)
    bots, most = dict.fromkeys(range(seats), lab.sensible_bot(game)), 0
    for _ in range(5):
        steps.clear()
        match = match.play(lab.bot_action(match, bots, rng))
        most = max(most, len(steps))
    assert 500 < most < 12_000


def test_a_table_of_searchers_finishes_though_somebody_is_always_losing():
    bots = [lab.sensible_bot(MIDDLE)] * 3
    assert not lab.simulate(MIDDLE, bots, games=2, max_actions=1500).unfinished


def test_a_comparison_says_where_the_bots_search():
    arms, bots = {"old": ravens.GAME, "new": MIDDLE}, [lab.sensible_bot(ravens.GAME)] * 2
    told = "the lab's bots search here, since the variant changes who wins"
    assert told in words(lab.compare(ravens.GAME, bots, arms, games=1, max_actions=3))
    assert told not in words(lab.compare(ravens.GAME, [lab.random_bot] * 2, arms, games=1))


def test_results_warn_if_polaris_is_given_winners():
    def ending(winners):
        def outcome(state):
            return rd.BaseOutcome(winners) if state.scenes == 1 else None

        return polaris.GAME.variant("short", outcome=outcome)

    bot, warning = lab.sensible_bot(ending((0,))), "plays it as a game that nobody wins"
    assert warning in words(lab.simulate(ending((0,)), [bot] * 4, games=1))
    assert warning in words(lab.sweep(ending((0,)), bot, {}, players=4, games=1))
    arms = {"a": ending(()), "b": ending((0,))}
    assert "the game of 'b' has winners" in words(
        lab.compare(polaris.GAME, [bot] * 4, arms, games=1)
    )
    assert warning not in words(lab.simulate(ending(()), [bot] * 4, games=1))
