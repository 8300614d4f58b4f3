"""The layers that a variant puts over a game's functions. Each leaves the rest to the game below.

They are values, not closures, so that a variant can be compared and pickled.
"""

from collections.abc import Callable
from random import Random
from typing import Any

import attrs

from ..basics.errors import InvalidInput
from ..values.copying import changed, lifted
from ..values.turns import waiting
from .parts import Parts
from .wording import listed_prompt, offers


@attrs.frozen(eq=False, repr=False)
class Filtered:
    """Lists only what a new ``refuse`` allows."""

    below: Parts

    def options(self, state: Any, seat: int) -> tuple[Any, ...]:
        refuse = self.below.refuse
        return tuple([a for a in self.below.options(state, seat) if refuse(state, a) is None])


@attrs.frozen(eq=False, repr=False)
class Lifting:
    """Gives the variant's own classes, where the game below gives their bases."""

    below: Parts

    def start(self, players: tuple[str, ...], rules: Any) -> Any:
        return lifted(self.below.start(players, rules), self.below.state_type)

    def view(self, state: Any, seat: int | None) -> Any:
        return lifted(self.below.view(state, seat), self.below.view_type, state)

    def resample(self, view: Any, rng: Random) -> Any:
        return lifted(self.below.resample(view, rng), self.below.state_type, view)


@attrs.frozen(eq=False, repr=False)
class Awaiting:
    """Keeps a view's awaited seats true, where a variant changes whom the game waits on."""

    below: Parts

    def view(self, state: Any, seat: int | None) -> Any:
        view, awaited = self.below.view(state, seat), self.below.awaiting(state)
        return view if view.awaiting == awaited else changed(view, awaiting=awaited)


@attrs.frozen(eq=False, repr=False)
class Following:
    """Keeps the stand-in and the prompt in step with what a variant lists."""

    below: Parts
    original: Parts
    """The game that was varied, whose listing its prompt speaks of."""

    def stand_in(self, state: Any, seat: int) -> Any:
        below = self.below
        if below.stand_in is not None and seat in self.original.awaiting(state):
            action = below.stand_in(state, seat)
            if below.refuse(state, action) is None:
                return action
        for action in below.options(state, seat):
            return action
        raise InvalidInput(f"{state.players[seat]} is awaited, but this variant lists no action.")

    def prompt(self, view: Any) -> str:
        usual: Callable[[Any], str] = self.below.prompt
        if (state := fitting(self.below, view)) is None:
            return usual(view)
        if view.awaiting:
            return usual(view) if view.seat is None else self._offer(view, state, usual(view))
        return usual(view) if self.below.chance(state) is None else waiting(view)

    def _offer(self, view: Any, state: Any, usual: str) -> str:
        now = self.below.options(state, view.seat)
        before = {*self.original.options(state, view.seat)}
        if before == {*now}:
            return usual
        if before and before < {*now}:
            return f"{usual} You may also: {offers(view, [a for a in now if a not in before])}."
        return listed_prompt(view, now)


@attrs.frozen(eq=False, repr=False)
class Announcing:
    """Heads the summary with a variant's own news, in place of whose turn it is."""

    below: Parts
    news: Callable[[Any], str | None]

    def heading(self, view: Any) -> str:
        return self.news(view) or (self.below.heading(view) if self.below.heading else "")

    def summary(self, view: Any) -> str:
        usual: str = self.below.summary(view)
        if (news := self.news(view)) is None or news in usual:
            return usual
        old = self.below.heading(view) if self.below.heading else ""
        return usual.replace(old, news, 1) if old and old in usual else f"{news}\n{usual}"


@attrs.frozen(eq=False, repr=False)
class Restating:
    """Has the game put right the chances in its views and events, where a variant rolls dice."""

    below: Parts
    game: Any

    def view(self, state: Any, seat: int | None) -> Any:
        return self.below.restate(self.game, state, self.below.view(state, seat))

    def perform(self, state: Any, action: Any) -> Any:
        after, events = self.below.perform(state, action)
        return after, tuple([self.below.restate(self.game, after, event) for event in events])


def fitting(game: Parts, view: Any) -> Any:
    """A state that fits a view, if the game can make one.

    Who is awaited and what a seat may do never depend on a secret, so any such state gives them.
    """
    try:
        return game.resample(view, Random(0))
    except NotImplementedError:
        return None
