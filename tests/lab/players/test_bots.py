"""The random bot and the four sensible ones."""

from random import Random

import pytest

from ritualdice import lab, polaris, ravens, roses, starboard
from tests.lab.support import PENNIES
from tests.support import NAMES, each_game, moments


def choice(game, state, seat, seed=0):
    bot = lab.sensible_bot(game)
    return bot(game.view(state, seat), game.legal_actions(state, seat), Random(seed))


@each_game
def test_bots_give_a_legal_action_whenever_they_are_awaited(game):
    rng = Random(1)
    for state, action in moments(game):
        seat = getattr(action, "seat", 0)
        if actions := game.legal_actions(state, seat):
            for bot in lab.random_bot, lab.sensible_bot(game):
                if chosen := bot(game.view(state, seat), actions, rng):
                    assert game.check(state, chosen) is None
                else:
                    assert seat not in game.awaiting(state)


@pytest.mark.parametrize("players", [4, 40])
def test_a_random_table_speaks_out_of_turn_before_one_action_in_ten(players):
    state, rng = ravens.position(dict.fromkeys(NAMES[:players], 0), pile=9), Random(1)
    view, actions = ravens.view(state, 1), ravens.legal_actions(state, 1)
    spoke = sum(lab.random_bot(view, actions, rng) is not None for _ in range(1000 * players))
    assert 70 < spoke < 130


@pytest.mark.parametrize("game", [roses.GAME, ravens.GAME, polaris.GAME], ids=lambda g: g.name)
def test_a_large_random_table_comes_to_an_end(game):
    assert lab.simulate(game, [lab.random_bot] * 12, games=2).unfinished == 0


@pytest.mark.parametrize(("game", "seats", "games"), [(starboard.GAME, 2, 20), (roses.GAME, 4, 24)])
def test_a_sensible_bot_beats_random_play(game, seats, games):
    report = lab.simulate(
        game, [lab.sensible_bot(game), *[lab.random_bot] * (seats - 1)], games=games
    )
    assert report.wins_by_bot[0].low > 1 / seats


def test_a_game_of_ones_own_gets_the_random_bot_and_a_variant_its_games():
    assert lab.sensible_bot(PENNIES) is lab.random_bot
    assert lab.sensible_bot(roses.variant("other")) is lab.sensible_bot(roses.GAME)


def test_on_the_star_board_it_takes_a_sure_rose_and_the_fifth_point():
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "plain", "C": "plain"}})
    assert choice(starboard.GAME, state, 0) == starboard.Move(0, "A", "AB")
    assert choice(starboard.GAME, state, 1) is None
    five = dict.fromkeys(["A", "B", "C", "D", "DE"], "plain")
    state = starboard.position({"Ann": five, "Bo": {"BC": "plain"}})
    assert choice(starboard.GAME, state, 0) == starboard.Move(0, "DE", "E")


def test_a_raven_takes_a_handful_if_it_can_lead_and_otherwise_nothing():
    state = ravens.position({"Ann": 0, "Bo": 5}, pile=30)
    assert choice(ravens.GAME, state, 0) == ravens.Find(0, 10)
    state = ravens.position({"Ann": 0, "Bo": 25}, pile=30)
    assert choice(ravens.GAME, state, 0) == ravens.Rest(0)


def test_a_priestess_invokes_what_helps_her_favorite():
    mine = ["honest", "faithful", "cunning", "lustful", "eyes", "beard"]
    favorite = ["forgiving", "temperate", "vengeful", "indulgent", "eyes", "beard"]
    state = roses.position({"Ann": mine, "Bo": mine, "Cy": mine, "Di": favorite})
    assert roses.view(state, 0).favorite_seat == 3
    told = []
    while isinstance(action := choice(roses.GAME, state, 0, len(told)), roses.Invoke):
        told.append(action.trait)
        state = roses.apply(state, action)
    assert {*told} <= {"forgiving", "temperate", "cunning", "lustful", "crafty"}
    assert sum(trait in favorite for trait in told) == 4
    assert choice(roses.GAME, state, 3).trait in favorite


@pytest.mark.parametrize("seed", range(6))
def test_in_polaris_it_bids_for_the_best_chance_and_saves_a_trait_where_it_can(seed):
    knight = polaris.random_knight(Random(seed), "novice")
    seats = dict.fromkeys(NAMES[:4]) | {"Ann": knight}
    state = polaris.position(seats, scene=0, declarer=["heart", "snow_man"][seed % 2])
    while isinstance(state.phase, polaris.Bidding):
        (seat,), chances = polaris.awaiting(state), polaris.solve_bidding(state)
        action, best = choice(polaris.GAME, state, seat), (min if seat else max)(chances.values())
        assert chances[action] == best
        assert (action == polaris.Pass(seat)) == (chances[polaris.Pass(seat)] == best)
        state = polaris.apply(state, action)
