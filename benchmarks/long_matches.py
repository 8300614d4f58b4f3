"""How playing, memory and loading grow with the length of a match."""

import tracemalloc
from functools import partial
from itertools import cycle, islice

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import Move, Place

from .timing import interleaved, report

THERE_AND_BACK = [(0, "A", "AB"), (1, "C", "CD"), (0, "AB", "A"), (1, "CD", "C")]


def play(match: starboard.Match, actions: int) -> starboard.Match:
    """Each action is a new object, as it is when a host parses it."""
    for move in islice(cycle(THERE_AND_BACK), actions):
        match = match.play(Move(*move))
    return match


def main() -> None:
    opened = rd.Match.start(starboard.GAME, ["Ann", "Bo"], seed=1)
    opened = opened.extend([Place(0, "A"), Place(1, "C")])
    tracemalloc.start()
    late = play(opened, 100_000)
    report("a match of 100,000 actions: MB", tracemalloc.get_traced_memory()[0] / 1e6, at_most=30)
    tracemalloc.stop()

    early = play(opened, 1_000)
    times = interleaved(
        {"early": partial(play, early, 2_048), "late": partial(play, late, 2_048)}, 41
    )
    report(
        "Match.play at action 100,000 against 1,000", times["late"] / times["early"], at_most=1.5
    )

    saves = {"short": rd.dump_match(late.at(10_000)), "long": rd.dump_match(late.at(100_000))}
    times = interleaved(
        {n: partial(rd.load_match, starboard.GAME, save) for n, save in saves.items()}, 9
    )
    report("loading 100,000 actions against 10,000", times["long"] / times["short"], at_most=12)
    report("loading: actions per second", 100_000 / times["long"])


if __name__ == "__main__":
    main()
