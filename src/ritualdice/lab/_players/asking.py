"""Asking the bots at a table for the next action."""

from collections.abc import Mapping
from random import Random

from ritualdice._core import (
    BaseAction,
    InvalidInput,
    Match,
    RitualDiceError,
    Seat,
    require,
    require_type,
    shown,
)
from ritualdice._core.play.game import A, E, O, R, S, V

from .bots import Bot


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
    the game is over. A bot that raises or plays illegally gives a `BotError`.
    """
    require_type(match, Match, "match")
    require_type(bots, Mapping, "bots")
    require_type(rng, Random, "rng")
    for seat, bot in bots.items():
        require(seat, Seat, "A key of bots", len(match.players))
        require_bot(bot, f"bots[{seat}]")
    return next_action(match, bots, rng)


def require_bot(bot: object, name: str) -> None:
    if not callable(bot):
        raise InvalidInput(f"{name} must be a function of (view, actions, rng), not {shown(bot)}.")


def next_action(
    match: Match[R, S, V, A, E, O], bots: Mapping[int, Bot[V, A]], rng: Random
) -> A | None:
    """`bot_action`, for arguments that have been checked."""
    game, state = match.game, match.state
    awaited = game.awaiting(state)
    if not awaited:
        return None
    chances = [
        (seat, actions)
        for seat in sorted(bots)
        if seat not in awaited and (actions := game.options(state, seat))
    ]
    if chances:
        rng.shuffle(chances)
        for seat, actions in chances:
            if (action := _ask(match, bots[seat], seat, actions, rng)) is not None:
                return action
    due = [seat for seat in awaited if seat in bots]
    if not due:
        return None
    seat = due[0] if len(due) == 1 else rng.choice(due)
    action = _ask(match, bots[seat], seat, game.options(state, seat), rng)
    if action is None:
        raise _failure(match, seat, "gave None, but the game is waiting on it.")
    return action


def _ask(
    match: Match[R, S, V, A, E, O], bot: Bot[V, A], seat: int, actions: tuple[A, ...], rng: Random
) -> A | None:
    view = match.game.view(match.state, seat)
    try:
        action = bot(view, actions, rng)
    except Exception as error:
        raise _failure(match, seat, f"raised {type(error).__name__}: {error}") from error
    if action is None:
        return None
    if not isinstance(action, BaseAction):
        raise _failure(match, seat, f"gave {shown(action)}, which is not a player's action.")
    if action.seat != seat:
        raise _failure(match, seat, f"played {action!r}, which is not for its own seat.", action)
    if refusal := match.game.check(match.state, action):
        raise _failure(match, seat, f"played {action!r}. {refusal.message}", action)
    return action


def _failure(
    match: Match[R, S, V, A, E, O], seat: int, what: str, action: BaseAction | None = None
) -> BotError:
    return BotError(f"At action {match.action_count}, the bot in seat {seat} {what}", seat, action)
