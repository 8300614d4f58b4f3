"""The opening: going clockwise, each player places one rose."""

from ritualdice import Refusal
from ritualdice._core import reused
from ritualdice.authoring import Asks, Verb, its_seat

from .._model.actions import Place
from .._model.board import POINTS, SPACES
from .._model.events import Ended, Placed, Step
from .._model.phases import Choosing, Opening, Outcome, Over
from .._model.pieces import with_rose
from .._model.refusals import Why
from .._model.rules import Rules
from .._model.spaces import NOWHERE
from .._model.state import NOTHING_ON_ANY_SPACE, State, changed, owner
from .turns import refuse_other


def start(players: tuple[str, ...], rules: Rules) -> State:
    return State(
        players=players,
        rules=rules,
        roses=(NOWHERE,) * len(players),
        tokens=NOTHING_ON_ANY_SPACE,
        discarded=((),) * len(players),
        turns=0,
        phase=Opening(0),
    )


def first_places(state: State, phase: Opening, seat: int) -> tuple[Place, ...]:
    return tuple([reused(Place, seat, space) for space in SPACES if owner(state, space) is None])


def refuse_first_rose(state: State, phase: Opening, place: Place) -> Refusal | None:
    if owner(state, place.space) is not None:
        return Why.OCCUPIED(space=place.space, field="space")
    return None


def place_first_rose(state: State, phase: Opening, place: Place) -> Step:
    """After the last player's rose, the first player has the first turn."""
    state, placed = with_rose(state, place.seat, place.space), Placed(place.seat, place.space)
    if state.rules.points_to_win == 1 and place.space in POINTS:
        outcome = Outcome((place.seat,), "enough_points")
        return changed(state, phase=Over(outcome)), (placed, Ended(outcome))
    is_last = place.seat == len(state.players) - 1
    return changed(state, phase=Choosing(0) if is_last else Opening(place.seat + 1)), (placed,)


STAGES = (
    Asks(Opening, who=its_seat, refuse_other=refuse_other),
    Verb(
        Place,
        during=Opening,
        options=first_places,
        refuse=refuse_first_rose,
        perform=place_first_rose,
    ),
)
