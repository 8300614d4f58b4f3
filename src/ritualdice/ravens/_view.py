"""What a seat may know, which is everything, and the one state that fits it."""

from random import Random

import attrs

from ritualdice._core import BaseView, Count, Seat

from ._chapters.play import awaiting
from ._model.bodies import Body, Facts, bound
from ._model.phases import Phase
from ._model.rules import Rules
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


def view(state: State, seat: int | None) -> View:
    return View(
        seat=seat,
        players=state.players,
        rules=state.rules,
        awaiting=awaiting(state),
        phase=state.phase,
        hugin=state.hugin,
        munin=state.munin,
        round=state.round,
        hoards=state.hoards,
        pile=state.pile,
        place=state.place,
        bodies=tuple(state.bodies),
        wolves=state.wolves,
        fenrir_caller=state.fenrir_caller,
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
        bodies=bound(view.bodies),
        wolves=view.wolves,
        fenrir_caller=view.fenrir_caller,
        phase=view.phase,
    )
