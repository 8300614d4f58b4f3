"""Polaris by post, where the narrator tells the result with no word from the Moons."""

import attrs

import ritualdice as rd
from ritualdice import polaris
from ritualdice.authoring import Step


def perform(state: polaris.State, action: polaris.Action | rd.Rolled) -> Step:
    after, events = polaris.GAME.perform(state, action)
    match after.phase:
        case polaris.Seeing(heart, conflict, result):
            return attrs.evolve(after, phase=polaris.Narrating(heart, conflict, result)), events
    return after, events


BY_POST = polaris.variant("by post", perform=perform)
