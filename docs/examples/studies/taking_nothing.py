"""Thought and Memory: is taking nothing the best play, and who else has an edge?"""

from random import Random

from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, ravens
from ritualdice.ravens import GAME, Action, Find, Rest, View

SENSIBLE = lab.sensible_bot(GAME)
VARIANTS = {
    "as written": ravens.Rules(),
    "munin_needs_bauble": ravens.Rules(munin_needs_bauble=True),
    "recommended": GAME.recommended(4),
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
    """Is taking nothing the best play, and who else has an edge?"""
    plays = {"takes nothing": taker(0), "takes two": taker(2), "takes all it can": taker(1000)}
    tables: dict[str, lab.Bot[View, Action]] = {"random": lab.random_bot, "sensible": SENSIBLE}
    figure = Figure(figsize=(9, 6), layout="constrained")
    *grid, last_row = figure.subplots(len(tables) + 1, len(VARIANTS), sharex=True, sharey="row")
    for row, (table, other) in zip(grid, tables.items(), strict=True):
        for ax, (variant, rules) in zip(row, VARIANTS.items(), strict=True):
            arms = {
                play: lab.Arm(rules=rules, bots=[bot, other, other, other])
                for play, bot in plays.items()
            }
            found = lab.compare(GAME, [other] * 4, arms, games=games, jobs=jobs)
            wins = {play: report.wins_by_bot[0] for play, report in found.reports.items()}
            show(ax, f"Wins among {table} ravens:\n{variant}", wins)
    found = lab.compare(GAME, [SENSIBLE] * 4, VARIANTS, games=games, jobs=jobs)
    for ax, (variant, report) in zip(last_row, found.reports.items(), strict=True):
        show(ax, f"Wins by role, all sensible:\n{variant}", report.wins_by_role)
    return figure


if __name__ == "__main__":
    run(study, games=1000, figure="taking_nothing.png")
