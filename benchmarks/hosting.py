"""What one request costs a host: parse a line, play it, and give each seat its news and view."""

import functools
import json
import time
from random import Random

import ritualdice as rd

from .random_play import PLAYERS
from .release import against_release, same_rules
from .timing import report

REQUESTS = 600


@functools.cache
def scripts(name: str) -> list[tuple[rd.AnyMatch, list[tuple[int, str]]]]:
    """New matches, each with the lines of a random game. The release draws the same ones."""
    game, rng, games, total = rd.GAMES[name], Random(1), [], 0
    while total < REQUESTS:
        names = [f"P{n}" for n in range(PLAYERS[name])]
        start = match = rd.Match.start(game, names, rules=same_rules(name), seed=total)
        lines = []
        while match.awaiting and total < REQUESTS:
            action = rng.choice(match.legal_actions(rng.choice(match.awaiting)))
            lines.append((action.seat, game.format_action(match.view(action.seat), action)))
            match, total = match.play(action), total + 1
        games.append((start, lines))
    return games


def requests_a_second(name: str, snapshots: bool = False) -> float:
    games, began = scripts(name), time.process_time()
    for match, lines in games:
        cursors = (
            [match.snapshot(s)["cursor"] for s in range(len(match.players))] if snapshots else []
        )
        for actor, line in lines:
            since = match.action_count
            match = match.play(match.game.parse_action(match.view(actor), line))
            for seat in range(len(match.players)):
                if snapshots:
                    json.dumps(sent := match.snapshot(seat, cursors[seat]))
                    cursors[seat] = sent["cursor"]
                else:
                    json.dumps(
                        [rd.to_data(match.events(seat, since)), rd.to_data(match.view(seat))]
                    )
    return REQUESTS / (time.process_time() - began)


def main() -> None:
    with against_release() as ratio:
        for name in PLAYERS:
            faster = ratio("benchmarks.hosting:requests_a_second", name)
            report(f"{name}: a request, ratio to the release", faster, at_least=0.8)
    for name in PLAYERS:
        for snapshots, what in ((False, "events and views"), (True, "whole snapshots")):
            speed = max(requests_a_second(name, snapshots) for _ in range(3))
            report(f"{name}: ms for a request with {what}", 1000 / speed)


if __name__ == "__main__":
    main()
