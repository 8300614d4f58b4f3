"""At the turn limit, whoever holds the most points wins."""

from ritualdice import starboard


def winners(state: starboard.State, outcome: starboard.Outcome) -> tuple[int, ...]:
    if outcome.reason != "turn_limit":
        return outcome.winners
    held = starboard.view(state, None).points_held
    return tuple(seat for seat, points in enumerate(held) if points == max(held) > 0)


MOST_POINTS = starboard.variant(
    "most points",
    about="Hold enough points of the star, or have the only roses left. At the turn limit, "
    "whoever holds the most points wins.",
    winners=winners,
)
