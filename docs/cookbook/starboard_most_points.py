"""At the turn limit, whoever holds the most points wins."""

from typing import Annotated

import attrs

import ritualdice as rd
from ritualdice import starboard


@attrs.frozen(kw_only=True)
class Rules(starboard.Rules):
    turn_limit: Annotated[int, rd.Range(1, 1_000_000)] | None = 60
    """After how many turns the points are counted. Each player's turn counts as one."""


def winners(state: starboard.State, outcome: starboard.Outcome) -> tuple[int, ...]:
    if outcome.reason != "turn_limit":
        return outcome.winners
    held = starboard.view(state, None).points_held
    return tuple(seat for seat, points in enumerate(held) if points == max(held) > 0)


MOST_POINTS = starboard.variant(
    "most points",
    about="At the turn limit, whoever holds the most points of the star wins. Players who tie "
    "share the win, unless nobody holds a point. You win sooner if you hold all five (or as many "
    "as your table plays for), or have the only roses left.",
    rules_type=Rules,
    winners=winners,
)
