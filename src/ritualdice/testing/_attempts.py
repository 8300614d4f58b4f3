"""Actions that a player might try, legal or not."""

import contextlib
from collections.abc import Sequence
from random import Random
from typing import Any

import attrs

from ritualdice._core import BaseView, Game, InvalidInput, Mark
from ritualdice._core.engine.parts import A, E, O, R, S, V
from ritualdice._core.notation.writing import vocabulary
from ritualdice._core.shapes.shapes import (
    Items,
    Maybe,
    Record,
    SeatNumber,
    Shape,
    Text,
    Whole,
    fields_of,
    members_of,
)

_NEAR_MISSES = 12
_FRESH_PER_VERB = 2


def attempts(game: Game[R, S, V, A, E, O], state: S, seat: int, rng: Random) -> list[A]:
    """Some of every verb, and the table's listed actions with one field changed."""
    view = game.view(state, seat)
    others = game.awaiting(state)[:1]
    listed = [action for who in (seat, *others) for action in game.legal_actions(state, who)]
    tried: list[A] = []
    for verb in members_of(game.action_type) * _FRESH_PER_VERB:
        with contextlib.suppress(InvalidInput):
            tried.append(attrs.evolve(_invent(Record(verb), view, rng), seat=seat))
    for action in rng.sample(listed, min(len(listed), _NEAR_MISSES)):
        tried.append(attrs.evolve(action, seat=seat))
        for field in fields_of(type(action))[2:]:
            old = getattr(action, field.name)
            with contextlib.suppress(InvalidInput):
                nudge = type(old) is int and rng.random() < 0.5
                new = old + rng.choice((-1, 1)) if nudge else _invent(field.shape, view, rng)
                tried.append(attrs.evolve(action, seat=seat, **{field.alias: new}))
    return tried


def mechanics(action: object) -> tuple[object, ...]:
    """An action without what its player writes."""
    fields = fields_of(type(action))
    kept = [f.name for f in fields if f.name != "words" and Mark.WRITTEN not in f.marks]
    return type(action), *(getattr(action, name) for name in kept)


def _invent(shape: Shape, view: BaseView, rng: Random) -> Any:
    if known := [*vocabulary(shape, view).values()]:
        return rng.choice(known)
    match shape:
        case Maybe(inner):
            return None if rng.random() < 0.3 else _invent(inner, view, rng)
        case SeatNumber():
            return rng.randrange(len(view.players))
        case Whole(bounds):
            return min(max(rng.choice(_NUMBERS), bounds.low), bounds.high)
        case Text():
            return rng.choice(_TEXTS)
        case Items():
            length = min(shape.length.low + rng.randrange(3), shape.length.high)
            return tuple(_invent(shape.at(index), view, rng) for index in range(length))
        case Record(cls):
            wanted = [f for f in shape.fields if f.required or rng.random() < 0.5]
            return cls(**{field.alias: _invent(field.shape, view, rng) for field in wanted})
    raise InvalidInput(f"No value can be made up for {shape}.")


_NUMBERS: Sequence[int] = (-1, 0, 0, 1, 1, 1, 2, 2, 3, 4, 5, 6, 8, 11, 101, 5000)
_TEXTS: Sequence[str] = ("ash", "Ash", "none", 'the "old" road: north', "#1", " a=b (c), d\\")
