"""Polaris: how do starting lines compare, and how many experience checks does a knight last?"""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from random import Random

import attrs
from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, polaris
from ritualdice.polaris import GAME, Action, Attributes, View

SENSIBLE = lab.sensible_bot(GAME)
SIDES = 8
SCENES = 4
LEFT_OUT = (
    polaris.Enlist,
    polaris.Retire,
    polaris.Settle,
    polaris.Offer,
    polaris.Object,
    polaris.Deny,
)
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


def knight_of(line: Attributes) -> polaris.Knight:
    """Two traits in each category. A veteran's extra ones are Techniques and Offices by turns."""
    extra = line.weariness or 0
    return polaris.new_knight(
        "Vega",
        **attrs.asdict(line),
        offices=[f"Office {n}" for n in range(2 + extra // 2)],
        passions=["Passion 0", "Passion 1"],
        blessings=["Blessing 0", "Blessing 1"],
        techniques=[f"Technique {n}" for n in range(2 + (extra + 1) // 2)],
    )


def fresh_chance(line: Attributes, declarer: str) -> Fraction:
    """The knight's chance with no trait exhausted and no support, if both sides bid their best."""
    seats = {"Ann": knight_of(line), "Bo": None, "Cy": None, "Di": None}
    chances = polaris.solve_bidding(polaris.position(seats, scene=0, declarer=declarer)).values()
    return max(chances) if declarer == "heart" else min(chances)


def hopeless(lines: Iterable[Attributes], declarer: str) -> list[Attributes]:
    return [line for line in lines if fresh_chance(line, declarer) == 0]


def plain(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """The sensible bot, with nothing but the bidding and the dice to decide a conflict."""
    return SENSIBLE(view, tuple(a for a in actions if not isinstance(a, LEFT_OUT)), rng)


def despair(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """No scenes: as Snow Man it calls check after check, until the knight is gone."""
    if checks := [action for action in actions if isinstance(action, polaris.Check)]:
        return checks[0]
    return plain(view, tuple(a for a in actions if not isinstance(a, polaris.Frame)), rng)


def arm(line: Attributes, then: lab.Bot[View, Action], scenes: int | None) -> lab.Arm:
    """A GM, and a Heart who enlists one knight of this line and no other."""
    knight = knight_of(line)

    def heart(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
        if not any(view.knights) and not view.departed:
            return polaris.Enlist(actions[0].seat, knight)
        return then(view, actions, rng)

    rules = polaris.Rules(seating="gm", scene_limit=scenes)
    return lab.Arm(rules=rules, bots={"GM": then, "Heart": heart})


def checks_made(match: polaris.Match) -> int:
    return sum(isinstance(action, polaris.Check) for action in match.actions)


def named(line: Attributes) -> str:
    uneven = f", Snow and Star {line.snow}" if line.snow != line.ice else ""
    return f"{line.rank}: Ice {line.ice}, Light {line.light}{uneven}"


def study(games: int, jobs: int) -> Figure:
    """How do starting lines compare, and how many experience checks does a knight last?"""

    def each_line(
        bot: lab.Bot[View, Action], scenes: int | None, figure: str
    ) -> dict[str, lab.Rate | lab.Mean]:
        arms = {named(line): arm(line, bot, scenes) for line in LINES}
        measures = {"checks": checks_made}
        found = lab.compare(GAME, [], arms, games=games, rotate=False, jobs=jobs, measures=measures)
        return {name: report.measures[figure] for name, report in found.reports.items()}

    won, lasted = each_line(plain, SCENES, "conflicts won"), each_line(despair, None, "checks")
    figure = Figure(figsize=(10, 3.4), layout="constrained")
    left, right = figure.subplots(1, 2, sharey=True)
    show(left, f"Conflicts won in the first {SCENES} scenes", won)
    show(right, "Checks until corruption (red: the exact mean)", lasted)
    exact = [exact_checks(line) for line in LINES]
    right.plot(list(map(float, exact)), range(len(LINES)), "|", color="red", markersize=16)
    return figure


if __name__ == "__main__":
    run(study, games=300, figure="knights.png")
    print("Starting lines that cannot win a fresh conflict")
    for side in ("heart", "snow_man"):
        ranks = Counter(line.rank for line in hopeless(polaris.all_attributes(), side))
        novices, veterans = ranks[polaris.Rank.NOVICE], ranks[polaris.Rank.VETERAN]
        print(f"  declared by the {side}: {novices} novices and {veterans} veterans")
