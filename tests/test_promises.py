"""A released save keeps opening."""

import json

import pytest

import ritualdice as rd
from ritualdice._core.storage.saves import FORMAT
from tools import store_saves

STORED = sorted(store_saves.FOLDER.glob("format-*/*"))


def test_every_game_has_stored_saves_in_every_format():
    assert {(folder.parent.name, folder.name) for folder in STORED} >= {
        (f"format-{version}", f"{name}-{stage}")
        for version in range(1, FORMAT + 1)
        for name in rd.GAMES
        for stage in ("middle", "end")
    }


def trimmed(now, then):
    """Data without the keys that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: trimmed(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(trimmed, now, then))
    return now


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: f"{folder.parent.name}/{folder.name}")
def test_a_stored_save_loads_to_the_same_result(folder):
    name, stage = folder.name.split("-")
    game, expected = rd.GAMES[name], json.loads((folder / "result.json").read_bytes())
    match = rd.load_match(game, (folder / "match.json").read_bytes())
    assert trimmed(store_saves.result(match), expected) == expected
    assert rd.load_state(game, (folder / "state.json").read_bytes()) == match.state
    assert rd.load_action(game, (folder / "action.json").read_bytes()) == match.actions[-1]
    assert (match.outcome is not None) == (stage == "end")
