"""How a command line chooses a game's switches, and how a table tells its players of them."""

import argparse
from pathlib import Path
from typing import Any

import ritualdice as rd


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--recommended", action="store_true", help="add our house rules")
    parser.add_argument("--rules", type=Path, help="a TOML file that changes the switches")


def chosen(game: rd.HostedGame, players: int, args: argparse.Namespace) -> Any:
    """The defaults or the recommended switches, as the rules file changes them."""
    base = game.recommended(players) if args.recommended else None
    return rd.rules_from_toml(game, args.rules.read_bytes() if args.rules else "", base=base)


def in_force(game: rd.HostedGame, players: int, rules: Any) -> str:
    """Which rules a table plays: a variant's first, and then each switch that is changed."""
    used, usual, advised = (
        _at_table(game, players, each)
        for each in (rules, game.rules_type(), game.recommended(players))
    )
    if used == usual and not game.house_rules:
        return "This table plays the author's game, with no house rules."
    fields = rd.json_schema(game.rules_type)["properties"]
    changes = [f"- {' '.join(paragraph.split())}" for paragraph in game.house_rules]
    for key in (key for key in used if used[key] != usual[key]):
        meaning = " ".join(fields[key].get("description", "").replace("`", "").split())
        changes.append(f"- {fields[key]['title']}: {_said(used[key])}. {meaning}".rstrip())
    whose = "our" if used == advised and not game.house_rules else "its own"
    return "\n".join([f"This table plays with {whose} house rules:", *changes])


def _at_table(game: rd.HostedGame, players: int, rules: Any) -> Any:
    """Switches as data, once a game has settled those that follow the size of its table."""
    try:
        return rd.to_data(game.new_game([f"Player {n}" for n in range(players)], rules).rules)
    except rd.InvalidInput:  # They do not fit this table, which therefore plays others.
        return rd.to_data(rules)


def _said(value: object) -> str:
    match value:
        case bool():
            return "yes" if value else "no"
        case None | []:
            return "none"
        case list():
            return ", ".join(map(_said, value))
        case dict():
            return "changed"
    return str(value).replace("_", " ")
