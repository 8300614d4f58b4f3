"""Priestesses and Lovers: is a Challenge worth making, and what does a sixth Virtue change?"""

from fractions import Fraction
from random import Random

from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, roses
from ritualdice.roses import GAME, Action, Challenge, Insist, Recant, View

SENSIBLE = lab.sensible_bot(GAME)
MOST_WHITES = 12
FIXED_FORFEIT = 5


def player(challenges: bool, answer: type[Recant | Insist]) -> lab.Bot[View, Action]:
    """The sensible bot, but it challenges whenever it may or never, and has one answer."""

    def bot(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
        for action in actions:
            if isinstance(action, answer) or (challenges and isinstance(action, Challenge)):
                return action
        return SENSIBLE(view, tuple(a for a in actions if not isinstance(a, Challenge)), rng)

    return bot


def bold_one_won(match: roses.Match) -> bool:
    assert match.outcome is not None
    return match.players[match.outcome.winners[0]].startswith("bold")


def challenges_made(match: roses.Match) -> int:
    return sum(isinstance(action, Challenge) for action in match.actions)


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
    figure = Figure(figsize=(8, 5.5), layout="constrained")
    figure.supxlabel("grey: too few games to tell", fontsize="medium")
    above, middle, below = figure.subplots(3)

    print(f"The best stake of a duellist with 1 to {MOST_WHITES} whites")
    for rules in roses.Rules(forfeit="staked"), roses.Rules(forfeit="five"):
        best = [stake for n in range(1, MOST_WHITES + 1) for stake in best_stakes(n, rules)]
        print(f"  forfeit {rules.forfeit}: {best}")

    def table(answer: type[Recant | Insist]) -> dict[str, lab.Bot[View, Action]]:
        bold, meek = player(True, answer), player(False, answer)
        return {"bold 1": bold, "meek 1": meek, "bold 2": bold, "meek 2": meek}

    arms = {
        # Nobody holds 100 whites, so the baseline is the same deal with no Challenge made.
        "no Challenge": lab.Arm(rules=roses.Rules(whites_to_challenge=100)),
        "tellers recant": lab.Arm(bots=table(Recant)),
        "tellers insist, forfeit staked": lab.Arm(rules=roses.Rules(forfeit="staked")),
        "tellers insist, forfeit five": lab.Arm(rules=roses.Rules(forfeit="five")),
    }
    comparison = lab.compare(
        GAME, table(Insist), arms, games=games, jobs=jobs, measures={"bold": bold_one_won}
    )
    gains = {name: found.measures["bold"] for name, found in comparison.differences.items()}
    show(above, "Wins gained by two Lovers of four who challenge whenever they may", gains)

    six = roses.Rules(virtues=(*roses.Rules().virtues, "patient"))
    comparison = lab.compare(
        GAME,
        [SENSIBLE] * 4,
        {"five Virtues": roses.Rules(), "six Virtues": six},
        games=games,
        jobs=jobs,
        measures={
            "a Challenge is made": lambda match: challenges_made(match) > 0,
            "the white Well ends dry": lambda match: match.view(None).white_well == 0,
            "the True Lover's score": top_score,
            "whites at the table": lambda match: sum(match.state.whites),
            "reds at the table": lambda match: sum(match.state.reds),
        },
    )
    changes = comparison.differences["six Virtues"]
    rates = {name: found for name, found in changes.measures.items() if found.of_rates}
    means = {name: found for name, found in changes.measures.items() if not found.of_rates}
    rates["the first teller wins"] = changes.wins_by_role["first teller"]
    show(middle, "What a sixth Virtue changes, as a share of games", rates)
    show(below, "What it changes at the end, in Roses", means)
    return figure


if __name__ == "__main__":
    run(study, games=1500, figure="challenges.png")
