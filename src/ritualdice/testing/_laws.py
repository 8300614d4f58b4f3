"""The seven laws. Each looks at one moment of a match, and yields the ways that it is broken."""

import pickle
from collections.abc import Callable, Iterator
from enum import Enum
from fractions import Fraction
from random import Random
from typing import Any

import attrs

from ritualdice._core import AnyGame, AnyMatch, BaseOutcome, Rolled, Say, unfold
from ritualdice._core.data.convert import from_data, to_data
from ritualdice._core.games.positions import state_fault
from ritualdice._core.playing.match import opening
from ritualdice._core.storage.saves import (
    dump_action,
    dump_match,
    dump_state,
    load_action,
    load_match,
    load_state,
)

from . import _games
from ._attempts import attempts, mechanics

_PATIENCE = 30_000
_WORDS = ' "So it goes": a=b (#1) '


@attrs.frozen
class Moment:
    """A match, and an action that can follow; ``None`` if the playout stopped here."""

    match: AnyMatch
    action: Any
    rng: Random

    @property
    def game(self) -> AnyGame:
        return self.match.game

    @property
    def state(self) -> Any:
        return self.match.state

    def seats(self) -> list[int]:
        """Some seats that matter: the next to act, one that is awaited, and any others."""
        count = len(self.match.players)
        actor = getattr(self.action, "seat", 0)
        return sorted(
            {actor, *self.match.awaiting[-1:], *self.rng.sample(range(count), min(count, 2))}
        )

    def listed(self, seat: int, most: int) -> list[Any]:
        actions = self.match.legal_actions(seat)
        return self.rng.sample(actions, min(len(actions), most))


def purity(now: Moment) -> Iterator[str]:
    """The same input gives an equal output; every value is immutable, hashable and picklable."""

    def ask() -> tuple[object, ...]:
        step = unfold(now.game, now.state, now.action) if now.action else None
        return (
            now.state,
            now.match.view(seat),
            now.match.legal_actions(seat),
            now.match.outcome,
            step,
        )

    seat = now.seats()[-1]
    first = ask()
    for part in _mutable_parts(first):
        yield f"A value holds a {type(part).__name__}, which is not immutable."
    if first != ask():
        yield "The same question got two answers."
    copy = pickle.loads(pickle.dumps(first)) if _is_importable(type(now.state)) else first
    if copy != first or hash(copy) != hash(first):
        yield "A value does not survive pickling."


def _is_importable(cls: type) -> bool:
    """A class that was typed into a doctest cannot be pickled, through no fault of the game."""
    try:
        pickle.dumps(cls)
    except (pickle.PicklingError, AttributeError):
        return False
    return True


def _mutable_parts(value: object) -> Iterator[object]:
    cls = type(value)
    if cls is tuple or (attrs.has(cls) and cls.__hash__ is not None):
        parts: Any = value if cls is tuple else attrs.astuple(value, recurse=False)  # type: ignore[arg-type]
        for part in parts:
            yield from _mutable_parts(part)
    elif not isinstance(value, str | int | Fraction | Enum | None):
        yield value


def listing(now: Moment) -> Iterator[str]:
    """What is listed is what is accepted, apart from writing and talk. Stated odds are true."""
    yield from _games.false_odds(now.game, now.state)
    for seat in range(len(now.match.players)) if now.action is None else now.seats():
        listed = now.match.legal_actions(seat)
        if len(set(listed)) < len(listed) or any(a.seat != seat or a.words for a in listed):
            yield f"Seat {seat}'s list has a repeat, another seat's action, or words."
        for action in listed:
            if refusal := now.game.check(now.state, action):
                yield f"{action} is listed, but refused: {refusal.message}"
        known = set(map(mechanics, listed))
        for action in attempts(now.game, now.state, seat, now.rng):
            refusal = now.game.check(now.state, action)
            if refusal is None and type(action) is not Say and mechanics(action) not in known:
                yield f"{action} is accepted, but not listed."
            if now.game.check(now.state, attrs.evolve(action, words=_WORDS)) != refusal:
                yield f"Words change whether {action} is legal."


def no_dead_end(now: Moment) -> Iterator[str]:
    """The game is over, or a roll is due, or seats are awaited and each of them has an action."""
    awaited = now.match.awaiting
    if sum(map(bool, (now.match.outcome, now.game.chance(now.state), awaited))) != 1:
        yield "There must be exactly one of these: an outcome, a roll that is due, awaited seats."
    for seat in awaited:
        if not now.match.legal_actions(seat):
            yield f"Seat {seat} is awaited, but has no action."
    if outcome := now.match.outcome:
        view = now.match.view(None)
        held: Any = getattr(getattr(view, "phase", None), "outcome", outcome)
        shown = [held.winners if view.house_winners is None else view.house_winners]
        shown += [e.outcome.winners for e in now.match.last_events() if _holds_an_outcome(e)]
        if others := [winners for winners in shown if winners != outcome.winners]:
            yield f"Seats {outcome.winners} have won, but the table is told of {others[0]}."


def _holds_an_outcome(event: object) -> bool:
    return isinstance(getattr(event, "outcome", None), BaseOutcome)


def ending(now: Moment) -> Iterator[str]:
    """With fair dice, a table of stand-ins reaches the end."""
    game, state = now.game, _games.finite(now.game, now.state)
    for _ in range(_PATIENCE):
        if game.outcome(state):
            return
        due = game.chance(state)
        seats = game.awaiting(state)
        action = (
            due.sample(now.rng) if due else game.stand_in(state, now.rng.choice(seats), now.rng)
        )
        state = game.apply(state, action)
    yield f"Stand-ins had not finished after {_PATIENCE:,} actions."


def conservation(now: Moment) -> Iterator[str]:
    """Pieces are conserved: the state is well typed, and the game finds no fault in it."""
    if fault := state_fault(now.game, now.state):
        yield fault


def secrecy(now: Moment) -> Iterator[str]:
    """States that look the same to a seat behave the same for it, and events keep secrets."""
    game, state, seats = now.game, now.state, (*now.seats(), None)
    sampled = now.rng.choice(seats)
    for seat in seats:
        view = now.match.view(seat)
        twin = game.resample(view, now.rng)
        if fault := state_fault(game, twin):
            yield f"resample gave a state that is impossible. {fault}"
        if game.view(twin, seat) != view:
            yield f"resample gave a state that seat {seat} can tell apart from the real one."
        if (game.awaiting(twin), game.chance(twin)) != (view.awaiting, game.chance(state)):
            yield f"Who is awaited, or what is rolled, tells seat {seat} a secret."
        if seat is not None:
            if game.legal_actions(twin, seat) != game.legal_actions(state, seat):
                yield f"Its legal actions tell seat {seat} a secret."
            for action in attempts(game, state, seat, now.rng):
                if game.check(twin, action) != game.check(state, action):
                    yield f"The refusal of {action} tells seat {seat} a secret."
        if now.action is not None:
            yield from _telling_events(now, seat, twin)
        if seat == sampled and twin != state:
            yield from _telling_snapshots(now, seat, twin)


def _telling_snapshots(now: Moment, seat: int | None, twin: Any) -> Iterator[str]:
    """Matches that look and sound the same to a seat give it one snapshot, ticket and all."""
    pair = [opening(now.game, state, None) for state in (now.state, twin)]
    if now.action is not None and now.game.check(twin, now.action) is None:
        one, other = (match.play(now.action) for match in pair)
        if (one.view(seat), one.events(seat)) == (other.view(seat), other.events(seat)):
            pair = [one, other]
    if pair[0].snapshot(seat) != pair[1].snapshot(seat):
        yield f"Its snapshot tells seat {seat} a secret."
    listed = () if seat is None else pair[0].legal_actions(seat)
    for action in now.rng.sample(listed, min(len(listed), 3)):
        if len({now.game.warning(match.view(seat), action) for match in pair}) > 1:
            yield f"The warning of {action} tells seat {seat} a secret."


def _telling_events(now: Moment, seat: int | None, twin: Any) -> Iterator[str]:
    """Where two steps lead to different states that a seat cannot tell apart, it hears the same."""
    game, state, action = now.game, now.state, now.action

    def heard(before: Any, played: Any) -> tuple[Any, list[Any], list[type]]:
        after, events = unfold(game, before, played)
        told = [event for event in events if seat in event.audience]
        return after, [e for e in told if not e.reveals], [type(e) for e in told if e.reveals]

    due = game.chance(state)
    siblings = [due.sample(now.rng) for _ in range(3)] if due else now.listed(action.seat, 6)
    after, events, revealing = heard(state, action)
    for before, played in [(twin, action), *((state, sibling) for sibling in siblings)]:
        if game.check(before, played) is None:
            other, other_events, other_revealing = heard(before, played)
            alike = other != after and game.view(other, seat) == game.view(after, seat)
            if alike and other_revealing == revealing and other_events != events:
                yield f"An event tells seat {seat} a secret: {events} or else {other_events}."
    told = unfold(game, state, action)[1]
    if sum(seat in event.audience for event in told) != sum(None in e.audience for e in told):
        yield f"Seat {seat} and a spectator get different numbers of events."


def round_trips(now: Moment) -> Iterator[str]:
    """JSON and notation give back an equal value, and a replay gives an equal state."""
    game, seat = now.game, now.seats()[-1]
    view = now.match.view(seat)
    if load_state(game, dump_state(game, now.state)) != now.state:
        yield "A saved state loads as another."
    if from_data(to_data(view), game.view_type) != view:
        yield "A view does not survive to_data and from_data."
    if now.action is None:
        if load_match(game, dump_match(now.match)).state != now.state:
            yield "A saved match replays to another state."
        return
    event_type: Any = game.event_type
    for event in game.step(now.state, now.action)[1]:
        if from_data(to_data(event), event_type) != event:
            yield f"{event} does not survive to_data and from_data."
    if load_action(game, dump_action(game, now.action)) != now.action:
        yield f"{now.action} loads as another action."
    if not isinstance(now.action, Rolled):
        seat = now.action.seat
        view = now.match.view(seat)
        tried = [
            a for a in attempts(game, now.state, seat, now.rng) if not game.check(now.state, a)
        ]
        for action in (attrs.evolve(now.action, words=_WORDS), *now.listed(seat, 3), *tried[:6]):
            if game.parse_action(view, text := game.format_action(view, action)) != action:
                yield f"{action} is written as {text!r}, which reads as another action."


LAWS: dict[int, Callable[[Moment], Iterator[str]]] = dict(
    enumerate((purity, listing, no_dead_end, ending, conservation, secrecy, round_trips), start=1)
)
