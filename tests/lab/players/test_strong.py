"""The strong bots, and the tool that trains one of them."""

import pickle
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import lab, polaris, ravens, roses, starboard
from ritualdice.authoring import Asks, Verb
from ritualdice.lab._players.games import starboard_weights
from ritualdice.starboard import Move
from tests.lab.support import PENNIES
from tools import train_starboard

STAR = starboard.GAME
USUAL = ["honest", "faithful", "cunning", "lustful", "eyes", "beard"]
OTHER = ["forgiving", "temperate", "vengeful", "indulgent", "eyes", "beard"]


def choices(game, state, seat=0, kind=lab.strong_bot):
    view, actions = game.view(state, seat), game.legal_actions(state, seat)
    return {kind(game)(view, actions, Random(seed)) for seed in range(8)}


@pytest.mark.parametrize("game", [ravens.GAME, polaris.GAME, PENNIES], ids=lambda game: game.name)
def test_other_games_are_sent_to_the_search_bot(game):
    with pytest.raises(rd.InvalidInput, match=f"no strong bot for {game.name}.*SearchBot"):
        lab.strong_bot(game)


def test_a_variant_has_its_games_bot_and_a_pickle_gives_it_back():
    bot = lab.strong_bot(roses.variant("other"))
    assert pickle.loads(pickle.dumps(bot)) is bot is lab.strong_bot(roses.GAME)
    assert bot is not lab.sensible_bot(roses.GAME)


@pytest.mark.parametrize(("game", "seats", "games"), [(STAR, 2, 12), (roses.GAME, 4, 24)])
def test_it_beats_the_sensible_bot(game, seats, games):
    bots = [lab.strong_bot(game), *[lab.sensible_bot(game)] * (seats - 1)]
    report = lab.simulate(game, bots, rules=game.recommended(seats), games=games)
    assert report.wins_by_bot[0].low > 1 / seats


@pytest.mark.parametrize(
    ("game", "seats", "switches"),
    [
        (STAR, 5, {"token_choice": "random", "must_place": True, "destroyed": "discard"}),
        (STAR, 2, {"roses_each": 10, "die_faces": ("rose", "rose", "element")}),
        (STAR, 3, {"roses_each": 2, "points_to_win": 2, "winner_keeps_token": True}),
        (STAR, 4, {"roses_each": 1, "points_to_win": 1}),
        (roses.GAME, 4, {"virtues_each": 3, "red_cost": 0, "moon": "high", "guess_known": True}),
        (roses.GAME, 5, {"white_per_player": 1, "red_per_player": 1, "whites_to_challenge": 0}),
        (roses.GAME, 4, {"invocations_per_tale": 1, "tales_each": 2, "forfeit": "five"}),
    ],
)
def test_a_table_of_them_plays_legally_to_the_end(game, seats, switches):
    rules = game.rules_type(**switches, **({"turn_limit": 60} if game is STAR else {}))
    assert lab.simulate(game, [lab.strong_bot(game)] * seats, rules=rules, games=2).unfinished == 0


@pytest.mark.parametrize("goal", [3, 5])
def test_it_takes_the_last_point_that_it_needs(goal):
    mine = dict.fromkeys([*"ABCD"[: goal - 1], "DE"], "plain")
    rules = starboard.Rules(points_to_win=goal)
    state = starboard.position({"Ann": mine, "Bo": {"BC": "plain"}}, rules=rules)
    for move in choices(STAR, state):
        assert starboard.outcome(starboard.apply(state, move)).winners == (0,)
    assert choices(STAR, state, seat=1) == {None}


def test_it_reads_the_attack_table_in_force():
    sides, attack = {"Ann": {"A": "fire"}, "Bo": {"AB": "plain"}}, Move(0, "A", "AB")
    assert choices(STAR, starboard.position(sides)) == {attack}
    table = starboard.Rules().attack_table.with_result("fire", "plain", "loss")
    state = starboard.position(sides, rules=starboard.Rules(attack_table=table))
    assert attack not in choices(STAR, state)


def test_a_secret_does_not_change_its_choice():
    def against(secret):
        sides = {"Ann": {"A": "fire", "B": "plain"}, "Bo": {"AB": secret, "D": "plain"}}
        return choices(STAR, starboard.position(sides))

    assert against("water") == against("earth")


def test_the_tool_is_seeded_and_writes_what_the_bot_reads():
    assert sum(map(len, starboard_weights.WEIGHTS)) <= 2000
    row = train_starboard.learn([], games=2)
    assert row == train_starboard.learn([], games=2)
    assert any(row)
    exec(train_starboard.source([row]), written := {})
    assert written["WEIGHTS"] == [row]
    with open(starboard_weights.__file__) as shipped:
        assert train_starboard.source(starboard_weights.WEIGHTS) == shipped.read()


def tale(game, state, kind):
    """What Ann invokes before she ends her tale."""
    told = []
    while not isinstance(action := min(choices(game, state, 0, kind), key=repr), roses.End):
        told += [action.trait] * isinstance(action, roses.Invoke)
        state = game.apply(state, action)
    return told


def test_it_tells_for_the_lover_that_it_plays():
    lovers = {"Ann": USUAL, "Bo": OTHER, "Cy": OTHER, "Di": OTHER}
    state = roses.position(lovers, rules=roses.GAME.recommended(4))
    told = tale(roses.GAME, state, lab.strong_bot)
    assert set(told) == {"honest", "faithful", "vengeful", "indulgent"} | {*told} & {"crafty"}


@pytest.mark.parametrize(("traits", "favorite"), [(OTHER[:2], 2), (USUAL[:2], None)])
def test_it_guesses_the_lover_whom_a_tale_suits_unless_he_is_the_tellers_own(traits, favorite):
    third = ["courageous", "honest", *USUAL[2:]]
    lovers = {"Ann": USUAL, "Bo": third, "Cy": OTHER, "Di": third, "Ed": third}
    state = roses.position(lovers, makers=[4, 3, 0, 2, 1], rules=roses.GAME.recommended(5))
    for trait in traits:
        state = roses.apply(state, roses.Invoke(0, trait))
        for seat, sheet in enumerate(lovers.values()):
            state = roses.apply(state, roses.DrawRose(seat, trait)) if trait in sheet else state
    wanted = roses.Pass(1) if favorite is None else roses.Guess(1, 0, favorite, "white")
    assert choices(roses.GAME, roses.apply(state, roses.End(0)), seat=1) == {wanted}


@attrs.frozen(kw_only=True)
class RedRules(roses.Rules):
    def score(self, white, red):
        return white + 2 * red


@pytest.mark.parametrize("kind", [lab.sensible_bot, lab.strong_bot])
def test_the_bots_of_roses_follow_a_variants_score(kind):
    game = roses.GAME.variant("reds are good", rules_type=RedRules)
    lovers, rules = {"Ann": USUAL, "Bo": OTHER, "Cy": OTHER, "Di": OTHER}, RedRules(trait_once=True)
    state = game.adopt(roses.position(lovers, makers=[0, 2, 3, 1], rules=rules))
    stains = set(tale(game, state, kind)) & set(rules.inconsistencies)
    assert stains == {"cunning", "lustful"}
    report = lab.simulate(game, [kind(game)] * 4, rules=rules, games=2)
    actions = [action for number in range(2) for action in report.replay(number).actions]
    assert {action.prize for action in actions if isinstance(action, roses.Guess)} == {"red"}
    assert not any(isinstance(action, roses.Challenge) for action in actions)


@attrs.frozen
class Bow(rd.BaseAction):
    deeply: bool


@pytest.mark.parametrize(
    ("base", "phase", "seats"),
    [
        (STAR, starboard.Choosing, 2),
        (roses.GAME, roses.Telling, 4),
        (ravens.GAME, ravens.Giving, 3),
        (polaris.GAME, polaris.Resting, 4),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_stock_bots_play_a_variant_with_a_new_phase(base, phase, seats):
    @attrs.frozen
    class State(base.state_type):
        bowed: tuple[rd.Seat, ...] = attrs.field(default=(), kw_only=True)

    @attrs.frozen
    class View(base.view_type):
        bowed: tuple[rd.Seat, ...] = attrs.field(default=(), kw_only=True)

    def bow(state, phase, action):
        return attrs.evolve(state, bowed=(*state.bowed, action.seat)), ()

    def unbowed(state, phase):
        return tuple(seat for seat in range(seats) if seat not in state.bowed)

    asks = Asks(
        phase, who=unbowed, now="all must bow", verbs=[Verb(Bow, during=phase, perform=bow)]
    )
    game = base.variant("bows", state_type=State, view_type=View, asks=[asks])
    bots = [lab.sensible_bot(game), lab.random_bot]
    bots += [lab.strong_bot(game)] if base in (STAR, roses.GAME) else []
    bots += [lab.SearchBot(game, 2)] if base is not polaris.GAME else []
    for bot in bots:
        match = lab.simulate(game, [bot] * seats, games=1, max_actions=40).replay(0)
        assert sorted(match.state.bowed) == list(range(seats))
        assert type(match.actions[-1]) is not Bow
