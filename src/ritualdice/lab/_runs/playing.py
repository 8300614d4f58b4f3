"""One game of a run, from its number alone."""

import sys
from collections import deque
from collections.abc import Callable, Mapping
from numbers import Real
from random import Random
from typing import Generic, TypeAlias

import attrs

from ritualdice._core import AnyMatch, Game, InvalidInput, Match, Rolled, shown
from ritualdice._core.engine.parts import A, E, O, R, S, V
from ritualdice._core.playing.match import assembled
from ritualdice._core.playing.seed import seeded_roll

from .._players.asking import Asker, BotError
from .._players.bots import Bot
from .._players.games import lore_of
from .._players.search import searching
from .._players.stock import chooser_for
from .._reports.results import Row, Schedule, Value

Measures: TypeAlias = Mapping[str, Callable[[AnyMatch], Value]]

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
        states, actions, _ = self.play(number, keep_states=True)
        return assembled(self.game, self.schedule.seed_of(number), states, actions)

    def play(self, number: int, keep_states: bool) -> tuple[list[S], list[A | Rolled], list[E]]:
        """A game's states or only the last, its actions, and its events if the game counts them.

        It is played on bare states, which is quicker than making a `Match` at each step.
        """
        game, schedule = self.game, self.schedule
        seed, players = schedule.seed_of(number), schedule.players(number)
        seated = [chooser_for(self.bots[bot], game) for bot in schedule.seating(number)]
        asker = Asker(game, dict(enumerate(seated)), Random(f"bots:{seed}"))
        state, rolls = game.new_game(players, self.rules), 0
        states, actions = deque([state], None if keep_states else 1), list[A | Rolled]()
        story = deque[E](maxlen=None if lore_of(game.view_type).figures else 0)
        action: A | Rolled | None
        try:
            with searching(game):
                while True:
                    if (due := game.chance(state)) is not None:
                        action, rolls = seeded_roll(due, seed, rolls), rolls + 1
                    elif (
                        len(actions) >= self.max_actions
                        or (action := asker.next_action(state, len(actions))) is None
                    ):
                        break
                    state, events = game.perform(state, action)
                    states.append(state)
                    actions.append(action)
                    story += events
        except BotError as error:
            message = f"{players[error.seat]} stopped game {number} (seed {seed}). {error}"
            raise BotError(message, error.seat, error.action, seed) from error.__cause__
        return list(states), actions, list(story)

    def measured(self, measures: Measures) -> tuple[str, ...]:
        """The names of a row's values: the game's own figures, and then the designer's."""
        return tuple({**lore_of(self.game.view_type).figures, **measures})

    def rows(self, measures: Measures, numbers: range) -> list[Row]:
        """Play some games, and keep a row of each. This is a worker's task."""
        return [self._row(number, measures) for number in numbers]

    def _row(self, number: int, measures: Measures) -> Row:
        states, actions, story = self.play(number, keep_states=bool(measures))
        roles = tuple(self.game.roles(states[-1]).items())
        if (outcome := self.game.outcome(states[-1])) is None:
            return Row(None, len(actions), (None,) * len(self.measured(measures)), roles)
        own = lore_of(self.game.view_type).figures
        values: dict[str, Value] = {name: count(story, outcome) for name, count in own.items()}
        if measures:
            match = assembled(self.game, self.schedule.seed_of(number), states, actions)
            for name, measure in measures.items():
                try:
                    values[name] = _plain(measure(match))
                except Exception as error:
                    raise InvalidInput(
                        f"The measure {name!r} failed on game {number} (seed {match.seed}) with "
                        f"{type(error).__name__}: {error}"
                    ) from error
        return Row(outcome.winners, len(actions), tuple(values.values()), roles)


def _plain(value: object) -> Value:
    if value is None:
        return None
    if isinstance(value, str):
        return sys.intern(str(value))
    if getattr(value, "shape", None) == ():  # NumPy's bools are not numbers.
        value = value.item()  # type: ignore[attr-defined]
    if not isinstance(value, Real) or not abs(float(value)) < _LARGEST_MEASURE:
        raise TypeError(f"it must give a finite number, a bool, text or None, not {shown(value)}.")
    return value if isinstance(value, int) else float(value)
