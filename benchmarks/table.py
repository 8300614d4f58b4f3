"""An answer with its news, as a ratio to a move with every seat's snapshot in the last release."""

import functools
import statistics
import time
from random import Random

import ritualdice as rd

from .release import process_on, released_source
from .timing import report

MOVES = 300
TABLES = {"starboard": (2, 5), "roses": (4, 12), "ravens": (3, 12), "polaris": (4, 12)}


@functools.cache
def games(name: str, players: int) -> list[tuple[rd.AnyMatch, list[tuple[int, str]]]]:
    """New matches, each with the seats and the typed lines of some random play."""
    game, rng, found, left = rd.GAMES[name], Random(1), [], MOVES
    while left:
        names = [f"Player {seat}" for seat in range(players)]
        match = rd.Match.start(game, names, rules=game.recommended(players), seed=len(found))
        found.append((match, lines := []))
        while match.awaiting and left and len(lines) < 100:
            action = rng.choice(match.legal_actions(seat := rng.choice(match.awaiting)))
            lines.append((seat, game.format_action(match.view(seat), action)))
            match, left = match.play(action), left - 1
    return found


def with_snapshots(name: str, players: int) -> float:
    """The microseconds for a move, and for a snapshot of what is new for each seat."""
    spent = 0.0
    for match, lines in games(name, players):
        sent = [match.snapshot(seat) for seat in range(players)]
        began = time.process_time()
        for seat, line in lines:
            action = match.game.parse_action(match.view(seat), line)
            match = match.play(action, expect=sent[seat]["ticket"])
            sent = [match.snapshot(n, last["cursor"]) for n, last in enumerate(sent)]
        spent += time.process_time() - began
    return 1e6 * spent / MOVES


def at_a_table(name: str, players: int) -> float:
    """The microseconds for an answer with its ticket and its news."""
    from ritualdice.hosting import Table  # noqa: PLC0415 - the release has no such package

    spent = 0.0
    for match, lines in games(name, players):
        table, _ = Table.open(match, now=0)
        began = time.process_time()
        for now, (seat, line) in enumerate(lines):
            ticket = table.match.ticket(seat)
            if (after := table.answer(seat, line, now=now, ticket=ticket)[0]).match is table.match:
                after, _ = table.answer(seat, line, now=now, ticket=ticket, sure=True)
            table = after
        spent += time.process_time() - began
    return 1e6 * spent / MOVES


def main() -> None:
    with released_source() as source, process_on(source) as then:
        for name, counts in TABLES.items():
            for players in counts:
                rounds = [
                    (
                        at_a_table(name, players),
                        then("benchmarks.table:with_snapshots", name, players),
                    )
                    for _ in range(6)
                ][1:]
                table = f"{name}, {players} players"
                ratio = statistics.median(new / old for new, old in rounds)
                report(f"{table}: time, ratio to the release", ratio, at_most=1.5)
                report(f"{table}: microseconds", statistics.median(new for new, _ in rounds))


if __name__ == "__main__":
    main()
