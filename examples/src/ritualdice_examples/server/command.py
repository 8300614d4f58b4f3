"""Serve tables for a group of friends."""

import argparse
import socket
import sqlite3
import sys
from pathlib import Path

from aiohttp import web

from ..hosting.games import add_games_option, offered
from ..hosting.store import Store
from .friends import Friends
from .routes import application


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="ritualdice serve", description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="listen here (default: %(default)s)")
    parser.add_argument("--port", type=int, default=8080, help="default: %(default)s")
    parser.add_argument("--database", type=Path, default="friends.db", help="default: %(default)s")
    parser.add_argument(
        "--tables", type=int, default=Friends.limit, help="the most that may be in use"
    )
    parser.add_argument("--pace", type=float, default=1.2, help="the seconds of a bot's move")
    add_games_option(parser)
    args = parser.parse_args(argv)
    if not 0 <= args.pace <= Friends.pause:
        parser.error(f"--pace must be from 0 to {Friends.pause:g} seconds")
    try:
        listener = socket.create_server((args.host, args.port))
        host = Friends(Store(args.database, wait=0), games=offered(args.game), pace=args.pace)
    except (OSError, OverflowError) as error:
        sys.exit(f"Cannot listen on {args.host}, port {args.port}: {error}")
    except sqlite3.Error as error:
        sys.exit(f"{args.database} cannot be used: {error}.")
    host.limit = args.tables
    print(f"Open http://{args.host}:{listener.getsockname()[1]}/ to make a table.", flush=True)
    web.run_app(application(host), sock=listener, print=None, shutdown_timeout=1)
