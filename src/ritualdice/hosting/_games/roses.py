"""What a table knows about Priestesses and Lovers."""

from typing import Final

from ritualdice import roses
from ritualdice._core import AnyMatch

from .._manners import Manners
from .._room import Room


class _Manners(Manners[roses.View]):
    def pauses(self, match: AnyMatch, view: roses.View, room: Room) -> int:
        """A chance to draw rests on a secret sheet, so bots wait whenever there could be one."""
        if match.game.action_type != roses.GAME.action_type:
            return 1
        if isinstance(view.phase, roses.Passing):  # One who has passed can do no more in the tale.
            return not set(view.phase.seats).isdisjoint(room.seats("present"))
        return not isinstance(view.phase, roses.Creating | roses.Staking | roses.Crowning)


MANNERS: Final = _Manners()
