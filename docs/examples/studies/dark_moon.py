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
    above, below = figure.subplots(2, height_ratios=[2, 4])

    def first_seat(bot: lab.Bot[View, Action], games: int) -> lab.Rate:
        report = lab.simulate(GAME, [bot, bot], games=games, jobs=jobs)
        print(report)
        return report.wins_by_seat[0]

    first = {
        "sensible bots": first_seat(SENSIBLE, 5 * games),
        "random bots": first_seat(lab.random_bot, games // 2),
    }
    show(above, "Wins of the first of two players", first, mark=0.5)

    light = moon_bot(lambda view, space: False)
    bots = {"dark": moon_bot(lambda view, space: True), "light": light}
    variants = {
        "as written": starboard.Rules(),
        "it beats plain roses": dark_moon_beats("plain"),
        "it beats elements too": dark_moon_beats("plain", "water", "earth", "fire", "air"),
    }
    comparison = lab.compare(GAME, bots, variants, games=games, jobs=jobs)
    print(comparison)
    wary = lab.simulate(
        GAME, {"wary": moon_bot(threatened), "light": light}, games=games, jobs=jobs
    )
    wins = {f"always dark: {name}": r.wins_by_bot[0] for name, r in comparison.reports.items()}
    wins = {"dark when threatened: as written": wary.wins_by_bot[0], **wins}
    show(below, "Wins against a bot that always chooses the light moon", wins, mark=0.5)
    return figure


if __name__ == "__main__":
    run(study, games=2000, figure="dark_moon.png")
