"""Setting the scene: Hugin lays the pile, and Munin tells of the place."""

from typing import Final

from ritualdice import Refusal
from ritualdice._core import shared
from ritualdice.authoring import Asks, Verb, its_seat

from .._model.actions import Lay, Locate
from .._model.bodies import cut_short, new_facts
from .._model.events import Laid, Located, Step
from .._model.phases import Laying, Locating, Scavenging
from .._model.refusals import Why
from .._model.rules import Rules, required_pile, unhoarded
from .._model.state import State, changed, left_of
from .prose import refuse_contradiction

_PLACES: Final = (
    "battlefield",
    "wheat field",
    "desert",
    "forest",
    "gallows",
    "town",
    "country home",
    "French country kitchen",
)


def pile_sizes(rules: Rules, hoards: tuple[int, ...]) -> range:
    """What Hugin may lay. If fewer baubles are left than a fixed pile needs, all are laid."""
    most = min(required_pile(rules, len(hoards)) or rules.max_pile, unhoarded(rules, hoards))
    return range(most if rules.fixed_pile else 1, most + 1)


def list_lays(state: State, phase: Laying, seat: int) -> tuple[Lay, ...]:
    return _lays(seat, pile_sizes(state.rules, state.hoards)) if seat == phase.seat else ()


@shared
def _lays(seat: int, sizes: range) -> tuple[Lay, ...]:
    return tuple([Lay(seat, count) for count in sizes])


def refuse_lay(state: State, phase: Laying, lay: Lay) -> Refusal | None:
    count, rules, sizes = lay.count, state.rules, pile_sizes(state.rules, state.hoards)
    if count in sizes:
        return None
    if rules.fixed_pile:
        return Why.FIXED_PILE(field="count", size=sizes[0], count=count)
    if not 1 <= count <= rules.max_pile:
        return Why.PILE_SIZE(field="count", max_pile=rules.max_pile, count=count)
    return Why.TOO_FEW_LEFT(field="count", remainder=unhoarded(rules, state.hoards), count=count)


def lay_pile(state: State, phase: Laying, lay: Lay) -> Step:
    """Hugin, who is Thought, puts out the baubles that there are to be had."""
    assert state.munin is not None
    return changed(state, pile=lay.count, phase=Locating(state.munin)), (Laid(lay.seat, lay.count),)


def list_places(state: State, phase: Locating, seat: int) -> tuple[Locate, ...]:
    return _places(seat) if seat == phase.seat else ()


@shared
def _places(seat: int) -> tuple[Locate, ...]:
    return Locate(seat), *(Locate(seat, (("place", place),)) for place in _PLACES)


def refuse_locate(state: State, phase: Locating, locate: Locate) -> Refusal | None:
    """Munin cannot say two things of one matter."""
    place = new_facts((), locate.seat, locate.facts)
    return refuse_contradiction(state, place, locate.facts, "the place")


def locate_dead(state: State, phase: Locating, locate: Locate) -> Step:
    """Munin, who is Memory, tells of the place. The raven to Munin's left begins the Prose."""
    after = changed(
        state,
        place=new_facts((), locate.seat, locate.facts),
        place_words=cut_short(locate.words),
        phase=Scavenging(left_of(state, locate.seat), rests=0),
    )
    return after, (Located(locate.seat, locate.facts),)


STAGES = (
    Asks(Laying, who=its_seat, now="Hugin is to lay the pile", options=list_lays),
    Verb(Lay, during=Laying, refuse=refuse_lay, perform=lay_pile),
    Asks(Locating, who=its_seat, now="Munin is to tell of the place", options=list_places),
    Verb(Locate, during=Locating, refuse=refuse_locate, perform=locate_dead),
)
