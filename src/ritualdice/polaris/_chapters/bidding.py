"""Bidding traits, cancelling them, the Moons' veto, and exhaustion."""

import attrs

from ritualdice import Refusal
from ritualdice._core import reused, shared
from ritualdice.authoring import Verb

from .._model.actions import Actions, Bid, Cancel, Object, Pass
from .._model.conflict import Invocation, Objection, with_bids
from .._model.events import Cancelled, Invoked, Objected, Passed, Staked, Step, Vetoed
from .._model.phases import Bidding, Rolling
from .._model.seating import seats_for, seats_in, title
from .._model.state import State, changed, exhausted_for, exhausting, knight_of, refreshing
from .._odds import odds_of
from .._sheet.knights import Knight
from .._sheet.refusals import Why
from .._sheet.terms import HEART, MOONS, OTHER, SNOW_MAN, Attribute, Side, titled
from .._sheet.traits import Trait
from .traits import find_trait, refuse_lost, trait_of
from .turns import asks_roles, refuse_role


def unavailable(state: State, phase: Bidding, side: Side) -> set[str]:
    """The traits that a side cannot bid in the rest of this conflict, pending ones aside."""
    already_bid = [bid.trait for bid in phase.conflict.bids]
    return {*exhausted_for(state, phase.heart, side), *phase.barred, *already_bid}


def bidding_options(state: State, phase: Bidding, seat: int) -> Actions:
    """For the side whose turn it is: a pass, each bid, and a cancel."""
    if seat != seats_for(state, phase.heart)[phase.side]:
        return ()
    used, attribute = unavailable(state, phase, phase.side), phase.conflict.attribute
    bids = _every_bid(seat, knight_of(state, phase.heart))
    open_bids = [bid for bid, to in bids if to is not attribute and bid.trait not in used]
    listed: Actions = (reused(Pass, seat), *open_bids)
    if name := cancellable(state, phase):
        return *listed, reused(Cancel, seat, name)
    return listed


@shared
def _every_bid(seat: int, knight: Knight) -> tuple[tuple[Bid, Attribute], ...]:
    return tuple([_bid_of(seat, trait) for trait in knight.traits if not trait.pending])


@shared
def _bid_of(seat: int, trait: Trait) -> tuple[Bid, Attribute]:
    return Bid(seat, trait.name), trait.attribute


def refuse_bid(state: State, phase: Bidding, action: Bid) -> Refusal | None:
    name, conflict = action.trait, phase.conflict
    trait = find_trait(knight_of(state, phase.heart), name)
    if isinstance(trait, Refusal):
        return trait
    if trait.pending:
        return Why.PENDING(trait=name, field="trait")
    if name in phase.barred:
        return Why.BARRED(trait=name, field="trait")
    for bid in conflict.bids:
        if bid.trait == name:
            return Why.ALREADY_BID(trait=name, field="trait")
    if refusal := refuse_exhausted(state, phase.heart, phase.side, name):
        return refusal
    if trait.attribute is conflict.attribute:
        return Why.SAME_ATTRIBUTE(trait=name, attribute=titled(trait.attribute), field="trait")
    return None


def refuse_exhausted(state: State, heart: int, side: Side, name: str) -> Refusal | None:
    if name not in exhausted_for(state, heart, side):
        return None
    return Why.EXHAUSTED(trait=name, side=title(side, knight_of(state, heart)), field="trait")


def bid_trait(state: State, phase: Bidding, action: Bid) -> Step:
    """The conflict turns to the trait's attribute, and the trait is exhausted for that side."""
    heart, side, name = phase.heart, phase.side, action.trait
    bid = reused(Invocation, side, name, trait_of(knight_of(state, heart), name).attribute)
    conflict = with_bids(phase.conflict, *phase.conflict.bids, bid)
    objection = reused(Objection, phase.passes)
    answering = Bidding(heart, conflict, side=OTHER[side], objection=objection, barred=phase.barred)
    after = changed(state, exhausted=exhausting(state, heart, side, name), phase=answering)
    return after, (Invoked(action.seat, bid),)


def _just_bid(phase: Bidding) -> str | None:
    """The trait of the Heart's bid, if the Snow Man is now to answer one."""
    bids = phase.conflict.bids
    return bids[-1].trait if bids and phase.side is SNOW_MAN and not phase.passes else None


def cancellable(state: State, phase: Bidding) -> str | None:
    """The trait that the Snow Man may cancel now."""
    name = _just_bid(phase)
    if name is None or name in state.exhausted[phase.heart].snow_man:
        return None
    return None if refuse_lost(knight_of(state, phase.heart), name) else name


def refuse_cancel(state: State, phase: Bidding, action: Cancel) -> Refusal | None:
    if refusal := refuse_role(state, phase.heart, action.seat, SNOW_MAN):
        return refusal
    if action.trait != _just_bid(phase):
        return Why.NOTHING_TO_CANCEL(trait=action.trait, field="trait")
    lost = refuse_lost(knight_of(state, phase.heart), action.trait)
    return lost or refuse_exhausted(state, phase.heart, SNOW_MAN, action.trait)


def cancel_bid(state: State, phase: Bidding, action: Cancel) -> Step:
    """The conflict is as it was before the bid, but the trait is exhausted for both sides."""
    *earlier, bid = phase.conflict.bids
    undone = Invocation(bid.side, bid.trait, bid.attribute, cancelled=True, free=bid.free)
    conflict = with_bids(phase.conflict, *earlier, undone)
    after = changed(
        state,
        exhausted=exhausting(state, phase.heart, SNOW_MAN, bid.trait),
        phase=Bidding(phase.heart, conflict, HEART, barred=phase.barred),
    )
    return after, (Cancelled(action.seat, bid.trait, conflict.attribute),)


def pass_bid(state: State, phase: Bidding, action: Pass) -> Step:
    """A pass does not bind, but two in a row end the bidding."""
    passed = reused(Passed, action.seat, None)
    if phase.passes == 0:
        answering = Bidding(
            phase.heart, phase.conflict, OTHER[phase.side], passes=1, barred=phase.barred
        )
        return changed(state, phase=answering), (passed,)
    odds = odds_of(knight_of(state, phase.heart).attributes, phase.conflict, state.rules)
    return changed(state, phase=Rolling(phase.heart, phase.conflict)), (passed, Staked(odds))


def objecting_options(state: State, phase: Bidding, seat: int) -> Actions:
    if phase.objection is None or seat not in seats_in(state, phase.heart, MOONS):
        return ()
    seats, objected = seats_for(state, phase.heart), phase.objection.moon
    moons = [moon for moon in MOONS if seats[moon] == seat and moon is not objected]
    return tuple([Object(seat, moon, phase.conflict.bids[-1].trait) for moon in moons])


def refuse_object(state: State, phase: Bidding, action: Object) -> Refusal | None:
    if refusal := refuse_role(state, phase.heart, action.seat, action.moon):
        return refusal
    if phase.objection is None or action.trait != phase.conflict.bids[-1].trait:
        return Why.NOTHING_TO_VETO(trait=action.trait, field="trait")
    if phase.objection.moon is action.moon:
        return Why.ALREADY_OBJECTED(moon=titled(action.moon), field="moon")
    return None


def object_to_bid(state: State, phase: Bidding, action: Object) -> Step:
    """If both Moons object, the bid was never made, and its trait is barred from the conflict."""
    assert phase.objection is not None
    heart, bidder, name = phase.heart, OTHER[phase.side], action.trait
    objected = Objected(action.seat, action.moon, name)
    if phase.objection.moon is None:
        objection = attrs.evolve(phase.objection, moon=action.moon)
        return changed(state, phase=attrs.evolve(phase, objection=objection)), (objected,)
    again = attrs.evolve(
        phase,
        conflict=with_bids(phase.conflict, *phase.conflict.bids[:-1]),
        side=bidder,
        passes=phase.objection.passes,
        objection=None,
        barred=(*phase.barred, name),
    )
    after = changed(state, exhausted=refreshing(state, heart, name, bidder), phase=again)
    return after, (objected, Vetoed(seats_for(state, heart)[bidder], name))


STAGES = (
    asks_roles(Bidding, "traits are being bid in a conflict", bidding_options),
    Verb(Pass, during=Bidding, perform=pass_bid),
    Verb(Bid, during=Bidding, refuse=refuse_bid, perform=bid_trait),
    Verb(Cancel, during=Bidding, refuse=refuse_cancel, perform=cancel_bid),
    Verb(
        Object,
        during=Bidding,
        options=objecting_options,
        refuse=refuse_object,
        perform=object_to_bid,
        in_turn=False,
    ),
)
