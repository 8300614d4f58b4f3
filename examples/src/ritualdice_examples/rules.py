"""Print how to play a game, or a rules file that has every switch with its meaning."""

import argparse
import sys
import textwrap
from collections.abc import Iterator
from typing import Any

import tomlkit

import ritualdice as rd

from . import switches
from .hosting import games
from .hosting.text import WIDTH, in_words, plain


def rules_file(game: rd.HostedGame, rules: Any) -> str:
    """TOML that `ritualdice.rules_from_toml` reads as these switches."""
    schema, document = rd.json_schema(game.rules_type), tomlkit.document()
    heading = f"The switches of {games.title_of(game)}. Change any of them, and delete the others."
    _comment(document, heading)
    values = _without_none(rd.to_data(rules))
    # Whatever follows a table's heading belongs to that table, so the tables go last.
    for name in sorted(values, key=lambda name: _is_table(values[name])):
        field = schema["properties"][name]
        document.add(tomlkit.nl())
        _comment(document, field.get("description", field["title"]))
        if allowed := dict.fromkeys(_allowed(field, schema.get("$defs", {}))):
            _comment(document, f"Values: {', '.join(allowed)}.")
        document.add(name, values[name])
    return tomlkit.dumps(document)


def _comment(document: tomlkit.TOMLDocument, text: str) -> None:
    for line in textwrap.wrap(text, WIDTH - len("# "), break_on_hyphens=False):
        document.add(tomlkit.comment(line))


def _is_table(value: object) -> bool:
    return isinstance(tomlkit.item(value), tomlkit.items.Table | tomlkit.items.AoT)


def _without_none(value: Any) -> Any:
    """TOML has no null, so a rules file writes it as a word."""
    if isinstance(value, dict):
        return {key: _without_none(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_without_none(part) for part in value]
    return "none" if value is None else value


def _allowed(field: dict[str, Any], definitions: dict[str, Any]) -> Iterator[str]:
    """The words and the ranges that a switch takes, or that its entries or its cells do."""
    if "$ref" in field:
        others = dict(definitions)  # A type may hold itself, so each is followed only once.
        yield from _allowed(others.pop(field["$ref"].rpartition("/")[2], {}), others)
    for choice in [field["const"]] if "const" in field else field.get("enum", ()):
        yield tomlkit.item(_without_none(choice)).as_string()
    if "minimum" in field and "maximum" in field:
        yield f"{field['minimum']} to {field['maximum']}"
    if field.get("type") == "null":
        yield '"none"'
    inside = [field["items"]] if field.get("items") else field.get("properties", {}).values()
    for part in *field.get("anyOf", ()), *inside:
        yield from _allowed(part, definitions)


def main(argv: list[str]) -> None:
    parser = argparse.ArgumentParser(prog="ritualdice rules", description=__doc__)
    named = parser.add_mutually_exclusive_group(required=True)
    about = f"{', '.join(rd.GAMES)}, or MODULE:NAME"
    named.add_argument("name", nargs="?", type=games.load_game, metavar="game", help=about)
    named.add_argument("--game", type=games.load_game, metavar="MODULE:NAME", help=games.HELP)
    parser.add_argument("--toml", action="store_true", help="print a rules file")
    switches.add_options(parser)
    parser.add_argument(
        "--players", type=int, help="how many --recommended is for (default: the fewest)"
    )
    args = parser.parse_args(argv)
    game: rd.HostedGame = args.game or args.name
    players = game.player_counts[0] if args.players is None else args.players
    if players not in game.player_counts:
        parser.error(f"{game.title} is for {games.sizes_of(game)}")
    try:
        rules = switches.chosen(game, players, args)
    except (rd.RitualDiceError, OSError) as error:
        sys.exit(rd.printable(f"Stopped: {in_words(error)}"))
    if args.toml:  # TOML is UTF-8, whatever the terminal's encoding is.
        sys.stdout.buffer.write(rules_file(game, rules).encode())
    else:
        sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
        print(rd.printable(plain(game.rules_text(rules))))
