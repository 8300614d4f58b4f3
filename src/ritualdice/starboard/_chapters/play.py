"""The order of play: which chapter answers for each phase and verb."""

from ritualdice._core import Chance, Dice, Draw, Refusal, Rolled, not_your_turn, shared, wrong_phase

from .._model.actions import Action, Decline, Hide, Move, Place, Roll
from .._model.board import SPACES, spoken
from .._model.events import Step
from .._model.phases import Choosing, Drawing, Hiding, Opening, Outcome, Over, Placing, Rolling
from .._model.refusals import Why
from .._model.rules import Rules
from .._model.state import State, open_spaces, spare_tokens
from .moving import move_rose, refuse_move, turn_options
from .rolling import (
    choose_rose,
    decline_roll,
    hide_token,
    hiding_options,
    place_rose,
    placing_options,
    read_die,
    refuse_hide,
    refuse_place,
    take_die,
)

_dice, _draw = shared(Dice), shared(Draw)


def start(players: tuple[str, ...], rules: Rules) -> State:
    seats = len(players)
    return State(players, rules, (0,) * seats, (None,) * len(SPACES), ((),) * seats, 0, Opening(0))


def awaiting(state: State) -> tuple[int, ...]:
    phase = state.phase
    if type(phase) is Over or type(phase) is Rolling or type(phase) is Drawing:
        return ()
    return (phase.seat,)  # type: ignore[union-attr]


def chance(state: State) -> Chance | None:
    phase = state.phase
    if type(phase) is Rolling:
        return _dice(1, len(state.rules.die_faces))
    if type(phase) is Drawing:
        return _draw(1, len(spare_tokens(state, phase.seat, phase.kind)))
    return None


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    return phase.outcome if type(phase) is Over else None


def options(state: State, seat: int) -> tuple[Action, ...]:
    phase = state.phase
    if type(phase) is Over or phase.seat != seat:  # type: ignore[union-attr]
        return ()
    if type(phase) is Choosing:
        return turn_options(seat, state.roses[seat])
    if type(phase) is Hiding:
        return hiding_options(state, phase)
    may_decline = type(phase) is Placing and not state.rules.must_place
    return placing_options(seat, open_spaces(state, seat), may_decline)


def refuse(state: State, action: Action) -> Refusal | None:
    phase = state.phase
    if type(phase) is Over or phase.seat != action.seat:  # type: ignore[union-attr]
        return not_your_turn(state, action, awaiting(state))
    if type(phase) is Choosing:
        if type(action) is Move:
            return refuse_move(state.roses[action.seat], action)
        return None if type(action) is Roll else wrong_phase(action, "a turn is a roll or a move")
    if type(action) is Decline and type(phase) is not Opening:
        return Why.MUST_PLACE() if state.rules.must_place else None
    if type(phase) is Hiding:
        if type(action) is Hide:
            return refuse_hide(state, phase, action)
        return wrong_phase(action, f"you rolled {spoken(phase.kind)}, to hide under a rose")
    if type(action) is Place:
        return refuse_place(state, action)
    return wrong_phase(action, "you have a rose to place")


def perform(state: State, action: Action | Rolled) -> Step:
    if type(action) is Move:
        return move_rose(state, action.seat, action.source, action.target)
    if type(action) is Roll:
        return take_die(state, action.seat)
    if type(action) is Place:
        return place_rose(state, action.seat, action.space)
    if type(action) is Decline:
        return decline_roll(state, action.seat)
    phase = state.phase
    if type(action) is Hide:
        assert type(phase) is Hiding
        if action.token is None:
            return choose_rose(state, phase, action.space)
        return hide_token(state, action.seat, action.token, action.space)
    assert type(action) is Rolled
    (value,) = action.values
    if type(phase) is Rolling:
        return read_die(state, phase.seat, value)
    assert type(phase) is Drawing
    token = spare_tokens(state, phase.seat, phase.kind)[value]
    return hide_token(state, phase.seat, token, phase.space)


def stand_in(state: State, seat: int) -> Action:
    """Open on the first empty space, roll, and decline where that is allowed."""
    listed = options(state, seat)
    return Decline(seat) if Decline(seat) in listed else listed[0]
