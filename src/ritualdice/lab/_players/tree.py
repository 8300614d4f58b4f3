"""The tree of information sets that a search grows."""

import math
from typing import Any, Final, Generic

import attrs

from ritualdice._core import BaseView
from ritualdice._core.engine.parts import A, S

from .playouts import Playouts

_EXPLORATION: Final = 0.4
_DEEPEST: Final = 100
"""A variant may come round to the same view, or roll, for ever."""


@attrs.define
class _Branch(Generic[A]):
    """An option in an information set, and what it has earned the seat that took it."""

    action: A | None
    visits: int = 0
    total: float = 0.0


@attrs.frozen
class Tree(Generic[S, A]):
    """What each option has earned, for each view that a seat has had during the search.

    Worlds that look alike to a seat share its branches, so no seat chooses by another's secret.
    """

    _playouts: Playouts[Any, S, A]
    _branches: dict[BaseView, list[_Branch[A]]] = attrs.field(factory=dict, init=False)

    def explore(self, state: S, first: A | None, luck: int) -> list[float]:
        """Each seat's result of a first action: down the tree to a new node, then at random."""
        game, rng = self._playouts.game, self._playouts.rng
        rng.seed(luck)
        if first is not None:
            state = game.perform(state, first)[0]
        path: list[tuple[int, _Branch[A]]] = []
        for _ in range(_DEEPEST):
            if due := game.chance(state):
                state = game.perform(state, due.sample(rng))[0]
            elif (awaited := game.awaiting(state)) and (step := self._select(state, awaited)):
                path.append(step)
                if (action := step[1].action) is not None:
                    state = game.perform(state, action)[0]
            else:
                break
        results = self._playouts.results(state)
        for seat, branch in path:
            branch.total += results[seat]
        return results

    def _select(self, state: S, awaited: tuple[int, ...]) -> tuple[int, _Branch[A]] | None:
        """Who acts, and the branch with the highest upper bound (UCB1); ``None`` at a new node."""
        seat, actions = self._playouts.next_to_act(state, awaited)
        new: list[_Branch[A]] = []
        branches = self._branches.setdefault(self._playouts.game.view(state, seat), new)
        if branches is new:
            return None
        if not branches:  # Most nodes are never met again, so their branches wait until now.
            branches += map(_Branch, actions if seat in awaited else (*actions, None))
        if untried := [branch for branch in branches if not branch.visits]:
            best = self._playouts.rng.choice(untried)
        else:
            doubt = _EXPLORATION * math.sqrt(math.log(sum(b.visits for b in branches)))
            best = max(branches, key=lambda b: b.total / b.visits + doubt / math.sqrt(b.visits))
        best.visits += 1
        return seat, best
