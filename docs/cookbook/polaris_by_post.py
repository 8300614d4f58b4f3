"""Polaris by post, where the narrator tells the result with no word from the Moons."""

import ritualdice as rd
from ritualdice import polaris
from ritualdice.authoring import Step, changed


def perform(state: polaris.State, action: polaris.Action | rd.Rolled) -> Step:
    after, events = polaris.GAME.perform(state, action)
    match after.phase:
        case polaris.Seeing(heart, conflict, result):
            return changed(after, phase=polaris.Narrating(heart, conflict, result)), events
    return after, events


BY_POST = polaris.variant(
    "by post",
    about="After a roll, the Moons do not say what they saw. The narrator tells it all.",
    perform=perform,
)
