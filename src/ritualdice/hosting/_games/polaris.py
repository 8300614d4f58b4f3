"""What a table knows about Polaris: its free play, the time between scenes, and its vote."""

from typing import Any, Final

import attrs

from ritualdice import polaris
from ritualdice._core import AnyMatch, BaseAction
from ritualdice.polaris import Playing, Resting, View

from .._manners import OpenManners
from .._room import Room

_PAUSES_TO_THINK: Final = 6
"""A person who could move the story on needs longer than one who could only interrupt."""
_SCENES_FOR_EACH: Final = 3
"""After so many scenes for each player at one sitting, bots leave it to people to ask for more."""
_UPKEEP: Final = (polaris.Enlist, polaris.Take, polaris.Bond, polaris.Replace)
"""What fills in a bot's own sheet between scenes, and takes nothing from anyone."""
_LEFT_TO_PEOPLE: Final = (polaris.Stop, polaris.Retire, polaris.Check, polaris.Spend)
"""What no bot begins between scenes."""


class _Manners(OpenManners[View]):
    def pauses(self, match: AnyMatch, view: View, room: Room) -> int:
        if isinstance(view.phase, Resting) and _may(match, room.seats("bot"), _UPKEEP):
            return 0
        is_open = isinstance(view.phase, Playing | Resting)
        if is_open and {*view.awaiting} & {*room.seats("present")}:
            return _PAUSES_TO_THINK
        return super().pauses(match, view, room)

    def is_free_play(self, view: View) -> bool:
        return isinstance(view.phase, Playing)

    def vote(self, view: View, seat: int, room: Room) -> BaseAction | None:
        """Between scenes a person is awaited until they vote to stop, so here all have."""
        return polaris.Stop(seat) if isinstance(view.phase, Resting) else None

    def offered(self, match: AnyMatch, view: View, seat: int, room: Room) -> tuple[Any, ...]:
        actions = match.legal_actions(seat)
        if not isinstance(view.phase, Resting):
            return actions
        if _may(match, room.seats("bot"), _UPKEEP):
            return tuple([action for action in actions if isinstance(action, _UPKEEP)])
        if _is_for_people_to_frame(match, view, view.phase, room):
            return ()
        return tuple([action for action in actions if not isinstance(action, _LEFT_TO_PEOPLE)])

    def ends_campaign(self, match: AnyMatch, action: BaseAction) -> bool:
        return isinstance(action, polaris.Stop) or match.play(action).outcome is not None

    def aside(self, before: View | None, view: View, seat: int) -> str | None:
        is_new_scene = before is None or before.scenes != view.scenes
        if is_new_scene and view.roles and view.knight and seat not in attrs.astuple(view.roles):
            return f"You have no role in {view.knight.name}'s scene. You can listen, and talk."
        return None


def _is_for_people_to_frame(match: AnyMatch, view: View, phase: Resting, room: Room) -> bool:
    """Bots leave the next scene to people who have yet to enlist, or who may want to stop."""
    thinking = tuple(
        [s for s in room.seats("present") if s in view.awaiting and not room.chairs[s].is_ready]
    )
    scenes = view.scenes - next(match.states()).scenes
    if not scenes and _may(match, thinking, (polaris.Enlist,)):
        return True
    is_enough = not view.rules.scene_limit and scenes >= _SCENES_FOR_EACH * len(view.players)
    could_go_on = _may(match, thinking, (polaris.Frame, polaris.Enlist))
    return could_go_on and (is_enough or bool(phase.votes))


def _may(match: AnyMatch, seats: tuple[int, ...], verbs: tuple[type, ...]) -> bool:
    return any(isinstance(a, verbs) for seat in seats for a in match.legal_actions(seat))


MANNERS: Final = _Manners(polaris.GAME)
