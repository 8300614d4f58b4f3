"""The option ``--game module:NAME``, which names a variant or a game of your own."""

import argparse
import importlib
import sys
import traceback
from collections.abc import Iterable
from pathlib import Path

import ritualdice as rd

HELP = "a variant or a game of your own, such as docs/cookbook/ravens_steal.py:THIEVES"


def load_game(text: str) -> rd.HostedGame:
    """Import a game, as the ``type`` of an option. The module may also be the path of a file."""
    if text in rd.GAMES:
        return rd.GAMES[text]
    source, _, name = text.rpartition(":")
    if not source or not name:
        raise argparse.ArgumentTypeError(
            f"write module:NAME, file.py:NAME or one of {', '.join(rd.GAMES)}, not {text!r}"
        )
    path = Path(source)
    folder, module = (path.parent, path.stem) if path.suffix == ".py" else (Path(), source)
    if path.suffix == ".py" and not path.is_file():
        raise argparse.ArgumentTypeError(f"{source} was not found from {Path.cwd()}.")
    sys.path.insert(0, str(folder.resolve()))
    try:
        found = vars(importlib.import_module(module))
    except Exception as error:
        raise argparse.ArgumentTypeError(_why_not(source, module, error)) from error
    if not isinstance(game := found.get(name), rd.Game):
        names = ", ".join(key for key, value in found.items() if isinstance(value, rd.Game))
        raise argparse.ArgumentTypeError(
            f"{source} has no game called {name}. It has {names or 'no games'}."
        )
    return game


def add_games_option(parser: argparse.ArgumentParser) -> None:
    """Let a host of many tables take ``--game`` any number of times. See `offered`."""
    parser.add_argument(
        "--game", type=load_game, action="append", default=[], metavar="MODULE:NAME", help=HELP
    )


def offered(more: Iterable[rd.HostedGame]) -> dict[str, rd.HostedGame]:
    """Some games and then the library's four, by the names that their saves carry."""
    games: dict[str, rd.HostedGame] = {}
    for game in (*more, *rd.GAMES.values()):
        if games.setdefault(game.name, game) != game:
            sys.exit(f"Two games are called {game.name!r}. Give yours another name.")
    return games


def title_of(game: rd.HostedGame) -> str:
    """A title that tells a variant from the game that it came from."""
    is_borrowed = game.name != game.base and game.title == rd.GAMES.get(game.base, game).title
    return f"{game.title} ({game.name})" if is_borrowed else game.title


def sizes_of(game: rd.HostedGame) -> str:
    """How many may play, such as "2 to 5 players"."""
    *fewer, most = counts = game.player_counts
    if fewer and counts.step == 1:
        return f"{fewer[0]} to {most} players"
    return f"{', '.join(map(str, fewer))}{' or ' if fewer else ''}{most} players"


def _why_not(source: str, module: str, error: Exception) -> str:
    if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
        return f"{source} was not found from {Path.cwd()}, nor on Python's path."
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.name == "<module>"]
    where = f" at line {frames[0].lineno}" if frames else ""
    return f"{source} failed{where}, with {type(error).__name__}: {error}"
