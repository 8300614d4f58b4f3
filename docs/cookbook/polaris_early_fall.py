"""Polaris, where a knight is corrupted above Weariness 3."""

from functools import partial

import ritualdice as rd
from ritualdice import polaris
from ritualdice.authoring import Step


def is_too_weary(knight: polaris.Knight | None) -> bool:
    return knight is not None and (knight.attributes.weariness or 0) > 3


def refuse(state: polaris.State, action: polaris.Action) -> rd.Refusal | None:
    if isinstance(action, polaris.Enlist) and is_too_weary(action.knight):
        return rd.Refusal("corrupt", "At this table a knight above Weariness 3 is corrupt.")
    return polaris.GAME.refuse(state, action)


def perform(state: polaris.State, action: polaris.Action | rd.Rolled) -> Step:
    after, events = polaris.GAME.perform(state, action)
    if isinstance(action, polaris.Advance) and is_too_weary(after.knights[action.seat]):
        fallen, ending = polaris.depart(after, action.seat, "corrupted")
        return fallen, events + ending
    return after, events


EARLY_FALL = polaris.variant(
    "early fall",
    about="A knight joins the demons above Weariness 3, and none who is past that may enlist.",
    refuse=refuse,
    perform=perform,
    rules_text=partial(polaris.rulebook, corrupt_above=3),
)
