"""The package loads a game only when it is used."""

import subprocess
import sys

import pytest

import ritualdice as rd

PROGRAM = """
import sys
import ritualdice as rd

def loaded():
    return [name for name in rd.GAMES if f"ritualdice.{name}" in sys.modules]

print(loaded(), "cattrs" in sys.modules)
rd.ravens.new_game(["Ann", "Bo"])
rd.GAMES["roses"]
print(loaded())
"""


def test_a_game_is_imported_on_first_use():
    said = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert said.splitlines() == ["[] False", "['roses', 'ravens']"]


def test_the_package_has_its_names_and_no_others():
    assert all(hasattr(rd, name) for name in rd.__all__)
    assert set(rd.__all__) <= set(dir(rd))
    assert (len(rd.GAMES), "lab" in rd.GAMES, "<Game roses>" in repr(rd.GAMES)) == (4, False, True)
    with pytest.raises(AttributeError, match="no attribute 'chess'"):
        _ = rd.chess
