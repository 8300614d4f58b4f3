"""What the terminal shows on request: help, a list of actions, and a seat's sheet."""

import re
from collections.abc import Iterator
from typing import Any

import ritualdice as rd
from ritualdice import polaris

from .hosting.text import Entry, cards, named_choices, wrapped

LISTED = 15
COMMANDS = """\
help       this list, and the verbs that you may use now; "help move" explains one
?          every action that you may play now; "? move A" lists those that start so
board      the table
words      the table, with nothing drawn
seats      every player's card
sheet      your own card and your goal; "sheet Bo" is Bo's card
rules      how the game is played at this table
Enter      let a bot move, or hand back a shared keyboard
wait       let the bots move until the game is waiting on a person alone
quit       stop for now; the game is saved
To tell the story, put a colon and your words after any action.
Put a name of several words in quotation marks."""
STAR_KEY = """\
AB:1f is player 1's rose on AB, hiding fire. A token goes by its first letter.
Of a token that you cannot see, ? is an element and * is a moon."""


def help_for(match: rd.HostedMatch, seat: int | None, verb: str = "") -> list[str]:
    """The commands and each verb on the seat's menu, or else all about one of those verbs."""
    game, view = match.game, match.view(seat)
    menu = match.snapshot(seat, match.cursor(seat))["menu"]
    chosen = [entry for entry in menu if verb in (entry["verb"], entry["label"].casefold())]
    lines = [] if chosen else [f"You cannot use {verb!r} now." if verb else COMMANDS, ""]
    for entry in chosen or menu:
        lines += [game.forms[entry["verb"]], wrapped(f"  {entry['label']}. {entry['help']}")]
        for key, field in entry["schema"]["properties"].items() if chosen else ():
            if key != "type":
                title = field.get("title", key)
                said = f"{title}{'' if title.endswith('?') else '.'} {field.get('description', '')}"
                lines.append(wrapped(f"  - {key.upper()}: {said}"))
        answers = _answers(entry) if chosen else [entry["example"]]
        actions = (game.action_from_data(view, answer) for answer in answers)
        typed = (game.format_action(view, a) for a in actions if not game.check(match.state, a))
        examples = [text for text in dict.fromkeys(typed) if text != entry["verb"]]
        lines += [f"  For example: {text}" for text in examples]
    return lines


def _answers(entry: Entry) -> Iterator[dict[str, Any]]:
    """The menu's example, and one for each field that a player writes, spelled out in full."""
    yield entry["example"]
    for key, field in entry["schema"]["properties"].items():
        for value in field.get("examples", ())[:1]:
            yield entry["example"] | {key: _required(value, field)}


def _required(value: Any, schema: Entry) -> Any:
    """Only what must be given. A ready-made thing then no longer goes by its name alone."""
    if isinstance(value, dict) and "required" in schema:
        return {key: _required(value[key], schema["properties"][key]) for key in schema["required"]}
    if isinstance(value, list) and "items" in schema:
        return [_required(item, schema["items"]) for item in value]
    return value


def listing(match: rd.HostedMatch, seat: int, start: str) -> list[str]:
    """The seat's legal actions that start with some text, a few for each verb."""
    game, view, lines = match.game, match.view(seat), []
    typed = {game.format_action(view, action): action for action in match.legal_actions(seat)}
    texts = [text for text in typed if text.casefold().startswith(start.casefold())]
    for entry in match.snapshot(seat, match.cursor(seat))["menu"]:
        listed = [text for text in texts if text.split()[0] == entry["verb"]]
        lines += [f"{entry['label']}: {game.forms[entry['verb']]}"] if listed else []
        for text in listed[:LISTED] if listed != [game.forms[entry["verb"]]] else ():
            names = named_choices(entry, typed[text])
            said = {key: name for key, name in names.items() if _words(name) - _words(text)}
            more = "; ".join(f"{key}: {said[key]}" if len(said) > 1 else said[key] for key in said)
            lines.append(f"  {text}  -- {more}" if more else f"  {text}")
        if listed[LISTED:]:
            lines.append(f"  and {len(listed) - LISTED:,} more: type ? and how yours starts")
    return lines or ["There is nothing like that to do now."]


def sheet(match: rd.HostedMatch, seat: int | None, name: str) -> list[str]:
    """A seat's own card and goal, or the card of the player or the character who has a name."""
    seen, view = match.snapshot(seat, match.cursor(seat)), match.view(seat)
    sheets = cards(seen)
    if isinstance(view, polaris.View):  # A knight is too large for a card.
        sheets = [str(knight or card) for knight, card in zip(view.knights, sheets, strict=True)]
    if name:
        players = [player.casefold() for player in match.players]
        found = [sheets[players.index(name)]] if name in players else []
        found = found or [
            sheets[n] for n, card in enumerate(cards(seen)) if name in card.casefold()
        ]
        return found or ["No card has that name on it. Type seats to see them all."]
    if seat is None:
        return ["Take the keyboard first: a sheet is for its player's eyes."]
    return [sheets[seat], seen["goal"]]


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W_]+", text.casefold()))
