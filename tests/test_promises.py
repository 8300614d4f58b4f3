"""A released save keeps opening."""

import json

import pytest

import ritualdice as rd
from ritualdice._core.data.editions import FORMAT, retired_from
from ritualdice.hosting import dump_table, load_table
from tools import store_saves

REMEMBERED = {"effects", "tellings", "place_words"}
"""A replay fills these in, where a switch that has since been retired left them empty."""
STORED = sorted(store_saves.FOLDER.glob("format-*/*"))


def test_every_game_has_stored_saves_in_every_format():
    assert {(folder.parent.name, folder.name) for folder in STORED} >= {
        (f"format-{version}", f"{name}-{stage}")
        for version in range(1, FORMAT + 1)
        for name in rd.GAMES
        for stage in ("middle", "end")
    }


def without(keys, data):
    if isinstance(data, dict):
        return {key: without(keys, item) for key, item in data.items() if key not in keys}
    return [without(keys, item) for item in data] if isinstance(data, list) else data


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
    expected = without(retired_from(game.rules_type), expected)
    assert trimmed(store_saves.result(match), expected) == expected
    stored = (folder / "state.json").read_bytes()
    state = rd.to_data(rd.load_state(game, stored))
    expected = without(retired_from(game.rules_type), json.loads(stored)["state"])
    assert trimmed(state, expected) == expected
    assert without(REMEMBERED, state) == without(REMEMBERED, rd.to_data(match.state))
    assert rd.load_action(game, (folder / "action.json").read_bytes()) == match.actions[-1]
    assert (match.outcome is not None) == (stage == "end")


@pytest.mark.parametrize(
    "file", sorted(store_saves.FOLDER.glob("*/*/table.json")), ids=lambda file: file.parent.name
)
def test_a_stored_table_keeps_its_people_and_its_clock(file):
    game = rd.GAMES[file.parent.name.partition("-")[0]]
    match = rd.load_match(game, file.with_name("match.json").read_bytes())
    table = load_table(game, file.read_bytes(), match=match)
    assert ({*table.bots}, {*table.away}) == ({3}, {2})
    stored = json.loads(file.read_bytes())["table"]
    assert trimmed(json.loads(dump_table(table))["table"], stored) == stored
