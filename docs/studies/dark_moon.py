"""White Roses: is the dark moon worth choosing?"""

from collections.abc import Callable
from random import Random

import attrs
from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, starboard
from ritualdice.starboard import GAME, Action, Fighter, Hide, Space, View

Bot = lab.Bot[View, Action]
SENSIBLE, STRONG = lab.sensible_bot(GAME), lab.strong_bot(GAME)
RULES = GAME.recommended(2)


def moon_bot(player: Bot, wants_dark: Callable[[View, Space], bool]) -> Bot:
    """A bot, with the side of its moon chosen for it."""

    def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
        action = player(view, actions, rng)
        if isinstance(action, Hide) and action.token in ("dark_moon", "light_moon"):
            dark = wants_dark(view, action.space)
            return Hide(action.seat, "dark_moon" if dark else "light_moon", action.space)
        return action

    return bot


def always(view: View, space: Space) -> bool:
    return True


def threatened(view: View, space: Space) -> bool:
    beside = map(view.rose_at, starboard.neighbours(space))
    return any(rose and rose.kind and rose.owner != view.seat for rose in beside)


def dark_moon_beats(*defenders: Fighter) -> starboard.Rules:
    table = RULES.attack_table
    for defender in defenders:
        table = table.with_result("dark_moon", defender, "win")
    return attrs.evolve(RULES, attack_table=table)


def study(games: int, jobs: int) -> Figure:
    """Is the dark moon worth choosing?"""
    figure = Figure(figsize=(8, 4.2), layout="constrained")
    above, below = figure.subplots(2, sharex=True, height_ratios=[3, 4])

    def wins(bot: Bot, player: Bot, games: int, rules: starboard.Rules = RULES) -> lab.Rate:
        light = moon_bot(player, lambda view, space: False)
        return lab.simulate(GAME, [bot, light], rules=rules, games=games, jobs=jobs).wins_by_bot[0]

    few = games // 3  # A strong bot takes longer over a game.
    found = {
        "always dark": wins(moon_bot(STRONG, always), STRONG, few),
        "dark when threatened": wins(moon_bot(STRONG, threatened), STRONG, few),
        "as it likes": wins(STRONG, STRONG, few),
    }
    show(above, "Strong bots: wins against the light moon", found, mark=0.5)

    dark = moon_bot(SENSIBLE, always)
    elements_too = dark_moon_beats("plain", "water", "earth", "fire", "air")
    found = {
        "always dark": wins(dark, SENSIBLE, games),
        "dark when threatened": wins(moon_bot(SENSIBLE, threatened), SENSIBLE, games),
        "always dark, if it beats plain roses": wins(
            dark, SENSIBLE, games, dark_moon_beats("plain")
        ),
        "always dark, if it beats elements too": wins(dark, SENSIBLE, games, elements_too),
    }
    show(below, "Sensible bots: wins against the light moon", found, mark=0.5)
    return figure


if __name__ == "__main__":
    run(study, games=360, figure="dark_moon.png")
