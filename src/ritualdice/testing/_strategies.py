"""Hypothesis strategies for any game, made from its types."""

import contextlib
from random import Random
from typing import Any

import attrs
from hypothesis import reject
from hypothesis import strategies as st

from ritualdice._core import Game, InvalidInput, Match
from ritualdice._core.engine.parts import A, E, O, R, S, V
from ritualdice._core.shapes.shapes import (
    Flag,
    Items,
    Maybe,
    OneOf,
    Record,
    Shape,
    Text,
    Whole,
    fields_of,
)

from ._playout import play_on

_AWKWARD_NAMES = ("Ann", "Bo Peep", "#0", "pass", "none", 'C: "y"', "Zo\u00eb", "\u674e", "<&>")
_SMALL = 20


def rules(game: Game[R, S, V, A, E, O]) -> st.SearchStrategy[R]:
    """Valid rules, with every switch drawn. Numbers stay small enough for a quick game."""

    @st.composite
    def drawn(draw: st.DrawFn) -> R:
        result, fields = game.rules_type(), draw(st.permutations(fields_of(game.rules_type)))
        changes = [
            {f.alias: draw(_values(f.shape, f.default))} for f in fields if draw(st.booleans())
        ]
        for change in changes * 2:  # Twice, since one switch may need another that comes after it.
            with contextlib.suppress(InvalidInput):
                result = attrs.evolve(result, **change)
        return result

    return drawn()


_any_rules = rules


def matches(
    game: Game[R, S, V, A, E, O],
    *,
    rules: R | st.SearchStrategy[R] | None = None,
    max_moves: int = 300,
) -> st.SearchStrategy[Match[R, S, V, A, E, O]]:
    """Seeded matches, at any point of random play, for any number of players.

    :param rules: One set of rules, or a strategy. If it is left out, every switch is drawn.
    :param max_moves: The most moves that players make in a match. Rolls are not counted.
    """
    return openings(game, rules, max_moves).map(
        lambda drawn: play_on(drawn[0], Random(drawn[0].seed), drawn[1])
    )


def openings(
    game: Game[R, S, V, A, E, O], rules: R | st.SearchStrategy[R] | None, max_moves: int
) -> st.SearchStrategy[tuple[Match[R, S, V, A, E, O], int]]:
    """Seeded matches that have just started, each with a number of moves to play."""
    if not isinstance(rules, st.SearchStrategy):
        rules = _any_rules(game) if rules is None else st.just(rules)
    drawn_rules, counts = rules, game.player_counts
    small = st.sampled_from(counts[:4])

    @st.composite
    def drawn(draw: st.DrawFn) -> tuple[Match[R, S, V, A, E, O], int]:
        seed = draw(st.integers(0, 2**32))
        count = draw(st.sampled_from(counts) if draw(st.integers(0, 7)) == 7 else small)
        names = [*_AWKWARD_NAMES, *(f"Seat {seat}" for seat in range(count))][:count]
        try:
            match = Match.start(game, names, rules=draw(drawn_rules), seed=seed)
        except InvalidInput:
            reject()
        return match, max_moves - draw(st.integers(0, max_moves))

    return drawn()


def states(
    game: Game[R, S, V, A, E, O],
    *,
    rules: R | st.SearchStrategy[R] | None = None,
    max_moves: int = 300,
) -> st.SearchStrategy[S]:
    """States that play can reach, those that wait for a roll among them.

    `rules` and `max_moves` are as for `matches`.

    >>> from hypothesis import find
    >>> from ritualdice import ravens
    >>> find(states(ravens.GAME, max_moves=1), lambda state: state.round == 0).pile
    0
    """
    return matches(game, rules=rules, max_moves=max_moves).flatmap(
        lambda match: st.integers(0, match.action_count).map(lambda n: match.at(n).state)
    )


def _values(shape: Shape, default: Any) -> st.SearchStrategy[Any]:
    match shape:
        case Flag():
            return st.just(not default)
        case OneOf(values):
            return st.sampled_from(list(values.values()))
        case Whole(bounds, words):
            near = default if type(default) is int else max(bounds.low, 0)
            numbers = st.integers(max(bounds.low, near - _SMALL), min(bounds.high, near + _SMALL))
            return st.one_of(numbers, *map(st.just, words))
        case Text():
            return st.text("abcdef", min_size=2, max_size=5)
        case Maybe(inner):
            return _values(inner, default) | st.none()
        case Items():
            usual = default or (None,)
            lengths = st.integers(shape.length.low, min(shape.length.high, len(usual) + 2))
            return lengths.flatmap(
                lambda length: st.tuples(
                    *(_values(shape.at(i), usual[i % len(usual)]) for i in range(length))
                )
            )
        case Record(cls):
            cells = {
                f.alias: _values(f.shape, getattr(default, f.name, None)) for f in shape.fields
            }
            return st.fixed_dictionaries(cells).map(lambda drawn: _built(cls, drawn, default))
    return st.just(default)


def _built(cls: type, fields: dict[str, Any], otherwise: object) -> object:
    try:
        return cls(**fields)
    except InvalidInput:
        return otherwise
