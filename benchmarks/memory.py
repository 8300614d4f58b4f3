"""What a process still holds once its matches are gone, under the switches that list the most."""

import gc
import tracemalloc
from collections.abc import Callable
from random import Random

import ritualdice as rd
from ritualdice import polaris, ravens, roses

from .timing import report

CROWD = [f"Player {seat}" for seat in range(50)]


def large_handfuls() -> None:
    match = rd.Match.start(ravens.GAME, CROWD, rules=ravens.Rules(handful=1000), seed=1)
    match = match.play(ravens.Lay(match.awaiting[0], 5))
    match = match.play(ravens.Locate(match.awaiting[0]))
    for _ in range(100):
        match.legal_actions(match.awaiting[0])
        match = match.play(ravens.Find(match.awaiting[0], 0))


def large_piles() -> None:
    rules = ravens.Rules(handful=1000, max_pile=10_000)
    for seed in range(30):
        match = rd.Match.start(ravens.GAME, CROWD, rules=rules, seed=seed)
        for _ in range(10):
            match = match.play(match.legal_actions(match.awaiting[0])[-2])


def long_traits() -> None:
    for number in range(600):
        text = f"{number} " + "\U0001f339" * 9_900
        office = polaris.Trait("Warden", "office", heroic=text, demonic=text[::-1])
        knight = polaris.new_knight("Vega", ice=1, light=1, offices=[office])
        table = {"Ann": knight, "Bo": None, "Cy": None, "Di": None}
        state = polaris.position(table, scene=0, declarer="heart")
        rd.Match.from_state(polaris.GAME, state).snapshot(0)


def crowded_temples() -> None:
    rng, match = Random(1), rd.Match.start(roses.GAME, CROWD, seed=1)
    while match.awaiting and match.action_count < 1_500:
        match.view(seat := rng.choice(match.awaiting))
        match.legal_actions(match.action_count % len(CROWD))  # A host lists every seat's guesses.
        match = match.play(rng.choice(match.legal_actions(seat)))


def most_kept(limits: dict[Callable[[], None], int]) -> None:
    tracemalloc.start()
    for run, limit in limits.items():
        run()
        gc.collect()
        held = tracemalloc.get_traced_memory()[0] / 1e6
        report(f"MB held after {run.__name__.replace('_', ' ')}", held, at_most=limit)


if __name__ == "__main__":
    # The guesses of fifty Priestesses take 22 MB besides the caches' budget of 16.
    most_kept({large_handfuls: 30, large_piles: 30, long_traits: 30, crowded_temples: 16 + 22})
