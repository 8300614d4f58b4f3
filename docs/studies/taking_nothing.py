"""Thought and Memory: is taking nothing the best play, and who else has an edge?"""

import functools
from random import Random
from statistics import fmean

from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, ravens
from ritualdice.ravens import GAME, Action, Find, Rest, View

SENSIBLE, SEARCH = lab.sensible_bot(GAME), lab.SearchBot(GAME, 20)
APPETITES = {"takes nothing": 0, "takes two": 2, "takes all it can": 1000}
VARIANTS = {
    "default": ravens.Rules(),
    "munin_needs_bauble": ravens.Rules(munin_needs_bauble=True),
    "recommended": GAME.recommended(4),
}


def taker(player: lab.Bot[View, Action], goal: int) -> lab.Bot[View, Action]:
    """A bot, but in the Prose it takes until it holds so many baubles."""

    def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
        if not isinstance(view.phase, ravens.Scavenging) or view.phase.seat != view.seat:
            return player(view, actions, rng)
        seat = view.phase.seat
        count = min(goal - view.hoards[seat], view.pile, view.rules.handful)
        return Find(seat, count) if count > 0 else Rest(seat)

    return bot


def study(games: int, jobs: int) -> Figure:
    """Is taking nothing the best play, and who else has an edge?"""
    tables = [(f"sensible, {name}", SENSIBLE, rules, games) for name, rules in VARIANTS.items()]
    tables.append(
        ("searching, recommended", SEARCH, VARIANTS["recommended"], 1 + (games - 1) // 10)
    )
    figure = Figure(figsize=(12, 4.2), layout="constrained")
    above, below = figure.subplots(2, len(tables), sharex=True, sharey="row")
    for top, bottom, (name, bot, rules, size) in zip(above, below, tables, strict=True):
        play = functools.partial(lab.simulate, GAME, rules=rules, games=size, jobs=jobs)
        alike = play([bot] * 4)
        fair = fmean(rate.estimate for rate in alike.wins_by_seat)
        wins = {
            appetite: play([taker(bot, goal), bot, bot, bot]).wins_by_bot[0]
            for appetite, goal in APPETITES.items()
        }
        show(top, f"Wins by appetite:\n{name}", wins, mark=fair)
        show(bottom, f"Wins by role:\n{name}", alike.wins_by_role, mark=fair)
    return figure


if __name__ == "__main__":
    run(study, games=300, figure="taking_nothing.png")
