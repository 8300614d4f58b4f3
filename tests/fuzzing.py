"""What a fuzzer calls. Each target takes any text, and only `RitualDiceError` may come out."""

import contextlib
import copy
import functools
import json
from random import Random

import ritualdice as rd
from ritualdice.testing._playout import play_on
from tests.support import moments, playout


def notation(game, text, pick):
    """What is understood can be checked, written back, and, if legal, played and saved."""
    state, action = moments(game)[pick % len(moments(game))]
    view = game.view(state, getattr(action, "seat", 0))
    try:
        action = game.parse_action(view, text)
    except rd.NotationError:
        return
    assert game.parse_action(view, game.format_action(view, action)) == action
    if game.check(state, action) is None:
        match = rd.Match.from_state(game, state, seed=0).play(action)
        assert rd.load_match(game, rd.dump_match(match)) == match
        _play_on(match)


def match_file(game, text):
    try:
        match = rd.load_match(game, text)
    except rd.LoadError:
        return
    assert rd.load_match(game, rd.dump_match(match)) == match


def state_file(game, text):
    """A state that loads can be played on, however it was edited."""
    try:
        state = rd.load_state(game, text)
    except rd.LoadError:
        return
    _play_on(rd.Match.from_state(game, state, seed=0))


def action_file(game, text):
    with contextlib.suppress(rd.LoadError):
        action = rd.load_action(game, text)
        for state, _ in moments(game):
            game.check(state, action)


def rules_file(game, text):
    with contextlib.suppress(rd.LoadError):
        rules = rd.rules_from_toml(game, text)
        assert rd.from_data(rd.to_data(rules), game.rules_type) == rules


def _play_on(match):
    game, rng = match.game, Random(0)
    for seat in (None, *match.awaiting[:2]):
        view = match.view(seat)
        assert game.summary(view) + game.prompt(view)
        assert game.view(game.resample(view, rng), seat) == view
    for seat in match.awaiting:
        assert game.check(match.state, game.stand_in(match.state, seat, Random(0))) is None
    match = play_on(match, rng, 12)
    assert match.outcome or match.awaiting
    assert all(map(match.legal_actions, match.awaiting))
    assert all(game.narrate(event, match.players) for event in match.events(None))
    assert rd.load_state(game, rd.dump_state(game, match.state)) == match.state


@functools.cache
def samples(game):
    """Good input for each target, for a fuzzer to start from."""
    played = [(game.view(s, 0), a) for s, a in moments(game) if not isinstance(a, rd.Rolled)]
    switches = rd.to_data(game.rules_type()).items()
    return {
        notation: [game.format_action(view, action) for view, action in played],
        match_file: [rd.dump_match(playout(game, 4, seed, 12)) for seed in range(2)],
        state_file: [rd.dump_state(game, state) for state, _ in moments(game)],
        action_file: [rd.dump_action(game, action) for _, action in moments(game)],
        rules_file: [f"{k} = {json.dumps(v)}" for k, v in switches if not isinstance(v, dict)],
    }


ODD_VALUES = [
    None,
    True,
    -1,
    0,
    1,
    2,
    3,
    5,
    9,
    49,
    10**6,
    10**99,
    0.5,
    "",
    "x",
    "\ud800",
    [],
    [0],
    [[]],
    {},
]


def edited(text, rng, donor):
    """A JSON document with a part or two changed as a hand might: retyped, cut, or pasted in."""
    data = json.loads(text)
    for _ in range(rng.choice((1, 1, 2))):
        places = list(_places(data))
        container, key = rng.choice([p for p in places if p[2] != "rules"] or places)[:2]
        old = container[key]
        alike = [
            c[k]
            for c, k, _ in _places(json.loads(donor))
            if k == key or type(c[k]) is type(old) is str
        ]
        how = rng.randrange(6)
        if how == 0:
            del container[key]
        elif how == 1 and isinstance(container, list):
            container.append(old)
        elif how <= 2 and isinstance(old, int):
            container[key] = not old if isinstance(old, bool) else old + rng.choice((-1, 1))
        else:
            container[key] = copy.deepcopy(rng.choice(alike if alike and how < 5 else ODD_VALUES))
    return json.dumps(data)


def _places(data, under=None):
    for key, value in list(data.items() if isinstance(data, dict) else enumerate(data)):
        yield data, key, under
        if isinstance(value, dict | list):
            yield from _places(value, "rules" if "rules" in (key, under) else None)
