"""Random play: list the actions, choose one, apply it with full checks. A roll is a step."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

import chess
import pyspiel

import ritualdice as rd

from .timing import interleaved, report

STEPS = 20_000
# For each game: its players, and the ratio to python-chess that it is to reach.
TABLES = {"starboard": (2, 5), "roses": (6, 2), "ravens": (6, 2), "polaris": (4, 1)}


def names(count: int) -> list[str]:
    return [f"Player {seat}" for seat in range(count)]


def ours(game: rd.AnyGame, players: int, rng: Random) -> Iterator[None]:
    """Where several seats are awaited, one is picked at random."""
    table = names(players)
    while True:
        state = game.new_game(table)
        while True:
            if seats := game.awaiting(state):
                seat = seats[0] if len(seats) == 1 else rng.choice(seats)
                action = rng.choice(game.legal_actions(state, seat))
            elif due := game.chance(state):
                action = due.sample(rng)
            else:
                break
            state = game.apply(state, action)
            yield


def python_chess(rng: Random) -> Iterator[None]:
    """A game ends with no move or by the 75-move rule; chess is not charged for other tests."""
    while True:
        board = chess.Board()
        while board.halfmove_clock < 150 and (moves := list(board.legal_moves)):
            board.push(rng.choice(moves))
            yield


def backgammon(rng: Random) -> Iterator[None]:
    game = pyspiel.load_game("backgammon")
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            yield


def some_of(steps: Iterator[None]) -> Callable[[], object]:
    return lambda: list(islice(steps, STEPS))


def main() -> None:
    players = {name: ours(game, TABLES[name][0], Random(1)) for name, game in rd.GAMES.items()}
    players |= {"python-chess": python_chess(Random(1)), "backgammon": backgammon(Random(1))}
    times = interleaved({name: some_of(steps) for name, steps in players.items()})
    for name, time in times.items():
        report(f"{name}: steps per second", STEPS / time)
    for name in rd.GAMES:
        count, target = TABLES[name]
        ratio = times["python-chess"] / times[name]
        report(f"{name}, {count} players: ratio to python-chess", ratio, at_least=target)
    ratio = times["backgammon"] / times["starboard"]
    report("starboard: ratio to OpenSpiel's backgammon", ratio, at_least=1)


if __name__ == "__main__":
    main()
