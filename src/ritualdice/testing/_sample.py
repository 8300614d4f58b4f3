"""Drawing the matches that the laws are checked on, so that they reach every verb."""

import itertools
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, Final, TypeVar

import hypothesis

from ritualdice._core import AnyGame, AnyMatch, InvalidInput, Match, Say
from ritualdice._core.shapes.annotations import is_library_class
from ritualdice._core.shapes.shapes import members_of, tag_of

from ._playout import play_on
from ._strategies import openings

T = TypeVar("T")

_OPENINGS: Final = 50
"""How many more openings may be drawn, in search of a verb or of a variant's event."""
_TRIES_FOR_A_VERB: Final = 200
"""How many matches may be played from them, in search of a verb."""
EXAMPLES: Final = 25
"""How many matches a check draws, unless it is asked for more or fewer."""
_STRETCH: Final = 10


def sample(
    game: AnyGame, rules: Any, examples: int, max_moves: int, seed: int
) -> tuple[list[AnyMatch], list[str]]:
    """The matches, and the names of the verbs that none of them plays."""
    verbs = [verb for verb in members_of(game.action_type) if verb is not Say]
    unseen = {*verbs, *_added(members_of(game.event_type))}
    strategy, rng, kept = openings(game, rules, max_moves), Random(seed), []
    for opening, moves in _drawn(strategy, examples, seed):
        kept.append(match := play_on(opening, rng, moves, unseen))
        unseen -= _seen_in(match)
    # Given switches may rule out one of the game's own verbs, and a small check must stay quick.
    insists = rules is None and examples >= EXAMPLES
    tries = dict.fromkeys(unseen, _TRIES_FOR_A_VERB if insists else min(examples, _OPENINGS))
    tries |= {cls: _TRIES_FOR_A_VERB if cls in verbs else _OPENINGS for cls in _added(unseen)}
    more = _drawn(strategy, min(max(tries.values()), _OPENINGS), seed + 1) if tries else ()
    for tried, (opening, _) in enumerate(itertools.cycle(more)):
        if not (wanted := {cls for cls in unseen if tried < tries[cls]}):
            break
        match = (play_on if tried % 2 else _explore)(
            _reseated(opening, rng), rng, max_moves, wanted
        )
        if wanted & ((seen := _seen_in(match)) | _refused_in(match)):
            kept.append(match)
            unseen -= seen
    return kept, [tag_of(verb) for verb in verbs if verb in unseen]


def _reseated(match: AnyMatch, rng: Random) -> AnyMatch:
    """The same rules at another small table, since hypothesis keeps to a few sizes and seeds."""
    names = [f"Seat {seat}" for seat in range(rng.choice(match.game.player_counts[:5]))]
    try:
        return Match.start(match.game, names, rules=match.state.rules, seed=rng.getrandbits(32))
    except InvalidInput:
        return match


def _explore(match: AnyMatch, rng: Random, moves: int, wanted: set[type]) -> AnyMatch:
    """Play short stretches, each from a moment that offers other verbs, until one is found.

    One long playout is often cut short by a verb that ends the game, and never sees a late phase.
    """
    reached: dict[object, AnyMatch] = {None: match}
    for left in range(moves, 0, -_STRETCH):
        match = play_on(rng.choice([*reached.values()]), rng, min(left, _STRETCH), wanted)
        if wanted & {*map(type, match.actions), *_refused_in(match)}:
            break
        if match.awaiting:
            reached[frozenset(map(type, match.legal_actions(match.awaiting[0])))] = match
    return match


def _refused_in(match: AnyMatch) -> set[type]:
    """Play stops at a verb that is listed and then refused, which the laws must see too."""
    listed = [a for seat in range(len(match.players)) for a in match.legal_actions(seat)]
    return {type(action) for action in listed if match.game.check(match.state, action)}


def added_by(match: AnyMatch) -> Iterator[list[type]]:
    """For each action, the classes of it and of its events that are not the library's own."""
    is_plain = not _added([*members_of(match.game.action_type), *members_of(match.game.event_type)])
    for state, action in () if is_plain else zip(match.states(), match.actions, strict=False):
        if match.game.check(state, action):
            return  # An impure game replays otherwise, which the laws report.
        yield _added(map(type, (action, *match.game.perform(state, action)[1])))


def _added(classes: Iterable[type]) -> list[type]:
    return [cls for cls in classes if not is_library_class(cls)]


def _seen_in(match: AnyMatch) -> set[type]:
    return set(map(type, match.actions)).union(*added_by(match))


def _drawn(strategy: hypothesis.strategies.SearchStrategy[T], count: int, seed: int) -> list[T]:
    found: list[T] = []

    # The first moment that breaks a law is reported, so there is nothing for hypothesis to shrink.
    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=count,
        phases=[hypothesis.Phase.generate],
        database=None,
        deadline=None,
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategy)
    def draw(value: T) -> None:
        found.append(value)

    draw()
    return found
