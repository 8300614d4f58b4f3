"""The start of a conflict: declaring it, discussing it, and offers of support."""

from ritualdice import Refusal
from ritualdice._core import shared
from ritualdice.authoring import Verb, without, wrong_phase

from .._model.actions import Accept, Actions, Declare, Decline, Offer, Pass, Proceed, Settle
from .._model.conflict import Conflict, Invocation, with_support
from .._model.events import (
    Answered,
    Declared,
    Discussed,
    Invoked,
    Offered,
    Passed,
    Settled,
    Step,
)
from .._model.phases import Answering, Bidding, Discussing, Offering, Playing
from .._model.seating import seats_for, side_of
from .._model.state import State, changed, knight_of
from .._sheet.catalogue import KNIGHTS_OFFICE
from .._sheet.effects import Effect
from .._sheet.refusals import Why
from .._sheet.rules import Rules
from .._sheet.terms import (
    HEART,
    MOONS,
    OTHER,
    SIDES,
    SNOW_MAN,
    Attribute,
    Moon,
    Side,
    Stance,
    Subject,
)
from .narrating import take_effect
from .turns import asked_moons, asks_roles, refuse_turn

_DISCUSSING = "each side is to say whether to proceed with the conflict or settle it"
_FREE_BID = Invocation(SNOW_MAN, KNIGHTS_OFFICE.name, KNIGHTS_OFFICE.attribute, free=True)
_BASE: dict[Side | Stance, Attribute] = {
    HEART: Attribute.LIGHT,
    SNOW_MAN: Attribute.ICE,
    Stance.OFFENSIVE: Attribute.LIGHT,
    Stance.DEFENSIVE: Attribute.ICE,
}


def declaring_options(state: State, phase: Playing, seat: int) -> Actions:
    return _declarations(seat, state.rules.nemesis) if phase.won is None else ()


@shared
def _declarations(seat: int, nemesis: bool) -> Actions:
    meetings = (False, True) if nemesis else (False,)
    return tuple(Declare(seat, way, nemesis=met) for met in meetings for way in (None, *Stance))


def refuse_declare(state: State, phase: Playing, action: Declare) -> Refusal | None:
    if phase.won is not None:
        return Why.ONE_CONFLICT()
    if action.nemesis and not state.rules.nemesis:
        return Why.NO_NEMESIS(field="nemesis")
    return None


def declare(state: State, phase: Playing, action: Declare) -> Step:
    """The knight's stance sets the base if it is named, and otherwise the declarer does."""
    side = side_of(action.seat, phase.heart)
    base = _BASE[action.stance or side]
    is_free = action.nemesis and KNIGHTS_OFFICE not in knight_of(state, phase.heart).lost
    conflict = Conflict(side, base, bids=(_FREE_BID,) if is_free else ())
    after = changed(state, phase=Discussing(phase.heart, conflict))
    if is_free:
        snow_man = seats_for(state, phase.heart)[SNOW_MAN]
        return after, (Declared(action.seat, base), Invoked(snow_man, _FREE_BID))
    return after, (Declared(action.seat, base),)


def proceed(state: State, phase: Discussing, action: Proceed) -> Step:
    """If either side proceeds, the conflict goes on, once the other has had its say."""
    said = (Discussed(action.seat, settling=False),)
    if phase.spoken is None:
        side = side_of(action.seat, phase.heart)
        return changed(state, phase=Discussing(phase.heart, phase.conflict, spoken=side)), said
    return changed(state, phase=Offering(phase.heart, phase.conflict, MOONS)), said


def settling_options(state: State, phase: Discussing, seat: int) -> Actions:
    """No effect at all, or a minor one for any subject."""
    return _settlements(seat)


@shared
def _settlements(seat: int) -> Actions:
    return Settle(seat), *(Settle(seat, (Effect(subject, "minor"),)) for subject in Subject)


def settle(state: State, phase: Discussing, action: Settle) -> Step:
    """If both sides settle on the same effects, those take place. Others are a counter-offer."""
    heart, effects = phase.heart, action.effects
    said = (Discussed(action.seat, settling=True, effects=effects),)
    if phase.spoken and not phase.settling:
        return changed(state, phase=Offering(heart, phase.conflict, MOONS)), said
    if phase.spoken and effects == phase.effects:
        return take_effect(state, Playing(heart), effects, (*said, Settled(effects)))
    side = side_of(action.seat, heart)
    offer = Discussing(heart, phase.conflict, spoken=side, settling=True, effects=effects)
    return changed(state, phase=offer), said


def agreeing_options(state: State, phase: Discussing, seat: int) -> Actions:
    is_offered = phase.effects and not refuse_turn(state, phase, Accept(seat))
    return (Accept(seat),) if is_offered else ()


def refuse_agree(state: State, phase: Discussing, action: Accept) -> Refusal | None:
    return refuse_turn(state, phase, action) if phase.effects else wrong_phase(action, _DISCUSSING)


def agree(state: State, phase: Discussing, action: Accept) -> Step:
    """To accept the effects that are on offer is to settle on them."""
    return settle(state, phase, Settle(action.seat, phase.effects))


def offering_options(state: State, phase: Offering, seat: int) -> Actions:
    return _offers(seat, *asked_moons(state, phase, seat))


@shared
def _offers(seat: int, *moons: Moon) -> Actions:
    listed: Actions = ()
    for moon in moons:
        listed += (Pass(seat, moon), *(Offer(seat, moon, side) for side in SIDES))
    return listed


def offer_support(state: State, phase: Offering, action: Offer) -> Step:
    heart, moon, side = phase.heart, action.moon, action.side
    answering = Answering(heart, phase.conflict, moon, side, last=phase.moons == (moon,))
    offered = Offered(action.seat, moon, to=seats_for(state, heart)[side])
    return changed(state, phase=answering), (offered,)


def offer_none(state: State, phase: Offering, action: Pass) -> Step:
    assert action.moon is not None
    after = _ask_for_support(state, phase.heart, phase.conflict, without(phase.moons, action.moon))
    return after, (Passed(action.seat, action.moon),)


def answer_offer(state: State, phase: Answering, action: Accept | Decline) -> Step:
    """A Moon makes one offer, so support that is declined cannot go to the other side."""
    accepted = isinstance(action, Accept)
    conflict = with_support(phase.conflict, phase.moon, phase.side) if accepted else phase.conflict
    yet_to_offer = () if phase.last else without(MOONS, phase.moon)
    after = _ask_for_support(state, phase.heart, conflict, yet_to_offer)
    return after, (Answered(action.seat, phase.moon, accepted),)


def _ask_for_support(
    state: State, heart: int, conflict: Conflict, moons: tuple[Moon, ...]
) -> State:
    """These Moons have their say. When none is left, the bidding opens."""
    if moons:
        return changed(state, phase=Offering(heart, conflict, moons))
    return changed(state, phase=Bidding(heart, conflict, _first_bidder(conflict, state.rules)))


def _first_bidder(conflict: Conflict, rules: Rules) -> Side:
    """The Heart answers a free demonic bid. Without one, the switch decides."""
    if conflict.bids:
        return HEART
    return conflict.declarer if rules.first_bid == "declarer" else OTHER[conflict.declarer]


STAGES = (
    Verb(
        Declare, during=Playing, options=declaring_options, refuse=refuse_declare, perform=declare
    ),
    asks_roles(Discussing, _DISCUSSING),
    Verb(Proceed, during=Discussing, perform=proceed),
    Verb(Settle, during=Discussing, options=settling_options, perform=settle),
    Verb(
        Accept,
        during=Discussing,
        options=agreeing_options,
        refuse=refuse_agree,
        perform=agree,
        in_turn=False,
    ),
    asks_roles(Offering, "each Moon is to offer support in the conflict or pass", offering_options),
    Verb(Pass, during=Offering, perform=offer_none),
    Verb(Offer, during=Offering, perform=offer_support),
    asks_roles(Answering, "an offer of support is to be accepted or declined"),
    Verb(Decline, during=Answering, perform=answer_offer),
    Verb(Accept, during=Answering, perform=answer_offer),
)
