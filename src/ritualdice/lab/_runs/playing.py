"""One game of a run, from its number alone."""

from collections.abc import Callable, Mapping
from numbers import Real
from random import Random
from typing import Generic

import attrs

from ritualdice._core import Game, InvalidInput, Match, shown
from ritualdice._core.play.game import A, E, O, R, S, V

from .._players.asking import BotError, next_action
from .._players.bots import Bot
from .._reports.results import Row, Schedule

_LARGEST_MEASURE = 1e100


@attrs.frozen
class Table(Generic[R, S, V, A, E, O]):
    """All that it takes to play any game of a run, in any process."""

    game: Game[R, S, V, A, E, O]
    rules: R
    bots: tuple[Bot[V, A], ...]
    schedule: Schedule
    max_actions: int

    def __call__(self, number: int) -> Match[R, S, V, A, E, O]:
        seed, players = self.schedule.seed_of(number), self.schedule.players(number)
        bots = {seat: self.bots[bot] for seat, bot in enumerate(self.schedule.seating(number))}
        match = Match.start(self.game, players, rules=self.rules, seed=seed)
        rng = Random(f"bots:{seed}")
        try:
            while match.action_count < self.max_actions:
                if (action := next_action(match, bots, rng)) is None:
                    break
                match = match.play(action)
        except BotError as error:
            message = f"{players[error.seat]} stopped game {number} (seed {seed}). {error}"
            raise BotError(message, error.seat, error.action, seed) from error.__cause__
        return match


def play_rows(
    table: Table[R, S, V, A, E, O],
    measures: Mapping[str, Callable[[Match[R, S, V, A, E, O]], float | None]],
    numbers: range,
) -> list[Row]:
    """Play some games, and keep a row of each. This is a worker's task."""
    rows = []
    for number in numbers:
        match = table(number)
        if (outcome := match.outcome) is None:
            rows.append(Row(None, match.action_count, (None,) * len(measures)))
            continue
        values = []
        for name, measure in measures.items():
            try:
                values.append(_measured(measure(match)))
            except Exception as error:
                raise InvalidInput(
                    f"The measure {name!r} failed on game {number} (seed {match.seed}) with "
                    f"{type(error).__name__}: {error}"
                ) from error
        rows.append(Row(outcome.winners, match.action_count, tuple(values)))
    return rows


def _measured(value: object) -> float | None:
    if value is None:
        return None
    if getattr(value, "shape", None) == ():  # NumPy's bools are not numbers.
        value = value.item()  # type: ignore[attr-defined]
    if not isinstance(value, Real) or not abs(float(value)) < _LARGEST_MEASURE:
        raise TypeError(f"it must give a finite number, a bool or None, not {shown(value)}.")
    return value if isinstance(value, int) else float(value)
