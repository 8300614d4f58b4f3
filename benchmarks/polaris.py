"""Polaris: the cost and size of a long campaign, solving a conflict, and how the bots play."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random

import attrs

import ritualdice as rd
from ritualdice import lab, polaris
from ritualdice.polaris import _solver

from .random_play import names
from .timing import interleaved, report, seconds

EARLY, LATE = 50, 5_000
STEPS = 10_000
PLAYERS = names(4)
SENSIBLE = lab.sensible_bot(polaris.GAME)


def play(state: polaris.State, rng: Random) -> Iterator[polaris.State]:
    """Random play in which nobody votes to stop."""
    while True:
        if due := polaris.chance(state):
            state = polaris.apply(state, due.sample(rng))
        else:
            action = rng.choice(polaris.legal_actions(state, rng.choice(polaris.awaiting(state))))
            if isinstance(action, polaris.Stop):
                continue
            state = polaris.apply(state, action)
        yield state


def steps_from(state: polaris.State) -> Callable[[], object]:
    return lambda: next(itertools.islice(play(state, Random(2)), STEPS, None))


def size(state: polaris.State) -> int:
    return len(rd.dump_state(polaris.GAME, state))


def campaign() -> None:
    states, phases = {}, Counter[type]()
    for state in play(polaris.new_game(PLAYERS), Random(1)):
        phases[type(state.phase)] += 1
        states.setdefault(state.scenes, state)
        if state.scenes == LATE:
            break
    early, late = states[EARLY], states[LATE]
    report(f"conflicts rolled in {LATE:,} scenes of random play", phases[polaris.Rolling])
    report("knights who left play", len(late.departed))

    # The knights in play differ too. These two states differ from the early one in history alone.
    aged = attrs.evolve(early, scenes=LATE, departed=late.departed)
    grim = attrs.evolve(aged, departed=late.departed[:1] * LATE)
    starts = {"early": early, "late": late, "aged": aged, "grim": grim}
    times = interleaved({name: steps_from(state) for name, state in starts.items()}, rounds=7)
    for name, what in (
        ("late", f"a step in scene {LATE:,} against one in scene {EARLY}"),
        ("aged", "  with the same knights in play"),
        ("grim", "  and if a knight had left in every scene"),
    ):
        report(what, times[name] / times["early"], at_most=1.5)
    report(f"bytes of a saved state in scene {EARLY}", size(early))
    report(f"bytes of a saved state in scene {LATE:,}", size(late))
    growth = (size(aged) - size(early)) / (len(aged.departed) - len(early.departed))
    report("bytes for each knight who has left", growth)


def fresh_veterans() -> Iterator[polaris.State]:
    """Every conflict of a 20-trait veteran: each line, spread of traits and declarer."""
    lines = [line for line in polaris.all_attributes() if line.weariness == 6]
    # A line that has Snow and Glacier, or Star and Dawn, the other way round is the same puzzle.
    lines = [line for line in lines if line.snow >= line.glacier and line.star >= line.dawn]
    spreads = list(itertools.combinations_with_replacement(polaris.Category, 6))
    for line, extra in itertools.product(lines, spreads):
        categories = [*polaris.Category, *polaris.Category, *extra]
        traits = [polaris.Trait(f"Trait {n}", of) for n, of in enumerate(categories)]
        knights = dict.fromkeys(PLAYERS) | {PLAYERS[0]: polaris.Knight("Vega", line, traits)}
        for declarer in polaris.Side:
            yield polaris.position(knights, scene=0, declarer=declarer)


def solve_from_cold(state: polaris.State) -> float:
    _solver._KNOWN.clear()
    return seconds(lambda: polaris.solve_bidding(state))


def solving() -> None:
    times = [solve_from_cold(state) for state in fresh_veterans()]
    report("fresh veterans with 20 traits: conflicts solved", len(times))
    report("  mean milliseconds", 1000 * sum(times) / len(times))
    report("  worst milliseconds", 1000 * max(times), at_most=1000)


def eager(view: polaris.View, actions: tuple[polaris.Action, ...], rng: Random) -> polaris.Action:
    """A player who frames a scene for their own knight whenever that is allowed."""
    if polaris.Frame(view.seat) in actions and view.seat in view.awaiting:
        return polaris.Frame(view.seat)
    return SENSIBLE(view, actions, rng)


def last_seats_share(match: polaris.Match) -> float:
    scenes = {s.scenes: s.phase.heart for s in match.states() if type(s.phase) is polaris.Playing}
    return [*scenes.values()].count(len(match.players) - 1) / len(scenes)


def campaigns(tables: tuple[int, ...] = (5,), games: int = 40) -> None:
    """The figures at the end of the rulebook: campaigns of three scenes for each player."""
    for players in tables:
        rules = polaris.Rules(scene_limit=3 * players)
        bots, run = [SENSIBLE] * players, {"games": games, "rotate": False, "progress": False}
        found = lab.simulate(polaris.GAME, bots, rules=rules, **run)
        for what in ("conflicts won", "conflicts lost"):
            print(f"{players} players: {what}: {found.measures[what]}")
        for order in ("free", "rotation"):
            ordered, share = attrs.evolve(rules, scene_order=order), {"share": last_seats_share}
            found = lab.simulate(
                polaris.GAME, [*bots[1:], eager], rules=ordered, measures=share, **run
            )
            print(f"{players} players, {order}: an eager player's share: {found.measures['share']}")


def against_a_newcomer(rng: Random) -> polaris.Exhausted:
    """Two conflicts, in which the ready-made novice's Heart bids at random whenever behind."""
    knights = dict.fromkeys(PLAYERS) | {PLAYERS[0]: polaris.parse_knight("novice")}
    used = polaris.Exhausted()
    for _ in range(2):
        state = polaris.position(knights, scene=0, declarer="heart", exhausted=attrs.asdict(used))
        while isinstance(phase := state.phase, polaris.Bidding):
            (seat,), standing = polaris.awaiting(state), phase.conflict.standing
            actions = polaris.legal_actions(state, seat)
            bids = [action for action in actions if isinstance(action, polaris.Bid)]
            if phase.side == "snow_man":
                action = SENSIBLE(polaris.view(state, seat), actions, rng)
            elif bids and not (standing and standing.side == "heart"):
                action = rng.choice(bids)
            else:
                action = polaris.Pass(seat)
            state = polaris.apply(state, action)
        used = state.exhausted[0]
    return used


def thrift(trials: int = 200) -> None:
    used = [against_a_newcomer(Random(seed)) for seed in range(trials)]
    for side in polaris.Side:
        mean = sum(len(getattr(marks, side)) for marks in used) / trials
        report(f"of a newcomer's 11 traits, exhausted for the {side} in two conflicts", mean)


def main() -> None:
    campaign()
    solving()
    campaigns()
    thrift()


if __name__ == "__main__":
    main()
