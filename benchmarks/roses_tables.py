"""Priestesses and Lovers at three sizes of table.

``python -m benchmarks.roses_tables`` prints the figures of the game's reference page.
"""

import functools
from random import Random

from ritualdice import lab, roses
from ritualdice.roses import GAME

GAMES = {4: 300, 6: 150, 10: 60}
"""For each size of table."""
SENSIBLE, STRONG = lab.sensible_bot(GAME), lab.strong_bot(GAME)


def selfish(view, actions, rng: Random):
    """Tells her tale as the strong bot does, for her own Lover, and is otherwise sensible."""
    is_telling = view.teller == view.seat and isinstance(view.phase, roses.Telling)
    return (STRONG if is_telling else SENSIBLE)(view, actions, rng)


def reader(view, actions, rng: Random):
    """Guesses as the strong bot does, as soon as a tale shows a Favorite. Otherwise sensible."""
    guess = STRONG(view, actions, rng)
    return guess if isinstance(guess, roses.Guess) else SENSIBLE(view, actions, rng)


def forfeits(match: roses.Match) -> list[int]:
    """The white Roses that were paid in each duel."""
    return [event.paid for event in match.events(None) if isinstance(event, roses.DuelEnded)]


MEASURES = {
    "duels": lambda match: len(forfeits(match)),
    "whites paid in duels": lambda match: sum(forfeits(match)),
}
RULES = {
    "defaults": roses.Rules(),
    "house rule": GAME.recommended(4),
    "repeated traits": roses.Rules(trait_once=False),
}


def show(players: int) -> None:
    run = functools.partial(lab.simulate, GAME, games=GAMES[players], progress=False)
    print(f"{players} players, {GAMES[players]} games")
    for name, rules in RULES.items():
        for kind, bot in ("sensible", SENSIBLE), ("strong", STRONG):
            report = run([bot] * players, rules=rules, measures=MEASURES)
            for measure, mean in report.measures.items():
                print(f"  {name}, all {kind}, {measure}: {mean}")
            seats = " ".join(f"{rate.estimate:.0%}" for rate in report.wins_by_seat)
            print(f"  {name}, all {kind}, wins by seat: {seats}")
    for one in selfish, reader:
        wins = run([one, *[SENSIBLE] * (players - 1)]).wins_by_bot[0]
        print(f"  defaults, {one.__name__} among sensible bots wins: {wins}", flush=True)


def main() -> None:
    for players in GAMES:
        show(players)


if __name__ == "__main__":
    main()
