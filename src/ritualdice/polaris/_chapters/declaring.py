"""The start of a conflict: declaring it, discussing it, and offers of support."""

from ritualdice._core import Refusal, shared, without

from .._model.actions import Accept, Actions, Declare, Decline, Offer, Pass, Proceed, Settle
from .._model.conflict import Conflict, Invocation
from .._model.events import (
    Answered,
    Declared,
    Discussed,
    Events,
    Invoked,
    Offered,
    Passed,
    Settled,
    Step,
)
from .._model.phases import Answering, Bidding, Discussing, Offering, Playing
from .._model.seating import seats_for, side_of
from .._model.state import State, in_phase
from .._sheet.catalogue import KNIGHTS_OFFICE
from .._sheet.refusals import Why
from .._sheet.rules import Rules
from .._sheet.terms import HEART, MOONS, OTHER, SIDES, SNOW_MAN, Attribute, Moon, Role, Side, Stance
from .scenes import playing

_FREE_BID = Invocation(SNOW_MAN, KNIGHTS_OFFICE.name, KNIGHTS_OFFICE.attribute, free=True)
_BASE: dict[Side | Stance, Attribute] = {
    HEART: Attribute.LIGHT,
    SNOW_MAN: Attribute.ICE,
    Stance.OFFENSIVE: Attribute.LIGHT,
    Stance.DEFENSIVE: Attribute.ICE,
}

passed = shared(Passed)
_declared, _discussed = shared(Declared), shared(Discussed)
_proceed, _settle = shared(Proceed), shared(Settle)
_offered, _answered = shared(Offered), shared(Answered)


def refuse_declare(state: State, phase: Playing, action: Declare) -> Refusal | None:
    if phase.won is not None:
        return Why.ONE_CONFLICT()
    return Why.NO_NEMESIS() if action.nemesis and not state.rules.nemesis else None


def declare(state: State, phase: Playing, action: Declare) -> Step:
    """The knight's stance sets the base if it is named, and otherwise the declarer does."""
    side = side_of(action.seat, phase.heart)
    conflict = Conflict(side, _BASE[action.stance or side], bids=(_FREE_BID,) * action.nemesis)
    events: Events = (_declared(action.seat, conflict.base),)
    if action.nemesis:
        events += (Invoked(seats_for(state, phase.heart)[SNOW_MAN], _FREE_BID),)
    return in_phase(state, Discussing(phase.heart, conflict)), events


def discussing_options(state: State, phase: Discussing, seat: int, role: Role) -> Actions:
    return _proceed(seat), _settle(seat)


def discuss(state: State, phase: Discussing, action: Proceed | Settle) -> Step:
    """Each side says once. Only if both settle is the rest of the conflict skipped."""
    heart, settling = phase.heart, type(action) is Settle
    events = (_discussed(action.seat, settling),)
    if phase.spoken is None:
        side = side_of(action.seat, heart)
        return in_phase(state, Discussing(heart, phase.conflict, side, settling)), events
    if settling and phase.settling:
        return in_phase(state, playing(heart)), (*events, Settled())
    return in_phase(state, Offering(heart, phase.conflict, MOONS)), events


def offering_options(state: State, phase: Offering, seat: int, role: Moon) -> Actions:
    return _offers(seat, role)


@shared
def _offers(seat: int, moon: Moon) -> Actions:
    return Pass(seat, moon), *(Offer(seat, moon, side) for side in SIDES)


def offer_support(state: State, phase: Offering, action: Offer) -> Step:
    heart, moon, side = phase.heart, action.moon, action.side
    answering = Answering(heart, phase.conflict, moon, side, last=phase.moons == (moon,))
    return in_phase(state, answering), (_offered(action.seat, moon, seats_for(state, heart)[side]),)


def offer_none(state: State, phase: Offering, action: Pass) -> Step:
    assert action.moon is not None
    following = _after_offer(state, phase.heart, phase.conflict, without(phase.moons, action.moon))
    return following, (passed(action.seat, action.moon),)


def answering_options(state: State, phase: Answering, seat: int, role: Role) -> Actions:
    return Decline(seat), Accept(seat)


def answer_offer(state: State, phase: Answering, action: Accept | Decline) -> Step:
    """A Moon makes one offer, so support that is declined cannot go to the other side."""
    c, accepted = phase.conflict, type(action) is Accept
    if accepted:
        full, new = (
            (phase.side, c.new_moon) if phase.moon is Moon.FULL else (c.full_moon, phase.side)
        )
        c = Conflict(c.declarer, c.base, full, new, c.bids)
    moons = () if phase.last else without(MOONS, phase.moon)
    return _after_offer(state, phase.heart, c, moons), (
        _answered(action.seat, phase.moon, accepted),
    )


def _after_offer(state: State, heart: int, conflict: Conflict, moons: tuple[Moon, ...]) -> State:
    if moons:
        return in_phase(state, Offering(heart, conflict, moons))
    return in_phase(state, Bidding(heart, conflict, _first_bidder(conflict, state.rules)))


def _first_bidder(conflict: Conflict, rules: Rules) -> Side:
    """The Heart answers a free demonic bid. Without one, the switch decides."""
    if conflict.bids:
        return HEART
    return conflict.declarer if rules.first_bid == "declarer" else OTHER[conflict.declarer]
