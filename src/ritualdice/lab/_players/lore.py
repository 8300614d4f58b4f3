"""The record of all that the lab knows about one game."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import attrs

from ritualdice._core import AnyGame

from .bots import Chooser, Leanings
from .playouts import Playouts


@attrs.frozen(kw_only=True, eq=False)
class Lore:
    """The defaults suit a game that the lab knows nothing about."""

    game: AnyGame | None = None
    """The game itself. A verb that it lacks is a variant's."""
    leanings: Leanings = attrs.field(factory=Leanings)
    """How random play leans."""
    sensible: Chooser[Any, Any] | None = None
    """The sensible bot. It is given at least one action, and only the game's own verbs."""
    strong: Chooser[Any, Any] | None = None
    """The strong bot, if the game has one. It is given the same."""
    playouts: type[Playouts[Any, Any, Any]] = Playouts
    """How a search imagines the rest of a game."""
    no_winners: bool = False
    """Whether the game is neither won nor lost."""
    figures: Mapping[str, Callable[[Sequence[Any], Any], float]] = attrs.field(factory=dict)
    """Measures that every report has. Each is a function of a game's events and its outcome."""
