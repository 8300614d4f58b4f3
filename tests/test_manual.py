"""The Python behind the live manual. Its pages are tested in a browser, from docs/live/tests."""

import importlib
from pathlib import Path
from xml.etree import ElementTree

import pytest

import ritualdice as rd
from ritualdice import ravens, roses

DOCS = Path(__file__).parent.parent / "docs"


@pytest.fixture
def load(monkeypatch):
    for folder in "_ext", "live/python":
        monkeypatch.syspath_prepend(DOCS / folder)
    return importlib.import_module


def seated(load, game, state, seat):
    """A host for the person in `seat`, and its first update."""
    host = load("host").Host()
    host.rng.seed(1)
    save = rd.dump_match(rd.Match.from_state(game, state, seed=1))
    return host, host.resume(game.name, save, seat)


def test_bots_wait_once_for_a_chance_to_act_out_of_turn(load):
    state = ravens.position({"Ann": 0, "Bo": 0, "Cy": 0, "Di": 0}, pile=90)
    last = (ravens.awaiting(state)[0] - 1) % 4
    host, update = seated(load, ravens.GAME, state, last)
    assert "geri" in [entry["verb"] for entry in update["snapshot"]["menu"]]
    assert update["bots"] == "waiting"
    assert host.let_bots_play(since=0)["bots"] == "ready"


def test_bots_do_not_wait_while_everyone_writes_a_lover(load):
    host, update = seated(load, roses.GAME, roses.new_game(["Ann", "Bo", "Cy", "Di"]), 0)
    for _ in range(3):
        assert update["bots"] == "ready"
        update = host.let_bots_play(since=0)
    assert (update["bots"], host.match.awaiting) == ("idle", (0,))


def test_a_save_that_the_table_cannot_play_leaves_the_game_as_it_was(load):
    state = roses.new_game(["Ann", "Bo", "Cy", "Di"])
    host, update = seated(load, roses.GAME, state, 0)
    before = host.match
    with pytest.raises(rd.InvalidInput, match="real dice"):
        host.resume("roses", rd.dump_match(rd.Match.from_state(roses.GAME, state)), 0)
    with pytest.raises(rd.InvalidInput, match="seat"):
        host.resume("roses", update["save"], 4)
    assert (host.match, host.seat) == (before, 0)


def test_a_diagram_shows_each_step_and_label_as_text(load):
    boxes = [("Roll", "One <die>"), ("Move", ""), ("Win", "")]
    arrows = [(0, 1, "a six"), (1, 0, "blocked"), (0, 2, "luck & pluck")]
    svg = ElementTree.fromstring(load("order_of_play").steps_svg(boxes, arrows))
    drawn = {text.text for text in svg.iter("text")}
    assert drawn == {"Roll", "One <die>", "Move", "Win", "a six", "blocked", "luck & pluck"}
    assert len(svg.findall("path")) == len(arrows)
