"""The lab: how fast `simulate` is, how it scales, and how often `compare` cries wolf."""

import gc
import itertools
import statistics
import time
import tracemalloc
from random import Random

import ritualdice as rd
from ritualdice import lab, ravens, starboard

from .release import against_release, same_rules
from .timing import report

# For each game: its players, and the games in one timing with random bots and with the others.
TABLES = {
    "starboard": (2, 25, 40),
    "roses": (6, 25, 10),
    "ravens": (6, 120, 120),
    "polaris": (4, 120, 25),
}
KINDS = list(itertools.product(TABLES, ("random", "sensible")))
LONG_RUN = 2_000
RUNS = 400
SEEDS = itertools.count()


def timed(name: str, kind: str, rules: rd.BaseRules | None = None) -> tuple[float, float]:
    """Games and actions a CPU second. Each call plays new games, which no cache has met."""
    game, (players, random_games, other_games) = rd.GAMES[name], TABLES[name]
    bot = lab.random_bot if kind == "random" else getattr(lab, f"{kind}_bot")(game)
    games = random_games if kind == "random" else other_games
    start = time.process_time()
    bots, seed = [bot] * players, next(SEEDS)
    played = lab.simulate(game, bots, rules=rules, games=games, seed=seed, progress=False)
    seconds = time.process_time() - start
    return games / seconds, sum(played.lengths) / seconds


def actions_a_second(name: str, kind: str) -> float:
    return timed(name, kind, same_rules(name))[1]


def speed() -> None:
    for name, kind in [*KINDS, ("starboard", "strong"), ("roses", "strong")]:
        games, actions = zip(*(timed(name, kind) for _ in range(3)), strict=True)
        report(f"simulate, {name}, {kind}: games a second", statistics.median(games))
        report("  actions a second", statistics.median(actions))


def speed_against_release() -> None:
    with against_release() as ratio:
        for name, kind in KINDS:
            found = ratio("benchmarks.lab:actions_a_second", name, kind, rounds=3)
            report(f"simulate, {name}, {kind}: ratio to the release", found, at_least=0.9)


def two_workers() -> None:
    """By the wall clock. The first run with two workers includes starting them."""

    def wall(jobs: int) -> float:
        start = time.perf_counter()
        lab.simulate(
            starboard.GAME, [lab.random_bot] * 2, games=LONG_RUN, jobs=jobs, progress=False
        )
        return time.perf_counter() - start

    times = [(wall(1), wall(2)) for _ in range(3)]
    alone = statistics.median(one for one, _ in times)
    report("simulate, starboard, one worker: games per second", LONG_RUN / alone)
    gain = statistics.median(one / two for one, two in times)
    report(f"{LONG_RUN:,} games: two workers against one", gain, at_least=1.7)


def memory(games: int) -> None:
    def run(games: int) -> lab.Report[ravens.Match]:
        bots = [lab.sensible_bot(ravens.GAME)] * 2
        return lab.simulate(ravens.GAME, bots, games=games, jobs=2, progress=False)

    run(2)  # What the first run imports is no part of a report.
    gc.collect()
    tracemalloc.start()
    kept = run(games)
    gc.collect()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    report(f"a report of {kept.games:,} games: bytes for each", held / games)
    report("  at the run's peak", peak / games)


def restless(view: ravens.View, actions: tuple[ravens.Action, ...], rng: Random) -> object:
    """The random bot with other luck: it throws a number away before each choice."""
    rng.random()
    return lab.random_bot(view, actions, rng)


def false_alarms() -> None:
    """The two arms play alike in the long run, but never the same game."""
    arms = {"random": lab.Arm(), "restless": lab.Arm(bots=[restless] * 3)}
    runs = (
        lab.compare(ravens.GAME, [lab.random_bot] * 3, arms, games=100, seed=seed, progress=False)
        for seed in range(RUNS)
    )
    alarms = sum(found.differences["restless"].clear for found in runs)
    report(f"equal variants called different: % of {RUNS} runs", 100 * alarms / RUNS, at_most=5)


def main() -> None:
    speed()
    speed_against_release()
    two_workers()
    memory(10_000)
    memory(100_000)
    false_alarms()


if __name__ == "__main__":
    main()
