"""The option ``--game module:NAME``, which all three hosts read in one way."""

import argparse
import sys

import own_game
import pytest

from ritualdice import ravens
from ritualdice_examples.hosting.games import load_game, offered, sizes_of

RULE = "from ritualdice import ravens\nGAME = ravens.GAME.variant('ours')\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", [*sys.path])
    (tmp_path / "rules").mkdir()
    files = {"ours": RULE, "rules/theirs": RULE, "broken": "\n1 / 0", "needy": "import absent"}
    for name, text in files.items():
        (tmp_path / f"{name}.py").write_text(text)
    yield
    for name in "ours", "theirs", "rules", "rules.theirs":
        sys.modules.pop(name, None)


@pytest.mark.parametrize("text", ["ours:GAME", "rules.theirs:GAME", "rules/theirs.py:GAME"])
def test_a_game_is_found_from_the_working_folder(text):
    assert load_game(text).name == "ours"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("ours", "write module:NAME"),
        ("theirs:GAME", "theirs was not found from"),
        ("no/ours.py:GAME", "no/ours.py was not found"),
        ("ours:ravens", "no game called ravens. It has GAME."),
        ("json:GAME", "It has no games."),
        ("broken:GAME", "failed at line 2, with ZeroDivisionError"),
        ("needy:GAME", "failed at line 1, with ModuleNotFoundError: No module named 'absent'"),
    ],
)
def test_a_game_that_is_not_found_says_why(text, why):
    with pytest.raises(argparse.ArgumentTypeError, match=why):
        load_game(text)


def test_two_games_cannot_share_a_name():
    assert offered([ravens.GAME]).keys() == offered([]).keys()
    with pytest.raises(SystemExit, match="Two games are called 'ours'"):
        offered(
            [ravens.GAME.variant("ours"), ravens.GAME.variant("ours", player_counts=range(2, 4))]
        )


def test_sizes_are_told_as_they_are():
    pairs = ravens.GAME.variant("pairs", player_counts=range(2, 7, 2))
    sizes = [sizes_of(game) for game in (ravens.GAME, pairs, own_game.GAME)]
    assert sizes == ["2 to 50 players", "2, 4 or 6 players", "2 players"]
