"""Priestesses and Lovers: is a Challenge worth making, and what does a sixth Virtue change?"""

from collections.abc import Callable
from fractions import Fraction
from random import Random

import attrs
from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, roses
from ritualdice.roses import GAME, Action, Challenge, Insist, Recant, View

Bot = lab.Bot[View, Action]
SENSIBLE, STRONG = lab.sensible_bot(GAME), lab.strong_bot(GAME)
RULES = GAME.recommended(4)
MOST_WHITES = 12
FIXED_FORFEIT = 5


def player(like: Bot, challenges: bool, answer: type[Recant | Insist]) -> Bot:
    """A bot, but it challenges whenever it may or never, and has one answer."""

    def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
        for action in actions:
            if isinstance(action, answer) or (challenges and isinstance(action, Challenge)):
                return action
        return like(view, tuple(a for a in actions if not isinstance(a, Challenge)), rng)

    return bot


def bold_one_won(match: roses.Match) -> bool:
    assert match.outcome is not None
    return match.players[match.outcome.winners[0]].startswith("bold")


def top_score(match: roses.Match) -> int:
    return max(match.view(None).scores)


def expected_cost(stake: int, against: int, whites: int, rules: roses.Rules) -> Fraction:
    """The whites that a duellist pays on average. A tie is rolled again, up to three rolls."""
    odds = roses.duel_odds(stake, against, rules)
    price = stake if rules.forfeit == "staked" else min(FIXED_FORFEIT, whites)
    return odds.loss * (1 + odds.tie + odds.tie**2) * price


def best_stakes(whites: int, rules: roses.Rules) -> set[int]:
    """The stakes that cost least, whatever the other duellist stakes."""
    stakes = range(whites + 1)
    best = set(stakes)
    for against in range(MOST_WHITES + 1):
        costs = [expected_cost(stake, against, whites, rules) for stake in stakes]
        best &= {stake for stake in stakes if costs[stake] == min(costs)}
    return best


def study(games: int, jobs: int) -> Figure:
    """Is a Challenge worth making, and what does a sixth Virtue change?"""
    figure = Figure(figsize=(8, 4.2), layout="constrained")
    figure.supxlabel("grey: too few games to tell", fontsize="medium")
    above, below = figure.subplots(2)

    print(f"The best stake of a duellist with 1 to {MOST_WHITES} whites")
    for rules in roses.Rules(forfeit="staked"), roses.Rules(forfeit="five"):
        best = [stake for n in range(1, MOST_WHITES + 1) for stake in best_stakes(n, rules)]
        print(f"  forfeit {rules.forfeit}: {best}")

    def gains(bot: Bot) -> dict[str, lab.Difference]:
        def table(answer: type[Recant | Insist]) -> dict[str, Bot]:
            bold, meek = player(bot, True, answer), player(bot, False, answer)
            return {"bold 1": bold, "meek 1": meek, "bold 2": bold, "meek 2": meek}

        arms = {
            # Nobody holds 100 whites, so the baseline is the same deal with no Challenge made.
            "no Challenge": lab.Arm(rules=attrs.evolve(RULES, whites_to_challenge=100)),
            "tellers recant": lab.Arm(rules=RULES, bots=table(Recant)),
            "tellers insist": lab.Arm(rules=RULES),
        }
        bold = {"bold": bold_one_won}
        found = lab.compare(
            GAME, table(Insist), arms, games=games, jobs=jobs, measures=bold, only=["bold"]
        )
        return {name: each.measures["bold"] for name, each in found.differences.items()}

    found = {f"sensible, {name}": gain for name, gain in gains(SENSIBLE).items()}
    found |= {f"strong, {name}": gain for name, gain in gains(STRONG).items()}
    show(above, "Wins gained by two Lovers of four who challenge whenever they may", found)

    six = attrs.evolve(RULES, virtues=(*RULES.virtues, "patient"))
    measures: dict[str, Callable[[roses.Match], float]] = {
        "the True Lover's score": top_score,
        "whites at the table": lambda match: sum(match.state.whites),
        "reds at the table": lambda match: sum(match.state.reds),
    }
    arms = {"five": RULES, "six": six}
    comparison = lab.compare(
        GAME, [STRONG] * 4, arms, games=games, jobs=jobs, measures=measures, only=measures
    )
    changes = comparison.differences["six"].measures
    show(below, "What a sixth Virtue changes among strong bots, in Roses", changes)
    return figure


if __name__ == "__main__":
    run(study, games=300, figure="challenges.png")
