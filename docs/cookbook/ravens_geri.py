"""Thought and Memory: when Geri comes, the richest raven must drop half its hoard."""

import attrs

import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Caption, Count, Step


@attrs.frozen
class Dropped(rd.BaseEvent):
    seat: rd.Seat
    count: Count


def perform(state: ravens.State, action: ravens.Action | rd.Rolled) -> Step:
    state, events = ravens.GAME.perform(state, action)
    most = max(state.hoards)
    if not isinstance(action, ravens.Geri) or state.hoards.count(most) > 1 or most < 2:
        return state, events
    richest = state.hoards.index(most)
    after = ravens.move_baubles(state, most // 2, source=richest, target=None)
    return after, (*events, Dropped(richest, most // 2))


GERI_BITES = ravens.GAME.variant(
    "geri_bites",
    about="When Geri comes, a raven who is richer than all others drops half its hoard, "
    "rounded down. In the Prose those baubles go back to the pile.",
    perform=perform,
    captions={ravens.Geri: Caption("Call Geri", "The richest raven drops half its hoard.")},
    events={Dropped: "Geri snaps at {seat}, who drops {count}."},
)
