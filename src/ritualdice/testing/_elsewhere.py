"""Replaying matches in a process whose strings hash differently."""

import os
import pickle
import subprocess
import sys

import cloudpickle

from ritualdice._core import AnyGame, AnyMatch
from ritualdice._core.storage.saves import dump_match

_REPLAY = """
import pickle, sys
sys.path[:] = pickle.load(sys.stdin.buffer)
import ritualdice as rd
game, saves = pickle.load(sys.stdin.buffer)
for save in saves:
    try:
        match = rd.load_match(game, save)
    except rd.LoadError:
        print("refused")
    else:
        print(ascii(rd.to_data([match.state, [match.legal_actions(s) for s in match.awaiting]])))
"""


def replays(game: AnyGame, matches: list[AnyMatch], hash_seed: int) -> list[str]:
    """A line for each match: its last state, and the actions listed there, in their order."""
    saves = [dump_match(match) for match in matches]
    child = subprocess.run(
        [sys.executable, "-c", _REPLAY],
        input=pickle.dumps(sys.path) + cloudpickle.dumps((game, saves)),
        env={**os.environ, "PYTHONHASHSEED": str(hash_seed)},
        stdout=subprocess.PIPE,
        check=True,
    )
    return str(child.stdout, "ascii").splitlines()
