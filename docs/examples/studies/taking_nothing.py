"""Thought and Memory: is taking nothing the best play, and does either switch mend that?"""

from random import Random

from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, ravens
from ritualdice.ravens import GAME, Action, Find, Rest, View

SENSIBLE = lab.sensible_bot(GAME)
VARIANTS = {
    "as written": ravens.Rules(),
    "must_take": ravens.Rules(must_take=True),
    "munin_needs_bauble": ravens.Rules(munin_needs_bauble=True),
}


def taker(goal: int) -> lab.Bot[View, Action]:
    """The sensible bot, but in the Prose it takes until it holds so many baubles."""

    def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
        if not isinstance(view.phase, ravens.Scavenging) or view.phase.seat != view.seat:
            return SENSIBLE(view, actions, rng)
        seat = view.phase.seat
        count = min(goal - view.hoards[seat], view.pile, view.rules.handful)
        return Find(seat, count) if count > 0 else Rest(seat)

    return bot


def study(games: int, jobs: int) -> Figure:
    """Is taking nothing the best play, and does either switch mend that?"""
    plays = {"takes nothing": taker(0), "takes two": taker(2), "takes all it can": taker(1000)}
    tables: dict[str, lab.Bot[View, Action]] = {"random": lab.random_bot, "sensible": SENSIBLE}
    figure = Figure(figsize=(9, 4), layout="constrained")
    figure.suptitle("Wins of one raven in four")
    grid = figure.subplots(len(tables), len(VARIANTS), sharex=True, sharey=True)
    for row, (table, other) in zip(grid, tables.items(), strict=True):
        found = {
            play: lab.compare(GAME, [bot, other, other, other], VARIANTS, games=games, jobs=jobs)
            for play, bot in plays.items()
        }
        for ax, variant in zip(row, VARIANTS, strict=True):
            wins = {play: found[play].reports[variant].wins_by_bot[0] for play in plays}
            show(ax, f"{variant},\namong {table} ravens", wins)
    return figure


if __name__ == "__main__":
    run(study, games=1000, figure="taking_nothing.png")
