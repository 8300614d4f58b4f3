"""What the bot says, as plain data that fits Discord's limits.

A control's id says all that is needed to answer it, so controls outlive the process.
"""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Self

import ritualdice as rd

from .hosting import Host
from .store import Refused, Table

MESSAGE, LABEL, OPTIONS, BUTTONS = 2000, 80, 25, 10
RECENT = 4
"""How many events a private screen repeats, besides every secret since the seat's last move."""
FENCE = "```\n{}\n```"


@dataclass(frozen=True)
class Key:
    """What a control does. Only private screens have keys with more than `do` and `table`."""

    do: str
    table: int
    moves: int = 0
    """What ``moves_by`` gave when the control was made."""
    action: str = ""
    """The `fingerprint` of an action. Its place in a list would change as others play."""
    depth: int = 0
    """How many choices have been made on the way to that action."""
    page: int = 0
    """Which page of the choices is shown."""
    sheet: int = 0
    """Which page of the text is shown."""
    words: int = 0
    """1 if the last choice opens a form for narration, instead of playing at once."""

    def __str__(self) -> str:
        return ":".join(map(str, astuple(self)))

    @classmethod
    def parse(cls, text: str) -> Self:
        """The key in a control's id."""
        try:
            do, table, moves, action, depth, page, sheet, words = text.split(":")
            return cls(do, int(table), int(moves), action, *map(int, (depth, page, sheet, words)))
        except ValueError:
            raise Refused("That control is not one of this bot's. Try /look.") from None


Control = tuple[str, Key]


@dataclass(frozen=True)
class Screen:
    """One message, with its controls."""

    text: str
    tools: Sequence[Control] = ()
    choices: Sequence[Control] = ()
    question: str = ""
    """What the choices are for."""


def width(text: str) -> int:
    """A length in UTF-16 units, which is never less than Discord's count."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, limit: int) -> str:
    """The start of some text, within a `width`."""
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")


def pages(*lines: str) -> list[str]:
    """Text as messages in code blocks, where no markup, link or mention is shown as one."""
    # A zero-width space after each backtick keeps the text from closing its block.
    text = rd.printable("\n".join(lines)).replace("`", "`\u200b").strip()
    found = []
    while text:
        page = clipped(text, MESSAGE - len(FENCE))
        if page != text:
            half = len(page) // 2
            page = page[: page.rfind("\n", half) + 1 or page.rfind(" ", half) + 1 or None]
        found.append(FENCE.format(page.rstrip()))
        text = text[len(page) :]
    return found


def lobby(table: Table) -> Screen:
    """The public call for players."""
    counts = rd.GAMES[table.game].player_counts
    text = pages(
        f"Table {table.id}: {table.game}, for {counts[0]} to {counts[-1]} players. "
        f"A stand-in moves after {table.patience / 60:g} min.",
        *([f"Rules: {'; '.join(table.rules.splitlines())}"] if table.rules else []),
        f"Seated ({len(table.seats)}): {', '.join(seat.name for seat in table.seats)}",
    )[0]
    verbs = ("join", "leave", "start") if table.opening is None else ("look",)
    return Screen(text, [(do.title(), Key(do, table.id)) for do in verbs])


def news(host: Host, table: Table) -> list[Screen]:
    """What the channel has not heard yet. All of it is what a spectator may know."""
    match, since = host.match(table), table.told or 0
    game, view = match.game, match.view(None)
    absent = {seat for _, seat in host.store.actions(table, since) if seat is not None}
    names = ", ".join(match.players[seat] for seat in sorted(absent))
    stopped = table.deadline is None and match.outcome is None
    *first, last = pages(
        f"Table {table.id}" + (f" (a stand-in played for {names})" if absent else ""),
        *(game.narrate(event, match.players) for event in match.events(None, since)),
        "",
        game.prompt(view) if match.outcome is None else game.summary(view),
        "The clock has stopped until a player comes back." if stopped else "",
    )
    return [*map(Screen, first), Screen(last, [("Look", Key("look", table.id))])]


def panel(host: Host, key: Key, user: int) -> Screen:
    """One user's private screen: their question, what is new, the table, and a menu."""
    table = host.store.table(key.table)
    match, seat = host.match(table), table.seat_of(user)
    game, view = match.game, match.view(seat)
    heard = () if seat is None else match.events(seat, table.seats[seat].moved_at)
    heard = (*(e for e in heard[:-RECENT] if None not in e.audience), *heard[-RECENT:])
    lately = "\n".join(game.describe(event, match.players) for event in heard)
    sheets = pages("\n\n".join(filter(None, [game.prompt(view), lately, game.summary(view)])))
    key = replace(key, do="menu", sheet=key.sheet % len(sheets))
    tools = [("Refresh", Key("look", table.id))]
    if len(sheets) > 1:
        label = f"Read on ({key.sheet + 1}/{len(sheets)})"
        tools.append((label, replace(key, sheet=(key.sheet + 1) % len(sheets))))
    if seat is None or match.outcome is not None:
        return Screen(sheets[key.sheet], tools)
    gone = table.seats[seat].gone
    tools.append(("Come back" if gone else "Leave", Key("join" if gone else "leave", table.id)))
    menu = _menu(match, seat, replace(key, moves=match.moves_by(seat)))
    return Screen(sheets[key.sheet], [*menu.tools, *tools], menu.choices, menu.question)


def _menu(match: rd.AnyMatch, seat: int, key: Key) -> Screen:
    """The controls for choosing an action, one field at a time."""
    game, view = match.game, match.view(seat)
    found, depth = _follow(match, seat, key)
    if not found.actions:
        return Screen("")
    groups = found.groups or (found.actions,)
    labels = game.format_choices(view, found) or (game.format_action(view, found.actions[0]),)
    page_count = math.ceil(len(groups) / OPTIONS)
    page = key.page % page_count
    key = replace(key, action=fingerprint(game, found.actions[0]), depth=depth, page=page)
    choices = []
    for label, group in list(zip(labels, groups, strict=True))[page * OPTIONS :][:OPTIONS]:
        step = replace(key, action=fingerprint(game, group[0]), depth=depth + 1, page=0)
        if len(group) > 1:
            choices.append((_label(f"{label} \u2026"), step))
        else:  # The last choice plays at once, so it shows the whole action if it can.
            line = game.format_action(view, group[0])
            last = replace(step, do="narrate" if key.words else "play")
            choices.append((_label(line if width(line) <= LABEL else label), last))
    tools = [
        ("Type", replace(key, do="type")),
        (f"Words: {'on' if key.words else 'off'}", replace(key, words=1 - key.words)),
    ]
    if depth:
        tools.append(("Back", replace(key, depth=depth - 1, page=0)))
    if page_count > 1:
        label = f"More choices ({page + 1}/{page_count})"
        tools.append((label, replace(key, page=(page + 1) % page_count)))
    return Screen("", tools, choices, f"Choose the {found.field}".replace("_", " "))


def _follow(match: rd.AnyMatch, seat: int, key: Key) -> tuple[rd.Choices[rd.BaseAction], int]:
    """Make up to ``key.depth`` choices on the way to the key's action, and count them."""
    found, goal = rd.choices(match.legal_actions(seat)), listed_action(match, seat, key)
    for depth in range(key.depth):
        group = next((group for group in found.groups if goal in group), ())
        if len(group) < 2:
            return found, depth
        found = rd.choices(group)
    return found, key.depth


def fingerprint(game: rd.AnyGame, action: rd.BaseAction) -> str:
    """A short name for an action that is the same in every process."""
    return hashlib.blake2b(rd.dump_action(game, action).encode(), digest_size=8).hexdigest()


def listed_action(match: rd.AnyMatch, seat: int, key: Key) -> rd.BaseAction | None:
    """The action that a key names, if the seat may still play it."""
    actions = match.legal_actions(seat) if key.action else ()
    return next((a for a in actions if fingerprint(match.game, a) == key.action), None)


def _label(text: str) -> str:
    line = " ".join(rd.printable(text).split())
    return line if width(line) <= LABEL else clipped(line, LABEL - 1) + "\u2026"
