"""Learn the weights of the star board's strong bot again: ``python -m tools.train_starboard``.

The bot plays itself, from weights of zero, and learns by TD(0.8). Each size of table starts from
the weights of the size below. All luck is seeded and every weight is a multiple of 1/65,536, so
sums are exact and a run writes the very file that is shipped. It takes about 15 minutes.
The result varies much with these settings, so check any change with ``benchmarks.bots``.
"""

import base64
import math
from pathlib import Path
from random import Random

from benchmarks.starboard import staller
from ritualdice import Rolled
from ritualdice.lab._players.games import starboard_weights
from ritualdice.lab._players.games.starboard_strong import FEATURES, Board, logistic
from ritualdice.starboard import GAME, Rules

GAMES = {2: 4000, 3: 2000, 4: 1000, 5: 1000}
"""For each size of table, which is also the seed of its games."""
TURNS_EACH = 60
"""A game that lasts longer counts as lost for everyone."""
LAMBDA = 0.8
DISCOUNT = 0.995
"""For each turn of its own. A win now is better than a win later, so it does not dawdle."""
RATE = 0.15
WHIM = 0.08
STALLED = 0.2
"""The share of games with a staller in one seat. A bot that never meets one cannot beat one."""
GRAIN, SCALE = 65_536, 32
"""The steps of a weight while it is learned, and when it is kept as one byte."""

FILE = '''\
"""The star board's learned weights, a byte each. ``tools/train_starboard.py`` writes this file."""

import base64

_PACKED = """
{packed}
"""
_ALL = [(byte - 128) / {scale} for byte in base64.b85decode("".join(_PACKED.split()))]
WEIGHTS = [_ALL[start : start + {features}] for start in range(0, len(_ALL), {features})]
'''

Weights = list[list[float]]
Trail = list[tuple[int, list[int]]]
"""The row of weights and the features of each board that a seat has left at the end of a turn."""


def play(players: int, weights: Weights, rng: Random) -> tuple[tuple[int, ...], list[Trail]]:
    """One game: its winners, and each seat's trail."""
    rules = Rules(turn_limit=TURNS_EACH * players)
    state = GAME.new_game([f"P{seat}" for seat in range(players)], rules)
    stalling = int(rng.random() / STALLED * players)  # Mostly this is no seat.
    trails: list[Trail] = [[] for _ in range(players)]
    while awaited := GAME.awaiting(state):
        (seat,) = awaited
        view, actions = GAME.view(state, seat), GAME.options(state, seat)
        if seat == stalling:
            action = staller(view, actions, rng)
        else:
            action = Board(view, seat, weights).choose(actions, WHIM, rng)
        state = GAME.perform(state, action)[0]
        if GAME.chance(state):
            state = GAME.perform(state, Rolled((1 + int(6 * rng.random()),)))[0]
        if seat != stalling and state.roses[seat] and GAME.awaiting(state) not in ((), (seat,)):
            board = Board(GAME.view(state, seat), seat, weights)
            trails[seat].append(board.features(board.cells, board.roses))
    return GAME.outcome(state).winners, trails


def learn(smaller: Weights, games: int) -> list[float]:
    """The row for the next size of table: logistic regression on each board's lambda-return.

    The steps are AdaGrad's. Self-play goes round in circles, so the result is the mean of the
    weights over the second half of the games.
    """
    players = len(smaller) + 2
    row = smaller[-1].copy() if smaller else [0.0] * FEATURES
    weights, rng = [*smaller, row], Random(players)
    squares, sums = [0.0] * FEATURES, [0.0] * FEATURES
    for game in range(games):
        winners, trails = play(players, weights, rng)
        errors = [0.0] * FEATURES
        for seat, trail in enumerate(trails):
            target = float(seat in winners)
            for used, features in reversed(trail):
                chance = logistic(weights[used], features)
                for feature in features if used == len(smaller) else ():
                    errors[feature] += target - chance
                target = DISCOUNT * (LAMBDA * target + (1 - LAMBDA) * chance)
        for feature, error in enumerate(errors):
            squares[feature] += error * error
            row[feature] += round(GRAIN * RATE * error / math.sqrt(4 + squares[feature])) / GRAIN
            sums[feature] += row[feature] * (game >= games // 2)
    means = [total / (games - games // 2) for total in sums]
    return [round(max(-127, min(127, mean * SCALE))) / SCALE for mean in means]


def source(weights: Weights) -> str:
    """The module that holds these weights."""
    text = base64.b85encode(
        bytes([round(w * SCALE) + 128 for row in weights for w in row])
    ).decode()
    lines = [text[start : start + 100] for start in range(0, len(text), 100)]
    return FILE.format(packed="\n".join(lines), scale=SCALE, features=FEATURES)


def main() -> None:
    weights: Weights = []
    for players, games in GAMES.items():
        weights.append(learn(weights, games))
        print(f"Learned the weights for {players} players.", flush=True)
    Path(starboard_weights.__file__).write_text(source(weights))


if __name__ == "__main__":
    main()
