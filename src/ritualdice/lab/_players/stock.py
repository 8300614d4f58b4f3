"""Which sensible bot plays which game."""

from typing import Any, Final

from ritualdice import polaris, ravens, roses, starboard
from ritualdice._core import Game, require_type
from ritualdice._core.play.game import A, E, O, R, S, V

from .bots import Bot, random_bot
from .games.polaris import sensible_polaris
from .games.ravens import sensible_ravens
from .games.roses import sensible_roses
from .games.starboard import sensible_starboard

_BY_VIEW: Final[dict[type, Bot[Any, Any]]] = {
    starboard.View: sensible_starboard,
    roses.View: sensible_roses,
    ravens.View: sensible_ravens,
    polaris.View: sensible_polaris,
}


def sensible_bot(game: Game[R, S, V, A, E, O]) -> Bot[V, A]:
    """A quick bot that plays this game, or a variant of it, as a thoughtful beginner would.

    For a game of your own the result is `random_bot`.
    """
    require_type(game, Game, "game")
    return _BY_VIEW.get(game.view_type, random_bot)
