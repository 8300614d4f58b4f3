"""Characters and players: whose turn it is, by the roles that a phase asks for."""

from collections.abc import Callable
from typing import TypeVar

from ritualdice import Refusal
from ritualdice.authoring import Asks, listed, named, not_your_turn

from .._model.actions import Action, Actions, Pass
from .._model.phases import OfAKnight, Playing, Resting
from .._model.seating import seats_for, seats_in, seats_of, title
from .._model.state import State, knight_of
from .._sheet.knights import Knight
from .._sheet.refusals import Why
from .._sheet.terms import HEART, MOONS, SIDES, Moon, Role

P = TypeVar("P", bound=OfAKnight)


def asks_roles(
    phase: type[P], now: str, options: Callable[[State, P, int], Actions] | None = None
) -> Asks[State, P]:
    """A stage that waits on the players of the roles which its phase has ``asked``."""
    return Asks(phase, who=asked_seats, now=now, options=options, refuse_turn=refuse_turn)


def asked_seats(state: State, phase: OfAKnight) -> tuple[int, ...]:
    return seats_of(phase.asked, phase.heart, len(state.players), state.rules.seating)


def asked_moons(state: State, phase: OfAKnight, seat: int) -> list[Moon]:
    """The Moons who are asked, and whom this seat plays. A GM may be both."""
    seats, asked = seats_for(state, phase.heart), phase.asked
    return [moon for moon in MOONS if seats[moon] == seat and moon in asked]


def refuse_role(state: State, heart: int, seat: int, *wanted: Role) -> Refusal | None:
    """Refuse a seat that has none of these roles for a knight."""
    holders = seats_in(state, heart, wanted)
    if seat in holders:
        return None
    knight = knight_of(state, heart)
    titles = listed((title(role, knight) for role in wanted), "or")
    return Why.WRONG_ROLE(knight=knight.name, roles=titles, players=named(holders, state.players))


def refuse_turn(state: State, phase: OfAKnight, action: Action) -> Refusal | None:
    """Refuse an action unless it is made in a role that is asked, by that role's player."""
    seat, awaited = action.seat, asked_seats(state, phase)
    if moon := getattr(action, "moon", None):
        if refusal := refuse_role(state, phase.heart, seat, moon):
            return refusal
        if moon in phase.asked:
            return None
        if seat in awaited:
            return _wrong_moon(state, phase)
    elif seat in awaited:
        should_name_a_moon = type(action) is Pass and phase.asked[0] in MOONS
        return _wrong_moon(state, phase) if should_name_a_moon else None
    elif seat not in seats_in(state, phase.heart, SIDES):
        return refuse_role(state, phase.heart, seat, *phase.asked)
    return not_your_turn(state, action, awaited)


def _wrong_moon(state: State, phase: OfAKnight) -> Refusal:
    knight = knight_of(state, phase.heart)
    return Why.WRONG_MOON(roles=listed(title(role, knight) for role in phase.asked), field="moon")


def knight_at_leisure(state: State, phase: Resting | Playing, seat: int) -> Knight | None:
    """A seat's own knight, if it is between scenes or that knight's scene is in free play."""
    return state.knights[seat] if isinstance(phase, Resting) or phase.heart == seat else None


def refuse_unless_at_leisure(state: State, phase: Resting | Playing, seat: int) -> Refusal | None:
    if knight_at_leisure(state, phase, seat):
        return None
    if isinstance(phase, Playing):
        return refuse_role(state, phase.heart, seat, HEART)
    return Why.NO_KNIGHT(player=state.players[seat])
