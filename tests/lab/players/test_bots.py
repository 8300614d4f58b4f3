"""The random bot and the four sensible ones."""

import functools
import itertools
import pickle
from random import Random
from typing import get_args

import attrs
import pytest

import ritualdice as rd
from ritualdice import lab, polaris, ravens, roses, starboard
from ritualdice.authoring import Verb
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


@pytest.mark.parametrize(
    ("game", "seats", "games"),
    [(starboard.GAME, 2, 10), (roses.GAME, 5, 12), (ravens.GAME, 4, 20), (polaris.GAME, 4, 12)],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_sensible_table_takes_nearly_every_verb_that_the_written_rules_have(game, seats, games):
    usage = lab.simulate(game, [lab.sensible_bot(game)] * seats, games=games).usage()
    exceptions = {"starboard": ("decline",), "roses": ("decline",), "ravens": ("rest",)}
    assert usage.never_taken == exceptions.get(game.name, ())


def test_sensible_knights_retire_bond_and_agree_on_effects():
    report = lab.simulate(polaris.GAME, [lab.sensible_bot(polaris.GAME)] * 4, games=5)
    actions = [action for number in range(5) for action in report.replay(number).actions]
    assert {polaris.Retire, polaris.Bond} <= set(map(type, actions))
    assert any(type(action) is polaris.Settle and action.effects for action in actions)


def test_on_the_star_board_it_declines_only_a_token_that_is_worse_than_none():
    cursed = starboard.Rules().attack_table
    for moon, other in itertools.product(["dark_moon", "light_moon"], get_args(starboard.Fighter)):
        cursed = cursed.with_result(moon, other, "loss").with_result(other, moon, "win")
    for rules, verb in (
        (starboard.Rules(), "Hide"),
        (starboard.Rules(attack_table=cursed), "Decline"),
    ):
        state = starboard.position({"Ann": {"A": "plain"}, "Bo": {"C": "plain"}}, rules=rules)
        state = starboard.apply(starboard.apply(state, starboard.Roll(0)), rd.Rolled([1]))
        assert type(choice(starboard.GAME, state, 0)).__name__ == verb


@pytest.mark.parametrize(
    ("game", "switches"),
    [
        (starboard.GAME, {"roses_each": 2, "points_to_win": 2, "winner_keeps_token": True}),
        (starboard.GAME, {"token_choice": "random", "must_place": True, "turn_limit": 60}),
        (roses.GAME, {"virtues_each": 3, "inconsistencies_each": 1, "red_cost": 2, "moon": "high"}),
        (roses.GAME, {"trait_once": True, "forfeit": "five", "invocations_per_tale": 2}),
        (ravens.GAME, {"will_needs_fenrir": False, "will_giver": "anyone", "another_round": "any"}),
        (ravens.GAME, {"roll_off": True, "fixed_pile": 7, "must_take": True}),
        (polaris.GAME, {"seating": "gm", "sides": 12, "nemesis": True, "scene_limit": 3}),
        (polaris.GAME, {"scene_order": "rotation"}),
    ],
)
def test_bots_finish_their_games_under_other_switches(game, switches):
    bots = [*[lab.sensible_bot(game)] * 3, lab.random_bot]
    assert lab.simulate(game, bots, rules=game.rules_type(**switches), games=2).unfinished == 0


@each_game
def test_a_bot_makes_the_same_choices_when_no_view_is_built_for_it(game):
    bots = {"a": lab.sensible_bot(game), "b": lab.random_bot}
    bots |= {"c": bots["a"], "d": bots["b"]}
    wrapped = {name: functools.partial(bot) for name, bot in bots.items()}
    quick, slow = (lab.simulate(game, each, games=1, max_actions=150) for each in (bots, wrapped))
    assert quick.replay(0) == slow.replay(0)


def test_a_sensible_bot_is_itself_again_after_a_pickle():
    bot = lab.sensible_bot(roses.GAME)
    assert (pickle.loads(pickle.dumps(bot)), repr(bot)) == (bot, "<bot sensible_roses>")


def challenged(whites, makers, **switches):
    """Ann has invoked a trait that only Bo's Lover has, and Bo has challenged her."""
    usual = ["honest", "faithful", "cunning", "crafty", "eyes", "hair"]
    lovers = dict.fromkeys(NAMES[:4], usual) | {NAMES[1]: ["lustful", *usual[:3], *usual[4:]]}
    state = roses.position(lovers, makers=makers, whites=whites, rules=roses.Rules(**switches))
    return roses.apply(
        roses.apply(state, roses.Invoke(0, "lustful")), roses.Challenge(1, "lustful")
    )


def test_a_teller_recants_for_her_favorite_and_insists_against_his_rival():
    assert choice(roses.GAME, challenged([0, 6, 6, 0], [1, 0, 3, 2]), 0) == roses.Recant(0)
    assert choice(roses.GAME, challenged([0, 6, 6, 0], [1, 2, 0, 3]), 0) == roses.Insist(0)


@pytest.mark.parametrize(
    ("forfeit", "whites", "answer"),
    [("staked", 2, roses.Accept), ("five", 2, roses.Decline), ("five", 6, roses.Accept)],
)
def test_a_champion_accepts_unless_the_forfeit_makes_it_a_bad_risk(forfeit, whites, answer):
    state = challenged([0, 6, whites, 0], [1, 2, 3, 0], forfeit=forfeit)
    state = roses.apply(roses.apply(state, roses.Insist(0)), roses.Choose(0, 2))
    assert choice(roses.GAME, state, 2) == answer(2)


def test_a_sensible_bot_refuses_another_game():
    with pytest.raises(lab.BotError, match="sensible_ravens plays only its own game"):
        lab.simulate(starboard.GAME, [lab.sensible_bot(ravens.GAME)] * 2, games=1)
    with pytest.raises(rd.InvalidInput, match="must be given a view"):
        lab.random_bot(starboard.new_game(NAMES[:2]), (), Random(1))


@attrs.frozen
class Caw(rd.BaseAction):
    pass


@attrs.frozen
class NoisyView(ravens.View):
    noise: int = 0


@pytest.mark.parametrize("in_turn", [True, False])
def test_it_sometimes_tries_a_variants_new_verb(in_turn):
    caw = Verb(Caw, during=ravens.Giving, perform=lambda state, *_: (state, ()), in_turn=in_turn)
    game = ravens.GAME.variant("caws", verbs=[caw], view_type=NoisyView)
    assert lab.sensible_bot(game) is lab.sensible_bot(ravens.GAME)
    report = lab.simulate(game, [lab.sensible_bot(game)] * 3, games=20)
    usage = report.usage()
    assert report.unfinished == 0
    assert 10 < usage["caw"].taken < usage["give"].taken + usage["pass"].taken
    view = game.view(game.adopt(ravens.position({"Ann": 0, "Bo": 0}, pile=3)), 0)
    assert lab.sensible_bot(game)(view, (Caw(0),), Random(1)) == Caw(0)


def test_a_random_polaris_table_plays_on_to_its_scene_limit():
    for switches in {}, {"seating": "gm", "scene_order": "rotation"}:
        rules = polaris.Rules(scene_limit=20, **switches)
        measures = {"end": lambda match: match.outcome.reason}
        report = lab.simulate(
            polaris.GAME, [lab.random_bot] * 4, rules=rules, games=4, measures=measures
        )
        assert report.tallies["end"] == {"scene_limit": 4}


def test_it_goes_for_as_many_points_as_the_switch_asks():
    sides = {"Ann": {"A": "plain", "CD": "plain"}, "Bo": {"E": "plain"}}
    state = starboard.position(sides, rules=starboard.Rules(points_to_win=2))
    for seed in range(5):
        assert starboard.outcome(starboard.apply(state, choice(starboard.GAME, state, 0, seed)))


@pytest.mark.parametrize("caller_may_win", [True, False])
def test_a_raven_in_the_middle_calls_fenrir_only_if_the_will_can_make_it_win(caller_may_win):
    rules = ravens.Rules(caller_may_win=caller_may_win)
    state = ravens.position({"Ann": 9, "Bo": 5, "Cy": 1}, pile=1, rules=rules)
    for action in ravens.Geri(0), ravens.Find(0, 1):
        state = ravens.apply(state, action)
    callers = {
        seat
        for seat, seed in itertools.product(range(3), range(60))
        if choice(ravens.GAME, state, seat, seed) == ravens.Fenrir(seat)
    }
    assert callers == ({1} if caller_may_win else set())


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
    assert choice(ravens.GAME, state, 0) == ravens.Find(0, 0)


def test_a_priestess_invokes_what_helps_her_favorite():
    mine = ["honest", "faithful", "cunning", "lustful", "eyes", "beard"]
    favorite = ["forgiving", "temperate", "vengeful", "indulgent", "eyes", "beard"]
    lovers = {"Ann": mine, "Bo": mine, "Cy": mine, "Di": favorite}
    state = roses.position(lovers, rules=roses.Rules(trait_once=False))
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
    for _ in range(2):  # After its first bid, each side also minds what it exhausts.
        (seat,), chances = polaris.awaiting(state), polaris.solve_bidding(state)
        action, best = choice(polaris.GAME, state, seat), (min if seat else max)(chances.values())
        assert chances[action] == best
        assert (action == polaris.Pass(seat)) == (chances[polaris.Pass(seat)] == best)
        state = polaris.apply(state, action)


@pytest.mark.parametrize("turns", [0, 500])
def test_on_the_star_board_it_never_attacks_one_plain_rose_with_another(turns):
    state = starboard.position({"Ann": {"A": "plain"}, "Bo": {"AB": "plain", "EA": "plain"}})
    state = attrs.evolve(state, turns=turns)
    assert {choice(starboard.GAME, state, 0, seed) for seed in range(20)} == {starboard.Roll(0)}
