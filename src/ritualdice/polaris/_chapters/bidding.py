"""Bidding traits, cancelling them, the Moons' veto, and exhaustion."""

from ritualdice._core import Refusal, shared, without

from .._model.actions import Actions, Bid, Cancel, Object, Pass
from .._model.conflict import Conflict, Invocation, Objection
from .._model.events import Cancelled, Invoked, Objected, Staked, Step, Vetoed
from .._model.phases import Bidding, Rolling
from .._model.seating import refuse_role, seats_for, title
from .._model.state import Exhausted, State, exhausted_for, in_phase, knight_of, with_exhausted
from .._odds import odds_of
from .._sheet.knights import Knight
from .._sheet.refusals import Why
from .._sheet.terms import HEART, MOONS, OTHER, SNOW_MAN, Attribute, Side, titled
from .declaring import passed
from .traits import find_trait, trait_of

_bid, _pass, _invocation = shared(Bid), shared(Pass), shared(Invocation)
_cancel, _invoked, _objection = shared(Cancel), shared(Invoked), shared(Objection)


def unavailable(state: State, phase: Bidding, side: Side) -> set[str]:
    """The traits that a side cannot bid in the rest of this conflict, pending ones aside."""
    bid = [bid.trait for bid in phase.conflict.bids]
    return {*exhausted_for(state, phase.heart, side), *phase.barred, *bid}


@shared
def _changing_bids(seat: int, knight: Knight, attribute: Attribute) -> tuple[Bid, ...]:
    traits = [t for t in knight.traits if t.attribute is not attribute and not t.pending]
    return tuple([_bid(seat, trait.name) for trait in traits])


def _just_bid(phase: Bidding) -> str | None:
    """The trait of the Heart's bid, if the Snow Man is now to answer one."""
    bids = phase.conflict.bids
    return bids[-1].trait if bids and phase.side is SNOW_MAN and not phase.passes else None


def cancellable(state: State, phase: Bidding) -> str | None:
    """The trait that the Snow Man may cancel now."""
    name = _just_bid(phase)
    return None if name in state.exhausted[phase.heart].snow_man else name


def bidding_options(state: State, phase: Bidding, seat: int, role: Side) -> Actions:
    bids = _changing_bids(seat, knight_of(state, phase.heart), phase.conflict.attribute)
    used = unavailable(state, phase, role)
    listed: Actions = (_pass(seat), *[bid for bid in bids if bid.trait not in used])
    name = cancellable(state, phase)
    return (*listed, _cancel(seat, name)) if name else listed


def refuse_bid(state: State, phase: Bidding, action: Bid) -> Refusal | None:
    name, conflict = action.trait, phase.conflict
    trait = find_trait(knight_of(state, phase.heart), name)
    if isinstance(trait, Refusal):
        return trait
    if trait.pending:
        return Why.PENDING(trait=name)
    if name in phase.barred:
        return Why.BARRED(trait=name)
    for bid in conflict.bids:
        if bid.trait == name:
            return Why.ALREADY_BID(trait=name)
    if refusal := _refuse_exhausted(state, phase, name):
        return refusal
    if trait.attribute is conflict.attribute:
        return Why.SAME_ATTRIBUTE(trait=name, attribute=titled(trait.attribute))
    return None


def _refuse_exhausted(state: State, phase: Bidding, name: str) -> Refusal | None:
    if name not in exhausted_for(state, phase.heart, phase.side):
        return None
    return Why.EXHAUSTED(trait=name, side=title(phase.side, knight_of(state, phase.heart)))


def bid_trait(state: State, phase: Bidding, action: Bid) -> Step:
    """The conflict turns to the trait's attribute, and the trait is exhausted for that side."""
    heart, side, name = phase.heart, phase.side, action.trait
    bid = _invocation(side, name, trait_of(knight_of(state, heart), name).attribute)
    conflict = _with_bids(phase.conflict, (*phase.conflict.bids, bid))
    following = Bidding(heart, conflict, OTHER[side], 0, _objection(phase.passes), phase.barred)
    names = (*exhausted_for(state, heart, side), name)
    return _exhausting(state, side, names, following), (_invoked(action.seat, bid),)


def refuse_cancel(state: State, phase: Bidding, action: Cancel) -> Refusal | None:
    if refusal := refuse_role(state, phase.heart, action.seat, SNOW_MAN):
        return refusal
    if action.trait != _just_bid(phase):
        return Why.NOTHING_TO_CANCEL(trait=action.trait)
    return _refuse_exhausted(state, phase, action.trait)


def cancel_bid(state: State, phase: Bidding, action: Cancel) -> Step:
    """The conflict is as it was before the bid, but the trait is exhausted for both sides."""
    *earlier, bid = phase.conflict.bids
    undone = Invocation(HEART, bid.trait, bid.attribute, cancelled=True)
    conflict = _with_bids(phase.conflict, (*earlier, undone))
    following = Bidding(phase.heart, conflict, HEART, barred=phase.barred)
    names = (*exhausted_for(state, phase.heart, SNOW_MAN), bid.trait)
    event = Cancelled(action.seat, bid.trait, conflict.attribute)
    return _exhausting(state, SNOW_MAN, names, following), (event,)


def pass_bid(state: State, phase: Bidding, action: Pass) -> Step:
    """A pass does not bind, but two in a row end the bidding."""
    heart, conflict, event = phase.heart, phase.conflict, passed(action.seat, None)
    if not phase.passes:
        following = Bidding(heart, conflict, OTHER[phase.side], 1, None, phase.barred)
        return in_phase(state, following), (event,)
    odds = odds_of(knight_of(state, heart).attributes, conflict, state.rules)
    return in_phase(state, Rolling(heart, conflict)), (event, Staked(odds))


def objecting_options(state: State, phase: Bidding, seat: int) -> Actions:
    if phase.objection is None:
        return ()
    listed: Actions = ()
    seats = seats_for(state, phase.heart)
    for moon in MOONS:
        if seats[moon] == seat and moon is not phase.objection.moon:
            listed += (Object(seat, moon, phase.conflict.bids[-1].trait),)
    return listed


def refuse_object(state: State, phase: Bidding, action: Object) -> Refusal | None:
    if refusal := refuse_role(state, phase.heart, action.seat, action.moon):
        return refusal
    if phase.objection is None or action.trait != phase.conflict.bids[-1].trait:
        return Why.NOTHING_TO_VETO(trait=action.trait)
    if phase.objection.moon is action.moon:
        return Why.ALREADY_OBJECTED(moon=titled(action.moon))
    return None


def object_to_bid(state: State, phase: Bidding, action: Object) -> Step:
    """If both Moons object, the bid was never made, and its trait is barred from the conflict."""
    assert phase.objection is not None
    heart, passes, name = phase.heart, phase.objection.passes, action.trait
    event = Objected(action.seat, action.moon, name)
    if phase.objection.moon is None:
        objection = Objection(passes, action.moon)
        following = Bidding(heart, phase.conflict, phase.side, 0, objection, phase.barred)
        return in_phase(state, following), (event,)
    side, conflict = OTHER[phase.side], _with_bids(phase.conflict, phase.conflict.bids[:-1])
    following = Bidding(heart, conflict, side, passes, None, (*phase.barred, name))
    after = _exhausting(state, side, without(exhausted_for(state, heart, side), name), following)
    return after, (event, Vetoed(seats_for(state, heart)[side], name))


def _with_bids(c: Conflict, bids: tuple[Invocation, ...]) -> Conflict:
    return Conflict(c.declarer, c.base, c.full_moon, c.new_moon, bids)


def _exhausting(state: State, side: Side, names: tuple[str, ...], phase: Bidding) -> State:
    """The state in a new phase, with these as the traits that are exhausted for one side."""
    before = state.exhausted[phase.heart]
    after = Exhausted(names, before.snow_man) if side is HEART else Exhausted(before.heart, names)
    return with_exhausted(state, phase.heart, after, phase)
