"""What a seat may know, which is everything, and the one state that fits it."""

from random import Random
from typing import Annotated

import attrs

from ritualdice import BaseView, Seat
from ritualdice.authoring import Added, Count, derived

from ._chapters import ORDER
from ._model.bodies import Body, Facts, in_books
from ._model.phases import Giving, Phase
from ._model.rules import Rules, limit_after
from ._model.state import State, Wolf


@attrs.frozen
class View(BaseView):
    """The table as one seat, or a spectator, sees it. All of them see the same."""

    rules: Rules
    """The switches in force."""
    phase: Phase
    """What happens next."""
    hugin: Seat | None
    """Who lays the pile; ``None`` until the opening roll has settled it."""
    munin: Seat | None
    """Who tells of the place; ``None`` until the opening roll has settled it."""
    round: Count
    """The number of this round, from 1; 0 during the opening."""
    hoards: tuple[Count, ...]
    """How many baubles each seat holds."""
    pile: Count
    """How many baubles lie in the middle."""
    place: Facts
    """What Munin has said of this round's place."""
    bodies: tuple[Body, ...]
    """This round's bodies. Body 1 is the first."""
    wolves: tuple[Wolf, ...]
    """This round's wolves, in the order of their coming."""
    fenrir_caller: Seat | None
    """Who called Fenrir, if he is here."""
    place_words: Annotated[str, Added(2, older="")] = attrs.field(default="", kw_only=True)
    """How Munin told of this round's place, cut short."""

    @property
    @derived
    def gift_limit(self) -> Count | None:
        """The most that the next gift may be; ``None`` outside the Gift Giving."""
        phase = self.phase
        return limit_after(phase.last_gift, self.rules) if isinstance(phase, Giving) else None


def view(state: State, seat: int | None) -> View:
    return View(
        seat,
        state.players,
        ORDER.awaiting(state),
        state.rules,
        state.phase,
        state.hugin,
        state.munin,
        state.round,
        state.hoards,
        state.pile,
        state.place,
        tuple(iter(state.bodies)),
        state.wolves,
        state.fenrir_caller,
        place_words=state.place_words,
    )


def resample(view: View, rng: Random) -> State:
    return State(
        players=view.players,
        rules=view.rules,
        hugin=view.hugin,
        munin=view.munin,
        round=view.round,
        hoards=view.hoards,
        pile=view.pile,
        place=view.place,
        bodies=in_books(view.bodies),
        wolves=view.wolves,
        fenrir_caller=view.fenrir_caller,
        phase=view.phase,
        place_words=view.place_words,
    )
