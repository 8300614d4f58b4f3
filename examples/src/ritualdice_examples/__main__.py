"""Play ritualdice's games. Follow any command with --help to see its options."""

import argparse
import importlib
import sys

COMMANDS = {
    "play": ("terminal", "play at this terminal, with friends or against bots"),
    "serve": ("server.command", "serve tables at which friends play in their browsers"),
    "discord": ("discord_bot.command", "host games in Discord channels"),
    "demo": ("demo", "watch bots play all four games"),
    "rules": ("rules", "print how to play a game, or a file of its switches"),
}
"""Each command's module, which is imported only when it runs, and what the command does."""


def main() -> None:
    listed = (f"  {name:<8} {purpose}" for name, (_, purpose) in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="ritualdice",
        description=__doc__,
        epilog="\n".join(["commands:", *listed]),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=COMMANDS)
    module, _ = COMMANDS[parser.parse_args(sys.argv[1:2] or ["--help"]).command]
    importlib.import_module(f".{module}", __package__).main(sys.argv[2:])


if __name__ == "__main__":
    main()
