"""Fuzz the notation, the loaders and the rules reader with atheris, guided by coverage.

Usage: ``python -m tools.fuzz -max_total_time=300``, after ``pip install atheris``. Keep whatever it
finds as a test.
"""

import sys
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["ritualdice"]):
    import ritualdice as rd
    from tests import fuzzing

CASES = [(game, target) for game in rd.GAMES.values() for target in fuzzing.samples(game)]
SAVES = (fuzzing.match_file, fuzzing.state_file, fuzzing.action_file)


def one_input(data: bytes) -> None:
    """The first byte picks a game and a target, the second a position, and the rest is the text."""
    if len(data) >= 2:
        game, target = CASES[data[0] % len(CASES)]
        if target is fuzzing.notation:
            target(game, data[2:].decode(errors="surrogateescape"), data[1])
        else:
            target(game, data[2:])


def mutate(data: bytes, max_size: int, seed: int) -> bytes:
    """Changed bytes are seldom JSON, so half the changes to a save are made to its structure."""
    rng = Random(seed)
    if len(data) > 2 and rng.random() < 0.5:
        game, target = CASES[data[0] % len(CASES)]
        if target in SAVES:
            good = fuzzing.samples(game)[target]
            return (data[:2] + fuzzing.edited(rng.choice(good), rng, rng.choice(good)).encode())[
                :max_size
            ]
    return atheris.Mutate(data, max_size)


def main() -> None:
    corpus = Path("build/fuzz")
    corpus.mkdir(parents=True, exist_ok=True)
    for case, (game, target) in enumerate(CASES):
        for index, text in enumerate(fuzzing.samples(game)[target]):
            (corpus / f"{case}-{index}").write_bytes(bytes([case, index]) + text.encode())
    options = [*sys.argv, "-artifact_prefix=build/", "-max_len=60000", str(corpus)]
    atheris.Setup(options, one_input, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
