"""Priestesses and Lovers: is a Challenge worth making, and what does a sixth Virtue change?"""

from random import Random

from matplotlib.figure import Figure
from study import run, show

from ritualdice import lab, roses
from ritualdice.roses import GAME, Action, Challenge, Insist, Recant, View

SENSIBLE = lab.sensible_bot(GAME)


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
    return max(map(roses.score, match.state.whites, match.state.reds))


def study(games: int, jobs: int) -> Figure:
    """Is a Challenge worth making, and what does a sixth Virtue change?"""
    figure = Figure(figsize=(8, 5.5), layout="constrained")
    figure.supxlabel("grey: too few games to tell", fontsize="medium")
    above, middle, below = figure.subplots(3)

    # Nobody holds 100 whites, so the baseline is the same deal with no Challenge made.
    never = {"no Challenge": roses.Rules(whites_to_challenge=100)}
    forfeits = {
        "insist, forfeit staked": roses.Rules(forfeit="staked"),
        "insist, forfeit five": roses.Rules(forfeit="five"),
    }
    gains = {}
    for answer, variants in ((Recant, {"recant": roses.Rules()}), (Insist, forfeits)):
        bold, meek = player(True, answer), player(False, answer)
        comparison = lab.compare(
            GAME,
            {"bold 1": bold, "meek 1": meek, "bold 2": bold, "meek 2": meek},
            never | variants,
            games=games,
            jobs=jobs,
            measures={"bold": bold_one_won, "challenges": challenges_made},
        )
        print(comparison)
        for name, found in comparison.differences.items():
            gains[f"tellers {name}"] = found.measures["bold"]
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
    print(comparison)
    changes = comparison.differences["six Virtues"]
    rates = {name: found for name, found in changes.measures.items() if found.of_rates}
    means = {name: found for name, found in changes.measures.items() if not found.of_rates}
    rates["the first teller wins"] = changes.wins_by_seat[0]
    show(middle, "What a sixth Virtue changes, as a share of games", rates)
    show(below, "What it changes at the end, in Roses", means)
    return figure


if __name__ == "__main__":
    run(study, games=3000, figure="challenges.png")
