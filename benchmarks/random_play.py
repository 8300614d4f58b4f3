"""Random play: list the actions, choose one, apply it with full checks. A roll is a step."""

from collections.abc import Callable, Iterator
from itertools import islice
from random import Random

import chess
import pyspiel

import ritualdice as rd

from .release import against_release, same_rules
from .timing import interleaved, report, seconds

STEPS = 20_000
PLAYERS = {"starboard": 2, "roses": 6, "ravens": 6, "polaris": 4}


def names(count: int) -> list[str]:
    return [f"Player {seat}" for seat in range(count)]


def ours(game: rd.AnyGame, players: int, rng: Random, rules: object = None) -> Iterator[None]:
    """Where several seats are awaited, one is picked at random."""
    table = names(players)
    while True:
        state = game.new_game(table, rules)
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


def steps_a_second(name: str) -> float:
    return STEPS / seconds(
        some_of(ours(rd.GAMES[name], PLAYERS[name], Random(1), same_rules(name)))
    )


def main() -> None:
    with against_release() as against:
        for name in rd.GAMES:
            ratio = against("benchmarks.random_play:steps_a_second", name, rounds=21)
            report(f"{name}: ratio to the release", ratio, at_least=0.9)
    players = {name: ours(game, PLAYERS[name], Random(1)) for name, game in rd.GAMES.items()}
    players |= {"python-chess": python_chess(Random(1)), "backgammon": backgammon(Random(1))}
    times = interleaved({name: some_of(steps) for name, steps in players.items()})
    for name, time in times.items():
        report(f"{name}: steps per second", STEPS / time)
    for name in rd.GAMES:
        ratio = times["python-chess"] / times[name]
        report(f"{name}, {PLAYERS[name]} players: ratio to python-chess", ratio)
    ratio = times["backgammon"] / times["starboard"]
    report("starboard: ratio to OpenSpiel's backgammon", ratio, at_least=1)


if __name__ == "__main__":
    main()
