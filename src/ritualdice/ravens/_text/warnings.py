"""The moves that are worth asking twice about."""

from random import Random

from ritualdice import AnyGame

from .._model import actions
from .._model.phases import Giving
from .._view import View


def warning(game: AnyGame, view: View, action: actions.Action) -> str | None:
    text = _regret(game, view, action)
    return None if not text or game.check(game.resample(view, Random(0)), action) else text


def _regret(game: AnyGame, view: View, action: actions.Action) -> str | None:
    # In a variant, a title may not be what wins.
    cost = "could not win" if game.name == game.base else "would get no title at Ragnarok"
    rules, hoard, phase = view.rules, view.hoards[action.seat], view.phase
    match action:
        case actions.Fenrir():
            price = "" if rules.caller_may_win else f" As his caller, you {cost}."
            if price and len(view.players) == 2 and rules.will_giver == "caller":
                price += " The other raven would be out, so nobody would get a title."
            return f"Fenrir makes this round the last, and a raven is put out of the game.{price}"
        case actions.Will(receiver=receiver):
            return f"{view.players[receiver]} will be out of the game, and Ragnarok comes at once."
        case actions.Give(count=count) if rules.munin_needs_bauble and count == hoard > 0:
            if hoard > 1 or (isinstance(phase, Giving) and phase.given == len(view.players)):
                return f"That is all you hold. If your hoard stayed empty, you {cost}."
        case actions.Ragnarok() if rules.munin_needs_bauble and not hoard:
            return f"Your hoard is empty, so if the game ended now you {cost}."
    return None
