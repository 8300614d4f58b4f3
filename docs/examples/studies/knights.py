"""Polaris: how do starting lines compare, and how many experience checks does a knight last?"""

from fractions import Fraction
from random import Random

from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, polaris
from ritualdice.polaris import GAME, Action, Attributes, View

SENSIBLE = lab.sensible_bot(GAME)
SIDES = 8
SCENES = 4
LINES = [
    Attributes(ice=1, light=1),
    Attributes(ice=2, light=3),
    Attributes(ice=4, light=4),
    Attributes(ice=4, snow=1, light=4, star=1),
    Attributes(ice=4, light=5),
    Attributes(ice=4, snow=8, light=5, star=8),
    Attributes(ice=7, light=7),
]


def exact_checks(line: Attributes) -> Fraction:
    """A check advances with a chance of Zeal or Weariness in 8, so a step takes 8 over that."""
    if line.corrupt:
        return Fraction(0)
    wait = Fraction(SIDES, line.zeal or line.weariness or 0)
    return wait + exact_checks(polaris.advance(line, "ice" if line.ice < line.light else "light"))


def heart(line: Attributes, then: lab.Bot[View, Action]) -> lab.Bot[View, Action]:
    """A bot that enlists one knight of this line, with two traits in each category."""
    knight = polaris.new_knight(
        "Vega",
        ice=line.ice,
        snow=line.snow,
        light=line.light,
        star=line.star,
        offices=[f"Office {n}" for n in range(2 + (line.weariness or 0) // 2)],
        passions=["Passion 0", "Passion 1"],
        blessings=["Blessing 0", "Blessing 1"],
        techniques=[f"Technique {n}" for n in range(2 + ((line.weariness or 0) + 1) // 2)],
    )

    def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
        if not any(view.knights) and not view.departed:
            return polaris.Enlist(actions[0].seat, knight)
        return then(view, tuple(a for a in actions if not isinstance(a, polaris.Enlist)), rng)

    return bot


def despair(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """No scenes: as Snow Man it calls check after check, until the knight is gone."""
    if checks := [action for action in actions if isinstance(action, polaris.Check)]:
        return checks[0]
    others = tuple(action for action in actions if not isinstance(action, polaris.Frame))
    return SENSIBLE(view, others, rng)


def checks_made(match: polaris.Match) -> int:
    return sum(isinstance(action, polaris.Check) for action in match.actions)


def conflicts_won(match: polaris.Match) -> float:
    won = [event.won for event in match.events(None) if isinstance(event, polaris.Resolved)]
    return 100 * sum(won) / len(won)


def named(line: Attributes) -> str:
    uneven = f", Snow and Star {line.snow}" if line.snow != line.ice else ""
    return f"{line.rank}: Ice {line.ice}, Light {line.light}{uneven}"


def study(games: int, jobs: int) -> Figure:
    """How do starting lines compare, and how many experience checks does a knight last?"""
    won, lasted = {}, {}
    for seed, line in enumerate(LINES):
        campaigns = lab.simulate(
            GAME,
            {"GM": SENSIBLE, "Heart": heart(line, SENSIBLE)},
            rules=polaris.Rules(seating="gm", scene_limit=SCENES),
            games=games // 3,
            seed=seed,
            rotate=False,
            jobs=jobs,
            measures={"won": conflicts_won},
        )
        lives = lab.simulate(
            GAME,
            {"GM": despair, "Heart": heart(line, despair)},
            rules=polaris.Rules(seating="gm"),
            games=games,
            seed=seed,
            rotate=False,
            jobs=jobs,
            measures={"checks": checks_made},
        )
        won[named(line)], lasted[named(line)] = campaigns.measures["won"], lives.measures["checks"]

    figure = Figure(figsize=(10, 3.4), layout="constrained")
    left, right = figure.subplots(1, 2, sharey=True)
    show(left, f"Conflicts won in the first {SCENES} scenes, %", won)
    show(right, "Checks until corruption (red: the exact mean)", lasted)
    exact = [exact_checks(line) for line in LINES]
    right.plot(list(map(float, exact)), range(len(LINES)), "|", color="red", markersize=16)
    print("The exact means")
    for line, mean in zip(LINES, exact, strict=True):
        print(f"  {named(line):<44}{mean} = {float(mean):.2f}")
    return figure


if __name__ == "__main__":
    run(study, games=300, figure="knights.png")
