"""The star board: has the first player an edge, and is the dark moon worth choosing?"""

from collections.abc import Callable
from random import Random

from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, starboard
from ritualdice.starboard import GAME, Action, Fighter, Hide, Space, View

SENSIBLE = lab.sensible_bot(GAME)


def moon_bot(wants_dark: Callable[[View, Space], bool]) -> lab.Bot[View, Action]:
    """The sensible bot, with the side of its moon chosen for it."""

    def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
        action = SENSIBLE(view, actions, rng)
        if isinstance(action, Hide) and action.token in ("dark_moon", "light_moon"):
            dark = wants_dark(view, action.space)
            return Hide(action.seat, "dark_moon" if dark else "light_moon", action.space)
        return action

    return bot


def threatened(view: View, space: Space) -> bool:
    beside = map(view.rose_at, starboard.neighbours(space))
    return any(rose and rose.kind and rose.owner != view.seat for rose in beside)


def dark_moon_beats(*defenders: Fighter) -> starboard.Rules:
    table = starboard.Rules().attack_table
    for defender in defenders:
        table = table.with_result("dark_moon", defender, "win")
    return starboard.Rules(attack_table=table)


def study(games: int, jobs: int) -> Figure:
    """Has the first player an edge, and is the dark moon worth choosing?"""
    figure = Figure(figsize=(8, 4.2), layout="constrained")
    above, below = figure.subplots(2, height_ratios=[3, 4])

    # Games between two are short, and a small edge takes many of them to show.
    reports = {2: lab.simulate(GAME, [SENSIBLE] * 2, games=8 * games, jobs=jobs)}
    larger = lab.sweep(GAME, SENSIBLE, {}, players=[3, 4], games=games, jobs=jobs)
    reports |= {n: larger.report(players=n) for n in (3, 4)}
    first = {
        f"{n} players, where {1 / n:.0%} is fair": report.wins_by_role["first player"]
        for n, report in reports.items()
    }
    show(above, "Wins of the first player", first)

    light = moon_bot(lambda view, space: False)
    bots = {"dark": moon_bot(lambda view, space: True), "light": light}
    elements_too = dark_moon_beats("plain", "water", "earth", "fire", "air")
    arms = {
        "always dark": lab.Arm(),
        "dark when threatened": lab.Arm(bots={"dark": moon_bot(threatened), "light": light}),
        "always dark, if it beats plain roses": lab.Arm(rules=dark_moon_beats("plain")),
        "always dark, if it beats elements too": lab.Arm(rules=elements_too),
    }
    found = lab.compare(GAME, bots, arms, games=games, jobs=jobs)
    wins = {name: report.wins_by_bot[0] for name, report in found.reports.items()}
    show(below, "Wins against a bot that always chooses the light moon", wins, mark=0.5)
    return figure


if __name__ == "__main__":
    run(study, games=1000, figure="dark_moon.png")
