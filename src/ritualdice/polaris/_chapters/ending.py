"""The end of a scene, of a knight, and of the campaign."""

from typing import Final, Literal

import attrs

from ritualdice._core import replaced

from .._model.events import Closed, Departed, Ended, Events, Step
from .._model.phases import Fate, Outcome, Over, Playing, Resting
from .._model.state import FRESH, State, in_phase, knight_of

RESTING: Final = Resting()


def resume(state: State, phase: Resting | Playing, events: Events) -> Step:
    """Go back to a scene, or to the time between scenes, which is when a campaign may end."""
    if type(phase) is Resting:
        if state.scenes == state.rules.scene_limit:
            return _end(state, "scene_limit", events)
        if len(phase.votes) == len(state.players):
            return _end(state, "vote", events)
    return in_phase(state, phase), events


def _end(state: State, reason: Literal["vote", "scene_limit"], events: Events) -> Step:
    outcome = Outcome((), reason, fates(state))
    return in_phase(state, Over(outcome)), (*events, Ended(outcome))


def fates(state: State) -> tuple[Fate, ...]:
    """What has become of every knight who was ever in play."""
    hearts = zip(state.knights, state.players, strict=True)
    serving = [Fate(k.name, player, "serving", state.scenes) for k, player in hearts if k]
    return (*state.departed, *serving)


def depart(
    state: State,
    heart: int,
    end: Literal["died", "corrupted"],
    phase: Resting | Playing,
    events: Events,
) -> Step:
    """A knight leaves play, and only a small record stays. A scene ends with its knight."""
    fate = Fate(knight_of(state, heart).name, state.players[heart], end, state.scenes)
    after = attrs.evolve(
        state,
        knights=replaced(state.knights, heart, None),
        exhausted=replaced(state.exhausted, heart, FRESH),
        departed=(*state.departed, fate),
    )
    if type(phase) is Playing:
        return resume(after, RESTING, (*events, Departed(fate), Closed(None)))
    return resume(after, phase, (*events, Departed(fate)))
