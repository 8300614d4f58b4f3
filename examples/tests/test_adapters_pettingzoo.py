import pickle
from importlib.metadata import version

import pytest
from test_adapters_encoding import encoding, every_table, np

import ritualdice as rd
from ritualdice import starboard

suite = pytest.importorskip("pettingzoo.test")

from ritualdice_examples.adapters.pettingzoo_env import StarboardEnv  # noqa: E402

ELEMENTS = starboard.Rules(die_faces=("element", "element"))
# PettingZoo 1.25 and 1.26 say this of any observation that carries a mask.
OF_ANY_MASK = (
    ["ignore:Observation (space for each agent probably|is not a NumPy array)"]
    if version("pettingzoo").startswith(("1.25.", "1.26."))
    else []
)


def say(env, *lines):
    for line in lines:
        action = starboard.parse_action(env.match.view(env.match.awaiting[0]), line)
        env.step(np.int64(encoding.action_ids([action])[0]))
    return env


def last_words(env):
    """The reward, termination and truncation that each agent is given as it leaves."""
    told = {}
    for agent in env.agent_iter():
        told[agent] = env.last()[1:4]
        env.step(None)
    return told


@every_table
@pytest.mark.filterwarnings("error", "ignore:Action mask numpy array is all zeros", *OF_ANY_MASK)
def test_pettingzoos_own_suite(players, rules):
    suite.api_test(StarboardEnv(players, rules), num_cycles=100)
    suite.seed_test(lambda: StarboardEnv(players, rules), num_cycles=100)


def test_only_the_selected_agent_has_a_mask_and_it_is_exact():
    env = say(StarboardEnv(), "place A")
    assert env.agent_selection == "player_1"
    assert not env.observe("player_0")["action_mask"].any()
    mask = env.observe("player_1")["action_mask"]
    assert (mask.dtype, np.flatnonzero(mask).tolist()) == (np.int8, list(range(3, 12)))


def test_a_win_terminates_and_pays():
    env = say(StarboardEnv(rules=ELEMENTS), "place A", "place AB", "roll", "hide fire A")
    say(env, "move AB A")
    assert last_words(env) == {"player_0": (1, True, False), "player_1": (-1, True, False)}


def test_the_turn_limit_truncates():
    env = say(StarboardEnv(rules=starboard.Rules(turn_limit=1)), "place A", "place B", "move A EA")
    assert last_words(env) == {"player_0": (0, False, True), "player_1": (0, False, True)}


def test_an_info_has_the_events_since_the_agent_last_acted():
    env = say(StarboardEnv(3), "place A", "place B", "place C", "move A EA")
    heard = [len(env.infos[agent]["events"]) for agent in env.agents]
    assert heard == [1, 3, 2]
    assert env.infos["player_0"]["events"] == (starboard.Moved(0, "A", "EA"),)


def test_a_refused_action_changes_nothing():
    env = say(StarboardEnv(), "place A")
    before = pickle.dumps(env)
    for action, error in [(2, rd.IllegalAction), (None, rd.InvalidInput), (-1, rd.InvalidInput)]:
        with pytest.raises(error):
            env.step(action)
    assert pickle.dumps(env) == before


def test_a_seed_fixes_later_episodes_which_differ_from_each_other():
    def dice(seed):
        env, seeds = StarboardEnv(), []
        for given in (seed, None, None):
            env.reset(given)
            seeds.append(env.match.seed)
        return seeds

    assert dice(1) == dice(np.int64(1))
    assert len({*dice(1), *dice(2), *dice(None), *dice(None)}) == 12


def test_rendering(capsys):
    assert StarboardEnv().render() is None
    assert "player_0: A\n" in say(StarboardEnv(render_mode="ansi"), "place A").render()
    assert not capsys.readouterr().out
    say(StarboardEnv(render_mode="human"), "place A")
    assert "player_0: A\n" in capsys.readouterr().out


@pytest.mark.parametrize("bad", [{"players": 6}, {"rules": "discard"}, {"render_mode": "svg"}])
def test_bad_arguments_are_refused(bad):
    with pytest.raises(rd.InvalidInput):
        StarboardEnv(**bad)
