"""`SearchBot` against random play, and against OpenSpiel's Python ISMCTS with equal CPU time.

Seats rotate, and a game that is drawn or unfinished counts as not won.
"""

import math
import time
from collections import Counter
from random import Random
from typing import Any

import attrs
import joblib
import numpy as np
from open_spiel.python.algorithms import ismcts, mcts
from scipy.stats import binomtest

import ritualdice as rd
from ritualdice import lab, ravens, roses, starboard
from ritualdice.lab._players.bots import Leanings
from ritualdice.lab._players.games.starboard import StarPlayouts
from ritualdice.lab._players.playouts import Playouts
from ritualdice_examples.adapters import encoding, openspiel_game

from .timing import report

WORKERS = 2
ITERATIONS = 60
MAX_ACTIONS = 600


class RandomRollouts(Playouts[Any, Any, Any]):
    """OpenSpiel's usual evaluator: uniformly random actions, and a draw if they are cut short.

    A whole random game averages some 260 steps, which would leave it a few simulations a move.
    """

    steps = 8

    def pick(self, state: Any, actions: tuple[Any, ...]) -> Any:
        return self.rng.choice(actions)


class Evaluator(mcts.RandomRolloutEvaluator):
    """Playouts on the library itself, as fast as ours: neither the adapter nor numpy slows them."""

    def __init__(self, playouts: Playouts[Any, Any, Any]) -> None:
        self.playouts = playouts

    def evaluate(self, state: openspiel_game.StarboardState) -> list[float]:
        return [2 * result - 1 for result in self.playouts.results(state.position)]


@attrs.define
class Peer:
    """``ISMCTSBot`` as a `Bot`. It searches by views, as ours does, so no history slows it down."""

    playouts: type[Playouts[Any, Any, Any]]
    uct_c: float
    simulations: int = 30
    simulated: int = 0
    game: Any = attrs.field(factory=openspiel_game.load)

    def __call__(self, view: starboard.View, actions: object, rng: Random) -> starboard.Action:
        def world(*_: object) -> openspiel_game.StarboardState:
            return openspiel_game.StarboardState(self.game, starboard.resample(view, rng))

        bot = ismcts.ISMCTSBot(
            self.game,
            Evaluator(self.playouts(starboard.GAME, view.rules, Leanings(), rng)),
            self.uct_c,
            self.simulations,
            random_state=np.random.RandomState(np.random.PCG64(rng.getrandbits(32))),
            final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VALUE,
            use_observation_string=True,
        )
        bot.set_resampler(world)
        self.simulated += self.simulations
        return encoding.action_of(view.awaiting[0], bot.step(world()))


@attrs.define
class Clocked:
    """A bot, and the CPU time of its moves."""

    bot: lab.Bot[Any, Any]
    seconds: float = 0
    moves: int = 0

    def __call__(self, view: Any, actions: tuple[Any, ...], rng: Random) -> Any:
        start = time.process_time()
        action = self.bot(view, actions, rng)
        self.seconds += time.process_time() - start
        self.moves += 1
        return action


def play(game: rd.AnyGame, players: int, rival: Any, seeds: range) -> Counter[str]:
    """Our bot against a table of rivals. After each game a `Peer` is given our time per move."""
    ours, theirs, tally = Clocked(lab.SearchBot(game, ITERATIONS)), Clocked(rival), Counter[str]()
    for seed in seeds:
        names = [f"player_{seat}" for seat in range(players)]
        match, rng = rd.Match.start(game, names, seed=seed), Random(seed)
        bots = dict.fromkeys(range(players), theirs) | {seed % players: ours}
        while not match.outcome and match.action_count < MAX_ACTIONS:
            match = match.play(lab.bot_action(match, bots, rng))
        if not match.outcome:
            tally["unfinished"] += 1
        elif not match.outcome.winners:
            tally["drawn"] += 1
        else:
            tally["won" if seed % players in match.outcome.winners else "lost"] += 1
            tally["rivals' wins"] += len({*match.outcome.winners} - {seed % players})
        if isinstance(rival, Peer):
            allowance = 1.05 * ours.seconds / ours.moves  # Any error is to favour the peer.
            rival.simulations = math.ceil(allowance * rival.simulated / theirs.seconds)
    for side, clock in (("our", ours), ("their", theirs)):
        tally.update({f"{side} moves": clock.moves, f"{side} µs": round(clock.seconds * 1e6)})
    tally["simulations"] = getattr(rival, "simulated", 0)
    return tally


def contest(
    title: str,
    game: rd.AnyGame,
    players: int,
    rival: Any,
    games: int,
    at_least: float | None = None,
) -> None:
    """Share the games among the workers, and print how they went."""
    share = games // WORKERS
    batches = (range(worker * share, (worker + 1) * share) for worker in range(WORKERS))
    work = (joblib.delayed(play)(game, players, rival, seeds) for seeds in batches)
    tally = sum(joblib.Parallel(WORKERS)(work), Counter[str]())
    ends = ", ".join(f"{tally[end]} {end}" for end in ("won", "lost", "drawn", "unfinished"))
    print(f"\n{title}: {ends}")
    interval = binomtest(tally["won"], games).proportion_ci(method="wilson")
    ours, theirs = (tally[f"{side} µs"] / tally[f"{side} moves"] / 1e3 for side in ("our", "their"))
    is_peer = tally["simulations"] > 0
    report("won, %", 100 * tally["won"] / games, at_least=at_least)
    floor = 50 if is_peer and at_least else None
    report("  95% Wilson interval, from", 100 * interval.low, at_least=floor)
    report("  to", 100 * interval.high)
    report(f"SearchBot: CPU ms per move, at {ITERATIONS} iterations", ours)
    if is_peer:
        each = tally["simulations"] / tally["their moves"]
        report(f"ISMCTSBot: CPU ms per move, at {each:.0f} simulations", theirs)
        report("ratio of its time to ours", theirs / ours, at_least=1)
    else:
        report("won by one random rival, %", 100 * tally["rivals' wins"] / games / (players - 1))


def main() -> None:
    star, random = starboard.GAME, lab.random_bot
    contest("Star board, against random_bot", star, 2, random, 400, at_least=90)
    usual, twin = Peer(RandomRollouts, uct_c=0.5), Peer(StarPlayouts, uct_c=0.15)
    contest("Star board, against ISMCTSBot with random rollouts", star, 2, usual, 400, at_least=60)
    contest("Star board, against ISMCTSBot with SearchBot's own playouts", star, 2, twin, 50)
    contest("Roses, against five of random_bot", roses.GAME, 6, random, 50)
    contest("Ravens, against five of random_bot", ravens.GAME, 6, random, 100)


if __name__ == "__main__":
    main()
