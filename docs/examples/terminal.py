"""Play at a terminal. Name the players to start a game, or name none to resume the saved one."""

import argparse
import os
import re
import sys
from pathlib import Path
from random import Random

import ritualdice as rd
from ritualdice import lab

HELP = "Type an action, ? to list them, or ?? to see the table. Enter waits, and Ctrl-D quits."
CLEAR = "\x1b[H\x1b[2J\x1b[3J"  # The screen, and what has scrolled off it.
LISTED, SHORT = 15, 8  # Actions listed for each verb; lines in a summary that is shown unasked.


def show(*lines: object) -> None:
    print(rd.printable("\n".join(map(str, lines))))


class Table:
    """A match at one screen, which shows what one seat knows, or what a spectator does."""

    def __init__(self, match: rd.AnyMatch, path: Path, rng: Random) -> None:
        self.match, self.game, self.path, self.rng = match, match.game, path, rng
        bots = [s for s, name in enumerate(match.players) if re.fullmatch(r"(?i)bot ?\d*", name)]
        self.bots = dict.fromkeys(bots, lab.sensible_bot(self.game))
        self.people = [seat for seat in range(len(match.players)) if seat not in bots]
        self.shared = len(self.people) > 1
        self.seat = self.people[0] if len(self.people) == 1 else None
        self.heard: dict[int | None, int] = {}
        self.saved: rd.AnyMatch | None = None

    def play(self) -> None:
        show(HELP)
        while self.match.outcome is None:
            self.tell()
            try:
                if action := self.next_action():
                    self.match = self.match.play(action)
            except rd.RitualDiceError as error:
                show(error)
        self.look_away()
        self.tell()
        show(self.game.summary(self.match.view(self.seat)))

    def next_action(self) -> object:
        match, view = self.match, self.match.view(self.seat)
        if due := self.game.chance(match.state):  # A draw may be secret, so nobody is asked for it.
            is_dice = isinstance(due, rd.Dice)
            return due.parse(self.ask(f"Please {due}")) if is_dice else due.sample(self.rng)
        wanted = lab.bot_action(match, self.bots, self.rng)
        # A shared screen always pauses, or the pause would show who can act out of turn.
        pause = self.shared or any(map(match.legal_actions, self.people))
        if wanted and not (pause and wanted.seat in match.awaiting):
            return wanted
        if self.seat in match.awaiting and (summary := self.game.summary(view)).count("\n") < SHORT:
            show(summary)
        show(self.game.prompt(view))
        who = "Who takes the keyboard?" if self.seat is None else match.players[self.seat]
        while (text := self.ask(who)).startswith("?"):
            self.explain(view, text[1:].strip().casefold())
        if not text:
            return None if self.look_away() else wanted
        if self.seat is not None:
            return self.game.parse_action(view, text)
        seats = {key.casefold(): s for s in self.people for key in (match.players[s], f"#{s}")}
        self.seat = seats.get(text.casefold())
        if self.seat is None:
            show("Type one of these:", *(f"  {match.players[s]} or #{s}" for s in self.people))
        return None

    def explain(self, view: rd.BaseView, start: str) -> None:
        if start == "?" or view.seat is None:
            show(self.game.summary(view))
            return
        lines = [self.game.format_action(view, a) for a in self.match.legal_actions(view.seat)]
        lines = [line for line in lines if line.casefold().startswith(start)]
        for verb, form in self.game.forms.items():
            if listed := [f"  {line}" for line in lines if line.split()[0] == verb]:
                more = f"  and {len(listed) - LISTED:,} more: type ? and how yours starts"
                show(form, *listed[:LISTED], *([more] if listed[LISTED:] else []))
        if not lines:
            show("There is nothing like that to do now.")

    def tell(self) -> None:
        for event in self.match.events(self.seat, self.heard.get(self.seat, 0)):
            show(self.game.narrate(event, self.match.players))
        self.heard[self.seat] = self.match.action_count

    def look_away(self) -> bool:
        if hiding := self.shared and self.seat is not None:
            self.seat = None
            print(CLEAR if sys.stdout.isatty() else "")
        return hiding

    def ask(self, question: str) -> str:
        if self.saved is not self.match:
            self.save()
        return input(rd.printable(f"{question} > ")).strip()

    def save(self) -> None:
        draft = self.path.with_name(f"{self.path.name}.new")
        with draft.open("w") as file:
            file.write(rd.dump_match(self.match))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(self.path)
        self.saved = self.match


def open_table() -> Table:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=rd.GAMES)
    parser.add_argument("players", nargs="*", help="in seat order; bot, bot2 and so on are bots")
    parser.add_argument("--save", type=Path, help="where the game is kept (default: GAME.json)")
    parser.add_argument("--rules", type=Path, help="a TOML file of switches")
    parser.add_argument("--real-dice", action="store_true", help="roll your own, and type them in")
    parser.add_argument("--seed", help="repeat the same dice and the same bots")
    args = parser.parse_intermixed_args()
    game, path = rd.GAMES[args.game], args.save or Path(f"{args.game}.json")
    if not args.players:
        if args.rules or args.real_dice or args.seed or not path.exists():
            parser.error(f"name the players of a new game, or give only a save such as {path}")
        return Table(rd.load_match(game, path.read_bytes()), path, Random())
    if path.exists():
        parser.error(f"{path} exists: name no players to resume it, or choose another --save")
    rules = rd.rules_from_toml(game, args.rules.read_bytes()) if args.rules else None
    seed = None if args.real_dice else args.seed or rd.new_seed()
    return Table(
        rd.Match.start(game, args.players, rules=rules, seed=seed), path, Random(args.seed)
    )


def main() -> None:
    os.umask(0o077)  # A save holds every secret.
    for stream in sys.stdin, sys.stdout:
        stream.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        table = open_table()
        try:
            table.play()
        finally:
            table.look_away()
            table.save()
            show(f"\nThe game is saved in {table.path}.")
    except (EOFError, KeyboardInterrupt):
        pass
    except (rd.RitualDiceError, OSError) as error:
        sys.exit(rd.printable(f"Stopped: {error}"))


if __name__ == "__main__":
    main()
