"""Priestesses and Lovers, where a tale is over once a duel has shown it to be false."""

import ritualdice as rd
from ritualdice import roses
from ritualdice.authoring import Step


def perform(state: roses.State, action: roses.Action | rd.Rolled) -> Step:
    after, events = roses.GAME.perform(state, action)
    match events:
        case [roses.DuelRolled(result="win"), *_]:
            after, closing = roses.close_tale(after)
            return after, (*events, *closing)
    return after, events


FALSE_TALE = roses.variant(
    "false tale", perform=perform, about="When the challenger wins a duel, the tale is over."
)
