"""The opening roll, which makes one raven Hugin and another Munin."""

import attrs

from .._model.events import DiceRolled, Event, Step, Titled
from .._model.phases import Opening
from .._model.state import State, in_phase
from .rounds import begin_round


def read_opening(state: State, phase: Opening, faces: tuple[int, ...]) -> Step:
    """The highest is Hugin and the lowest Munin. Ties roll again, those for Hugin first."""
    events: tuple[Event, ...] = (DiceRolled(phase.seats, faces),)
    lowest = phase.lowest or _who_rolled(min(faces), phase.seats, faces)
    if state.hugin is None:
        highest = _who_rolled(max(faces), phase.seats, faces)
        if len(highest) > 1:
            return in_phase(state, Opening(highest, lowest)), events
        (hugin,) = highest
        state = attrs.evolve(state, hugin=hugin)
        events += (Titled(hugin, "hugin"),)
        lowest = tuple([seat for seat in lowest if seat != hugin])
    if len(lowest) > 1:
        return in_phase(state, Opening(lowest, ())), events
    (munin,) = lowest
    return begin_round(attrs.evolve(state, munin=munin), (*events, Titled(munin, "munin")))


def _who_rolled(face: int, seats: tuple[int, ...], faces: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([seats[index] for index, rolled in enumerate(faces) if rolled == face])
