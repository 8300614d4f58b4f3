"""Priestesses and Lovers, where the True Lover's maker shares his victory."""

from ritualdice import roses


def winners(state: roses.State, outcome: roses.Outcome) -> tuple[int, ...]:
    return (*outcome.winners, outcome.true_lover_maker)


MAKERS_WIN = roses.variant(
    "makers win",
    winners=winners,
    about="The player of the True Lover wins, and so does the Priestess who made him.",
)
