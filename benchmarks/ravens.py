"""Thought and Memory: exact odds, and how the cost of a step grows with the table and the game."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial

import icepool

from ritualdice import Rolled, ravens

from .random_play import names
from .timing import interleaved, report

REPEATS = 2_000
LATE = 50_000
# Ties are shared in these odds, as they are in the question that icepool is asked.
ragnarok_odds = partial(ravens.ragnarok_odds, rules=ravens.Rules(roll_off=False))


def icepool_odds(hoards: Sequence[int]) -> Fraction:
    """The first raven's chance to win. A new die each time, since icepool caches sums on it."""
    die = icepool.Die(range(1, 7))
    own, *others = (hoard @ die for hoard in hoards)
    # The others' highest and lowest depend on each other, so count "both" as a tie of everyone.
    hugin, munin = own >= icepool.highest(*others), own <= icepool.lowest(*others)
    both = Fraction()
    for total, tie in zip(own.outcomes(), own.probabilities(), strict=True):
        for other in others:
            tie *= other.probability(total)
        both += tie
    return hugin.probability(True) + munin.probability(True) - both


def odds() -> None:
    """`ragnarok_odds` keeps no cache, so each call is from cold."""
    questions = {
        "10 ravens with 100 dice each": [100] * 10,
        "10 ravens with 55 to 145 dice": list(range(55, 146, 10)),
        "50 ravens with 76 to 125 dice": list(range(76, 126)),
    }
    calls = {name: partial(ragnarok_odds, hoards) for name, hoards in questions.items()}
    for name, time in interleaved(calls, rounds=3).items():
        report(f"ragnarok_odds, {name}: ms", time * 1_000)
    hoards = [30] * 10
    assert icepool_odds(hoards) == ragnarok_odds(hoards)[0].win
    peers = {"ours": ragnarok_odds, "icepool": icepool_odds}
    times = interleaved({name: partial(peer, hoards) for name, peer in peers.items()}, rounds=5)
    report(
        "ragnarok_odds, 10 ravens with 30 dice: ratio to icepool", times["icepool"] / times["ours"]
    )


def table(players: int, pile: int = 100) -> ravens.State:
    return ravens.position(dict.fromkeys(names(players), 10), pile=pile)


def with_bodies(count: int) -> ravens.State:
    state = table(6)
    for turn in range(count):
        state = ravens.apply(state, ravens.Find(turn % 6, 0, (("wealth", "poor"),)))
    return state


def one_round(state: ravens.State) -> list[tuple[ravens.State, ravens.Action]]:
    """Each state and action of a round in which every raven takes a bauble, gives it, and votes."""
    seats, steps = range(len(state.players)), []
    actions: list[ravens.Action] = [
        ravens.Lay(0, len(seats)),
        ravens.Locate(seats[-1]),
        *(ravens.Find(seat, 1) for seat in seats),
        *(ravens.Give(seat, (seat + 1) % len(seats), 1) for seat in seats),
        *map(ravens.Pass, seats),
        *map(ravens.Again, seats),
    ]
    for action in actions:
        steps.append((state, action))
        state = ravens.apply(state, action)
    return steps


def round_number(number: int, players: int) -> list[tuple[ravens.State, ravens.Action]]:
    opening = Rolled((6, *[3] * (players - 2), 1))
    steps = one_round(ravens.apply(ravens.new_game(names(players)), opening))
    for _ in range(number - 1):
        steps = one_round(ravens.apply(*steps[-1]))
    return steps


def applying(steps: Sequence[tuple[ravens.State, ravens.Action]]) -> Callable[[], None]:
    """The same number of steps, however many are given."""
    cycle = [steps[index % len(steps)] for index in range(REPEATS)]

    def work() -> None:
        for state, action in cycle:
            ravens.apply(state, action)

    return work


def scavenging(state: ravens.State) -> Callable[[], None]:
    (seat,), facts = ravens.awaiting(state), (("age", "old"),)
    actions = ravens.Find(seat, 1), ravens.Search(seat, 1, 1), ravens.Search(seat, 5, 1, facts)
    return applying([(state, action) for action in actions])


def steps() -> None:
    times = interleaved(
        {
            "6 players": applying(round_number(1, 6)),
            "50 players": applying(round_number(1, 50)),
            "many rounds": applying(round_number(1_000, 6)),
            "few bodies": scavenging(with_bodies(10)),
            "many bodies": scavenging(with_bodies(LATE)),
        }
    )
    report("apply, 6 players: microseconds", times["6 players"] / REPEATS * 1e6)
    report("apply: 50 players against 6", times["50 players"] / times["6 players"], at_most=50 / 6)
    late = times["many rounds"] / times["6 players"]
    report("apply: round 1,000 against round 1", late, at_most=1.25)
    late = times["many bodies"] / times["few bodies"]
    report(f"apply: {LATE:,} bodies against 10", late, at_most=1.25)


def listing() -> None:
    """Each size lists about as many actions in all, so that the clock can time it."""
    states = {count: with_bodies(count) for count in (12, 120, 1_200)}
    lengths = {count: len(ravens.legal_actions(state, 0)) for count, state in states.items()}

    def work(count: int) -> None:
        for _ in range(12_000 // count):
            ravens.legal_actions(states[count], 0)

    times = interleaved({str(count): partial(work, count) for count in states})
    each = [times[str(count)] / (12_000 // count * length) for count, length in lengths.items()]
    for length, time in zip(lengths.values(), each, strict=True):
        report(f"legal_actions, {length:,} listed: nanoseconds for each", time * 1e9)
    report("legal_actions: cost for each, most against fewest", each[-1] / each[0], at_most=1.25)


def main() -> None:
    odds()
    steps()
    listing()


if __name__ == "__main__":
    main()
