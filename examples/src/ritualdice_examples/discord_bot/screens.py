"""What the bot says, as plain data that fits Discord's limits.

A control's id says all that is needed to answer it, so controls outlive the process.
"""

import hashlib
import math
from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass, replace
from typing import Self

import ritualdice as rd

from ..hosting.games import sizes_of, title_of
from ..hosting.host import Host
from ..hosting.store import Id, Record, Refused
from ..hosting.text import Entry, cards, named_choices, plain
from ..switches import in_force

MESSAGE, LABEL, OPTIONS, BUTTONS = 2000, 80, 25, 10
RECENT = 4
"""How many events a private screen repeats, besides every secret since the seat's last move."""
FENCE = "```\n{}\n```"
REFUSED = "Discord refused {} of this table's news. Press Look to see how things stand."
HELD = "The bot cannot post in this channel just now. The news is kept, and the clock has stopped."


@dataclass(frozen=True)
class Key:
    """What a control does. A public screen's keys have only `do`, `table` and `mark`."""

    do: str
    table: int
    ticket: str = ""
    """The seat's ticket when the control was made."""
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
    mark: str = ""
    """The table's mark."""

    @classmethod
    def of(cls, do: str, table: Record) -> Self:
        """The key of a control that needs to know only its table."""
        return cls(do, table.id, mark=table.mark)

    def __str__(self) -> str:
        return ":".join(map(str, astuple(self)))

    @classmethod
    def parse(cls, text: str) -> Self:
        """The key in a control's id."""
        try:
            do, table, ticket, action, depth, page, sheet, words, *mark = text.split(":")
            numbers = int(depth), int(page), int(sheet), int(words)
            return cls(do, int(table), ticket, action, *numbers, "".join(mark))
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
    pings: Sequence[Id] = ()
    """The only users whom it may mention."""
    is_lobby: bool = False
    """Whether it is to replace a public call for players."""


def width(text: str) -> int:
    """A length in UTF-16 units, which is never less than Discord's count."""
    return len(text.encode("utf-16-le")) // 2


def clipped(text: str, limit: int) -> str:
    """The start of some text, within a `width`."""
    return text.encode("utf-16-le")[: 2 * limit].decode("utf-16-le", "ignore")


def pages(*lines: str) -> list[str]:
    """Text as messages in code blocks, where a board keeps its shape and no markup is run."""
    # A zero-width space after each backtick keeps the text from closing its block.
    text = rd.printable("\n".join(lines)).replace("`", "`\u200b").rstrip()
    found = []
    while text := text.lstrip("\n"):
        page = clipped(text, MESSAGE - len(FENCE))
        if page != text:  # Cut between paragraphs if that can be done, so that a board stays whole.
            ends = (page.rfind(gap, len(page) // 2) + 1 for gap in ("\n\n", "\n", " "))
            page = page[: next(filter(None, ends), None)]
        found.append(FENCE.format(page.rstrip()))
        text = text[len(page) :]
    return found


def lobby(host: Host, table: Record) -> Screen:
    """The public call for players."""
    game = host.game(table.game)
    size = f"{table.size} players, with bots in the empty seats" if table.size else sizes_of(game)
    text = pages(
        f"Table {table.id}: {title_of(game)}, for {size}. "
        f"A stand-in moves after {table.patience / 60:g} min.",
        f"Seated ({len(table.seats)}): {', '.join(seat.name for seat in table.seats)}",
        in_force(game, host.size(table), host.switches(table)),
    )[0]
    verbs = ("join", "leave", "start") if table.opening is None else ("look",)
    return Screen(text, [(do.title(), Key.of(do, table)) for do in verbs], is_lobby=True)


def news(table: Record, lines: Sequence[str], asked: Collection[int]) -> list[Screen]:
    """Posts for some public news, and a ping for those who want one and were `asked` anew."""
    match = table.table.match
    seen = match.snapshot(None, match.cursor(None))
    ending = cards(seen) if match.outcome else [seen["prompt"]]
    found = [Screen(text) for text in pages(f"Table {table.id}", *lines, "", *ending)]
    seats = [table.seats[n] for n in match.awaiting if n in asked and n not in table.table.left]
    if users := [seat.user for seat in seats if seat.ping and seat.user]:
        mentions = " ".join(f"<@{user}>" for user in users)
        found.append(Screen(f"{mentions} It is your turn at table {table.id}.", pings=users))
    return found


def fallbacks(post: Screen) -> list[Screen]:
    """What to post if Discord refuses the text: the same without players' words, then a note."""
    kept = [line for line in post.text.splitlines()[1:-1] if not line.startswith("  |")]
    texts = pages(REFUSED.format("some words"), *kept)[0], pages(REFUSED.format("a piece"))[0]
    return [Screen(text, post.tools) for text in texts]


def panel(host: Host, key: Key, user: int) -> Screen:
    """One user's private screen: their question, the table, what is new, and a menu."""
    table = host.read(key.table)
    hosted, match, seat = table.table, table.table.match, table.seat_of(user)
    game = match.game
    heard = () if seat is None else match.events(seat, table.seats[seat].moved_at)
    heard = (*(e for e in heard[:-RECENT] if None not in e.audience), *heard[-RECENT:])
    lately = "\n".join(game.narrate(event, match.players) for event in heard)
    seen, key = match.snapshot(seat, match.cursor(seat)), replace(key, do="menu")
    menu = Screen("")
    if seat is not None:
        menu = _menu(match, seat, seen["menu"], replace(key, ticket=seen["ticket"]))
    if match.outcome is None:
        asked = menu.question if key.depth else ""  # Buttons have no place for it.
        goal = "You are watching." if seat is None else f"Your goal: {seen['goal']}"
        parts = [HELD if table.held else "", asked, seen["prompt"], *hosted.notices(seat)]
        parts += [goal, seen["summary"], lately]
    else:
        parts = [lately, "\n".join(cards(seen))]
    text, tools = _sheet("\n\n".join(filter(None, parts)), key)
    tools += [(do.title(), Key.of(do, table)) for do in ("seats", "rules")]
    tools.insert(0, ("Refresh", Key.of("look", table)))
    if match.outcome is not None:
        return Screen(text, tools)
    if seat is None:
        more = [("Take a bot's seat", "join")] if hosted.bots else []
    else:
        more = [
            ("Ping me: on", "hush") if table.seats[seat].ping else ("Ping me: off", "ping"),
            ("Come back", "join") if seat in hosted.away else ("Leave", "leave"),
        ]
        if hosted.resting or {*match.awaiting} & {*hosted.bots, *hosted.away}:
            more.append(("Let the others play", "go_on"))
    tools += [(name, Key.of(do, table)) for name, do in more]
    return Screen(text, [*menu.tools, *tools], menu.choices, menu.question)


def aid(host: Host, key: Key, user: int) -> Screen:
    """Every seat's card, or else the rules and what each of the user's verbs does."""
    table = host.read(key.table)
    match, seat = table.table.match, table.seat_of(user)
    seen = match.snapshot(seat, match.cursor(seat))
    if key.do == "seats":
        parts = cards(seen)
    else:
        verbs = (f"{e['label']} ({match.game.forms[e['verb']]}). {e['help']}" for e in seen["menu"])
        parts = [*verbs, plain(match.game.rules_text(match.state.rules))]
    text, tools = _sheet("\n\n".join(parts), key)
    return Screen(text, [("Back", Key.of("look", table)), *tools])


def warned(table: Record, warning: str, line: str, ticket: str) -> Screen:
    """The question before a move that has a warning."""
    sure = replace(Key.of("sure", table), ticket=ticket, action=fingerprint(line))
    text = pages(warning, "", f"Not played yet: {line}")[0]
    return Screen(text, [("Back", Key.of("look", table)), ("Play it anyway", sure)])


def _sheet(text: str, key: Key) -> tuple[str, list[Control]]:
    """The key's page of some text, and the control for the next page if there is one."""
    sheets = pages(text)
    sheet, count = key.sheet % len(sheets), len(sheets)
    more = f"Read on ({sheet + 1}/{count})", replace(key, sheet=(sheet + 1) % count)
    return sheets[sheet], [more] if count > 1 else []


def _menu(match: rd.HostedMatch, seat: int, menu: Sequence[Entry], key: Key) -> Screen:
    """The controls for choosing an action, one field at a time."""
    found, depth = _follow(match, seat, key)
    if not found.actions:
        return Screen("")
    question, groups = _captioned(match, seat, menu, found)
    page_count = math.ceil(len(groups) / OPTIONS)
    page = key.page % page_count
    key = replace(key, action=fingerprint(found.actions[0]), depth=depth, page=page)
    choices = []
    for name, group in groups[page * OPTIONS :][:OPTIONS]:
        do = "menu" if len(group) > 1 else "narrate" if key.words else "play"
        step = replace(key, do=do, action=fingerprint(group[0]), depth=depth + 1, page=0)
        choices.append((label(name), step))
    tools = [
        ("Type", replace(key, do="type")),
        (f"Words: {'on' if key.words else 'off'}", replace(key, words=1 - key.words)),
    ]
    if depth:
        tools.append(("Back", replace(key, depth=depth - 1, page=0)))
    if page_count > 1:
        more = f"More choices ({page + 1}/{page_count})"
        tools.append((more, replace(key, page=(page + 1) % page_count)))
    return Screen("", tools, choices, label(question))


def _captioned(
    match: rd.HostedMatch, seat: int, menu: Sequence[Entry], found: rd.Choices[rd.BaseAction]
) -> tuple[str, list[tuple[str, tuple[rd.BaseAction, ...]]]]:
    """The question that some choices answer, and each group of them under its caption."""
    game, view, field = match.game, match.view(seat), found.field or "verb"
    entries, named = {entry["verb"]: entry for entry in menu}, []
    typed = game.format_choices(view, found) or [""]
    for value, group in zip(typed, found.groups or [found.actions], strict=True):
        entry = entries[rd.to_data(group[0])["type"]]
        name = named_choices(entry, group[0]).get(field, value)
        if len(group) > 1:
            name = f"{entry['label'] if field == 'verb' else name} \u2026"
        else:  # The last choice plays at once, so it shows the whole action if it can.
            whole = _in_full(entry, group[0], field, game.format_action(view, group[0]))
            name = whole if field == "verb" or width(whole) <= LABEL else name
        named.append((menu.index(entry), name, group))
    named.sort(key=lambda choice: choice[0])
    question = entry["schema"]["properties"].get(field, {}).get("title", "What do you do?")
    return question, [(name, group) for _, name, group in named]


def _in_full(entry: Entry, action: rd.BaseAction, chosen: str, line: str) -> str:
    """An action in the menu's words, with no default but the chosen field's, or else as typed."""
    names, data = named_choices(entry, action), rd.to_data(action)
    fields = entry["schema"]["properties"]
    keys = [key for key in fields if key not in ("type", "words")]
    keys = [k for k in keys if data[k] != fields[k].get("default") or (k == chosen and k in names)]
    if all(key in names or isinstance(data[key], int | str) for key in keys):
        rest = ", ".join(names.get(key, str(data[key])) for key in keys)
    else:
        rest = line.partition(" ")[2]
    return f"{entry['label']}: {rest}" if rest else str(entry["label"])


def _follow(match: rd.HostedMatch, seat: int, key: Key) -> tuple[rd.Choices[rd.BaseAction], int]:
    """Make up to ``key.depth`` choices on the way to the key's action, and count them."""
    found, goal = rd.choices(match.legal_actions(seat)), listed_action(match, seat, key)
    for depth in range(key.depth):
        group = next((group for group in found.groups if goal in group), ())
        if len(group) < 2:
            return found, depth
        found = rd.choices(group)
    return found, key.depth


def fingerprint(action: rd.BaseAction | str) -> str:
    """A short name for a listed action or a line, which is the same in every process."""
    return hashlib.blake2b(repr(action).encode(), digest_size=8).hexdigest()


def listed_action(match: rd.HostedMatch, seat: int, key: Key) -> rd.BaseAction | None:
    """The action that a key names, if the seat may still play it."""
    actions = match.legal_actions(seat) if key.action else ()
    return next((a for a in actions if fingerprint(a) == key.action), None)


def label(text: str) -> str:
    """Text that fits on a control."""
    line = " ".join(rd.printable(text).split())
    return line if width(line) <= LABEL else clipped(line, LABEL - 1) + "\u2026"
