"""Neither framework's suite notices a leak, so games are played as twins that differ in secrets.

While the library tells a seat the same story in both, an adapter must give it the same in both.
"""

import functools
from random import Random
from unittest import mock

import attrs
import pytest
from test_adapters_encoding import SWITCHES, encoding, every_table

import ritualdice as rd
from ritualdice import starboard

SEAT = 1


def twin(players, rules, script, secrets):
    """A match in which `script` fixes all that `SEAT` sees, and `secrets` the others' tokens."""
    match = rd.Match.start(starboard.GAME, encoding.names(players), rules=rules)
    public, private = Random(script), Random(secrets)
    while not match.outcome and match.action_count < 60:
        own = public if match.state.phase.seat == SEAT else private
        if due := starboard.chance(match.state):
            match = match.play(due.sample(public if isinstance(due, rd.Dice) else own))
            continue
        actions = match.legal_actions(match.awaiting[0])
        action = actions[0] if public.random() < 0.6 else public.choice(actions)
        if isinstance(action, starboard.Hide):
            action = own.choice(rd.choices(actions, verb="hide", space=action.space).actions)
        match = match.play(action)
    return match


@functools.cache
def twins(players, rules):
    """Pairs of action lists that `SEAT` cannot tell apart, with 100 positions that differ."""
    pairs, differing = [], 0
    while differing < 100:
        script = len(pairs)
        one, other = (twin(players, rules, script, secrets) for secrets in ("one", "other"))
        alike = 0
        while alike < one.action_count:
            after = one.at(alike + 1), other.at(alike + 1)
            if after[0].events(SEAT, alike) != after[1].events(SEAT, alike):
                break
            alike += 1
            differing += after[0].state != after[1].state
        while starboard.chance(one.at(alike).state):
            alike -= 1
        pairs.append((one.actions[:alike], other.actions[:alike]))
    return pairs


def pettingzoo(players, rules, actions):
    """All that the environment gives `SEAT` after each step. Each has a seed of its own."""
    pytest.importorskip("pettingzoo")
    env = pytest.importorskip("ritualdice_examples.adapters.pettingzoo_env").StarboardEnv(
        players, rules, "ansi"
    )
    agent, rolls = env.agents[SEAT], [a for a in actions if isinstance(a, rd.Rolled)]
    for action in (a for a in actions if not isinstance(a, rd.Rolled)):
        with mock.patch(
            "ritualdice._core.playing.match.seeded_roll", lambda due, seed, n: rolls[n]
        ):
            env.step(encoding.action_ids([action])[0])
        yield {
            **{name: part.tolist() for name, part in env.observe(agent).items()},
            "info": env.infos[agent],
            "render": env.render(),
            "status": (env.agent_selection, env.rewards[agent], env.terminations[agent], str(env)),
        }


def openspiel(players, rules, actions):
    """All that the game gives `SEAT` after each action, and a spectator too."""
    pyspiel = pytest.importorskip("pyspiel")
    adapter = pytest.importorskip("ritualdice_examples.adapters.openspiel_game")
    adapter._in_words.cache_clear()
    game = adapter.load(players, rules)
    state, nobody = game.new_initial_state(), pyspiel.PrivateInfoType.NONE
    watching, recalling = (
        game.make_py_observer(pyspiel.IIGObservationType(perfect_recall=r, private_info=nobody))
        for r in (False, True)
    )
    for action in actions:
        if isinstance(action, rd.Rolled):
            first = 1 if isinstance(starboard.chance(state.position), rd.Dice) else 0
            state.apply_action(action.values[0] - first)
        else:
            state.apply_action(encoding.action_ids([action])[0])
        watching.set_from(state, 0)
        yield {
            "tensor": state.observation_tensor(SEAT),
            "string": state.observation_string(SEAT),
            "information_state": state.information_state_string(SEAT),
            "mask": state.legal_actions_mask(SEAT),
            "public": (watching.tensor.tolist(), recalling.string_from(state, 0)),
            "status": (state.current_player(), state.returns(), state.chance_outcomes()),
        }
    yield {"resample": state.resample_from_infostate(SEAT, Random(0).random).history()}
    adapter._in_words.cache_clear()


def leaks(adapter, players, rules):
    """The names of whatever differs between twins."""
    found = set()
    for pair in twins(players, rules):
        one, other = (list(adapter(players, rules, actions)) for actions in pair)
        for given, again in zip(one, other, strict=True):
            found |= {name for name in given if given[name] != again[name]}
    return found


@every_table
@pytest.mark.parametrize("adapter", [pettingzoo, openspiel])
def test_nothing_leaks(adapter, players, rules):
    assert leaks(adapter, players, rules) == set()


def face_up(state, seat):
    view = starboard.GAME.view(state, seat)
    under = dict(zip(starboard.SPACES, state.tokens, strict=True))
    roses = tuple(attrs.evolve(rose, token=under[rose.space]) for rose in view.roses)
    return attrs.evolve(view, roses=roses)


def movers_actions(match, seat):
    return starboard.legal_actions(match.state, *match.awaiting) if match.awaiting else ()


FAULTS = {
    "face_up_match": ("ritualdice.Match.view", lambda match, seat: face_up(match.state, seat)),
    "face_up": ("ritualdice.starboard.view", face_up),
    "movers_mask": ("ritualdice.Match.legal_actions", movers_actions),
    "every_event": (
        "ritualdice.Audience.__contains__",
        lambda audience, seat: not audience.excluded or not audience.seats,
    ),
}


@pytest.mark.parametrize(
    ("adapter", "fault", "expected"),
    [
        (pettingzoo, "face_up_match", {"observation", "render"}),
        (pettingzoo, "movers_mask", {"action_mask"}),
        (pettingzoo, "every_event", {"info"}),
        (openspiel, "every_event", {"information_state", "public"}),
        (
            openspiel,
            "face_up",
            {"tensor", "string", "information_state", "public", "resample"},
        ),
    ],
)
def test_a_planted_leak_is_found(adapter, fault, expected, monkeypatch):
    table = 2, SWITCHES["as_written"]
    twins(*table)  # These are played before the library is spoiled.
    monkeypatch.setattr(*FAULTS[fault])
    assert leaks(adapter, *table) == expected
