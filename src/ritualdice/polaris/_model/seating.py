"""Characters and players: who has which role for each knight."""

from collections.abc import Mapping
from typing import Annotated, Final

import attrs

from ritualdice._core import (
    InvalidInput,
    Range,
    Refusal,
    Seat,
    listed,
    named,
    not_your_turn,
    require,
    require_type,
    shared,
)

from .._sheet.knights import Knight
from .._sheet.refusals import Why
from .._sheet.rules import Rules
from .._sheet.terms import HEART, SIDES, SNOW_MAN, Moon, Role, Side, titled
from .actions import Action, Narrate
from .phases import OfAKnight
from .state import State, knight_of

PLAYER_COUNTS: Final = range(2, 21)
GM: Final = 0
_FEWEST_IN_A_CIRCLE = 4


@attrs.frozen
class Roles:
    """The seats of the four players who tell one knight's story."""

    heart: Seat
    snow_man: Seat
    full_moon: Seat
    new_moon: Seat


def roles(heart: int, seats: int, rules: Rules = Rules()) -> Roles:
    """The roles for the knight of seat `heart`, at a table of so many seats.

    The Snow Man sits opposite, the New Moon to the left and the Full Moon to the right. With one
    GM, seat 0 is all three.
    """
    require_type(rules, Rules, "rules")
    require(seats, Annotated[int, Range(PLAYER_COUNTS[0], PLAYER_COUNTS[-1])], "seats")
    require_enough(seats, rules)
    require(heart, Seat, "heart", seats)
    if is_gm(heart, rules):
        raise InvalidInput(Why.GM_HAS_NO_KNIGHT().message)
    return Roles(*_seats(heart, seats, rules.seating).values())


def require_enough(seats: int, rules: Rules) -> None:
    if rules.seating == "circle" and seats < _FEWEST_IN_A_CIRCLE:
        raise InvalidInput(
            f"A circle takes 4 to 20 players, not {seats}. "
            'For 2 or 3, play with one GM: Rules(seating="gm").'
        )


def is_gm(seat: int, rules: Rules) -> bool:
    return seat == GM and rules.seating == "gm"


@shared
def _seats(heart: int, count: int, seating: str) -> Mapping[Role, int]:
    offsets = {SNOW_MAN: count // 2, Moon.FULL: -1, Moon.NEW: 1}
    seats: dict[Role, int] = {HEART: heart}
    for role in (SNOW_MAN, Moon.FULL, Moon.NEW):
        seats[role] = GM if seating == "gm" else (heart + offsets[role]) % count
    return seats


def seats_for(state: State, heart: int) -> Mapping[Role, int]:
    """The seat of each of a knight's roles."""
    return _seats(heart, len(state.players), state.rules.seating)


@shared
def seats_of(wanted: tuple[Role, ...], heart: int, count: int, seating: str) -> tuple[int, ...]:
    """The seats that hold some of a knight's roles, in order."""
    return tuple(sorted({_seats(heart, count, seating)[role] for role in wanted}))


def side_of(seat: int, heart: int) -> Side:
    """The side of a seat that is known to have one."""
    return HEART if seat == heart else SNOW_MAN


def title(role: Role, knight: Knight) -> str:
    """What a role is called in one knight's story."""
    return "Frost Maiden" if role is SNOW_MAN and knight.frost_maiden else titled(role)


def refuse_role(state: State, heart: int, seat: int, *wanted: Role) -> Refusal | None:
    """Refuse a seat that has none of these roles for a knight."""
    holders = seats_of(wanted, heart, len(state.players), state.rules.seating)
    if seat in holders:
        return None
    knight = knight_of(state, heart)
    titles = listed((title(role, knight) for role in wanted), "or")
    return Why.WRONG_ROLE(knight=knight.name, roles=titles, players=named(holders, state.players))


def refuse_turn(state: State, phase: OfAKnight, action: Action) -> Refusal | None:
    """Refuse an action unless it is made in a role that is asked, by that role's player."""
    seat, asked = action.seat, phase.asked
    moon: Moon | None = getattr(action, "moon", None)
    acting = moon or (asked[0] if type(action) is Narrate else side_of(seat, phase.heart))
    if acting in asked and seats_for(state, phase.heart)[acting] == seat:
        return None
    awaited = seats_of(asked, phase.heart, len(state.players), state.rules.seating)
    if moon and (refusal := refuse_role(state, phase.heart, seat, moon)):
        return refusal
    if seat in awaited:
        knight = knight_of(state, phase.heart)
        return Why.WRONG_MOON(roles=listed(title(role, knight) for role in asked))
    if moon is None and refuse_role(state, phase.heart, seat, *SIDES):
        return refuse_role(state, phase.heart, seat, *asked)
    return not_your_turn(state, action, awaited)
