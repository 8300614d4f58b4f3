"""Play at a terminal. Name the players to start a game, or name none to resume the saved one."""

import argparse
import os
import re
import sys
from pathlib import Path
from random import Random
from typing import Any

from attrs import evolve

import ritualdice as rd
from ritualdice import lab, polaris

from . import switches, table_aids
from .hosting import games
from .hosting.text import cards, closing, in_words, plain, wrapped
from .voices import voice

HELP = "Type an action, or one of these: help, ?, board, seats, sheet, rules, quit."
CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # The screen, and what has scrolled off it.
SLIGHT = 5  # A summary has hardly changed if at most one line in so many is new.
SHORT = 23  # The lines in a summary that is shown unasked, unless the goal has changed.


def show(*lines: object) -> None:
    print(rd.printable("\n".join(map(str, lines))))


def say(*texts: object) -> None:
    """Show prose, with its long lines wrapped. What may be typed or is drawn must not be."""
    show(*(wrapped(line) for text in texts for line in str(text).split("\n")))


class Save:
    """A game's file. It is written only if it is still as this program last left it."""

    def __init__(self, path: Path) -> None:
        self.path, self.text = path, b""
        self.match: rd.HostedMatch | None = None

    def read(self, game: rd.HostedGame) -> rd.HostedMatch:
        self.text = self.path.read_bytes()
        self.match = rd.load_match(game, self.text, max_bytes=len(self.text))
        return self.match

    def write(self, match: rd.HostedMatch) -> None:
        if match is self.match:
            return
        text = rd.dump_match(match).encode()
        draft = self.path.with_name(f"{self.path.name}.{os.getpid()}.new")
        try:
            with draft.open("wb") as file:
                file.write(text)
                file.flush()
                os.fsync(file.fileno())
            if self.path.exists() and self.path.read_bytes() != self.text:
                raise FileExistsError(
                    f"Another program has changed {self.path}, so your last move was not kept. "
                    "Resume the game to play on from there."
                )
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)
        self.text, self.match = text, match


class Table:
    """A match at one screen, which shows what one seat knows, or what a spectator does."""

    def __init__(self, match: rd.HostedMatch, save: Save, rng: Random, picture: bool) -> None:
        self.match, self.game, self.save, self.rng = match, match.game, save, rng
        self.bots = [
            s for s, name in enumerate(match.players) if re.fullmatch(r"(?i)bot ?\d*", name)
        ]
        self.picture = picture
        self.people = [seat for seat in range(len(match.players)) if seat not in self.bots]
        self.shared, self.waiting = len(self.people) > 1, False
        self.seat = self.people[0] if len(self.people) == 1 else None
        self.heard: dict[int | None, int] = {}
        self.board = ""  # The summary that was last shown unasked.
        self.goals: dict[int | None, str] = {}  # The goal that each seat was last told.

    def play(self) -> None:
        in_force = switches.in_force(self.game, len(self.match.players), self.match.state.rules)
        say(in_force, HELP)
        seats = self.match.snapshot(None, self.match.cursor(None))["seats"]
        if self.people and not self.match.action_count and seats[0]["tags"] != seats[-1]["tags"]:
            parts = [
                f"{seat['name']} ({', '.join(seat['tags'])})" for seat in seats if seat["tags"]
            ]
            say(f"The order of the names has decided this: {'; '.join(parts)}.")
        while self.match.outcome is None:
            self.tell()
            self.take_turn()
        self.look_away()
        self.tell()
        say("", *closing(self.match.snapshot(self.seat)))

    def take_turn(self) -> None:
        """Play one roll or action, or pass the keyboard on."""
        match = self.match
        if due := self.game.chance(match.state):
            # Only ravens draws in the open. Nobody is asked for a draw that may be secret.
            if isinstance(due, rd.Dice) or self.game.base == "ravens":
                while self.match is match:
                    self.answer(self.ask(f"Please {due}"))
            else:
                self.match = match.play(due.sample(self.rng))
            return
        wanted = lab.bot_action(match, dict.fromkeys(self.bots, self.bot), self.rng)
        # A shared screen always pauses, or the pause would show who can act out of turn.
        pause = not self.waiting and (self.shared or any(map(match.legal_actions, self.people)))
        if wanted is None or (pause and wanted.seat in match.awaiting):
            self.waiting = False
            if not self.ask_people(bot_is_ready=wanted is not None) or wanted is None:
                return
        self.match = match.play(voice(match, wanted, self.rng))

    def bot(self, view: Any, actions: tuple[Any, ...], rng: Random) -> Any:
        """In Polaris, a bot seconds a person's vote to stop, and tires only of this sitting."""
        if isinstance(view, polaris.View) and isinstance(view.phase, polaris.Resting):
            stops = [action for action in actions if isinstance(action, polaris.Stop)]
            if stops and set(view.phase.votes) & set(self.people):
                return stops[0]
            if view.rules.scene_limit is None:
                view = evolve(view, scenes=view.scenes - next(self.match.states()).scenes)
        return lab.sensible_bot(self.game)(view, actions, rng)

    def ask_people(self, *, bot_is_ready: bool) -> bool:
        """Ask until something happens, so that an error stays in sight. True lets a bot move."""
        match, seat = self.match, self.seat
        seen = match.snapshot(seat, match.cursor(seat))
        board = self.game.summary(match.view(seat), picture=self.picture)
        if is_new := seat is not None and self.goals.get(seat) != seen["goal"]:
            say("", f"Your goal: {seen['goal']}")
            self.goals[seat] = seen["goal"]
        is_short = board.count("\n") < SHORT
        if is_new or (seat in match.awaiting and board != self.board and is_short):
            self.show_board(board, is_new=is_new)
        say(seen["prompt"])
        if seat in match.awaiting:
            verbs = [entry["verb"] for entry in seen["menu"]]
            say(f"Your verbs: {', '.join(verbs)}.")
            if len(moves := [verb for verb in verbs if verb != "say"]) == 1:
                say(f"Type: {self.game.forms[moves[0]]}")
        while self.match is match and self.seat == seat:
            who = "Who takes the keyboard?" if seat is None else match.players[seat]
            may_wait = bot_is_ready and not (self.shared and seat is not None)
            text = self.ask(f"{who} (Enter lets a bot move)" if may_wait else who)
            if text and text.casefold() != "wait":
                (self.take_keyboard if seat is None else self.answer)(text)
            elif not self.look_away():
                if bot_is_ready:
                    self.waiting = bool(text)
                    return True
                show("No bot has a move to make. Type help to see what you may do.")
        return False

    def show_board(self, board: str, *, is_new: bool) -> None:
        """Show the summary, or only its new lines if it has no picture and has hardly changed."""
        lines, old = board.splitlines(), self.board.splitlines()
        changed = [line for line in lines if line not in old]
        is_drawn = board != self.game.summary(self.match.view(self.seat), picture=False)
        is_slight = not is_drawn and SLIGHT * len(changed) <= len(lines)
        show("", *changed if is_slight else lines)
        if is_new and is_drawn and self.game.base == "starboard":
            show(table_aids.STAR_KEY)
        self.board = board

    def answer(self, text: str) -> None:
        """Play a typed roll or action, or say why not."""
        match, game = self.match, self.game
        try:
            if game.chance(match.state):
                self.match = match.play(game.parse_roll(match.state, text))
            else:
                action = game.parse_action(view := match.view(self.seat), text)
                after = match.play(action)
                if not (warning := game.warning(view, action)) or self.is_sure(warning):
                    self.match = after
        except rd.NotationError as error:
            say(error, "Type help to see what you may do.")
        except rd.RitualDiceError as error:
            say(error)
        self.save.write(self.match)

    def is_sure(self, warning: str) -> bool:
        say(warning)
        if not (is_sure := self.ask("Play it anyway? (yes or no)").casefold() in ("y", "yes")):
            show("Not played.")
        return is_sure

    def take_keyboard(self, text: str) -> None:
        names = self.match.players
        seats = {key.casefold(): s for s in self.people for key in (names[s], f"#{s}")}
        self.seat = seats.get(text.casefold())
        if self.seat is None:
            show("Type one of these:", *(f"  {names[s]} or #{s}" for s in self.people))

    def ask(self, question: str) -> str:
        """The next line that is not a command. The commands before it are answered."""
        match, seat = self.match, self.seat
        self.save.write(match)
        while True:
            text = input(rd.printable(f"{question} > ")).strip()
            match text.casefold().split():
                case ["quit" | "exit"]:
                    raise EOFError
                case ["help", *verb]:
                    show(*table_aids.help_for(match, seat, " ".join(verb)))
                case ["board" | "??"]:
                    show(self.game.summary(match.view(seat), picture=self.picture))
                    if self.picture and self.game.base == "starboard":
                        show(table_aids.STAR_KEY)
                case ["words"]:
                    show(self.game.summary(match.view(seat), picture=False))
                case ["seats"]:
                    say(*cards(match.snapshot(seat, match.cursor(seat))))
                case ["sheet", *name]:
                    say(*table_aids.sheet(match, seat, " ".join(name)))
                case ["rules"]:
                    show(plain(self.game.rules_text(match.state.rules)))
                case _ if not text.startswith("?"):
                    return text
                case _ if seat is None:
                    show(self.game.summary(match.view(None), picture=self.picture))
                case _:
                    show(*table_aids.listing(match, seat, text[1:].strip()))

    def tell(self) -> None:
        for event in self.match.events(self.seat, self.heard.get(self.seat, 0)):
            say(self.game.narrate(event, self.match.players))
        self.heard[self.seat] = self.match.action_count

    def look_away(self) -> bool:
        if hiding := self.shared and self.seat is not None:
            self.seat, self.board = None, ""
            print(CLEAR if sys.stdout.isatty() else "")
        return hiding


def open_table(argv: list[str]) -> Table:
    parser = argparse.ArgumentParser(prog="ritualdice play", description=__doc__)
    parser.add_argument("name", nargs="?", metavar="game", help=", ".join(rd.GAMES))
    parser.add_argument("players", nargs="*", help="in seat order; bot, bot2 and so on are bots")
    parser.add_argument("--game", type=games.load_game, metavar="MODULE:NAME", help=games.HELP)
    parser.add_argument("--save", type=Path, help="where the game is kept (default: GAME.json)")
    switches.add_options(parser)
    parser.add_argument("--real-dice", action="store_true", help="roll your own, and type them in")
    parser.add_argument("--seed", help="repeat the same dice and the same bots")
    parser.add_argument("--no-picture", action="store_true", help="for a screen reader")
    args = parser.parse_intermixed_args(argv)
    if args.game is None and args.name not in rd.GAMES:
        parser.error(f"name one of the games {', '.join(rd.GAMES)}, or give --game MODULE:NAME")
    game: rd.HostedGame = args.game or rd.GAMES[args.name]
    if args.game and args.name not in (None, game.base):  # That was the first player.
        args.players = [args.name, *args.players]
    save = Save(path := args.save or Path(re.sub(r"\W+", "_", game.name) + ".json"))
    if not args.players:
        if args.recommended or args.rules or args.real_dice or args.seed or not path.exists():
            parser.error(f"name the players of a new game, or give only a save such as {path}")
        return Table(save.read(game), save, Random(), not args.no_picture)
    if path.exists():
        advice = "To start another, delete that file or give --save with a new name."
        parser.exit(2, f"{path} exists. To resume its game, name no players.\n{advice}\n")
    if len(args.players) not in game.player_counts:
        parser.error(f"{game.title} is for {games.sizes_of(game)}; bot, bot2 and so on are bots")
    rules = switches.chosen(game, len(args.players), args)
    seed = None if args.real_dice else args.seed or rd.new_seed()
    match = rd.Match.start(game, args.players, rules=rules, seed=seed)
    return Table(match, save, Random(args.seed), not args.no_picture)


def main(argv: list[str]) -> None:
    os.umask(0o077)  # A save holds every secret.
    for stream in sys.stdin, sys.stdout:
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        table = open_table(argv)
        try:
            table.play()
        finally:
            table.look_away()
            table.save.write(table.match)
            show(f"\nThe game is saved in {table.save.path}.")
    except (EOFError, KeyboardInterrupt):
        pass
    except (rd.RitualDiceError, OSError) as error:
        sys.exit(rd.printable(f"Stopped: {in_words(error)}"))
