"""A released program keeps working, and a released save keeps opening."""

import json

import pytest

import ritualdice as rd
from ritualdice._core.storage.saves import FORMAT
from tools import public_api, store_saves

STORED = sorted(store_saves.FOLDER.glob("format-*/*"))


def test_nothing_that_was_released_is_gone_or_changed():
    assert list(public_api.breaks(public_api.released(), public_api.current())) == []


def test_everything_public_is_on_record():
    assert public_api.current() == public_api.released(), "Run python -m tools.public_api"


@pytest.mark.parametrize(
    ("now", "is_break"),
    [
        ({"f": ["a", "b=1", "c=2", "*k=0", "*m=0"], "g": None}, False),
        ({}, True),
        ({"f": None}, True),
        ({"f": ["a", "b=1"]}, True),
        ({"f": ["x", "b=1", "*k=0"]}, True),
        ({"f": ["a", "b=2", "*k=0"]}, True),
        ({"f": ["a", "c=1", "b=1", "*k=0"]}, True),
        ({"f": ["a", "b=1", "*k=0", "*m"]}, True),
    ],
)
def test_the_record_tells_growth_from_a_break(now, is_break):
    assert bool(list(public_api.breaks({"f": ["a", "b=1", "*k=0"]}, now))) == is_break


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
