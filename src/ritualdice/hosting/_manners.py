"""How bots and stand-ins behave beside people, in a game of which nothing more is known."""

from random import Random
from typing import Any, Generic, TypeVar

import attrs

from ritualdice._core import AnyGame, AnyMatch, BaseAction, BaseView

from ._room import Room

V = TypeVar("V", bound=BaseView)


@attrs.frozen
class Manners(Generic[V]):
    """A game's own file overrides what it knows better. Each `view` is the spectator's."""

    def pauses(self, match: AnyMatch, view: V, room: Room) -> int:
        """For how many pauses the bots wait now. The answer must rest on no secret."""
        return 1

    def is_free_play(self, view: V) -> bool:
        """Whether talk is the game itself here, so that it may go on for as long as it likes."""
        return False

    def vote(self, view: V, seat: int, room: Room) -> BaseAction | None:
        """How a bot or a stand-in votes, if there is a vote and the people have had their say."""
        return None

    def offered(self, match: AnyMatch, view: V, seat: int, room: Room) -> tuple[Any, ...]:
        """Those of its legal actions that a bot may choose from. With none, it waits."""
        return match.legal_actions(seat)

    def ends_campaign(self, match: AnyMatch, action: BaseAction) -> bool:
        """Whether a move ends something that should not end for one who only ran out of time."""
        return False

    def aside(self, before: V | None, view: V, seat: int) -> str | None:
        """What a person needs to be told of a change, beside the story and their questions."""
        return None


@attrs.frozen
class OpenManners(Manners[V]):
    """For a game in which anyone can see who has a chance to act, so bots wait only for those."""

    plain: AnyGame

    def pauses(self, match: AnyMatch, view: V, room: Room) -> int:
        game = match.game
        if (game.action_type, game.state_type) != (self.plain.action_type, self.plain.state_type):
            return 1  # A variant's own chances may rest on a secret.
        state = game.resample(view, Random(0))
        able = {seat for seat in range(len(view.players)) if game.legal_actions(state, seat)}
        people = able.intersection(room.seats("present"))
        could_be_cut_off = people and able.intersection(room.seats("bot"))
        return 1 if could_be_cut_off or people.difference(view.awaiting) else 0
