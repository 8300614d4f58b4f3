"""Priestesses and Lovers at three sizes of table, under the default and the recommended rules.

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


def hasty(view, actions, rng: Random):
    """The strong bot, but it guesses in the first tale."""
    guesses = [
        action
        for action in actions
        if isinstance(action, roses.Guess)
        and action.prize == "white"
        and action.priestess in view.lovers[action.lover].makers
    ]
    return rng.choice(guesses) if guesses else STRONG(view, actions, rng)


@functools.lru_cache(maxsize=1)
def story(match: roses.Match) -> tuple[list[int], list[int]]:
    """The white Roses drawn for Virtues in each tale, and those paid in each duel."""
    drawn, paid = [], []
    for event in match.events(None):
        match event:
            case roses.TaleBegan():
                drawn.append(0)
            case roses.WhiteDrawn():
                drawn[-1] += 1
            case roses.DuelEnded():
                paid.append(event.paid)
    return drawn, paid


MEASURES = {
    "whites in the first tale": lambda match: story(match)[0][0],
    "whites in the last tale": lambda match: story(match)[0][-1],
    "duels": lambda match: len(story(match)[1]),
    "whites paid in duels": lambda match: sum(story(match)[1]),
}


def show(players: int, name: str, rules: roses.Rules) -> None:
    run = functools.partial(lab.simulate, GAME, rules=rules, games=GAMES[players], progress=False)
    print(f"{players} players, {name}, {GAMES[players]} games")
    for kind, bot in ("sensible", SENSIBLE), ("strong", STRONG):
        report = run([bot] * players, measures=MEASURES)
        for measure, mean in report.measures.items():
            print(f"  all {kind}, {measure}: {mean}")
        seats = " ".join(f"{rate.estimate:.0%}" for rate in report.wins_by_seat)
        print(f"  all {kind}, wins by seat: {seats}")
    if name == "recommended":
        for one, others in (
            (STRONG, SENSIBLE),
            (selfish, SENSIBLE),
            (reader, SENSIBLE),
            (hasty, STRONG),
        ):
            wins = run([one, *[others] * (players - 1)]).wins_by_bot[0]
            print(f"  {one.__name__} among {others.__name__} wins: {wins}", flush=True)


def main() -> None:
    for players in GAMES:
        show(players, "default", roses.Rules())
        show(players, "recommended", GAME.recommended(players))


if __name__ == "__main__":
    main()
