"""What a bot is, and what the lab's own bots are made of."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from random import Random
from typing import Any, Generic, TypeAlias, TypeVar

import attrs

from ritualdice._core import BaseView, InvalidInput, shown
from ritualdice._core.engine.parts import A, V

T = TypeVar("T")

Bot: TypeAlias = Callable[[V, tuple[A, ...], Random], A | None]
"""A function of a view, that seat's legal actions and a ``Random``, which gives an action.

``None`` lets an out-of-turn chance go. Write its type as ``Bot[starboard.View, starboard.Action]``.
"""


@attrs.define(weakref_slot=False)
class Glance(Generic[V]):
    """The little that most choices need, and a way to the view, which is dear to build."""

    seats: int
    rules: Any
    awaited: bool
    look: Callable[[], V]


Chooser: TypeAlias = Callable[[Glance[V], Sequence[A], Random], A | None]
"""A bot as the lab seats it. It builds the view only if it has a use for one."""


def glance_at(view: V) -> Glance[V]:
    if not isinstance(view, BaseView):
        raise InvalidInput(f"A bot must be given a view, not {shown(view)}.")
    return Glance(len(view.players), view.rules, view.seat in view.awaiting, lambda: view)


def require_bot(bot: object, name: str) -> None:
    if not callable(bot):
        raise InvalidInput(f"{name} must be a function of (view, actions, rng), not {shown(bot)}.")


@attrs.frozen
class Leanings:
    """Random play that leans just enough for its games to look like games, and to end."""

    weights: Mapping[type, float] = attrs.field(factory=dict)
    """The verbs that are not as likely as any other."""
    holdouts: Mapping[type, float] = attrs.field(factory=dict)
    """The verbs that take the whole table, and about how many players do something else."""
    shunned: Callable[[Any], type | None] = lambda rules: None
    """The verb that is a last resort under some switches."""

    def pick(self, actions: Sequence[A], seats: int, rules: Any, rng: Random) -> A:
        """A verb at random, and then one of that verb's actions."""
        verbs = dict.fromkeys(map(type, actions), 0.0)
        if len(verbs) == 1:
            return any_of(actions, rng)
        verbs.pop(self.shunned(rules), None)  # type: ignore[arg-type]
        for verb in verbs:
            if verb in self.holdouts:
                verbs[verb] = max(1, len(verbs) - 1) * seats / self.holdouts[verb]
            else:
                verbs[verb] = self.weights.get(verb, 1)
        verb = by_weight(verbs, verbs.values(), rng)
        return any_of([action for action in actions if type(action) is verb], rng)


def any_of(candidates: Sequence[T], rng: Random) -> T:
    """As ``rng.choice``, in a third of the time."""
    return candidates[int(rng.random() * len(candidates))]


def by_weight(candidates: Iterable[T], weights: Collection[float], rng: Random) -> T:
    """One at random, each as likely as its weight. If none has any, the last."""
    left = rng.random() * sum(weights)
    for candidate, weight in zip(candidates, weights, strict=False):
        if (left := left - weight) < 0:
            return candidate
    return candidate


def of_verb(actions: Sequence[object], verb: type[T]) -> list[T]:
    return [action for action in actions if type(action) is verb]


def best(candidates: Sequence[T], worth: Callable[[T], float], rng: Random) -> T:
    """Any one of those that are worth most."""
    worths = list(map(worth, candidates))
    most = max(worths)
    return any_of([c for c, value in zip(candidates, worths, strict=True) if value == most], rng)
