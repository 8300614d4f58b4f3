"""Bots play each game, and a spectator tells of it."""

import argparse
from random import Random

import ritualdice as rd
from ritualdice import lab, polaris, ravens, roses, starboard

from .voices import voice

PLAYERS = ["Ann", "Bo", "Cy", "Di"]
# A short telling has the first few events that come with words, and these.
TURNING_POINTS = (
    starboard.Eliminated,
    *(roses.Dealt, roses.TaleBegan, roses.DuelEnded, roses.Guessed, roses.Crowned),
    *(ravens.Titled, ravens.WolfCalled, ravens.ProseEnded, ravens.Willed, ravens.RagnarokCame),
    *(polaris.Enlisted, polaris.Framed, polaris.Resolved, polaris.Settled, polaris.Departed),
)
SPEECHES = 3
"""How many are told in a row, between two turning points."""
ENDS = 10
"""Of a long game, only so many highlights are told from its start, and so many from its end."""


def play(game: rd.HostedGame, seed: str) -> rd.HostedMatch:
    """Have bots play one game to its end, under its default rules."""
    count = 2 if game is starboard.GAME else len(PLAYERS)
    match = rd.Match.start(game, PLAYERS[:count], seed=seed)
    bots, rng = dict.fromkeys(range(count), lab.sensible_bot(game)), Random(seed)
    while action := lab.bot_action(match, bots, rng):
        match = match.play(voice(match, action, rng))
    return match


def highlights(events: tuple[rd.BaseEvent, ...]) -> list[rd.BaseEvent]:
    """The events that make a short story. The star board has no words, so its fights stand in."""
    told: list[rd.BaseEvent] = []
    speeches = 0
    for event in events:
        if isinstance(event, TURNING_POINTS):
            told.append(event)
            speeches = 0
        elif event.words and (speeches := speeches + 1) <= SPEECHES:
            told.append(event)
    fights = [event for event in events if isinstance(event, starboard.Attacked)]
    return [*fights[-SPEECHES:], *told]


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="ritualdice demo", description=__doc__)
    parser.add_argument("--game", choices=rd.GAMES, help="play only this one")
    parser.add_argument("--all", action="store_true", help="tell every move, and not highlights")
    parser.add_argument(
        "--seed", default="demo", help="any text; the same seed plays the same games"
    )
    arguments = parser.parse_args(argv)
    for name in [arguments.game] if arguments.game else rd.GAMES:
        game: rd.HostedGame = rd.GAMES[name]
        match = play(game, arguments.seed)
        events = match.events(None)
        told = events if arguments.all else highlights(events)
        lines = [game.narrate(event, match.players) for event in told]
        if not arguments.all and lines[ENDS:-ENDS]:
            lines[ENDS:-ENDS] = ["\nLater in the game:\n"]
        print(f"\n=== {game.title} ({name}): a game of {len(events)} events ===\n")
        print(*lines, sep="\n")
        print(f"\n{game.summary(match.view(None))}")
