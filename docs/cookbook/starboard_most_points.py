"""At the turn limit, whoever holds the most points wins."""

from ritualdice import starboard


def winners(state: starboard.State, outcome: starboard.Outcome) -> tuple[int, ...]:
    if outcome.reason != "turn_limit":
        return outcome.winners
    held = starboard.view(state, None).points_held
    return tuple(seat for seat, points in enumerate(held) if points == max(held) > 0)


def recommended(players: int) -> starboard.Rules:
    return starboard.Rules(turn_limit=20 * players)


MOST_POINTS = starboard.variant(
    "most points",
    about="At the turn limit, whoever holds the most points wins. You win sooner if you hold all "
    "five (or as many as the switches ask), or have the only roses left.",
    winners=winners,
    recommended=recommended,
)
