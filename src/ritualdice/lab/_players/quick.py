"""What the sensible and the strong bots become under a variant that changes who wins."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final

import attrs

from ritualdice._core import AnyGame

from .bots import Glance, glance_at
from .games import lore_of
from .search import imagined, search

_STEPS: Final = {"sensible": 2_000, "strong": 8_000}
"""About how many actions and rolls each may imagine for one choice."""
_SHORTEST: Final = 20
"""A playout costs at least as much as so many steps, since its world must be made up."""
_ALERTNESS: Final = 0.3
"""How often, for each action, somebody thinks about acting out of turn."""
_HOLDOUTS: Final = 2
"""Where closing something takes the whole table, about how many think before they agree."""


@attrs.frozen(repr=False)
class QuickSearcher:
    """A `SearchBot` that takes about as long for a move however far off the end is."""

    game: AnyGame
    kind: str

    @property
    def __name__(self) -> str:
        return f"{self.kind}_searcher"

    def __repr__(self) -> str:
        return f"<bot {self.__name__}>"

    def __call__(self, view: Any, actions: Sequence[Any], rng: Random) -> Any:
        glance = glance_at(view)
        return self.choose(glance, actions, rng) if actions else None

    def choose(self, glance: Glance[Any], actions: Sequence[Any], rng: Random) -> Any:
        if not glance.awaited and rng.random() * glance.seats >= _ALERTNESS:
            return None
        if glance.awaited and len(actions) == 1:
            return actions[0]
        game = imagined(self.game)
        lore, view = lore_of(game.view_type), glance.look()
        # Somebody is always losing, and would hold the table for ever.
        closing = [action for action in actions if type(action) in lore.leanings.holdouts]
        if closing and rng.random() * (glance.seats + 1) >= _HOLDOUTS:
            return closing[0]
        trial = lore.playouts(game, glance.rules, lore.leanings, rng)
        trial.results(game.resample(view, rng))
        steps = _STEPS[self.kind]
        iterations = max(2, steps // (trial.spent + _SHORTEST))
        return search(game, view, actions, rng, iterations, most_steps=steps)
