"""The phases, in the order of play, and the outcome."""

from typing import Literal, TypeAlias

import attrs

from ritualdice import BaseOutcome, Seat

from .board import Kind, Space


@attrs.frozen
class Outcome(BaseOutcome):
    """How a game of White Roses ended."""

    reason: Literal["five_points", "last_roses", "no_roses", "turn_limit", "enough_points"]
    """All five points held, the only roses left, no roses left at all, the turn limit, or the
    fewer points that ``points_to_win`` asks for."""


@attrs.frozen
class Opening:
    """A seat is to place its first rose."""

    seat: Seat


@attrs.frozen
class Choosing:
    """A seat is to roll or to move."""

    seat: Seat


@attrs.frozen
class Rolling:
    """A seat's die is in the air."""

    seat: Seat


@attrs.frozen
class Placing:
    """A seat has rolled a rose, and may place it."""

    seat: Seat


@attrs.frozen
class Hiding:
    """A seat has rolled an element or a moon, and may hide one."""

    seat: Seat
    kind: Kind


@attrs.frozen
class Drawing:
    """A secret draw is to pick the token for the rose that a seat has chosen."""

    seat: Seat
    kind: Kind
    space: Space


@attrs.frozen
class Over:
    """The game has ended."""

    outcome: Outcome


Phase: TypeAlias = Opening | Choosing | Rolling | Placing | Hiding | Drawing | Over
"""What happens next."""
