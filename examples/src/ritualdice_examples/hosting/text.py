"""The library's words, laid out for a host that has only plain text."""

import re
import textwrap
from collections.abc import Mapping
from typing import Any

import ritualdice as rd

WIDTH = 79
Entry = Mapping[str, Any]
"""One verb of a snapshot's menu."""


def in_words(error: Exception) -> str:
    """An error for a player. A fault in their data names its field, and not a path."""
    if not isinstance(error, rd.LoadError):
        return str(error)
    field, message = error.details["field"], error.details["message"]
    return f"{message} (See {field}.)" if field and field not in message else str(message)


def cards(snapshot: rd.Snapshot) -> list[str]:
    """What the table shows of each seat."""
    found = []
    for seat in snapshot["seats"]:
        tags = f" ({', '.join(seat['tags'])})" if seat["tags"] else ""
        counts = ", ".join(f"{count['label']} {count['value']}" for count in seat["counts"])
        head = f"{seat['name']}{tags}{': ' if counts else ''}{counts}"
        found.append("\n  ".join([head, *seat["lines"]]))
    return found


def closing(snapshot: rd.Snapshot) -> list[str]:
    """The end of a game: the cards, and the result unless one of the events has told it."""
    is_told = any(snapshot["prompt"] in event["text"] for event in snapshot["events"])
    return cards(snapshot) if is_told else [snapshot["prompt"], *cards(snapshot)]


def named_choices(entry: Entry, action: rd.BaseAction) -> dict[str, str]:
    """The menu's name for what an action has in each field, where the menu has one."""
    found = {}
    for key, value in rd.to_data(action).items():
        field: dict[str, Any] = entry["schema"]["properties"].get(key, {})
        names = [(option["const"], option["title"]) for option in field.get("oneOf", ())]
        names += zip(field.get("examples", ()), entry["example_titles"].get(key, ()), strict=False)
        if titles := [title for data, title in names if data == value]:
            found[key] = titles[0]
    return found


def plain(markdown: str) -> str:
    """The Markdown of `rules_text`, wrapped, with its tables in columns."""
    blocks = []
    for block in markdown.replace("**", "").strip().split("\n\n"):
        if block.startswith("|"):
            rows = [[c.strip() for c in row.strip("|").split("|")] for row in block.splitlines()]
            del rows[1:2]  # The rule under the headings.
            widths = [max(map(len, column)) for column in zip(*rows, strict=False)]
            blocks.append("\n".join("  ".join(map(str.ljust, r, widths)).rstrip() for r in rows))
        else:
            blocks.append("\n".join(map(wrapped, re.sub(r"\n(?!- ) *", " ", block).splitlines())))
    return "\n\n".join(blocks)


def wrapped(text: str) -> str:
    """A paragraph or a list's item, within `WIDTH`. Its further lines keep its indent.

    They also keep the bar before a player's words, so that none can pass for the game's own.
    """
    indent = text[: len(text) - len(text.lstrip("- "))].replace("-", " ")
    indent += "| " if text.startswith("| ", len(indent)) else ""
    return textwrap.fill(text, WIDTH, subsequent_indent=indent, break_on_hyphens=False)
