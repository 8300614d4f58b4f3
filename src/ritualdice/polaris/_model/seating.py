"""Characters and players: who has which role for each knight."""

from collections.abc import Mapping
from typing import Annotated, Final, Literal, Protocol

import attrs

from ritualdice import InvalidInput, Range, Seat
from ritualdice._core import shared, whole
from ritualdice.authoring import changed

from .._sheet.knights import Knight
from .._sheet.refusals import Why
from .._sheet.rules import Rules, in_force
from .._sheet.terms import HEART, SNOW_MAN, Moon, Role, Side, titled
from .state import State

PLAYER_COUNTS: Final = range(2, 21)
GM: Final = 0
FEWEST_IN_A_CIRCLE: Final = 4


class _Table(Protocol):
    """A state or a view."""

    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def rules(self) -> Rules: ...


@attrs.frozen
class Roles:
    """The seats of the four players who tell one knight's story."""

    heart: Seat
    snow_man: Seat
    full_moon: Seat
    new_moon: Seat


def roles(heart: int, seats: int, rules: Rules | None = None) -> Roles:
    """The roles for the knight of seat `heart`, at a table of so many seats.

    The Snow Man sits opposite, the New Moon to the left and the Full Moon to the right. With a
    game master, seat 0 is all three.

    :raises InvalidInput: If the seating does not fit the table, or `heart` is the game master.

    >>> roles(heart=0, seats=5)
    Roles(heart=0, snow_man=2, full_moon=4, new_moon=1)
    """
    seats = whole(seats, Annotated[int, Range(PLAYER_COUNTS[0], PLAYER_COUNTS[-1])], "seats")
    rules = seated(in_force(rules), seats)
    heart = whole(heart, Seat, "heart", seats)
    if heart == GM and rules.seating == "gm":
        raise InvalidInput(Why.GM_HAS_NO_KNIGHT().message)
    return roles_at(heart, seats, rules.seating)


def _seating(switch: str, seats: int) -> Literal["circle", "gm"]:
    is_too_small = switch == "by_table" and seats < FEWEST_IN_A_CIRCLE
    return "gm" if switch == "gm" or is_too_small else "circle"


def seated(rules: Rules, seats: int) -> Rules:
    """The switches, with the seating of a campaign that starts at a table of so many seats."""
    if rules.seating == "circle" and seats < FEWEST_IN_A_CIRCLE:
        raise InvalidInput(
            f"A circle takes 4 to 20 players, not {seats}. "
            "For 2 or 3, change the seating so that one of you is the game master."
        )
    return changed(rules, seating=_seating(rules.seating, seats))


def is_gm(seat: int, table: _Table) -> bool:
    return seat == GM and _seating(table.rules.seating, len(table.players)) == "gm"


@shared
def _seats(heart: int, count: int, seating: str) -> Mapping[Role, int]:
    offsets = {SNOW_MAN: count // 2, Moon.FULL: -1, Moon.NEW: 1}
    seats: dict[Role, int] = {HEART: heart}
    for role in (SNOW_MAN, Moon.FULL, Moon.NEW):
        seats[role] = GM if _seating(seating, count) == "gm" else (heart + offsets[role]) % count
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
    return knight.opponent if role is SNOW_MAN else titled(role)
