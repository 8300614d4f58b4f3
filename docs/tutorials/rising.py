"""Thought and Memory: take at most one bauble more than the largest hoard holds."""

import ritualdice as rd
from ritualdice import ravens


def refuse(state: ravens.State, action: ravens.Action) -> rd.Refusal | None:
    limit = max(state.hoards) + 1
    if isinstance(action, ravens.Find | ravens.Search) and action.count > limit:
        return rd.Refusal("too_greedy", f"You may take at most {limit}.")
    return ravens.GAME.refuse(state, action)


RISING = ravens.GAME.variant(
    "rising",
    about="You may take at most one bauble more than the largest hoard holds.",
    refuse=refuse,
)
