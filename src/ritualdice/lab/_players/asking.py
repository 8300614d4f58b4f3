"""Asking the bots at a table for the next action."""

from collections.abc import Mapping
from functools import partial
from random import Random
from typing import Any, Generic

from ritualdice._core import (
    BaseAction,
    Game,
    Match,
    RitualDiceError,
    Seat,
    require,
    require_type,
    shown,
)
from ritualdice._core.engine.parts import A, E, O, R, S, V
from ritualdice._core.shapes.checks import as_int

from .bots import Bot, Chooser, Glance, require_bot
from .search import searching
from .stock import chooser_for


class BotError(RitualDiceError):
    """A bot raised an error, played illegally, or gave no action when it was awaited."""

    seat: int
    """The bot's seat."""
    action: BaseAction | None
    """The action that was refused, if the bot gave one."""
    seed: int | None
    """The seed of the game, if it was a simulated one. A host's seed is never told."""

    def __init__(
        self, message: str, seat: int, action: BaseAction | None = None, seed: int | None = None
    ) -> None:
        super().__init__(message, seat, action, seed)
        self.seat, self.action, self.seed = seat, action, seed

    def __str__(self) -> str:
        return str(self.args[0])


def bot_action(
    match: Match[R, S, V, A, E, O], bots: Mapping[int, Bot[V, A]], rng: Random
) -> A | None:
    """The next action that a bot wants to play. `bots` maps seats to bots, and leaves people out.

    Seats that are not awaited are offered their chance before an awaited one acts, and among
    equals `rng` says who is first. The result is ``None`` if it is up to people, a roll is due or
    the game is over.

    :raises BotError: If a bot raises an error, plays illegally, or gives ``None`` when awaited.
    :raises ~ritualdice.InvalidInput: If a key of `bots` is not a seat of this match.
    """
    require_type(match, Match, "match")
    require_type(bots, Mapping, "bots")
    require_type(rng, Random, "rng")
    choosers = {}
    for key, bot in bots.items():
        require(seat := as_int(key), Seat, "A key of bots", len(match.players))
        require_bot(bot, f"bots[{seat}]")
        choosers[seat] = chooser_for(bot, match.game)
    with searching(match.game):
        return Asker(match.game, choosers, rng).next_action(match.state, match.action_count)


class Asker(Generic[S, V, A]):
    """The bots of one table. It works on bare states, and checks each action that it gives."""

    def __init__(
        self, game: Game[Any, S, V, A, Any, Any], bots: Mapping[int, Chooser[V, A]], rng: Random
    ) -> None:
        self.game, self.bots, self.rng = game, dict(sorted(bots.items())), rng

    def next_action(self, state: S, count: int) -> A | None:
        """As `bot_action`, after so many actions."""
        game, bots, rng = self.game, self.bots, self.rng
        if not (awaited := game.awaiting(state)):
            return None
        chances = [
            (seat, actions)
            for seat in bots
            if seat not in awaited and (actions := game.options(state, seat))
        ]
        if len(chances) > 1:
            rng.shuffle(chances)
        for seat, actions in chances:
            if (action := self._ask(state, seat, False, actions, count)) is not None:
                return action
        if not (due := [seat for seat in awaited if seat in bots]):
            return None
        seat = due[0] if len(due) == 1 else rng.choice(due)
        if (action := self._ask(state, seat, True, game.options(state, seat), count)) is None:
            raise _failure(count, seat, "gave None, but the game is waiting on it.")
        return action

    def _ask(
        self, state: S, seat: int, awaited: bool, actions: tuple[A, ...], count: int
    ) -> A | None:
        game = self.game
        glance = Glance(len(state.players), state.rules, awaited, partial(game.view, state, seat))
        try:
            action = self.bots[seat](glance, actions, self.rng)
        except Exception as error:
            raise _failure(count, seat, f"raised {type(error).__name__}: {error}") from error
        if action is None:
            return None
        if not isinstance(action, BaseAction):
            raise _failure(count, seat, f"gave {shown(action)}, which is not a player's action.")
        if action.seat != seat:
            raise _failure(
                count, seat, f"played {action!r}, which is not for its own seat.", action
            )
        if refusal := game.check(state, action):
            raise _failure(count, seat, f"played {action!r}. {refusal.message}", action)
        return action


def _failure(count: int, seat: int, what: str, action: BaseAction | None = None) -> BotError:
    return BotError(f"At action {count}, the bot in seat {seat} {what}", seat, action)
