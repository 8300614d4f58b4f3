"""Tables that are set up or changed by hand: for lessons, tests and new players."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from ritualdice import InvalidInput, Seat
from ritualdice._core import chosen, require_type, whole
from ritualdice.authoring import changed

from ._chapters.ending import change_table
from ._game import GAME
from ._model.actions import Accept, Action, Declare, Enlist, Frame, Offer
from ._model.phases import Bidding, Framing, Offering, Over, Resting
from ._model.seating import seats_for
from ._model.state import State
from ._sheet.knights import Knight
from ._sheet.rules import Rules
from ._sheet.terms import Side, SpelledMoon, SpelledSide
from ._steps import exhaust


def position(
    knights: Mapping[str, Knight | None],
    *,
    scene: int | None = None,
    declarer: Side | str | None = None,
    support: Mapping[Any, Side | str] | None = None,
    exhausted: Mapping[Any, Sequence[str]] | None = None,
    rules: Rules | None = None,
) -> State:
    """A table with its knights in play, for lessons, tests and `solve_bidding`.

    `knights` maps each player's name to a knight or ``None``, in the order of the seats. With
    `scene`, a scene for that seat's knight is in free play, and `exhausted` maps a side to the
    traits of that knight which it has used. With `declarer` too, that side has declared a conflict
    and the bidding is about to open. `support` then maps a Moon to the side that she supports.

    :raises InvalidInput: If the rules could not lead to such a table.

    >>> from ritualdice import polaris
    >>> seats = {"Ann": polaris.parse_knight("novice"), "Bo": None, "Cy": None, "Di": None}
    >>> state = position(seats, scene=0, declarer="heart", support={"new moon": "heart"})
    >>> print(polaris.view(state, 0).odds.win)
    3/4
    """
    require_type(knights, Mapping, "knights")
    for name, mapping in (("support", support), ("exhausted", exhausted)):
        require_type({} if mapping is None else mapping, Mapping, name)
    if scene is None and (declarer is not None or exhausted):
        what = "An exhausted trait" if declarer is None else "A conflict"
        raise InvalidInput(f"{what} needs a scene: give the seat of its knight as scene.")
    if support and declarer is None:
        raise InvalidInput("Support needs a conflict: give the side that declared it as declarer.")

    state = GAME.new_game(list(knights), rules)
    for seat, knight in enumerate(knights.values()):
        if knight is not None:
            require_type(knight, Knight, f"{state.players[seat]}'s knight")
            state = _played(state, Enlist(seat, knight))
    if scene is None:
        return state

    scene = whole(scene, Seat, "scene", len(knights))
    state = _played(changed(state, turn=scene), Frame(scene))
    if isinstance(state.phase, Framing):
        state = _stood_in(state)
    for side, traits in (exhausted or {}).items():
        if not isinstance(traits, list | tuple):
            raise InvalidInput("exhausted must give a list of traits for each side.")
        for trait in traits:
            state = exhaust(state, scene, side, trait)
    return state if declarer is None else _in_conflict(state, scene, declarer, support or {})


def _in_conflict(
    state: State, heart: int, declarer: Side | str, support: Mapping[Any, Side | str]
) -> State:
    seats = seats_for(state, heart)
    state = _played(state, Declare(seats[chosen(declarer, SpelledSide, "declarer")]))
    while not isinstance(state.phase, Offering):
        state = _stood_in(state)
    offers = {chosen(moon, SpelledMoon, "A Moon in support"): to for moon, to in support.items()}
    if len(offers) < len(support):
        raise InvalidInput("A Moon supports only one side.")
    for moon, to in offers.items():
        side = chosen(to, SpelledSide, "A side in support")
        state = _played(_played(state, Offer(seats[moon], moon, side)), Accept(seats[side]))
    while not isinstance(state.phase, Bidding):
        state = _stood_in(state)
    return state


def _played(state: State, action: Action) -> State:
    if refusal := GAME.check(state, action):
        raise InvalidInput(refusal.message)
    return GAME.apply(state, action)


def _stood_in(state: State) -> State:
    return GAME.apply(state, GAME.stand_in(state, GAME.awaiting(state)[0], Random(0)))


def next_game(state: State, players: Sequence[str]) -> State:
    """The campaign at a new table, between scenes or after a vote to stop.

    Those who stay, by name, keep their knights, exhaustion and all. The knight of a player who
    leaves is retired: keep its sheet, and it can be enlisted again. The votes are cleared.

    :raises InvalidInput: During a scene, at the scene limit, if the campaign's seating does not fit
        the new table, or if its game master would have a knight.

    >>> from ritualdice import polaris
    >>> seats = {"Ann": polaris.parse_knight("novice"), "Bo": None, "Cy": None, "Di": None}
    >>> next_game(position(seats), ["Bo", "Cy", "Di", "Ed"]).departed
    (Fate(knight='Vega', player='Ann', end='retired', scene=0),)
    """
    require_type(state, State, "state")
    if isinstance(state.phase, Resting | Over) and state.scenes == state.rules.scene_limit:
        raise InvalidInput("The campaign has reached its scene limit. Enlist in a new game.")
    return change_table(state, GAME.new_game(players, Rules()).players)
