"""Steps for house rules. Each leaves a state that the game could go on from."""

from typing import TypeVar

from ritualdice import InvalidInput, Seat
from ritualdice._core import chosen, require, require_type, whole
from ritualdice.authoring import Name, changed, replaced

from ._chapters.bidding import refuse_exhausted
from ._chapters.ending import leave_play
from ._model.conflict import Amount, Modifier
from ._model.events import Event, Modified, TraitLost
from ._model.phases import BeforeTheRoll, Bidding, Departure, Over
from ._model.state import State, exhausting, knight_of, refreshing
from ._odds import standing_value
from ._sheet.refusals import Why
from ._sheet.terms import SIDES, Side, SpelledSide

S = TypeVar("S", bound=State)


def exhaust(state: S, heart: int, side: Side | str, trait: str) -> S:
    """A step for house rules: one side uses up a fresh trait of the knight in seat `heart`.

    :raises InvalidInput: If the knight has no such trait, or that side could not bid it.
    """
    heart = _seat_with_a_knight(state, heart)
    user: Side = chosen(side, SpelledSide, "side")
    used = knight_of(state, heart).trait(trait)
    pending = Why.PENDING(trait=used.name) if used.pending else None
    if refusal := pending or refuse_exhausted(state, heart, user, used.name):
        raise InvalidInput(refusal.message)
    return changed(state, exhausted=exhausting(state, heart, user, used.name))


def modify(state: S, amount: int, reason: str) -> tuple[S, tuple[Event, ...]]:
    """A step for house rules: add to the final value of the conflict that is under way.

    The amount lasts until the conflict is over, whichever bid stands. It gives the next state, and
    an event that tells the table.

    :param amount: From -100 to 100. More is better for the knight.
    :param reason: A few words that can follow "for", such as "the winter's cold".
    :raises InvalidInput: If there is no conflict, or its dice have fallen.

    >>> from ritualdice import polaris
    >>> seats = {"Ann": polaris.parse_knight("novice"), "Bo": None, "Cy": None, "Di": None}
    >>> state, (event,) = modify(polaris.position(seats, scene=0, declarer="heart"), 2, "the fog")
    >>> print(polaris.describe(event, state.players))
    Vega has +2 for the fog, which makes the final value 6.
    """
    require_type(state, State, "state")
    require(reason, Name, "reason")
    modifier, phase = Modifier(whole(amount, Amount, "amount"), reason), state.phase
    if not isinstance(phase, BeforeTheRoll):
        raise InvalidInput("A final value can be modified only in a conflict, before its roll.")
    knight = knight_of(state, phase.heart)
    conflict = changed(phase.conflict, modifiers=(*phase.conflict.modifiers, modifier))
    value = standing_value(knight.attributes, conflict)
    after = changed(state, phase=changed(phase, conflict=conflict))
    return after, (Modified(knight.name, modifier.amount, reason, value),)


def lose_trait(state: S, heart: int, trait: str) -> tuple[S, tuple[Event, ...]]:
    """A step for house rules: the knight in seat `heart` loses a trait, even an automatic one.

    Its slot does not open again. If it has been bid in this conflict, the bid stands, and can be
    neither cancelled nor vetoed. It gives the next state, and an event that tells the table.

    :raises InvalidInput: If the seat has no knight, or the knight has no such trait.
    """
    heart = _seat_with_a_knight(state, heart)
    knight, phase = knight_of(state, heart), state.phase
    name = knight.trait(trait).name
    if isinstance(phase, Bidding) and phase.heart == heart and phase.objection:
        is_latest = phase.conflict.bids[-1].trait == name
        phase = changed(phase, objection=None) if is_latest else phase
    after = changed(
        state,
        knights=replaced(state.knights, heart, knight.without_trait(name)),
        exhausted=refreshing(state, heart, name, *SIDES),
        phase=phase,
    )
    return after, (TraitLost(knight.name, name),)


def depart(state: State, heart: int, end: Departure) -> tuple[State, tuple[Event, ...]]:
    """A step for house rules: the knight in seat `heart` leaves play, and its scene ends.

    `end` is ``"died"``, ``"corrupted"``, ``"retired"`` or ``"charged"``. It gives the next state
    and the events.

    :raises InvalidInput: If the seat has no knight, or the campaign is over.
    """
    heart = _seat_with_a_knight(state, heart)
    if isinstance(state.phase, Over):
        raise InvalidInput("The campaign is over.")
    return leave_play(state, heart, chosen(end, Departure, "end"), ())


def _seat_with_a_knight(state: State, heart: int) -> int:
    require_type(state, State, "state")
    heart = whole(heart, Seat, "heart", len(state.players))
    if state.knights[heart] is None:
        raise InvalidInput(Why.NO_KNIGHT(player=state.players[heart]).message)
    return heart
