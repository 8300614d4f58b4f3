"""What a table knows about Thought and Memory: only people call Fenrir, or decide the vote."""

from typing import Any, Final

from ritualdice import ravens
from ritualdice._core import AnyMatch, BaseAction

from .._manners import OpenManners
from .._room import Room


class _Manners(OpenManners[ravens.View]):
    def vote(self, view: ravens.View, seat: int, room: Room) -> BaseAction | None:
        """The rest side with the people's result. So their votes, once cast, never change it."""
        if not isinstance(phase := view.phase, ravens.Voting):
            return None
        voters = {*room.seats("present", "late", "left")} - {*phase.undecided}
        needed = {"all": len(voters), "majority": len(voters) // 2 + 1, "any": 1}
        is_carried = len(voters & {*phase.again}) >= needed[view.rules.another_round]
        return ravens.Again(seat) if is_carried else ravens.Ragnarok(seat)

    def offered(self, match: AnyMatch, view: ravens.View, seat: int, room: Room) -> tuple[Any, ...]:
        if isinstance(view.phase, ravens.Voting):
            return ()
        return tuple([a for a in match.legal_actions(seat) if not isinstance(a, ravens.Fenrir)])


MANNERS: Final = _Manners(ravens.GAME)
