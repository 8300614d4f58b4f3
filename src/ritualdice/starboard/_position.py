"""Positions that are set up by hand, and the steps by which a house rule changes one."""

from collections.abc import Mapping
from typing import TypeVar, cast

from ritualdice import Audience, BaseEvent, InvalidInput, Seat
from ritualdice._core import chosen, possible, require, require_type
from ritualdice.authoring import changed, joined

from ._chapters import moving, turns
from ._game import GAME
from ._model import pieces
from ._model.actions import Move
from ._model.board import SPACES, Fighter, Space, SpelledFighter
from ._model.events import Eliminated, Event
from ._model.phases import Choosing, Opening, Over
from ._model.rules import Result, Rules
from ._model.spaces import packed
from ._model.state import Rose, State, roses_of

S = TypeVar("S", bound=State)
E = TypeVar("E", bound=BaseEvent)


def position(
    roses: Mapping[str, Mapping[Space, Fighter]], *, turn: int = 0, rules: Rules = Rules()
) -> State:
    """A position after the opening, for puzzles, lessons and tests, with seat `turn` to play.

    :param roses: Each player's name, in the order of the seats, with what is under each of that
        player's roses. A rose with no token is ``"plain"``.
    :raises InvalidInput: If no game could be in this position, or it would be over.

    >>> state = position({"Ann": {"A": "fire", "AB": "plain"}, "Bo": {"BC": "water"}})
    >>> state.rose_at("BC").token
    'water'
    """
    require_type(roses, Mapping, "roses")
    empty = GAME.new_game(list(roses), rules)
    require(turn, Seat, "turn", len(roses))
    sides = [_read_side(side) for side in roses.values()]
    under = {space: token for side in sides for space, token in side.items() if token != "plain"}
    state = changed(
        empty,
        roses=tuple(map(packed, sides)),
        tokens=tuple(map(under.get, SPACES)),
        phase=Choosing(turn),
    )
    return possible(GAME, state)


def _read_side(side: Mapping[Space, Fighter]) -> dict[Space, Fighter]:
    require_type(side, Mapping, "A player's roses")
    return {
        chosen(space, Space, "space"): chosen(fighter, SpelledFighter, "token")
        for space, fighter in side.items()
    }


def end_turn(state: S, *events: E) -> tuple[S, tuple[E | Event, ...]]:
    """End the turn that is being played, and tell the table of `events`.

    The next player is up, or the game is over. A variant's ``perform`` can return this as it is.

    :raises InvalidInput: During the opening, or once the game is over.

    >>> from ritualdice import starboard
    >>> state, events = end_turn(starboard.position({"Ann": {"A": "air"}, "Bo": {"C": "air"}}))
    >>> state.phase
    Choosing(seat=1)
    """
    require_type(state, State, "state")
    if isinstance(state.phase, Opening | Over):
        raise InvalidInput("There is no turn to end during the opening, or once the game is over.")
    for event in events:
        require_type(event, BaseEvent, "Each event")
    after, ending = turns.end_turn(state, state.phase.seat, ())
    return cast("S", after), (*events, *ending)


def move_rose(state: S, move: Move, result: Result | None = None) -> tuple[S, tuple[Event, ...]]:
    """Move a rose, or attack with it, without ending the turn. The target may be any space.

    :param result: How an attack is to go, in place of what the attack table says.
    :return: The state after the move, and its events.
    :raises InvalidInput: If the mover has no rose on the source, or has one on the target.
    """
    require_type(state, State, "state")
    require(move, Move, "move", len(state.players))
    result = None if result is None else chosen(result, Result, "result")
    own = roses_of(state, move.seat)
    if move.source not in own or move.target in own:
        raise InvalidInput("A move starts on a rose of the mover's, and does not end on one.")
    after, events = moving.step_or_attack(state, move.seat, move.source, move.target, result)
    return cast("S", after), events


def put_rose(state: S, seat: int, space: Space, fighter: Fighter = "plain") -> S:
    """Put a seat's rose on a space, bare or over a token that nobody else has seen.

    Whatever stood there goes back to its owner's supply. The laws will tell you if a variant
    puts more pieces on the board than a player has.

    :raises InvalidInput: If there is no such seat, space or token.
    """
    require_type(state, State, "state")
    require(seat, Seat, "seat", len(state.players))
    space, fighter = chosen(space, Space, "space"), chosen(fighter, SpelledFighter, "fighter")
    if rose := state.rose_at(space):
        state = pieces.without_rose(state, rose.owner, space)
    state = pieces.with_rose(state, seat, space)
    return pieces.with_token(state, space, None if fighter == "plain" else fighter)


def destroy_rose(state: S, space: Space) -> tuple[S, tuple[Eliminated, ...]]:
    """Destroy a rose and its token, as an attack does. An event says if its owner is out.

    :raises InvalidInput: If no rose stands on the space.
    """
    rose = _rose_at(state, space)
    state = pieces.rose_destroyed(state, rose.owner, rose.space)
    return state, () if roses_of(state, rose.owner) else (Eliminated(rose.owner),)


def show_token(state: S, space: Space, seat: int) -> S:
    """Show the token under a rose to one seat. Everyone knows that the seat has looked.

    That seat's views and odds know the token, wherever the rose goes, until it is destroyed.

    :raises InvalidInput: If no token lies on the space.
    """
    rose = _rose_at(state, space)
    require(seat, Seat, "seat", len(state.players))
    if rose.token is None:
        raise InvalidInput(f"The rose on {rose.space} has no token to show.")
    seen_by = rose.seen_by or Audience(())
    if seat in seen_by:
        return state
    return pieces.seen(state, rose.space, by=Audience(joined(seen_by.seats, seat)))


def _rose_at(state: State, space: Space) -> Rose:
    require_type(state, State, "state")
    if (rose := state.rose_at(space)) is None:
        raise InvalidInput(f"There is no rose on {space}.")
    return rose
