"""Polaris, where the sun weakens a knight and the dark gives strength."""

import ritualdice as rd
from ritualdice import polaris
from ritualdice.authoring import Step

SUNLIT = (polaris.Season.SPRING, polaris.Season.SUMMER)


def perform(state: polaris.State, action: polaris.Action | rd.Rolled) -> Step:
    after, events = polaris.GAME.perform(state, action)
    if not isinstance(action, polaris.Declare):
        return after, events
    season = list(polaris.Season)[(state.scenes - 1) % 4]
    after, told = polaris.modify(after, -1 if season in SUNLIT else 1, f"the {season}")
    return after, events + told


SEASONS = polaris.variant(
    "seasons",
    about="The first scene is in spring, and each scene is a season later than the last. A "
    "conflict's final value is 1 lower in spring and summer, and 1 higher in autumn and winter.",
    perform=perform,
)
