"""What the laws know about one game: it stands in the file here that has the game's name."""

import importlib
import importlib.util
from collections.abc import Iterable
from typing import Any

from ritualdice._core import AnyGame, per_type


def finite(game: AnyGame, state: Any) -> Any:
    """The state, with a limit if its game could otherwise go on for ever."""
    limit = _known(game.view_type, "finite")
    return limit(state) if limit else state


def false_odds(game: AnyGame, state: Any) -> Iterable[str]:
    """Each chance that a view of this state gives, and that the dice do not."""
    find = _known(game.view_type, "false_odds")
    return find(game, state) if find else ()


@per_type
def _known(view_type: type, function: str) -> Any:
    """A variant is known by the package that its view comes from."""
    for cls in view_type.__mro__:
        root, package, *_ = *cls.__module__.split("."), ""
        if root == "ritualdice" and importlib.util.find_spec(f".{package}", __name__):
            return getattr(importlib.import_module(f".{package}", __name__), function, None)
    return None
