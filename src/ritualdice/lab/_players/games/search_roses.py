"""Playouts of Priestesses and Lovers, where the last tale of a large table is far away."""

import math

from ritualdice.roses import Action, Rules, State, score

from ..playouts import Playouts

_LEAD = 3
"""A lead of so many Roses is thought to make a win *e* times as likely."""


class RosesPlayouts(Playouts[Rules, State, Action]):
    """A tale or so of random play, and then a look at the scores."""

    steps = 20

    def guess(self, state: State) -> list[float]:
        """The softmax of the scores."""
        scores = list(map(score, state.whites, state.reds))
        best = max(scores)
        weights = [math.exp((each - best) / _LEAD) for each in scores]
        total = sum(weights)
        return [weight / total for weight in weights]
