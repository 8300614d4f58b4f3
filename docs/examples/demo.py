"""Bots play each game, and a spectator tells what happens."""

import argparse
from random import Random

import ritualdice as rd
from ritualdice import lab, polaris, starboard

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
# How many play, and what keeps a game short.
TABLES = {
    "starboard": (2, starboard.Rules(turn_limit=200)),
    "polaris": (4, polaris.Rules(scene_limit=3)),
}


def play(game: rd.AnyGame, seed: str) -> None:
    """Play one game to its end, telling it as it goes."""
    count, rules = TABLES.get(game.name, (4, None))
    match = rd.Match.start(game, PLAYERS[:count], rules=rules, seed=seed)
    bots, rng = dict.fromkeys(range(count), lab.sensible_bot(game)), Random(seed)
    print(f"\n=== {game.name} ===\n")
    told = 0
    while True:
        for event in match.events(None, since=told):
            print(game.narrate(event, match.players))
        told = match.action_count
        if (action := lab.bot_action(match, bots, rng)) is None:
            break
        match = match.play(action)
    print(f"\n{game.summary(match.view(None))}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description="Bots play each game, and a spectator tells of it."
    )
    parser.add_argument("--game", choices=rd.GAMES, help="play only this one")
    parser.add_argument(
        "--seed", default="demo", help="any text; the same seed plays the same games"
    )
    arguments = parser.parse_args()
    for name in [arguments.game] if arguments.game else rd.GAMES:
        play(rd.GAMES[name], arguments.seed)


if __name__ == "__main__":
    main()
