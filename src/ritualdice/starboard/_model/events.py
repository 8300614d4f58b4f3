"""What the table is told."""

from typing import ClassVar, TypeAlias

import attrs

from ritualdice import BaseEvent, Seat

from .board import Face, Fighter, Kind, Space, Token
from .phases import Outcome
from .rules import Result
from .state import State


@attrs.frozen
class Placed(BaseEvent):
    """A rose came onto the board."""

    seat: Seat
    space: Space


@attrs.frozen
class DieTaken(BaseEvent):
    """A player chose to roll."""

    seat: Seat


@attrs.frozen
class DieRolled(BaseEvent):
    """The die fell."""

    seat: Seat
    face: int
    """The number that the die shows, from 1."""
    gives: Face
    """The kind of piece that this number lets the player add: a rose, an element or a moon."""
    usable: bool
    """Whether the player has such a piece and a place for it. If not, the turn has passed."""


@attrs.frozen
class RoseChosen(BaseEvent):
    """A player chose the rose that a drawn token will go under."""

    seat: Seat
    space: Space


@attrs.frozen
class Hidden(BaseEvent):
    """A token went under a rose."""

    seat: Seat
    space: Space
    kind: Kind
    """Whether it is an element or a moon, which everyone is told."""
    token: Token | None
    """Which token it is. Only its owner is told, and for the others this is ``None``."""


@attrs.frozen
class Declined(BaseEvent):
    """A player left a roll unused."""

    seat: Seat


@attrs.frozen
class Moved(BaseEvent):
    """A rose stepped to an empty space, with its token."""

    seat: Seat
    source: Space
    target: Space


@attrs.frozen
class Attacked(BaseEvent):
    """A rose attacked another, and both tokens were shown to everyone."""

    reveals: ClassVar[bool] = True

    seat: Seat
    """Who attacked."""
    source: Space
    target: Space
    opponent: Seat
    """Whose rose was attacked."""
    attacker: Fighter
    """The token that was under the attacking rose, or ``"plain"`` if it had none."""
    defender: Fighter
    """The same for the defending rose."""
    result: Result
    """How it went for the attacker."""


@attrs.frozen
class Eliminated(BaseEvent):
    """A player has no rose left on the board, and is out."""

    seat: Seat


@attrs.frozen
class Ended(BaseEvent):
    """The game is over."""

    outcome: Outcome


Event: TypeAlias = (
    Placed
    | DieTaken
    | DieRolled
    | RoseChosen
    | Hidden
    | Declined
    | Moved
    | Attacked
    | Eliminated
    | Ended
)
"""Anything that the table is told."""
Step: TypeAlias = tuple[State, tuple[Event, ...]]
