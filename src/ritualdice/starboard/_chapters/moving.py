"""Moving a rose, and the attack that follows if another stands in its way."""

from ritualdice._core import Refusal, replaced, shared

from .._model.actions import Action, Move, Roll
from .._model.board import BIT, INDEX, NEIGHBOURS, PIECE, SPACES_IN, Fighter, Piece, Space, Spaces
from .._model.events import Attacked, Eliminated, Event, Moved, Step
from .._model.refusals import Why
from .._model.state import State, owner
from .winning import end_turn

_move, _moved = shared(Move), shared(Moved)
_attacked = shared(Attacked)


@shared
def turn_options(seat: int, own: Spaces) -> tuple[Action, ...]:
    moves = [
        _move(seat, source, target) for source in SPACES_IN[own] for target in NEIGHBOURS[source]
    ]
    return Roll(seat), *(move for move in moves if not BIT[move.target] & own)


def refuse_move(own: Spaces, move: Move) -> Refusal | None:
    if not BIT[move.source] & own:
        return Why.NOT_YOUR_ROSE(space=move.source)
    if move.target not in NEIGHBOURS[move.source]:
        return Why.NOT_ADJACENT(source=move.source, target=move.target)
    if BIT[move.target] & own:
        return Why.OWN_ROSE(space=move.target)
    return None


def move_rose(state: State, seat: int, source: Space, target: Space) -> Step:
    """A rose steps to the next space with its token, or attacks the rose that is there."""
    opponent = owner(state, target)
    if opponent is not None:
        return _attack(state, seat, source, target, opponent)
    roses = replaced(state.roses, seat, state.roses[seat] - BIT[source] + BIT[target])
    tokens = state.tokens
    if token := tokens[INDEX[source]]:
        tokens = replaced(replaced(tokens, INDEX[source], None), INDEX[target], token)
    return end_turn(state, seat, (_moved(seat, source, target),), roses, tokens, state.discarded)


def _attack(state: State, seat: int, source: Space, target: Space, opponent: int) -> Step:
    """Both tokens are shown and destroyed. The table says which roses go with them."""
    roses, tokens = state.roses, state.tokens
    attacker, defender = tokens[INDEX[source]] or "plain", tokens[INDEX[target]] or "plain"
    result = state.rules.attack_table.result(attacker, defender)
    attack = _attacked(seat, source, target, opponent, attacker, defender, result)
    events: tuple[Event, ...] = (attack,)
    if attacker != "plain":
        tokens = replaced(tokens, INDEX[source], None)
    if defender != "plain":
        tokens = replaced(tokens, INDEX[target], None)
    if result != "stalemate":
        advance = BIT[target] if result == "win" else 0
        roses = replaced(roses, seat, roses[seat] - BIT[source] + advance)
        if result != "loss":
            roses = replaced(roses, opponent, roses[opponent] - BIT[target])
        events += tuple([Eliminated(side) for side in (seat, opponent) if not roses[side]])
    discarded = state.discarded
    if state.rules.destroyed == "discard":
        discarded = _discard(discarded, seat, attacker, result in ("loss", "destruction"))
        discarded = _discard(discarded, opponent, defender, result in ("win", "destruction"))
    return end_turn(state, seat, events, roses, tokens, discarded)


def _discard(
    discarded: tuple[tuple[Piece, ...], ...], seat: int, fighter: Fighter, with_rose: bool
) -> tuple[tuple[Piece, ...], ...]:
    gone = list(discarded[seat])
    if fighter != "plain":
        gone.append(PIECE[fighter])
    if with_rose:
        gone.append("rose")
    return replaced(discarded, seat, tuple(sorted(gone)))
