"""A rose that attacks from a point wins where the attack table gives a stalemate."""

import ritualdice as rd
from ritualdice import starboard
from ritualdice.authoring import Step
from ritualdice.starboard import POINTS, Action, Attacked, Move, State


def perform(state: State, action: Action | rd.Rolled) -> Step:
    after, events = starboard.GAME.perform(state, action)
    is_stalemate = isinstance(events[0], Attacked) and events[0].result == "stalemate"
    if is_stalemate and isinstance(action, Move) and action.source in POINTS:
        after, events = starboard.move_rose(state, action, "win")
        return starboard.end_turn(after, *events)
    return after, events


HIGH_GROUND = starboard.variant(
    "high ground",
    about="A rose that attacks from a point wins where the attack table gives a stalemate.",
    perform=perform,
)
