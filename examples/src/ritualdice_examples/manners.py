"""How bots behave at a table with people: when they hold back, and when they agree to stop."""

from collections.abc import Collection
from random import Random
from typing import Any

from attrs import evolve

import ritualdice as rd
from ritualdice import lab, polaris


def best_bot(game: rd.AnyGame) -> lab.Bot[Any, Any]:
    """The game's strong bot, or its sensible one if it has no other."""
    try:
        return lab.strong_bot(game)
    except rd.InvalidInput:
        return lab.sensible_bot(game)


def would_rush(match: rd.AnyMatch, action: rd.BaseAction, seat: int) -> bool:
    """Whether a bot's action would move the game on past something that `seat` could do."""
    chances = match.legal_actions(seat)
    if not chances or action.seat not in match.awaiting:
        return False
    if seat not in match.awaiting:
        return True
    # Both are asked at once, as in a vote. Only a move that takes a verb away need wait.
    return not set(map(type, chances)) <= set(map(type, match.play(action).legal_actions(seat)))


def in_company(
    bot: lab.Bot[Any, Any], match: rd.AnyMatch, people: Collection[int]
) -> lab.Bot[Any, Any]:
    """The bot, for its next action beside the people in these seats.

    Polaris goes on until all vote to stop. So the bot seconds a person's vote, and otherwise
    tires only of the scenes that were played in this match, and not of those before it.
    """

    def choose(view: Any, actions: tuple[Any, ...], rng: Random) -> Any:
        if isinstance(view, polaris.View) and isinstance(view.phase, polaris.Resting):
            stops = [action for action in actions if isinstance(action, polaris.Stop)]
            if stops and set(view.phase.votes) & set(people):
                return stops[0]
            if view.rules.scene_limit is None:
                view = evolve(view, scenes=view.scenes - next(match.states()).scenes)
        return bot(view, actions, rng)

    return choose
