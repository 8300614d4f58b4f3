"""What a bot is, and the one that plays at random."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias, TypeVar

from ritualdice import polaris, ravens, roses
from ritualdice._core import BaseView
from ritualdice._core.play.game import A, V

T = TypeVar("T")

Bot: TypeAlias = Callable[[V, tuple[A, ...], Random], A | None]
"""A function of a view, that seat's legal actions and a ``Random``, which gives an action.

``None`` lets an out-of-turn chance go. Write its type as ``Bot[starboard.View, starboard.Action]``.
"""

_INTERRUPTIONS = 0.1
_WEIGHTS: dict[type, float] = {
    roses.End: 0.25,
    ravens.Geri: 0.02,
    ravens.Freki: 0.02,
    ravens.Fenrir: 0.1,
    polaris.Enlist: 1000,
    polaris.Close: 0.5,
}
"""The verbs that are not as likely as any other."""
_HOLDOUTS: dict[type, float] = {ravens.Pass: 1, ravens.Ragnarok: 1, polaris.Stop: 3}
"""The verbs that take the whole table, and about how many bots do something else."""


def random_bot(view: BaseView, actions: Sequence[A], rng: Random) -> A | None:
    """A bot for any game: it picks a verb at random, and then one of that verb's actions.

    It leans just enough that its games look like games, and end at a table of any size. Such a
    table speaks out of turn before about one action in ten. It seldom calls a wolf or cuts a tale
    short, enlists its knights, and mostly agrees where closing something takes everyone.
    """
    seats = len(view.players)
    if not actions or (view.seat not in view.awaiting and rng.random() * seats > _INTERRUPTIONS):
        return None
    by_verb: dict[type, list[A]] = {}
    for action in actions:
        by_verb.setdefault(type(action), []).append(action)
    verbs = list(by_verb)
    others = max(1, len(verbs) - 1)
    weights = [
        others * seats / _HOLDOUTS[verb] if verb in _HOLDOUTS else _WEIGHTS.get(verb, 1)
        for verb in verbs
    ]
    return rng.choice(by_verb[rng.choices(verbs, weights)[0]])


def of_verb(actions: Sequence[object], verb: type[T]) -> list[T]:
    return [action for action in actions if isinstance(action, verb)]


def best(candidates: Sequence[T], worth: Callable[[T], float], rng: Random) -> T:
    """Any one of those that are worth most."""
    worths = [worth(candidate) for candidate in candidates]
    most = max(worths)
    return rng.choice([c for c, value in zip(candidates, worths, strict=True) if value == most])
