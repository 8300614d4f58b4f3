"""Checking the laws over drawn matches."""

import warnings
from collections import defaultdict
from collections.abc import Collection, Iterator
from random import Random
from typing import Annotated

from hypothesis import strategies as st

from ritualdice._core import (
    AnyMatch,
    Game,
    Range,
    RitualDiceError,
    Rolled,
    listed,
    require,
    require_type,
)
from ritualdice._core.engine.parts import A, E, O, R, S, V
from ritualdice._core.playing.match import recorded

from ._elsewhere import replays
from ._laws import LAWS, Moment
from ._sample import EXAMPLES, added_by, sample

_EVERY_MOMENT = (3,)
_MOMENTS_PER_VERB = 2


class BrokenLaw(RitualDiceError, AssertionError):
    """A game breaks one of the laws."""

    law: int
    """The law's number, from 1 to 7."""
    match: AnyMatch
    """The match up to the moment at which it broke."""

    def __init__(self, law: int, problem: str, match: AnyMatch) -> None:
        super().__init__(law, problem, match)
        self.law, self.match = law, match

    def __str__(self) -> str:
        name = LAWS[self.law].__name__.replace("_", " ")
        return f"Law {self.law} ({name}) is broken. {self.args[1]}"


def check_laws(
    game: Game[R, S, V, A, E, O],
    *,
    rules: R | st.SearchStrategy[R] | None = None,
    laws: Collection[int] = (1, 2, 3, 4, 5, 6, 7),
    examples: int = EXAMPLES,
    max_moves: int = 300,
    seed: int = 0,
) -> None:
    """Check that drawn matches of a game keep the laws.

    Play is steered toward the verbs and events that a variant adds. A ``UserWarning`` names any
    verb that was never played, since the check says nothing about it.

    :param rules: One set of rules, or a strategy. If it is left out, every switch is drawn.
    :param laws: The numbers of the laws to check.
    :param examples: How many matches to draw. More are tried if those leave a verb unplayed.
    :param max_moves: The most moves that players make in a match.
    :param seed: In the same program, the same seed checks the same matches.
    :raises BrokenLaw: At the first moment that breaks a law.
    :raises ~ritualdice.InvalidInput: If there is no law or no example to check.

    >>> from ritualdice import starboard
    >>> check_laws(starboard.GAME, rules=starboard.Rules(turn_limit=40), laws=[2, 5], examples=2)
    """
    require_type(game, Game, "game")
    require_type(laws, Collection, "laws")
    require(tuple(laws), Annotated[tuple[Annotated[int, Range(1, 7)], ...], Range(1)], "laws")
    require(examples, Annotated[int, Range(1)], "examples")
    require(max_moves, Annotated[int, Range(0)], "max_moves")
    played, unplayed = sample(game, rules, examples, max_moves, seed)
    for match in played:
        for moment, due in _moments(match, Random(seed), laws):
            for law in due:
                _check(law, moment)
    if 7 in laws:
        pairs = zip(played, replays(game, played, 1), replays(game, played, 2), strict=True)
        for match, one, other in pairs:
            if one != other or one == "refused":
                raise BrokenLaw(7, "A replay depends on PYTHONHASHSEED.", match)
    if unplayed:
        warnings.warn(
            f"No match of {game.name} played {listed(map(repr, unplayed), 'or')}, so the laws were "
            "not checked there. Raise examples or max_moves, or give rules that allow it.",
            stacklevel=2,
        )


def _moments(
    match: AnyMatch, rng: Random, laws: Collection[int]
) -> Iterator[tuple[Moment, list[int]]]:
    """Each moment with the laws to check there: all at the end and at a few of each verb.

    What a variant adds is also looked at just after it has happened, since its harm may not last.
    """
    actions = match.actions
    by_verb: dict[tuple[type, bool], list[int]] = defaultdict(list)
    verb: type = Rolled
    for index, action in enumerate(actions):
        is_roll = isinstance(action, Rolled)
        verb = verb if is_roll else type(action)  # A roll is grouped by the verb that led to it.
        by_verb[verb, is_roll].append(index)
    picked = {i for found in by_verb.values() for i in rng.choices(found, k=_MOMENTS_PER_VERB)}
    by_addition: dict[type, list[int]] = defaultdict(list)
    for index, added in enumerate(added_by(match)):
        for cls in added:
            by_addition[cls].append(index)
    for found in by_addition.values():
        picked.update(*((i, i + 1) for i in rng.choices(found, k=_MOMENTS_PER_VERB)))
    replay = match.at(0)
    for index, action in enumerate(actions):
        if replay.game.check(replay.state, action):
            break  # An impure game replays otherwise, which the last moment shows.
        due = [law for law in sorted(laws) if index in picked or law in _EVERY_MOMENT]
        yield Moment(replay, action, rng), due
        replay = recorded(replay, action)
    yield Moment(match, None, rng), sorted(laws)


def _check(law: int, moment: Moment) -> None:
    try:
        problem = next(LAWS[law](moment), None)
    except (RitualDiceError, LookupError) as error:
        raise BrokenLaw(law, str(error), moment.match) from error
    if problem is not None:
        raise BrokenLaw(law, problem, moment.match)
