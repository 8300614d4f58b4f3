"""Polaris, for the laws."""

from collections.abc import Iterator
from fractions import Fraction

from ritualdice._core import AnyGame, Dice
from ritualdice.polaris import Resolved, Rolling, State

_MOST_ROLLS = 1_000


def false_odds(game: AnyGame, state: State) -> Iterator[str]:
    """Play every roll of a conflict's dice, and compare the wins with the view's chance."""
    due = game.chance(state)
    if not (isinstance(state.phase, Rolling) and isinstance(due, Dice)):
        return
    if due.sides**due.count > _MOST_ROLLS:
        return
    wins = Fraction()
    for roll, chance in due.outcomes():
        results = [e.won for e in game.perform(state, roll)[1] if isinstance(e, Resolved)]
        if not results:
            return  # In this variant the roll does not settle the conflict.
        wins += chance * results[-1]
    if (odds := game.view(state, None).odds) and odds.win not in (None, wins):
        yield f"The view states a chance of {odds.win}, and the dice give {wins}."
