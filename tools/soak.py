"""Check the laws of every game at length, on a new seed. ``--seed`` repeats a run."""

import argparse
import secrets

import ritualdice as rd
from ritualdice import testing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=secrets.randbits(32))
    parser.add_argument("--examples", type=int, default=200, help="matches of each game")
    arguments = parser.parse_args()
    for name, game in rd.GAMES.items():
        print(f"{name}: {arguments.examples} matches, with seed {arguments.seed}", flush=True)
        testing.check_laws(game, examples=arguments.examples, seed=arguments.seed)


if __name__ == "__main__":
    main()
