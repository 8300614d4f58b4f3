"""The small table at which the manual's rulebooks are played. It prints what a spectator hears."""

from collections.abc import Sequence
from typing import Any

import ritualdice as rd


class Table:
    """A match that is played by typing notation and real dice."""

    def __init__(
        self, game: rd.AnyGame, start: Sequence[str] | rd.BaseState, **switches: Any
    ) -> None:
        """Start from a list of players and some switches, or from a state."""
        if not isinstance(start, rd.BaseState):
            start = game.new_game(start, game.rules_type(**switches))
        self.game, self.match = game, rd.Match.from_state(game, start)

    def view(self, player: str | None = None) -> Any:
        """What a player, or a spectator, may know."""
        return self.match.view(None if player is None else self.match.players.index(player))

    def say(self, player: str, *lines: str, quietly: bool = False) -> None:
        """Play lines of notation for a player."""
        for line in lines:
            self._play(self.game.parse_action(self.view(player), line), quietly)

    def roll(self, *values: int, quietly: bool = False) -> None:
        """Answer the roll or draw that is due."""
        self._play(rd.Rolled(values), quietly)

    def options(self, player: str) -> list[str]:
        """What a player may do now."""
        view = self.view(player)
        return [self.game.format_action(view, a) for a in self.match.legal_actions(view.seat)]

    def show(self, player: str | None = None) -> None:
        """Print the table as a player, or a spectator, sees it."""
        print(self.game.summary(self.view(player)))

    def _play(self, action: Any, quietly: bool) -> None:
        if not quietly and (refusal := self.game.check(self.match.state, action)):
            print(f"Refused ({refusal.code}): {refusal.message}")
            return
        self.match = self.match.play(action)
        for event in self.match.last_events():
            if None in event.audience and not quietly:
                print(self.game.describe(event, self.match.players))
                if event.words:
                    print(f'  "{event.words}"')
