"""What the terminal shows on request: help, a list of actions, the rules and a player's sheet."""

import json
import textwrap
from typing import get_args

import ritualdice as rd
from ritualdice import polaris, roses, starboard

LISTED, WIDTH = 15, 79
COMMANDS = """\
help       this list, and the verbs that you may use now
?          every action that you may play now; "? move A" lists those that start so
board      the table
sheet      your own pieces, Lover or knight
rules      how the game is played, and the switches in force
Enter      let a bot move, or hand back a shared keyboard
wait       let the bots move until the game is waiting on a person alone
quit       stop for now; the game is saved
To tell the story, put a colon and your words after any action."""
OWN_KNIGHT = "enlist (Mira (ice=2 light=2) (Senator office) (Lantern blessing) (Spy office))"

HOW_TO_PLAY = {
    "starboard": (
        "You win by holding the five points of the star, A to E, or by having the only roses left.",
        "On your turn, roll or move. A roll gives you a rose to place next to one of yours, or a "
        "token to hide under one. A move is one step along a line.",
        "A step onto another player's rose is an attack. Both tokens are shown and destroyed, and "
        "the table below gives the attacker's result. A rose with no token is plain.",
    ),
    "roses": (
        "Each player invents a Lover in secret, with Virtues, Inconsistencies and Beauties. He is "
        "your Favorite. The Lovers are then dealt out, and you play the one that you get.",
        "Each player in turn tells a tale, and invokes traits in it. For a Virtue, each Lover who "
        "has it may draw a white Rose. For an Inconsistency, each who has it must draw a red one.",
        "Once in the game you may guess who plays another player's Favorite, for a prize. A Lover "
        "with the most red Roses may challenge the teller, which can end in a duel.",
        "The Lover with the most white Roses less red ones wins.",
    ),
    "ravens": (
        "You are ravens among the dead. Hugin lays a pile of baubles, and Munin sets the scene.",
        "In the Prose you find a body or search one, tell of it, and take baubles. Never "
        "contradict what has been said. In the Gift Giving you give baubles away, and boast.",
        "Anyone may call a wolf: Geri for greed, Freki for rudeness, and after either, Fenrir, who "
        "makes this round the last. His Will puts one raven out of the game.",
        "At Ragnarok each hoard is rolled. The highest total wins, and so does the lowest.",
    ),
    "polaris": (
        "This is a tragedy of knights who defend a fading people from demons. Nobody wins.",
        "Enlist a knight, and then frame a scene for it. You are its Heart. Its Snow Man plays all "
        "that is against it, and two Moons play the other characters.",
        "Either side may declare a conflict, and both then bid the knight's traits. Each bid "
        "changes the attribute that the die is rolled against, and raises the stakes. The outcome "
        "is narrated, and the scene is closed.",
        "Checks for experience make a knight stronger and wearier, until the knight falls. The "
        "campaign ends when everyone votes to stop.",
    ),
}


def help_for(match: rd.HostedMatch, seat: int | None) -> list[str]:
    """The commands, and each verb on the seat's menu with its form and an example."""
    game, view, lines = match.game, match.view(seat), [COMMANDS]
    for entry in match.snapshot(seat, match.action_count)["menu"]:
        example = game.format_action(view, game.action_from_data(view, entry["example"]))
        lines += ["", game.forms[entry["verb"]], f"  {entry['help']}"]
        lines += [f"  For example: {example}"] if example != entry["verb"] else []
        lines += [f"  Or a knight of your own: {OWN_KNIGHT}"] if entry["verb"] == "enlist" else []
    return lines


def listing(match: rd.HostedMatch, seat: int, start: str) -> list[str]:
    """The seat's legal actions that start with some text, a few for each verb."""
    view, lines = match.view(seat), []
    texts = [match.game.format_action(view, action) for action in match.legal_actions(seat)]
    texts = [text for text in texts if text.casefold().startswith(start.casefold())]
    for verb, form in match.game.forms.items():
        if listed := [f"  {text}" for text in texts if text.split()[0] == verb]:
            lines += [form, *listed[:LISTED]] if form != verb else [verb]
            if listed[LISTED:]:
                lines.append(f"  and {len(listed) - LISTED:,} more: type ? and how yours starts")
    return lines or ["There is nothing like that to do now."]


def rules(match: rd.HostedMatch) -> list[str]:
    """The game in short, and each switch that is not at its default, with what it means."""
    game, switches = match.game, match.state.rules
    lines = [game.title, *(textwrap.fill(text, WIDTH) for text in HOW_TO_PLAY[game.name])]
    if isinstance(switches, starboard.Rules):
        fighters: list[starboard.Fighter] = ["plain", *get_args(starboard.Token)]
        lines += ["", " " * 12 + "".join(f"{f.removesuffix('_moon'):7}" for f in fighters).rstrip()]
        for attacker in fighters:
            results = (switches.attack_table.result(attacker, f)[0].upper() for f in fighters)
            lines.append(f"{attacker.replace('_', ' '):12}" + "      ".join(results))
        lines.append("A row attacks a column. W: win. L: loss. S: stalemate. D: both destroyed.")
    described = rd.json_schema(game.rules_type)["properties"]
    defaults = rd.to_data(game.rules_type())
    changed = {key: value for key, value in rd.to_data(switches).items() if value != defaults[key]}
    lines += ["", "These switches are changed:"] if changed else []
    for key, value in changed.items():
        meaning = described[key]["description"].split("\n\n")[0].replace("`", "")
        line = f"{key} = {json.dumps(value)}. {meaning}"
        lines.append(textwrap.fill(line, WIDTH, initial_indent="  ", subsequent_indent="    "))
    return [*lines, "", f"The whole rulebook is docs/{game.name}/rulebook.rst."]


def sheet(match: rd.HostedMatch, seat: int | None, name: str) -> list[str]:
    """What a seat has of its own. In Polaris, where nothing is secret, any knight by name."""
    view = match.view(seat)
    if isinstance(view, polaris.View):
        wanted = name.casefold() or (seat is not None and view.players[seat].casefold())
        sheets = [
            str(knight)
            for player, knight in zip(view.players, view.knights, strict=True)
            if knight and wanted in (player.casefold(), knight.name.casefold())
        ]
        return sheets or ["There is no such knight in play. Type sheet and a name, or board."]
    if seat is None:
        return ["Take the keyboard first: a sheet is for its player's eyes."]
    if isinstance(view, roses.View):
        return _lovers(view, seat)
    if isinstance(view, starboard.View):
        own = [
            f"{rose.space}: {rose.token or 'plain'}" for rose in view.roses if rose.owner == seat
        ]
        return [f"Your roses: {', '.join(own).replace('_', ' ') or 'none on the board'}."]
    return [match.game.summary(view)]  # A raven has only a hoard, and everyone sees that.


def _lovers(view: roses.View, seat: int) -> list[str]:
    """The Lover whom a seat plays and the one whom it made, with what their traits mean."""
    played, lines = view.lovers[seat].sheet if view.lovers else None, []
    meanings = view.rules.meanings
    for title, lover in ("You play", played), ("Your Favorite is", view.favorite):
        if lover is not None:
            lines.append(f"{title} {lover.name}.")
            lines += [f"  {t}: {meanings[t]}" if t in meanings else f"  {t}" for t in lover.traits]
    return lines or ["You have not written a Lover yet. Type help to see how."]
