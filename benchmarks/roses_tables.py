"""Priestesses and Lovers at three sizes of table, under the default and the recommended rules.

``python -m benchmarks.roses_tables`` prints the figures of the game's reference page.
"""

import functools
from random import Random

from ritualdice import lab, roses
from ritualdice.roses import GAME

GAMES, SEARCHED_GAMES = 400, 150
TABLES = (4, 6, 10)
SENSIBLE = lab.sensible_bot(GAME)
SEARCH = lab.SearchBot(GAME, 44)
LONGEST_SEARCHED_TALE = 10


def farmer(view, actions, rng: Random):
    """Tells her tale for the Lover whom she plays: his Virtues, then the reds that he escapes."""
    if view.teller != view.seat or not isinstance(view.phase, roses.Telling):
        return SENSIBLE(view, actions, rng)
    his = view.lovers[view.seat].sheet
    invokes = [action for action in actions if isinstance(action, roses.Invoke)]
    plan = [action for action in actions if isinstance(action, roses.DrawRose)]
    if view.white_well:
        plan += rng.sample(mine := [a for a in invokes if a.trait in his.virtues], len(mine))
    stains = {*view.rules.current_inconsistencies} - {*his.inconsistencies}
    stains -= {each.trait for each in view.invocations}
    plan += [action for action in invokes if action.trait in stains]
    if plan:
        return plan[0]
    return roses.End(view.seat) if view.invocations else invokes[0]


def searcher(view, actions, rng: Random):
    """Searches for her own Lover while she tells her tale, and is sensible the rest of the time."""
    if view.teller != view.seat or not isinstance(view.phase, roses.Telling):
        return SENSIBLE(view, actions, rng)
    if sum(each.times for each in view.invocations) >= LONGEST_SEARCHED_TALE:
        return roses.End(view.seat)
    if draws := [action for action in actions if isinstance(action, roses.DrawRose)]:
        return draws[0]
    return SEARCH(view, [action for action in actions if not isinstance(action, roses.Guess)], rng)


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


def seats(report: lab.Report) -> str:
    return " ".join(f"{rate.estimate:.0%}" for rate in report.wins_by_seat)


def show(players: int, name: str, rules: roses.Rules) -> None:
    def run(bots, games=GAMES, **more):
        return lab.simulate(GAME, bots, rules=rules, games=games, progress=False, **more)

    print(f"{players} players, {name}")
    sensible = run([SENSIBLE] * players, measures=MEASURES)
    for measure, mean in sensible.measures.items():
        print(f"  all sensible, {measure}: {mean.estimate:.2f}")
    print(f"  all sensible, wins by seat: {seats(sensible)}")
    print(f"  all farming, wins by seat: {seats(run([farmer] * players))}")
    others = [SENSIBLE] * (players - 1)
    print(f"  one farmer wins: {run([farmer, *others]).wins_by_bot[0]}")
    print(f"  one searcher wins: {run([searcher, *others], SEARCHED_GAMES).wins_by_bot[0]}")
    if players == min(TABLES):
        print(f"  all searching, wins by seat: {seats(run([searcher] * players, SEARCHED_GAMES))}")


def main() -> None:
    for players in TABLES:
        show(players, "default", roses.Rules())
        show(players, "recommended", GAME.recommended(players))


if __name__ == "__main__":
    main()
