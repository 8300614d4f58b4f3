"""Moves that a newcomer would regret."""

from ritualdice import AnyGame
from ritualdice.authoring import secrets_named

from .._model.actions import Action, Hide, Move
from .._odds import could_win_the_game
from .._view import View
from .captions import DOES, results

_SIDES = {"dark_moon": ("dark", "black"), "light_moon": ("light", "white")}


def warning(game: AnyGame, view: View, action: Action) -> str | None:
    if isinstance(action, Hide):
        return _of_telling(action)
    if isinstance(action, Move):
        return _of_attacking(game, view, Move(action.seat, action.source, action.target))
    return None


def _of_telling(hide: Hide) -> str | None:
    """Words are questioned if they name the token that is hidden. Naming another is a bluff."""
    if hide.token is None:
        return None
    names = dict.fromkeys(_SIDES.get(hide.token, (hide.token,)), hide.token)
    if secrets_named(hide.words, names):
        return "Everyone hears your words, and they give away the token that you are hiding."
    return None


def _of_attacking(game: AnyGame, view: View, move: Move) -> str | None:
    """An attack is questioned if it cannot win, or if it could put the attacker out."""
    chances = game.odds(view).get(move)
    if not chances or chances.keys() - DOES:
        return None
    is_last = sum(rose.owner == move.seat for rose in view.roses) == 1
    is_fatal = is_last and (chances.get("loss") or chances.get("destruction"))
    out = "If you lose this rose, which is your last, you are out." if is_fatal else ""
    if not chances.get("win") and not could_win_the_game(game, view, move):
        return f"This attack cannot win. It {results(chances)}. {out}".rstrip()
    return f"This attack {results(chances)}. {out}" if is_fatal else None
