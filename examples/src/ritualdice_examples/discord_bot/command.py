"""Run the bot. Its token is read from the environment variable DISCORD_TOKEN."""

import argparse
import os
import sqlite3
import sys
from pathlib import Path

import discord

from ..hosting.games import add_games_option, offered
from ..hosting.store import Store
from .channels import Channels
from .client import Bot
from .screens import OPTIONS


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="ritualdice discord", description=__doc__)
    parser.add_argument("--database", type=Path, default="tables.db", help="default: %(default)s")
    add_games_option(parser)
    arguments = parser.parse_args(argv)
    path, games = arguments.database, offered(arguments.game)
    if len(games) > OPTIONS:
        parser.error(f"Discord can offer {OPTIONS} games, and these are {len(games)}")
    if not (token := os.environ.get("DISCORD_TOKEN")):
        parser.error("set DISCORD_TOKEN to the token of your bot")
    try:
        Bot(Channels(Store(path), games=games)).run(token, root_logger=True)
    except sqlite3.Error as error:
        sys.exit(f"{path} cannot be used: {error}.")
    except (discord.DiscordException, OSError) as error:
        sys.exit(f"Could not connect to Discord: {error}")
