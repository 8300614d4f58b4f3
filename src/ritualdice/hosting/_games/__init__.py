"""What a table knows about each game, in a file of the game's name that is loaded when needed."""

from typing import Any

from ritualdice._core import AnyGame
from ritualdice._core.games.companions import companion

from .._manners import Manners

_UNKNOWN: Manners[Any] = Manners()


def manners_of(game: AnyGame) -> Manners[Any]:
    """A variant has the manners of the game that it varies."""
    module = companion(game.view_type, __name__)
    manners: Manners[Any] = module.MANNERS if module else _UNKNOWN
    return manners
