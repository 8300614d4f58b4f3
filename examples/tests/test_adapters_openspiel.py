import pickle
from collections import Counter
from random import Random

import attrs
import pytest
from test_adapters_encoding import SWITCHES, encoding, every_table, np

import ritualdice as rd
from ritualdice import starboard

pyspiel = pytest.importorskip("pyspiel")

from open_spiel.python.algorithms import get_all_states, ismcts, mcts  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402

from ritualdice_examples.adapters.openspiel_game import StarboardState, load  # noqa: E402

ELEMENTS = starboard.Rules(die_faces=("element", "rose"), turn_limit=20)


def played(game, *lines):
    state = game.new_initial_state()
    for line in lines:
        state.apply_action(state.string_to_action(line))
    return state


@every_table
def test_openspiels_own_suite(players, rules):
    game = load(players, attrs.evolve(rules, turn_limit=15))
    pyspiel.random_sim_test(game, num_sims=2, serialize=True, verbose=False)


def test_openspiel_tells_every_position_from_every_other():
    game = load(2, starboard.Rules(turn_limit=1))
    found = get_all_states.get_all_states(game, include_chance_states=False, to_string=str)
    assert len(found) == len({state.position for state in found.values()}) == 1121


@every_table
def test_ismcts_plays_a_whole_game(players, rules):
    game, rng = load(players, attrs.evolve(rules, turn_limit=10)), np.random.RandomState(1)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, rng), 1.0, 4, random_state=rng)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(
            rng.choice(state.legal_actions()) if state.is_chance_node() else bot.step(state)
        )
    assert sum(state.returns()) == pytest.approx(0)


def test_ismcts_finds_a_win():
    game, rng = load(2, ELEMENTS), np.random.RandomState(1)
    state = played(game, "place A", "place BC", "roll", "chance 0", "hide fire A", "move BC AB")
    evaluator = mcts.RandomRolloutEvaluator(1, rng, max_length=1)
    state.apply_action(ismcts.ISMCTSBot(game, evaluator, 0.5, 30, random_state=rng).step(state))
    assert state.returns() == [1, -1]


@every_table
def test_a_resampled_game_tells_the_same_story_and_can_be_replayed(players, rules):
    game, rng = load(players, rules), Random(3)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()[:4]))
        seat = rng.randrange(players)
        world = state.resample_from_infostate(seat, rng.random)
        assert world.information_state_string(seat) == state.information_state_string(seat)
    assert world.is_terminal()
    assert world.returns() == state.returns()


@pytest.mark.parametrize("token_choice", ["choose", "random"])
def test_resampling_remembers_what_an_attack_ruled_out(token_choice):
    hides = {
        "choose": (["hide water A"], ["hide fire AB"]),
        "random": (["hide A", "chance 0"], ["hide AB", "chance 1"]),
    }[token_choice]
    state = played(
        load(2, attrs.evolve(ELEMENTS, token_choice=token_choice)),
        *["place A", "place C", "roll", "chance 1", "place AB", "roll", "chance 1", "place BC"],
        *["roll", "chance 0", *hides[0], "move C CD", "roll", "chance 0", *hides[1]],
        *["move BC AB", "move A EA"],
    )
    assert state.story(1)[-2].defender == "fire"
    rng = Random(0)
    worlds = (state.resample_from_infostate(1, rng.random) for _ in range(150))
    under = Counter(world.position.tokens[starboard.SPACES.index("EA")] for world in worlds)
    assert under.keys() == {"water", "earth", "air"}
    assert min(under.values()) > 30
    assert state.resample_from_infostate(0, rng.random).history() == state.history()


def test_resampling_follows_a_token_that_a_winner_kept():
    state = played(
        load(2, attrs.evolve(ELEMENTS, winner_keeps_token=True)),
        *["place A", "place BC", "roll", "chance 0", "hide fire A"],
        *["roll", "chance 1", "place AB", "move A AB"],
    )
    assert state.resample_from_infostate(1, Random(0).random).history() == state.history()


def test_an_information_state_recalls_what_an_observation_forgets():
    one = played(load(), "place A", "place C", "move A AB")
    other = played(load(), "place B", "place C", "move B AB")
    assert one.observation_string(1) == other.observation_string(1)
    assert one.information_state_string(1) != other.information_state_string(1)


def test_the_longest_game_is_as_long_as_declared():
    game = load(2, attrs.evolve(ELEMENTS, turn_limit=2))
    state = played(game, "place A", "place B", *["roll", "chance 0", "decline"] * 2)
    assert state.is_terminal()
    assert sum(step.player >= 0 for step in state.full_history()) == game.max_game_length()


def test_rules_survive_the_games_name_and_a_pickle():
    game = load(5, SWITCHES["all_switched"])
    for again in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        position = again.new_initial_state().position
        assert (len(position.players), position.rules) == (5, SWITCHES["all_switched"])
    state = pickle.loads(pickle.dumps(played(game, "place A")))
    assert state.resample_from_infostate(1, Random(0).random).history() == [2]


def test_named_parts_share_the_tensor():
    game = load()
    observer, state = make_observation(game), played(game, "place B")
    observer.set_from(state, 1)
    assert observer.dict["owner"][1].tolist() == [0, 1]
    expected = encoding.observation(starboard.view(state.position, 1)).tolist()
    assert observer.tensor.tolist() == state.observation_tensor(1) == expected


def test_a_refused_action_changes_nothing():
    state = played(load(), "place A", "place B")
    with pytest.raises(rd.IllegalAction):
        state.apply_action(2)
    state.apply_action(0)
    assert state.chance_outcomes() == [(face, 1 / 6) for face in range(6)]
    with pytest.raises(rd.InvalidInput, match="0 to 5, not 6"):
        state.apply_action(6)
    assert state.history() == [2, 3, 0]


def test_what_cannot_be_served_is_refused():
    with pytest.raises(rd.InvalidInput, match="turn_limit"):
        load(2, starboard.Rules())
    for bad in ["players=6", "destroyed=burn", "attack_table=WW", "die_faces=rose", "turn_limit=0"]:
        with pytest.raises(rd.InvalidInput, match=bad.split("=")[0]):
            pyspiel.load_game(f"python_starboard({bad})")
    everything = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.ALL_PLAYERS
    )
    with pytest.raises(rd.InvalidInput, match="a player or a spectator"):
        make_observation(load(), everything)
    start = starboard.position({"Ann": {"A": "fire"}, "Bo": {"B": "air"}}, rules=encoding.RULES)
    with pytest.raises(rd.InvalidInput, match="began with tokens hidden"):
        StarboardState(load(), start).resample_from_infostate(0, Random(0).random)
