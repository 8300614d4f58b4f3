"""The host of one person's game against bots. On a server, each method would be a route."""

from random import Random
from typing import Any, Literal, TypedDict

from voices import Voices

import ritualdice as rd
from ritualdice import lab, starboard

HINT_PLAYOUTS = 100


class Setup(TypedDict):
    """What a new game can be."""

    schema: dict[str, Any]
    """The schema of the switches."""
    recommended: dict[str, Any]
    """The switches that are advised for so many players."""


class Update(TypedDict):
    """The table after a change."""

    snapshot: rd.Snapshot
    board: str | None
    """The board as SVG, in a game that has one."""
    bots: Literal["idle", "ready", "waiting"]
    """Whether a bot wants to play, and whether it waits for the person to let a chance go."""
    can_take_back: bool
    save: str
    """The whole match. It holds every secret, so a server would keep it to itself."""


class Hint(TypedDict):
    """What a bot would do in the person's place. No text means that it would wait."""

    text: str


class Host:
    """Keeps the match. Each change gives an `Update`, with the events after `since`."""

    match: rd.AnyMatch
    seat: int

    def __init__(self) -> None:
        self.rng = Random()
        self.voices = Voices(self.rng)
        self.wanted: rd.BaseAction | None = None
        self.offered: set[rd.BaseAction] = set()
        self.declined: set[rd.BaseAction] = set()

    def setup(self, game: str, players: int) -> Setup:
        rules = rd.GAMES[game].recommended(players)
        return Setup(schema=rd.json_schema(type(rules)), recommended=rd.to_data(rules))

    def start(self, game: str, players: list[str], seat: int, rules: dict[str, Any]) -> Update:
        chosen = rd.GAMES[game]
        switches = rd.from_data(rules, chosen.rules_type)
        return self._sit(rd.Match.start(chosen, players, rules=switches, seed=rd.new_seed()), seat)

    def resume(self, game: str, save: str, seat: int) -> Update:
        match = rd.load_match(rd.GAMES[game], save)
        if match.seed is None:
            raise rd.InvalidInput("That game is played with real dice, and this table has none.")
        return self._sit(match.extend([]), seat)

    def next_game(self) -> Update:
        return self._sit(self.match.next_game(seed=rd.new_seed()), self.seat)

    def play(self, answer: str | dict[str, Any], ticket: str, since: int) -> Update:
        """Play a typed line, or an answer to the menu."""
        game, view = self.match.game, self.match.view(self.seat)
        if isinstance(answer, str):
            action = game.parse_action(view, answer)
        else:
            action = game.action_from_data(view, answer)
        self.match = self.match.play(action, expect=ticket)
        return self._update(since)

    def let_bots_play(self, since: int) -> Update:
        """Play the one action that a bot wants to. The person lets go what it waited for."""
        if self.wanted is not None:
            self.declined |= self.offered
            self.match = self.match.play(self.voices.voiced(self.match, self.wanted))
        return self._update(since)

    def take_back(self) -> Update:
        """Go back to just before the person's last action."""
        seats = [getattr(action, "seat", None) for action in self.match.actions]
        last = max(n for n, seat in enumerate(seats) if seat == self.seat)
        return self._sit(self.match.at(last), self.seat)

    def hint(self) -> Hint:
        game, view = self.match.game, self.match.view(self.seat)
        actions = self.match.legal_actions(self.seat)
        # So short a search helps on the board, and misleads in the story games.
        has_board = isinstance(view, starboard.View)
        bot = lab.SearchBot(game, HINT_PLAYOUTS) if has_board else lab.sensible_bot(game)
        action = bot(view, actions, self.rng) if actions else None
        return Hint(text="" if action is None else game.format_action(view, action))

    def _sit(self, match: rd.AnyMatch, seat: int) -> Update:
        match.view(seat)  # This refuses a seat that the table lacks, before anything has changed.
        self.match, self.seat, self.declined = match, seat, set()
        return self._update(0)

    def _update(self, since: int) -> Update:
        match, view = self.match, self.match.view(self.seat)
        others = (seat for seat in range(len(match.players)) if seat != self.seat)
        bots = dict.fromkeys(others, lab.sensible_bot(match.game))
        self.wanted = lab.bot_action(match, bots, self.rng)
        chances = set(match.legal_actions(self.seat))
        self.declined &= chances
        self.offered = chances - self.declined if self._would_rush(chances) else set()
        return Update(
            snapshot=match.snapshot(self.seat, since),
            board=starboard.board_svg(view) if isinstance(view, starboard.View) else None,
            bots="idle" if self.wanted is None else "waiting" if self.offered else "ready",
            can_take_back=match.moves_by(self.seat) > 0,
            save=rd.dump_match(match),
        )

    def _would_rush(self, chances: set[rd.BaseAction]) -> bool:
        """Whether a bot is about to move the game on past something that the person could do."""
        if self.wanted is None or self.wanted.seat not in self.match.awaiting:
            return False
        if self.seat not in self.match.awaiting:
            return True
        # Both are asked at once, as in a vote. Only a move that takes a verb away need wait.
        left = self.match.play(self.wanted).legal_actions(self.seat)
        return not set(map(type, chances)) <= set(map(type, left))
