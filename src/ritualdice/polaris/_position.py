"""Seating a table with knights: by hand, or from the table before it."""

from collections.abc import Mapping, Sequence

import attrs

from ritualdice._core import InvalidInput, Seat, chosen, clockwise, require, require_type

from ._game import GAME
from ._model.actions import Declare, Enlist, Frame
from ._model.phases import Bidding, Fate, Framing, Over, Resting
from ._model.seating import GM, is_gm, seats_for
from ._model.state import FRESH, State
from ._sheet.knights import Knight, key_of
from ._sheet.rules import Rules
from ._sheet.terms import Side, SpelledSide


def position(
    knights: Mapping[str, Knight | None],
    *,
    scene: int | None = None,
    declarer: Side | str | None = None,
    rules: Rules = Rules(),
) -> State:
    """A table with its knights in play, for lessons, tests and `solve_bidding`.

    `knights` maps each player's name to a knight or ``None``, in the order of the seats. With
    `scene`, a scene for that seat's knight is in free play. With `declarer` too, that side has
    declared a conflict, no support was given, and the bidding is about to open.
    """
    require_type(knights, Mapping, "knights")
    state = GAME.new_game(list(knights), rules)
    for seat, knight in enumerate(knights.values()):
        if knight is not None:
            require_type(knight, Knight, f"{state.players[seat]}'s knight")
            state = _played(state, Enlist(seat, knight))
    if scene is None:
        if declarer is not None:
            raise InvalidInput("A conflict needs a scene: give the seat of its knight as scene.")
        return state
    require(scene, Seat, "scene", len(knights))
    state = _played(attrs.evolve(state, turn=scene), Frame(scene))
    if isinstance(state.phase, Framing):
        state = _stood_in(state)
    if declarer is not None:
        seat = seats_for(state, scene)[chosen(declarer, SpelledSide, "declarer")]
        state = _played(state, Declare(seat))
        while not isinstance(state.phase, Bidding):
            state = _stood_in(state)
    return state


def _played(state: State, action: Enlist | Frame | Declare) -> State:
    if refusal := GAME.check(state, action):
        raise InvalidInput(refusal.message)
    return GAME.apply(state, action)


def _stood_in(state: State) -> State:
    return GAME.apply(state, GAME.stand_in(state, GAME.awaiting(state)[0]))


def next_game(state: State, players: Sequence[str]) -> State:
    """The campaign at a new table, between scenes or after a vote to stop.

    Those who stay, by name, keep their knights, exhaustion and all. The knight of a player who
    leaves is retired: keep its sheet, and it can be enlisted again. The votes are cleared.
    """
    require_type(state, State, "state")
    if not isinstance(state.phase, Resting | Over):
        raise InvalidInput("The table changes only between scenes.")
    if state.scenes == state.rules.scene_limit:
        raise InvalidInput("The campaign has reached its scene limit. Enlist in a new game.")
    table = GAME.new_game(players, state.rules)
    new_seats = {key_of(player): seat for seat, player in enumerate(table.players)}
    knights, exhausted = list(table.knights), [FRESH] * len(table.players)
    retired, turns = [], []
    for old in clockwise(state.turn, len(state.players)):
        player, knight = state.players[old], state.knights[old]
        if (seat := new_seats.get(key_of(player))) is not None:
            knights[seat], exhausted[seat] = knight, state.exhausted[old]
            turns.append(seat)
        elif knight:
            retired.append(Fate(knight.name, player, "retired", state.scenes))
    if is_gm(GM, state.rules) and knights[GM]:
        raise InvalidInput(f"{table.players[GM]} has a knight, and so cannot be the GM in seat 0.")
    return attrs.evolve(
        table,
        knights=tuple(knights),
        exhausted=tuple(exhausted),
        scenes=state.scenes,
        turn=next((seat for seat in turns if knights[seat]), 0),
        departed=(*state.departed, *retired),
    )
