"""Small tables whose results are known beforehand."""

from ritualdice import lab, ravens
from tests import plain_pennies
from tests.plain_pennies import Hide

PENNIES = plain_pennies.GAME
THREE = [lab.random_bot] * 3


def heads(view, actions, rng):
    return Hide(view.seat, "heads")


def tails(view, actions, rng):
    return Hide(view.seat, "tails")


def passive(game):
    """A bot that plays what a stand-in would."""

    def bot(view, actions, rng):
        awaited = view.seat in view.awaiting
        return game.stand_in(game.resample(view, rng), view.seat) if awaited else None

    return bot


def baubles(match):
    return sum(match.state.hoards)


def some_ravens(**arguments):
    return lab.simulate(ravens.GAME, THREE, **{"games": 30, **arguments})
