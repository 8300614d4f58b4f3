"""How White Roses goes under our house rule, at a small, a usual and a large table."""

from random import Random

from ritualdice import lab
from ritualdice.starboard import GAME, Action, Decline, Hide, Move, Roll, View

TABLES = (2, 3, 5)
GAMES = 300


def staller(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """Never attacks. It rolls, takes every piece, and hides the dark moon when it can."""
    if view.seat not in view.awaiting:
        return None
    dark = [a for a in actions if isinstance(a, Hide) and a.token == "dark_moon"]
    rolls = [a for a in actions if isinstance(a, Roll)]
    takes = [a for a in actions if not isinstance(a, Move | Decline)]
    choices = dark or rolls or takes
    return choices[int(rng.random() * len(choices))]


def show(name: str, bots: list[lab.Bot[View, Action]]) -> None:
    measures = {
        "turns": lambda match: match.state.turns,
        "cut short": lambda match: match.outcome.reason == "turn_limit",
        "five points": lambda match: match.outcome.reason == "five_points",
    }
    rules = GAME.recommended(len(bots))
    report = lab.simulate(GAME, bots, rules=rules, games=GAMES, measures=measures, progress=False)
    print(f"{len(bots)} players, {name}, {GAMES} games")
    figures = {**report.measures, "first bot wins": report.wins_by_bot[0]}
    figures |= {f"seat {seat} wins": rate for seat, rate in enumerate(report.wins_by_seat)}
    for label, figure in figures.items():
        print(f"  {label}: {figure}", flush=True)


def main() -> None:
    strong, sensible = lab.strong_bot(GAME), lab.sensible_bot(GAME)
    for players in TABLES:
        show("strong bots", [strong] * players)
        show("sensible bots", [sensible] * players)
        show("one staller among strong bots", [staller] + [strong] * (players - 1))
        show("one staller among sensible bots", [staller] + [sensible] * (players - 1))


if __name__ == "__main__":
    main()
