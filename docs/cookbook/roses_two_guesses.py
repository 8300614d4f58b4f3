"""Priestesses and Lovers, where each Lover has two guesses."""

import ritualdice as rd
from ritualdice import roses
from ritualdice.authoring import Step


def perform(state: roses.State, action: roses.Action | rd.Rolled) -> Step:
    after, events = roses.GAME.perform(state, action)
    if isinstance(action, roses.Guess) and action.seat not in dict(state.earlier_guesses):
        after = roses.renew_guess(after, action.seat)
    return after, events


TWO_GUESSES = roses.variant(
    "two guesses", perform=perform, about="Each Lover has two guesses, not one."
)
