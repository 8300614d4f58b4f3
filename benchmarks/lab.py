"""The lab: what `simulate` costs, how it scales, and how often `compare` cries wolf."""

import gc
import statistics
import time
import tracemalloc
from random import Random

import ritualdice as rd
from ritualdice import lab, ravens, starboard
from ritualdice.lab._reports.comparison import differences_of

from .random_play import TABLES, names
from .timing import interleaved, report

GAMES = {"starboard": 20, "roses": 40, "ravens": 200, "polaris": 100}
LONG_RUN = 2_000
RUNS = 400


def by_hand(game: rd.AnyGame, players: int, seeds: list[int]) -> int:
    """The calls that a run needs and no others: it plays the same games, and counts the actions."""
    actions, table = 0, names(players)
    for seed in seeds:
        match, rng = rd.Match.start(game, table, seed=seed), Random(f"bots:{seed}")
        while awaited := game.awaiting(state := match.state):
            others = [
                (seat, listed)
                for seat in range(players)
                if seat not in awaited and (listed := game.legal_actions(state, seat))
            ]
            rng.shuffle(others)
            for seat, listed in others:
                if action := lab.random_bot(game.view(state, seat), listed, rng):
                    break
            else:
                seat = awaited[0] if len(awaited) == 1 else rng.choice(awaited)
                action = lab.random_bot(
                    game.view(state, seat), game.legal_actions(state, seat), rng
                )
            match = match.play(action)
        actions += match.action_count
    return actions


def overhead(game: rd.AnyGame) -> None:
    players = TABLES[game.name][0]

    def simulated() -> lab.Report[rd.AnyMatch]:
        bots = [lab.random_bot] * players
        return lab.simulate(game, bots, games=GAMES[game.name], progress=False)

    played = simulated()
    seeds = [row["seed"] for row in played.rows()]
    assert by_hand(game, players, seeds) == sum(played.lengths)
    times = interleaved({"lab": simulated, "hand": lambda: by_hand(game, players, seeds)}, 9)
    share = 100 * times["hand"] / times["lab"]
    report(f"simulate, {game.name}: % of a hand-written loop's speed", share, at_least=70)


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
    def run() -> lab.Report[ravens.Match]:
        bots = [lab.sensible_bot(ravens.GAME)] * 2
        return lab.simulate(ravens.GAME, bots, games=games, jobs=2, progress=False)

    gc.collect()
    tracemalloc.start()
    kept = run()
    gc.collect()
    held, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    report(f"a report of {kept.games:,} games: bytes for each", held / games)
    report("  at the run's peak", peak / games)


def false_alarms() -> None:
    """`compare` shares its seeds, so its arithmetic is given two runs on different ones."""
    bots = [lab.random_bot] * 3
    runs = (
        lab.simulate(ravens.GAME, bots, games=100, seed=seed, progress=False)._results
        for seed in range(2 * RUNS)
    )
    alarms = sum(differences_of(first, next(runs), 1).clear for first in runs)
    report(f"equal variants called different: % of {RUNS} runs", 100 * alarms / RUNS, at_most=5)


def main() -> None:
    for game in rd.GAMES.values():
        overhead(game)
    two_workers()
    memory(10_000)
    memory(100_000)
    false_alarms()


if __name__ == "__main__":
    main()
