"""What a bot is, and the one that plays at random."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from ritualdice._core import BaseView
from ritualdice._core._game import A, V

Bot: TypeAlias = Callable[[V, tuple[A, ...], Random], A | None]

_INTERRUPTIONS = 0.1
_CLOSING = frozenset({"Pass", "Ragnarok", "Stop"})


def random_bot(view: BaseView, actions: Sequence[A], rng: Random) -> A | None:
    """A bot for any game: it picks a verb at random, and then one of that verb's actions.

    A table of these speaks out of turn before about one action in ten. Where it takes the whole
    table to close something (``pass``, ``stop``, ``ragnarok``), about one bot holds out, however
    many play. Without these leanings large games would never end.
    """
    seats = len(view.players)
    if not actions or (view.seat not in view.awaiting and rng.random() * seats > _INTERRUPTIONS):
        return None
    by_verb: dict[type, list[A]] = {}
    for action in actions:
        by_verb.setdefault(type(action), []).append(action)
    verbs = list(by_verb)
    weights = [seats * (len(verbs) - 1) or 1 if v.__name__ in _CLOSING else 1 for v in verbs]
    return rng.choice(by_verb[rng.choices(verbs, weights)[0]])
