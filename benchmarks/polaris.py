"""Polaris: the cost and size of a long campaign, and solving a conflict's bidding."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

import attrs

import ritualdice as rd
from ritualdice import polaris

from .random_play import names
from .timing import interleaved, report, seconds

EARLY, LATE = 50, 5_000
STEPS = 10_000
PLAYERS = names(4)


def play(state: polaris.State, rng: Random) -> Iterator[polaris.State]:
    """Random play in which nobody votes to stop."""
    while True:
        if due := polaris.chance(state):
            state = polaris.apply(state, due.sample(rng))
        else:
            action = rng.choice(polaris.legal_actions(state, rng.choice(polaris.awaiting(state))))
            if isinstance(action, polaris.Stop):
                continue
            state = polaris.apply(state, action)
        yield state


def steps_from(state: polaris.State) -> Callable[[], object]:
    return lambda: next(itertools.islice(play(state, Random(2)), STEPS, None))


def size(state: polaris.State) -> int:
    return len(rd.dump_state(polaris.GAME, state))


def campaign() -> None:
    states, phases = {}, Counter[type]()
    for state in play(polaris.new_game(PLAYERS), Random(1)):
        phases[type(state.phase)] += 1
        states.setdefault(state.scenes, state)
        if state.scenes == LATE:
            break
    early, late = states[EARLY], states[LATE]
    report(f"conflicts rolled in {LATE:,} scenes of random play", phases[polaris.Rolling])
    report("knights who left play", len(late.departed))

    # The knights in play differ too. These two states differ from the early one in history alone.
    aged = attrs.evolve(early, scenes=LATE, departed=late.departed)
    grim = attrs.evolve(aged, departed=late.departed[:1] * LATE)
    starts = {"early": early, "late": late, "aged": aged, "grim": grim}
    times = interleaved({name: steps_from(state) for name, state in starts.items()}, rounds=7)
    for name, what in (
        ("late", f"a step in scene {LATE:,} against one in scene {EARLY}"),
        ("aged", "  with the same knights in play"),
        ("grim", "  and if a knight had left in every scene"),
    ):
        report(what, times[name] / times["early"], at_most=1.5)
    report(f"bytes of a saved state in scene {EARLY}", size(early))
    report(f"bytes of a saved state in scene {LATE:,}", size(late))
    growth = (size(aged) - size(early)) / (len(aged.departed) - len(early.departed))
    report("bytes for each knight who has left", growth)


def fresh_veterans() -> Iterator[polaris.State]:
    """Every conflict of a 20-trait veteran: each line, spread of traits and declarer."""
    lines = [line for line in polaris.all_attributes() if line.weariness == 6]
    # A line that has Snow and Glacier, or Star and Dawn, the other way round is the same puzzle.
    lines = [line for line in lines if line.snow >= line.glacier and line.star >= line.dawn]
    spreads = list(itertools.combinations_with_replacement(polaris.Category, 6))
    for line, extra in itertools.product(lines, spreads):
        categories = [*polaris.Category, *polaris.Category, *extra]
        traits = [polaris.Trait(f"Trait {n}", of) for n, of in enumerate(categories)]
        knights = dict.fromkeys(PLAYERS) | {PLAYERS[0]: polaris.Knight("Vega", line, traits)}
        for declarer in polaris.Side:
            yield polaris.position(knights, scene=0, declarer=declarer)


def solving() -> None:
    """The solver keeps nothing between calls, so every call is from cold."""
    times = [seconds(lambda s=state: polaris.solve_bidding(s)) for state in fresh_veterans()]
    report("fresh veterans with 20 traits: conflicts solved", len(times))
    report("  mean milliseconds", 1000 * sum(times) / len(times))
    report("  worst milliseconds", 1000 * max(times), at_most=1000)


def main() -> None:
    campaign()
    solving()


if __name__ == "__main__":
    main()
