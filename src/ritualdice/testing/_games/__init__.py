"""What the laws know about one game: it stands in the file here that has the game's name."""

from collections.abc import Iterable
from typing import Any

from ritualdice._core import AnyGame
from ritualdice._core.games.companions import companion


def finite(game: AnyGame, state: Any) -> Any:
    """The state, with a limit if its game could otherwise go on for ever."""
    limit = getattr(companion(game.view_type, __name__), "finite", None)
    return limit(state) if limit else state


def false_odds(game: AnyGame, state: Any) -> Iterable[str]:
    """Each chance that a view of this state gives, and that the dice do not."""
    find = getattr(companion(game.view_type, __name__), "false_odds", None)
    return find(game, state) if find else ()
