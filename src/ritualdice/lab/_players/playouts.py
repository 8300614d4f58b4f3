"""Imagined play: who acts next, and how a position turns out when nobody thinks."""

from collections.abc import Sequence
from random import Random
from typing import Any, Final, Generic

from ritualdice._core import AnyGame, Game
from ritualdice._core.engine.parts import A, R, S
from ritualdice._core.games.game import parts_of

from .bots import Leanings

_INTERRUPTIONS: Final = 0.2


def has_new_goal(game: AnyGame) -> bool:
    """Whether this is a variant that changes who wins."""
    lineage = parts_of(game).lineage
    return lineage is not None and bool(lineage.new_goal)


class Playouts(Generic[R, S, A]):
    """Random play to the end, which suits any game. A subclass may know its own game better."""

    steps = 1000
    """The most actions and rolls in one playout."""
    draw = 1.0
    """What a game that nobody wins is worth to the whole table, where one win is worth 1."""

    def __init__(
        self, game: Game[R, S, Any, A, Any, Any], rules: R, leanings: Leanings, rng: Random
    ) -> None:
        self.game, self.rules, self.leanings, self.rng = game, rules, leanings, rng
        self.spent = 0
        """How many actions and rolls have been imagined."""
        self.is_blind = has_new_goal(game)
        """Whether `guess` is about a goal that this game lacks, so that only an ending counts."""

    def results(self, state: S) -> list[float]:
        """Each seat's result of one playout, from 0 for a loss to 1 for a win."""
        game, seats = self.game, len(state.players)
        for _ in range(Playouts.steps if self.is_blind else self.steps):
            self.spent += 1
            if awaited := game.awaiting(state):
                action = self.pick(state, self.next_to_act(state, awaited)[1])
                state = game.perform(state, action)[0]
            elif due := game.chance(state):
                state = game.perform(state, due.sample(self.rng))[0]
            else:
                break
        outcome = game.outcome(state)
        if outcome is None:
            return Playouts.guess(self, state) if self.is_blind else self.guess(state)
        if not outcome.winners:
            return [self.draw / seats] * seats
        return [float(seat in outcome.winners) for seat in range(seats)]

    def worth_trying(self, view: Any, actions: Sequence[A]) -> Sequence[A]:
        """The actions without those that the rules alone show to be of no use."""
        return actions

    def next_to_act(self, state: S, awaited: tuple[int, ...]) -> tuple[int, tuple[A, ...]]:
        """One of the awaited seats or, now and then, one out of turn; and its actions."""
        game, rng = self.game, self.rng
        if rng.random() < _INTERRUPTIONS:
            seat = rng.randrange(len(state.players))
            if actions := game.options(state, seat):
                return seat, actions
        seat = awaited[0] if len(awaited) == 1 else rng.choice(awaited)
        return seat, game.options(state, seat)

    def pick(self, state: S, actions: tuple[A, ...]) -> A:
        """One of a seat's actions, chosen in no time."""
        return self.leanings.pick(actions, len(state.players), self.rules, self.rng)

    def guess(self, state: S) -> list[float]:
        """Each seat's chance of winning, where a playout has stopped before the end."""
        return [1 / len(state.players)] * len(state.players)
