"""Small tables whose results are known beforehand."""

from random import Random

import ritualdice as rd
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
        return game.stand_in(game.resample(view, rng), view.seat, rng) if awaited else None

    return bot


def baubles(match):
    return sum(match.state.hoards)


def is_played_by(report, game, rules, bot):
    """Whether a host who seats this bot everywhere, under these rules, gets the report's games."""
    for row in report.rows():
        match = rd.Match.start(game, row["players"], rules=rules, seed=row["seed"])
        bots, rng = dict.fromkeys(range(len(match.players)), bot), Random(f"bots:{match.seed}")
        while action := lab.bot_action(match, bots, rng):
            match = match.play(action)
        if match != report.replay(row["game"]):
            return False
    return True


def words(shown):
    return " ".join(str(shown).split())


def some_ravens(**arguments):
    return lab.simulate(ravens.GAME, THREE, **{"games": 30, **arguments})
