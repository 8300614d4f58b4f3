"""The time and size of an awaited seat's snapshot, as ratios to the last release."""

import functools
import json
import time
from random import Random

import ritualdice as rd

from .release import against_release, same_rules
from .timing import report

MOMENTS = 400
TABLES = {"starboard": (2, 5), "roses": (4, 12), "ravens": (3, 12), "polaris": (4, 12)}
SWITCHES = {"starboard": {}, "roses": {"whites_to_challenge": 1}, "ravens": {}, "polaris": {}}


@functools.cache
def moments(name: str, players: int) -> list[tuple[rd.AnyMatch, int, str]]:
    """Matches with an awaited seat, and its cursor of a move ago. Both versions draw alike."""
    game, rng, found = rd.GAMES[name], Random(1), []
    rules = same_rules(name, **SWITCHES[name])
    while len(found) < MOMENTS:
        names = [f"Player {seat}" for seat in range(players)]
        before = match = rd.Match.start(game, names, rules=rules, seed=len(found))
        while match.awaiting and match.action_count < 200:
            seat = rng.choice(match.awaiting)
            found.append((match, seat, before.snapshot(seat)["cursor"]))
            before, match = match, match.play(rng.choice(match.legal_actions(seat)))
    return found[:MOMENTS]


def microseconds(name: str, players: int) -> float:
    asked, began = moments(name, players), time.process_time()
    for match, seat, since in asked:
        json.dumps(match.snapshot(seat, since))
    return 1e6 * (time.process_time() - began) / MOMENTS


def size(name: str, players: int) -> float:
    sent = (match.snapshot(seat, since) for match, seat, since in moments(name, players))
    return sum(len(json.dumps(snapshot)) for snapshot in sent) / MOMENTS


def main() -> None:
    with against_release() as ratio:
        for name, counts in TABLES.items():
            for players in counts:
                table = f"{name}, {players} players"
                slower = ratio("benchmarks.snapshots:microseconds", name, players)
                larger = ratio("benchmarks.snapshots:size", name, players, rounds=1)
                report(f"{table}: time, ratio to the release", slower, at_most=1 / 0.9)
                report(f"{table}: size, ratio to the release", larger, at_most=1.3)
                report(f"{table}: microseconds", microseconds(name, players))
                report(f"{table}: bytes", size(name, players))


if __name__ == "__main__":
    main()
