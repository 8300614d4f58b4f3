"""Moving a rose, and the attack that follows if another stands in its way."""

from ritualdice import Audience, Refusal
from ritualdice._core import reused
from ritualdice.authoring import Verb

from .._model.actions import Move
from .._model.board import INDEX, NEIGHBOURS, Space
from .._model.events import Attacked, Eliminated, Moved, Step
from .._model.phases import Choosing
from .._model.pieces import moved, rose_destroyed, seen, token_destroyed
from .._model.refusals import Why
from .._model.rules import Result
from .._model.spaces import holder, members
from .._model.state import State, token_at
from .turns import end_turn


def refuse_move(state: State, phase: Choosing, move: Move) -> Refusal | None:
    """A rose of yours goes one step along a line, and never onto another of yours."""
    own = members(state.roses[move.seat])
    if move.source not in own:
        return Why.NOT_YOUR_ROSE(space=move.source, field="source")
    if move.target not in NEIGHBOURS[move.source]:
        return Why.NOT_ADJACENT(source=move.source, target=move.target, field="target")
    if move.target in own:
        return Why.OWN_ROSE(space=move.target, field="target")
    return None


def take_move(state: State, phase: Choosing, move: Move) -> Step:
    state, events = step_or_attack(state, move.seat, move.source, move.target)
    return end_turn(state, move.seat, events)


def step_or_attack(
    state: State, seat: int, source: Space, target: Space, result: Result | None = None
) -> Step:
    """A rose steps to an empty space with its token, or attacks the rose that is there.

    In an attack both tokens are shown, and the attack table gives one of four results.
    """
    opponent = holder(state.roses, target)
    if opponent is None:
        return moved(state, seat, source, target), (reused(Moved, seat, source, target),)
    attacker = state.tokens[INDEX[source]] or "plain"
    defender = state.tokens[INDEX[target]] or "plain"
    result = result or state.rules.attack_table.result(attacker, defender)
    match result:
        case "stalemate":
            state = token_destroyed(state, seat, source)
            state = token_destroyed(state, opponent, target)
        case "win":
            state = rose_destroyed(state, opponent, target)
            state = _winners_token(state, seat, source)
            state = moved(state, seat, source, target)
        case "loss":
            state = rose_destroyed(state, seat, source)
            state = _winners_token(state, opponent, target)
        case "destruction":
            state = rose_destroyed(state, seat, source)
            state = rose_destroyed(state, opponent, target)
    told = reused(Attacked, seat, source, target, opponent, attacker, defender, result)
    if state.roses[seat] and state.roses[opponent]:
        return state, (told,)
    return state, (told, *_eliminations(state, seat, opponent))


def _winners_token(state: State, seat: int, space: Space) -> State:
    """The winner's token is destroyed too, unless the table lets it stay, face up."""
    if state.rules.winner_keeps_token and token_at(state, space):
        return seen(state, space, by=Audience((), excluded=True))
    return token_destroyed(state, seat, space)


def _eliminations(state: State, *sides: int) -> list[Eliminated]:
    """A player who has lost the last rose is out."""
    return [Eliminated(side) for side in sides if not state.roses[side]]


STAGES = (Verb(Move, during=Choosing, refuse=refuse_move, perform=take_move),)
