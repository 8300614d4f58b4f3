"""Priestesses and Lovers: the odds against icepool, and how costs grow with the table."""

import statistics
from collections import defaultdict
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from itertools import cycle, islice
from random import Random

import icepool

from ritualdice import Match, Rolled, lab, roses

from .random_play import names
from .release import against_release
from .timing import interleaved, report, seconds

DICE = 50
SMALL, LARGE = 6, 50
REPEATS = 200

Steps = list[tuple[roses.State, roses.Action | Rolled]]


def our_odds() -> tuple[Fraction, ...]:
    odds = roses.duel_odds(DICE, DICE)
    return odds.win, odds.tie, odds.loss


def icepool_odds() -> tuple[Fraction, ...]:
    """A new die has nothing cached. Sharing one sum and taking a sign is icepool's quickest way."""
    total = DICE @ icepool.Die(range(1, 11))
    lead = (total - total).sign()
    return lead.probability(1), lead.probability(0), lead.probability(-1)


def random_games(players: int) -> dict[str, Steps]:
    """The steps of some games, by verb or kind of roll. A verb is picked before its action."""
    rng, steps = Random(1), defaultdict(list)
    for _ in range(100 // players):
        state = roses.new_game(names(players), roses.Rules(whites_to_challenge=0))
        while not roses.outcome(state):
            action: roses.Action | Rolled
            if due := roses.chance(state):
                action = due.sample(rng)
            else:
                seats = rng.choice(roses.awaiting(state)), state.reds.index(max(state.reds))
                listed = [action for seat in seats for action in roses.legal_actions(state, seat)]
                verb = rng.choice(list(dict.fromkeys(map(type, listed))))
                action = rng.choice([action for action in listed if type(action) is verb])
            steps[type(state.phase if due else action).__name__].append((state, action))
            state = roses.apply(state, action)
    return steps


def applying(steps: Steps) -> Callable[[], object]:
    return lambda: [roses.apply(state, action) for state, action in steps]


def repeated(call: Callable[[], object]) -> Callable[[], object]:
    return lambda: [call() for _ in range(REPEATS)]


def first_tale(players: int, rules: roses.Rules | None = None) -> roses.State:
    sheets = Random(1).sample(roses.all_lovers(), players)
    return roses.position(
        dict(zip(names(players), sheets, strict=True)), rules=rules or roses.Rules()
    )


def odds() -> None:
    assert our_odds() == icepool_odds()
    times = interleaved({"ours": our_odds, "icepool": icepool_odds})
    report("duel_odds, 50 against 50, from cold: milliseconds", 1e3 * times["ours"])
    report("duel_odds: times faster than icepool", times["icepool"] / times["ours"], at_least=20)


def table_size() -> None:
    """A large table mostly passes, so each kind of step is compared by itself."""
    games = {players: random_games(players) for players in (SMALL, LARGE)}
    ratios = {}
    for kind in games[SMALL].keys() & games[LARGE].keys():
        samples = {str(n): list(islice(cycle(games[n][kind]), REPEATS)) for n in games}
        times = interleaved({name: applying(steps) for name, steps in samples.items()}, rounds=7)
        ratios[kind] = times[str(LARGE)] / times[str(SMALL)]
    what, worst = f"apply, {LARGE} players against {SMALL}", max(ratios, key=ratios.__getitem__)
    report(f"{what}: median of {len(ratios)} kinds of step", statistics.median(ratios.values()))
    report(f"{what}: worst kind ({worst})", ratios[worst], at_most=round(LARGE / SMALL, 1))


def game_length() -> None:
    # The same tale is played as the first of a game, and in the last round with every guess spent.
    early = first_tale(LARGE, roses.Rules(tales_each=10))
    late = with_guesses(early, lambda seat: (seat - 1, seat))
    while late.tales < 9 * LARGE:
        late = roses.apply(late, roses.stand_in(late, roses.awaiting(late)[0], Random(0)))
    tales = {"early": applying(one_tale(early) * 20), "late": applying(one_tale(late) * 20)}
    times = interleaved(tales)
    report("apply: tale 451 against tale 1", times["late"] / times["early"], at_most=1.1)


def one_tale(state: roses.State) -> Steps:
    """Seat 0 invokes two traits, those who can draw do, and all pass."""
    seats, steps = range(len(state.players)), []
    actions: list[roses.Action | Rolled] = [roses.Invoke(0, "honest"), roses.Invoke(0, "lustful")]
    actions += [roses.DrawRose(s, "honest") for s in seats if "honest" in state.lovers[s].virtues]
    for action in (*actions, roses.End(0), *map(roses.Pass, seats)):
        steps.append((state, action))
        state = roses.apply(state, action)
    return steps


def with_guesses(state: roses.State, pick: Callable[[int], tuple[int, int]]) -> roses.State:
    """Each seat guesses the Priestess and the Lover that `pick` gives it, if it may."""
    seats = len(state.players)
    for seat in range(seats):
        priestess, lover = pick(seat)
        guess = roses.Guess(seat, priestess % seats, lover % seats, "white")
        state = state if roses.check(state, guess) else roses.apply(state, guess)
    return state


def listing_cost() -> None:
    small, large = first_tale(SMALL), first_tale(LARGE)
    times = interleaved(
        {
            "small": repeated(lambda: roses.legal_actions(small, 0)),
            "large": repeated(lambda: roses.legal_actions(large, 0)),
        }
    )
    few, many = (len(roses.legal_actions(state, 0)) for state in (small, large))
    ratio = times["large"] / times["small"]
    report(f"legal_actions: {many:,} listed against {few}", ratio, at_most=many / few)


def resample_cost() -> None:
    start, rng = first_tale(LARGE, roses.Rules(deal="never_own")), Random(1)
    for trait in ("lustful", "crafty"):
        start = roses.apply(start, roses.Invoke(0, trait))
    tables = {
        "no guesses": start,
        "wrong guesses all round": with_guesses(start, lambda seat: (seat - 1, seat + 5)),
        # Two makers are left for him, which is the hardest case that is known.
        "all guessing one Lover": with_guesses(start, lambda seat: (min(seat + 3, 49), 0)),
    }
    for name, state in tables.items():
        view = roses.view(state, None)
        work = repeated(partial(roses.resample, view, rng))
        time = interleaved({name: work}, rounds=3)[name] / REPEATS
        report(f"resample, {LARGE} players, {name}: milliseconds", 1e3 * time)


def views_per_second(shuffled: bool) -> float:
    """Each seat's view of each state of some games: in the order of play, or in none."""
    rng, states = Random(1), []
    for _ in range(5):
        state = roses.new_game(names(SMALL), roses.Rules(trait_once=False))
        while not roses.outcome(state):
            due, seats = roses.chance(state), roses.awaiting(state)
            listed = [due.sample(rng)] if due else roses.legal_actions(state, rng.choice(seats))
            states.append(state := roses.apply(state, rng.choice(listed)))
    if shuffled:
        rng.shuffle(states)
    looks = [(state, seat) for state in states for seat in range(SMALL)]
    return len(looks) / seconds(lambda: [roses.view(state, seat) for state, seat in looks])


def view_cost() -> None:
    with against_release() as ratio:
        for order, shuffled in (("in the order of play", False), ("in random order", True)):
            found = ratio("benchmarks.roses:views_per_second", shuffled)
            report(f"view, {SMALL} players, {order}: ratio to the release", found)


def large_table() -> roses.Match:
    """Fifty players in the first tale, each with a guess to spend, under the same switches."""
    rules = roses.Rules(trait_once=True, white_per_player=100, red_per_player=100)
    return Match.from_state(roses.GAME, first_tale(LARGE, rules)).play(roses.Invoke(0, "honest"))


def bot_actions_per_second() -> float:
    """Nobody has a Rose left to draw, so every seat is offered its guesses before the teller."""
    match, rng = large_table(), Random(1)
    for seat, lover in enumerate(match.state.lovers):
        match = match.play(roses.DrawRose(seat, "honest")) if "honest" in lover.virtues else match
    bots = dict.fromkeys(range(LARGE), lab.sensible_bot(roses.GAME))
    return 1 / seconds(lambda: lab.bot_action(match, bots, rng))


def moves_shown_per_second() -> float:
    match = large_table()
    return 1 / seconds(lambda: [match.snapshot(seat) for seat in range(LARGE)])


def large_table_cost() -> None:
    with against_release() as ratio:
        found = ratio("benchmarks.roses:bot_actions_per_second")
        report(f"bot_action, {LARGE} players: ratio to the release", found, at_least=10)
        found = ratio("benchmarks.roses:moves_shown_per_second")
        report(f"one move's snapshots, {LARGE} players: ratio to the release", found, at_least=2)


def main() -> None:
    odds()
    table_size()
    game_length()
    listing_cost()
    view_cost()
    large_table_cost()
    resample_cost()


if __name__ == "__main__":
    main()
