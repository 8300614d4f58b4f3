"""The next move of a table's bots and stand-ins."""

# The lab is slow to import, and a table without bots has no use for it.
# ruff: noqa: PLC0415

from collections.abc import Callable, Mapping
from functools import partial
from random import Random
from typing import Any, TypeAlias

import attrs

from ritualdice._core import AnyMatch, BaseAction, BaseView, InvalidInput, shown

from ._games import manners_of
from ._room import Room

Bot: TypeAlias = Callable[[Any, tuple[Any, ...], Random], Any]
Voice: TypeAlias = Callable[[AnyMatch, BaseAction, Random], BaseAction]


@attrs.frozen
class Cast:
    """The host's own bots, by seat, and its voice for all bots. No save holds them."""

    bots: Mapping[int, Bot]
    voice: Voice | None

    def __attrs_post_init__(self) -> None:
        for given in (*self.bots.values(), *filter(None, [self.voice])):
            if not callable(given):
                raise InvalidInput(f"A bot or a voice must be a function, not {shown(given)}.")

    def next_move(self, match: AnyMatch, view: BaseView, room: Room) -> BaseAction | None:
        """A vote if one is owed, or else a bot's move, or else a stand-in's."""
        game, manners, awaited = match.game, manners_of(match.game), match.awaiting
        rng = Random(f"table {match.action_count} {match.seed!r}")
        is_up_to_people = not set(awaited).isdisjoint(room.seats("present"))
        vote = None if is_up_to_people else manners.vote(view, awaited[0], room)
        if vote and not game.check(match.state, vote):
            return vote
        offers = {seat: manners.offered(match, view, seat, room) for seat in room.seats("bot")}
        if wanted := self._wanted(match, offers, rng):
            return self._voiced(match, wanted, rng)
        return None if is_up_to_people else game.stand_in(match.state, awaited[0], rng=rng)

    def _wanted(
        self, match: AnyMatch, offers: dict[int, tuple[Any, ...]], rng: Random
    ) -> BaseAction | None:
        if not any(offers.values()):
            return None
        from ritualdice import lab

        stock = lab.sensible_bot(match.game)
        bots = {
            seat: partial(_keeping_to, offered, self.bots.get(seat, stock))
            for seat, offered in offers.items()
            if offered
        }
        wanted: BaseAction | None = lab.bot_action(match, bots, rng)
        return wanted

    def _voiced(self, match: AnyMatch, action: BaseAction, rng: Random) -> BaseAction:
        """The action with the voice's words, unless that makes another move of it, or a bad one."""
        spoken = self.voice(match, action, rng) if self.voice else action
        is_alike = type(spoken) is type(action) and spoken.seat == action.seat
        return spoken if is_alike and not match.game.check(match.state, spoken) else action


def _keeping_to(
    offered: tuple[Any, ...], bot: Bot, view: BaseView, actions: tuple[Any, ...], rng: Random
) -> Any:
    """A bot's choice. If it insists on a verb that manners forbid, it has no say in the matter."""
    choice = bot(view, offered, rng)
    if type(choice) in {*map(type, actions)} - {*map(type, offered)}:
        return offered[0] if view.seat in view.awaiting else None
    return choice
