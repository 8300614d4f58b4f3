"""Characters and players: who has which role for each knight."""

from collections.abc import Mapping
from typing import Annotated, Final

import attrs

from ritualdice import InvalidInput, Range, Seat
from ritualdice._core import require_type, shared, whole

from .._sheet.knights import Knight
from .._sheet.refusals import Why
from .._sheet.rules import Rules
from .._sheet.terms import HEART, SNOW_MAN, Moon, Role, Side, titled
from .state import State

PLAYER_COUNTS: Final = range(2, 21)
GM: Final = 0
FEWEST_IN_A_CIRCLE: Final = 4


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

    >>> roles(heart=0, seats=5)
    Roles(heart=0, snow_man=2, full_moon=4, new_moon=1)
    """
    require_type(rules, Rules, "rules")
    seats = whole(seats, Annotated[int, Range(PLAYER_COUNTS[0], PLAYER_COUNTS[-1])], "seats")
    require_enough(seats, rules)
    heart = whole(heart, Seat, "heart", seats)
    if is_gm(heart, rules):
        raise InvalidInput(Why.GM_HAS_NO_KNIGHT().message)
    return roles_at(heart, seats, rules.seating)


def require_enough(seats: int, rules: Rules) -> None:
    if rules.seating == "circle" and seats < FEWEST_IN_A_CIRCLE:
        raise InvalidInput(
            f"A circle takes 4 to 20 players, not {seats}. "
            'For 2 or 3, play with a game master: set the switch seating to "gm".'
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


@shared
def roles_at(heart: int, count: int, seating: str) -> Roles:
    return Roles(*_seats(heart, count, seating).values())


def seats_for(state: State, heart: int) -> Mapping[Role, int]:
    """The seat of each of a knight's roles."""
    return _seats(heart, len(state.players), state.rules.seating)


def seats_in(state: State, heart: int, wanted: tuple[Role, ...]) -> tuple[int, ...]:
    """The seats that hold some of a knight's roles, in order."""
    return seats_of(wanted, heart, len(state.players), state.rules.seating)


@shared
def seats_of(wanted: tuple[Role, ...], heart: int, count: int, seating: str) -> tuple[int, ...]:
    return tuple(sorted({_seats(heart, count, seating)[role] for role in wanted}))


def side_of(seat: int, heart: int) -> Side:
    """The side of a seat that is known to have one."""
    return HEART if seat == heart else SNOW_MAN


def title(role: Role, knight: Knight) -> str:
    """What a role is called in one knight's story."""
    return "Frost Maiden" if role is SNOW_MAN and knight.frost_maiden else titled(role)
