"""Thought and Memory: each round, Hugin becomes Munin and the raven to its left is Hugin."""

import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Step, changed


def perform(state: ravens.State, action: ravens.Action | rd.Rolled) -> Step:
    after, events = ravens.GAME.perform(state, action)
    if not isinstance(state.phase, ravens.Voting) or not isinstance(after.phase, ravens.Laying):
        return after, events
    munin, hugin = after.phase.seat, (after.phase.seat + 1) % len(state.players)
    after = changed(after, hugin=hugin, munin=munin, phase=ravens.Laying(hugin))
    return after, (*events, ravens.Titled(hugin, "hugin"), ravens.Titled(munin, "munin"))


NEW_ROLES = ravens.GAME.variant(
    "new_roles",
    about="In each new round, Hugin becomes Munin, and the raven on its left becomes Hugin.",
    perform=perform,
)
