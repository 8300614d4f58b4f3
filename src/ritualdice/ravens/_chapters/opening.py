"""The opening roll, which makes one raven Hugin and another Munin."""

from ritualdice import Dice, Rolled
from ritualdice._core import reused
from ritualdice.authoring import Throws

from .._model.bodies import Bodies
from .._model.events import DiceRolled, Event, Step, Titled
from .._model.phases import Opening
from .._model.rules import Rules
from .._model.state import State, changed, left_of
from .ragnarok import who_rolled
from .rounds import begin_round


def start(players: tuple[str, ...], rules: Rules) -> State:
    """Nobody has a role or a bauble, and everyone is to roll."""
    return State(
        players=players,
        rules=rules,
        hugin=None,
        munin=None,
        round=0,
        hoards=(0,) * len(players),
        pile=0,
        place=(),
        bodies=Bodies(),
        wolves=(),
        fenrir_caller=None,
        phase=Opening(seats=tuple(range(len(players))), lowest=()),
    )


def one_die_each(state: State, phase: Opening) -> Dice:
    return reused(Dice, len(phase.seats), state.rules.sides)


def read_opening(state: State, phase: Opening, rolled: Rolled) -> Step:
    """The highest is Hugin and the lowest Munin. Ties roll again, those for Hugin first."""
    faces = rolled.values
    events: tuple[Event, ...] = (DiceRolled(phase.seats, faces),)
    lowest = phase.lowest or who_rolled(min(faces), phase.seats, faces)
    if state.hugin is None:
        highest = who_rolled(max(faces), phase.seats, faces)
        if len(highest) > 1:
            return changed(state, phase=Opening(seats=highest, lowest=lowest)), events
        (hugin,) = highest
        state = changed(state, hugin=hugin)
        events += (Titled(hugin, "hugin"),)
        lowest = tuple([seat for seat in lowest if seat != hugin])
    if len(lowest) > 1:
        return changed(state, phase=Opening(seats=lowest, lowest=())), events
    (munin,) = lowest
    return begin_round(changed(state, munin=munin), *events, Titled(munin, "munin"))


def roles(state: State) -> dict[str, int]:
    """The roles that the opening roll has given out."""
    if state.hugin is None or state.munin is None:
        return {}
    return {
        "opening Hugin": state.hugin,
        "opening Munin": state.munin,
        "first scavenger": left_of(state, state.munin),
    }


STAGES = (Throws(Opening, dice=one_die_each, perform=read_opening),)
