"""A turn is a roll or a move. Play goes clockwise until the game is won."""

from ritualdice import Refusal
from ritualdice._core import reused, shared
from ritualdice.authoring import Asks, Ends, its_seat, not_your_turn, wrong_phase

from .._model.actions import Action, Move, Roll
from .._model.board import MAX_PLAYERS, NEIGHBOURS, spoken
from .._model.events import Ended, Event, Step
from .._model.phases import Choosing, Hiding, Opening, Over, Placing
from .._model.spaces import Spaces, members
from .._model.state import State, changed, verdict

_TURN_OF = tuple(Choosing(seat) for seat in range(MAX_PLAYERS))


def rolls_and_moves(state: State, phase: Choosing, seat: int) -> tuple[Action, ...]:
    """You may always roll, or move any of your roses to a space next to it that is not yours."""
    return _rolls_and_moves(seat, state.roses[seat]) if seat == phase.seat else ()


@shared
def _rolls_and_moves(seat: int, roses: Spaces) -> tuple[Action, ...]:
    own = members(roses)
    steps = [(source, target) for source in own for target in NEIGHBOURS[source]]
    moves = [reused(Move, seat, source, target) for source, target in steps if target not in own]
    return reused(Roll, seat), *moves


def end_turn(state: State, seat: int, events: tuple[Event, ...]) -> Step:
    """Unless the game is over, the turn passes to the next player who has a rose on the board."""
    turns = state.turns + 1
    if outcome := verdict(state, turns):
        return changed(state, turns=turns, phase=Over(outcome)), (*events, Ended(outcome))
    roses = state.roses
    seat = (seat + 1) % len(roses)
    while not roses[seat]:
        seat = (seat + 1) % len(roses)
    return changed(state, turns=turns, phase=_TURN_OF[seat]), events


def refuse_other(
    state: State, phase: Opening | Choosing | Placing | Hiding, action: Action
) -> Refusal:
    """Out of turn, no verb would do. In turn, the player is told what would."""
    if action.seat != phase.seat:
        return not_your_turn(state, action, (phase.seat,))
    match phase:
        case Choosing():
            return wrong_phase(action, "a turn is a roll or a move")
        case Hiding(kind=kind):
            return wrong_phase(action, f"you rolled {spoken(kind)}, to hide under a rose")
    return wrong_phase(action, "you have a rose to place")


STAGES = (
    Asks(Choosing, who=its_seat, options=rolls_and_moves, refuse_other=refuse_other),
    Ends(Over),
)
