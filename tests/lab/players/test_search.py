"""`SearchBot` in the library's games."""

import pickle
from random import Random

import attrs
import pytest

import ritualdice as rd
from ritualdice import lab, polaris, ravens, roses, starboard
from ritualdice.lab import SearchBot
from ritualdice.lab._players.bots import Leanings
from ritualdice.lab._players.games import lore_of
from ritualdice.starboard import Hide, Move, Place
from tests.support import NAMES, Table


def choices(game, state, seat=0, iterations=120, seeds=3):
    bot, view = SearchBot(game, iterations), game.view(state, seat)
    return {bot(view, game.legal_actions(state, seat), Random(seed)) for seed in range(seeds)}


def test_it_takes_the_fifth_point():
    mine = dict.fromkeys(["A", "B", "C", "D", "EA"], "plain")
    state = starboard.position({"Ann": mine, "Bo": {"BC": "fire"}})
    assert choices(starboard.GAME, state) == {Move(0, "EA", "E")}


def test_it_does_not_throw_its_last_rose_away():
    state = starboard.position({"Ann": {"AB": "plain"}, "Bo": {"A": "light_moon"}})
    assert not choices(starboard.GAME, state, seeds=10) & {Move(0, "AB", "A"), Move(0, "AB", "EA")}


def test_it_values_tokens_by_the_attack_table_in_force():
    for best in ("light_moon", "dark_moon"):
        table = starboard.Rules().attack_table
        for other in ("plain", "water", "earth", "fire", "air"):
            table = table.with_result(best, other, "win").with_result(other, best, "loss")
        sides = {"Ann": {"A": "plain"}, "Bo": dict.fromkeys(["C", "CD", "D"], "plain")}
        play = Table(
            starboard.GAME, starboard.position(sides, rules=starboard.Rules(attack_table=table))
        )
        play.play(0, "roll")
        play.roll(1)
        assert choices(starboard.GAME, play.state) == {Hide(0, best, "A")}


@pytest.mark.parametrize("players", [4, 30])
def test_it_draws_a_white_rose_before_it_passes(players):
    match = rd.Match.start(roses.GAME, NAMES[:players], seed=1)
    for seat in range(players):
        match = match.play(roses.stand_in(match.state, seat, Random(0)))
    virtue = match.state.lovers[1].virtues[0]
    match = match.play(roses.Invoke(0, virtue)).play(roses.End(0))
    options = [roses.Pass(1), roses.DrawRose(1, virtue)]
    assert SearchBot(roses.GAME, 30)(match.view(1), options, Random(0)) == options[1]


def only_moves(state, seat):
    actions = starboard.GAME.options(state, seat)
    return tuple(action for action in actions if type(action) is not starboard.Roll)


def test_it_imagines_the_variant_and_not_the_game():
    def refuse_dice(state, action):
        assert type(action) is not starboard.Roll
        return starboard.GAME.perform(state, action)

    game = starboard.variant("no_dice", options=only_moves, perform=refuse_dice)
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "plain"}})
    assert choices(game, state) == {Move(0, "A", "AB")}


def test_at_a_table_it_searches_the_variant_that_is_played_even_inside_another_bot():
    def loser_wins(state, outcome):
        return tuple(seat for seat in (0, 1) if seat not in outcome.winners)

    misere = starboard.GAME.variant("misere", winners=loser_wins)
    state = starboard.position({"Ann": {"A": "fire"}, "Bo": {"AB": "plain"}})
    bot, capture = SearchBot(starboard.GAME, 30), Move(0, "A", "AB")
    for seated in bot, lambda *arguments: bot(*arguments):
        for game, captures in (starboard.GAME, True), (misere, False):
            match = rd.Match.from_state(game, state, seed=1)
            assert (lab.bot_action(match, {0: seated}, Random(1)) == capture) == captures
    assert bot(starboard.view(state, 0), starboard.legal_actions(state, 0), Random(1)) == capture


def test_in_a_run_it_plays_as_one_that_was_built_for_the_variant():
    def middle_wins(state, outcome):
        return (sorted(range(3), key=lambda seat: outcome.totals[seat] or 0)[1],)

    middle = ravens.GAME.variant("middle", winners=middle_wins)
    wrong, right = (
        lab.simulate(middle, [SearchBot(game, 6), *[lab.random_bot] * 2], games=1).replay(0)
        for game in (ravens.GAME, middle)
    )
    assert wrong == right


def test_a_secret_does_not_change_its_choice_and_neither_does_a_pickle():
    bot, picks = SearchBot(starboard.GAME, 12), []
    again = pickle.loads(pickle.dumps(bot))
    for player, secret in [(bot, "water"), (bot, "earth"), (again, "air")]:
        state = starboard.position({"Ann": {"A": "fire", "B": "plain"}, "Bo": {"AB": secret}})
        view, actions = starboard.view(state, 0), starboard.legal_actions(state, 0)
        picks.append([player(view, actions, Random(seed)) for seed in range(10)])
    assert picks[0] == picks[1] == picks[2]
    assert len(set(picks[0])) > 1
    assert (again, hash(again)) == (bot, hash(bot))
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        bot.iterations = 1


def test_it_beats_random_play_on_the_star_board():
    bots = [SearchBot(starboard.GAME, 30), lab.random_bot]
    report = lab.simulate(starboard.GAME, bots, games=10, seed=1, jobs=1, progress=False)
    assert report.wins_by_bot[0].estimate >= 0.9


@pytest.mark.parametrize(
    ("game", "players", "switches"),
    [
        (starboard.GAME, 5, {"token_choice": "random", "destroyed": "discard", "turn_limit": 30}),
        (roses.GAME, 5, {"deal": "never_own", "whites_to_challenge": 1}),
        (ravens.GAME, 3, {"baubles": "cards", "max_pile": 10}),
    ],
)
def test_a_table_of_them_plays_to_the_end(game, players, switches):
    match = rd.Match.start(game, NAMES[:players], rules=game.rules_type(**switches), seed=1)
    bots, rng = dict.fromkeys(range(players), SearchBot(game, 2)), Random(1)
    while not match.outcome and match.action_count < 500:
        match = match.play(lab.bot_action(match, bots, rng))
    assert match.outcome


def test_it_keeps_to_the_actions_that_it_is_given():
    view = starboard.view(starboard.new_game(NAMES[:2]), 0)
    bot, two = SearchBot(starboard.GAME, 1), [Place(0, "A"), Place(0, "CD")]
    assert {bot(view, two, Random(seed)) for seed in range(10)} == set(two)
    assert bot(view, (), Random(0)) is None


def test_a_call_that_makes_no_sense_is_refused():
    state, bot = starboard.new_game(NAMES[:2]), SearchBot(starboard.GAME)
    view, actions = starboard.view(state, 0), starboard.legal_actions(state, 0)
    for arguments, problem in [
        ((state, actions, Random(0)), "needs its own View"),
        ((view, set(actions), Random(0)), "actions must be"),
        ((view, actions, 0), "rng must be"),
        ((view, [None], Random(0)), "An action must be"),
        ((view, [Move(0, "A", "AB")], Random(0)), "not one that this view's seat may play"),
        ((starboard.view(state, 1), actions, Random(0)), "not one that this view's seat may play"),
        ((starboard.view(state, None), actions, Random(0)), "A spectator"),
    ]:
        with pytest.raises(rd.InvalidInput, match=problem):
            bot(*arguments)


@pytest.mark.parametrize("iterations", [0, 1_000_001, True, 2.0, "9", None])
def test_bad_iterations_are_refused(iterations):
    with pytest.raises(rd.InvalidInput, match="iterations"):
        SearchBot(starboard.GAME, iterations)


def test_a_game_without_winners_is_refused():
    for game in (polaris.GAME, polaris.variant("thaw")):
        with pytest.raises(rd.InvalidInput, match="Polaris has no winners"):
            SearchBot(game)
    with pytest.raises(rd.InvalidInput, match="game must be"):
        SearchBot(starboard)


def test_a_raven_takes_a_game_that_nobody_wins_for_a_loss():
    game, rules = ravens.GAME, ravens.GAME.recommended(3)
    state = ravens.position({"Ann": 0, "Bo": 0, "Cy": 0}, pile=3, rules=rules)
    state = ravens.apply(state, ravens.Geri(1))
    playouts = lore_of(ravens.View).playouts(game, rules, Leanings(), Random(1))
    state = ravens.apply(state, ravens.Fenrir(0))
    while not ravens.outcome(state):
        state = ravens.apply(state, ravens.stand_in(state, ravens.awaiting(state)[0], Random(0)))
    assert (ravens.outcome(state).winners, playouts.results(state)) == ((), [0, 0, 0])


def test_searching_ravens_call_no_wolf_where_the_caller_cannot_win():
    bots, rules = [SearchBot(ravens.GAME, 6)] * 4, ravens.GAME.recommended(4)
    report = lab.simulate(ravens.GAME, bots, rules=rules, games=2)
    assert report.drawn == 0
    assert {"geri", "freki"} <= set(report.usage().never_taken)


def test_it_finds_the_wolves_trick_in_the_rules_as_written():
    """Bo is in the middle. If he calls Fenrir, his Will leaves two ravens, and both win."""
    state = ravens.position({"Ann": 30, "Bo": 15, "Cy": 1}, pile=1)
    for action in ravens.Geri(0), ravens.Find(0, 1):
        state = ravens.apply(state, action)
    assert ravens.Fenrir(1) in choices(ravens.GAME, state, seat=1, iterations=40)
