"""The Challenge, up to the duel: the charge, a recant, and the search for a Champion."""

from typing import Literal

import attrs

from ritualdice._core import Refusal, counted, joined, replaced, without

from .._model.actions import (
    Accept,
    Action,
    Challenge,
    Choose,
    Decline,
    Insist,
    Offer,
    Recant,
    Return,
)
from .._model.events import (
    Accepted,
    Challenged,
    Chosen,
    Declined,
    Event,
    Insisted,
    Offered,
    Recanted,
    Returned,
    Step,
)
from .._model.phases import Answering, Asking, Choosing, Dispute, InTale, Returning, Seats, Staking
from .._model.refusals import Why
from .._model.state import Invocation, State, changed, invocation_of, plus, recorded, teller


def challenge_options(state: State, seat: int) -> list[Challenge]:
    if state.whites[seat] < state.rules.whites_to_challenge:
        return []
    if seat == teller(state) or _rival(state, seat) is not None:
        return []
    return [
        Challenge(seat, invocation.trait)
        for invocation in state.invocations
        if invocation.drawn[seat] and invocation.trait in state.rules.current_inconsistencies
    ]


def _rival(state: State, seat: int) -> int | None:
    """The reddest of the other Lovers, unless this one has more red Roses than any of them."""
    others = replaced(state.reds, seat, -1)
    most = max(others)
    return others.index(most) if most >= state.reds[seat] else None


def refuse_challenge(state: State, phase: InTale, challenge: Challenge) -> Refusal | None:
    seat, trait, needed = challenge.seat, challenge.trait, state.rules.whites_to_challenge
    if seat == teller(state):
        return Why.OWN_TALE()
    if trait not in state.rules.current_inconsistencies:
        return Why.NOT_AN_INCONSISTENCY(trait=trait)
    if not invocation_of(state, trait).drawn[seat]:
        return Why.NO_GRIEVANCE(trait=trait)
    if (rival := _rival(state, seat)) is not None:
        reds = state.reds
        return Why.NOT_MOST_REDS(reds=reds[seat], rival=state.players[rival], most=reds[rival])
    if state.whites[seat] < needed:
        return Why.TOO_FEW_WHITES(needed=counted(needed, "white Rose"), whites=state.whites[seat])
    return None


def make_challenge(state: State, phase: InTale, challenge: Challenge) -> Step:
    """The tale stops where it is until the Challenge is settled."""
    seat, trait = challenge.seat, challenge.trait
    answering = Answering(Dispute(seat, trait, phase))
    return changed(state, answering), (Challenged(seat, teller(state), trait),)


def answering_options(state: State, phase: Answering, seat: int) -> tuple[Action, ...]:
    return (Recant(seat), Insist(seat)) if seat == teller(state) else ()


def recant(state: State, phase: Answering, action: Recant) -> Step:
    return take_back(state, phase.dispute, "chosen", ())


def take_back(
    state: State,
    dispute: Dispute,
    reason: Literal["chosen", "no_champion", "defeated"],
    events: tuple[Event, ...],
) -> Step:
    """Every Lover who drew for the recanted words may return those Roses."""
    returning = Returning(dispute, aggrieved(state, dispute.trait))
    return changed(state, returning), (*events, Recanted(teller(state), dispute.trait, reason))


def aggrieved(state: State, trait: str) -> Seats:
    """The seats that have drawn for a trait in this tale since it was last challenged."""
    return tuple([seat for seat, drawn in enumerate(invocation_of(state, trait).drawn) if drawn])


def returning_options(state: State, phase: Returning, seat: int) -> tuple[Action, ...]:
    drawn = invocation_of(state, phase.dispute.trait).drawn[seat]
    return tuple([Return(seat, count) for count in range(drawn + 1)]) if drawn else ()


def refuse_return(state: State, phase: Returning, action: Return) -> Refusal | None:
    trait = phase.dispute.trait
    drawn = invocation_of(state, trait).drawn[action.seat]
    if 0 <= action.count <= drawn:
        return None
    return Why.BAD_RETURN(drawn=counted(drawn, "red Rose"), trait=trait, count=action.count)


def return_reds(state: State, phase: Returning, action: Return) -> Step:
    """What he keeps is his for good. After the last answer the tale goes on."""
    seat, before = action.seat, invocation_of(state, phase.dispute.trait)
    waiting = without(phase.seats, seat)
    settled = Invocation(before.trait, before.times, replaced(before.drawn, seat, 0))
    return changed(
        state,
        Returning(phase.dispute, waiting) if waiting else phase.dispute.interrupted,
        reds=plus(state.reds, seat, -action.count),
        invocations=recorded(state, settled),
    ), (Returned(seat, action.count, before.drawn[seat] - action.count),)


def insist(state: State, phase: Answering, action: Insist) -> Step:
    return changed(state, Choosing(phase.dispute, (), ())), (Insisted(action.seat),)


def choosing_options(state: State, phase: Choosing, seat: int) -> tuple[Action, ...]:
    if seat != teller(state):
        return _offer_options(phase, seat)
    barred = {phase.dispute.challenger, *phase.declined}
    chooses = [Choose(seat, lover) for lover in range(len(state.players)) if lover not in barred]
    return (*chooses, *_offer_options(phase, seat))


def asking_options(state: State, phase: Asking, seat: int) -> tuple[Action, ...]:
    return (Accept(seat), Decline(seat)) if seat == phase.champion else _offer_options(phase, seat)


def _offer_options(phase: Choosing | Asking, seat: int) -> tuple[Action, ...]:
    barred = seat == phase.dispute.challenger or seat in phase.declined or seat in phase.offers
    return () if barred else (Offer(seat),)


def refuse_choose(state: State, phase: Choosing, choose: Choose) -> Refusal | None:
    return _refuse_champion(state, phase, choose.champion)


def refuse_offer(state: State, phase: Choosing | Asking, offer: Offer) -> Refusal | None:
    if refusal := _refuse_champion(state, phase, offer.seat):
        return refusal
    return Why.ALREADY_OFFERED() if offer.seat in phase.offers else None


def _refuse_champion(state: State, phase: Choosing | Asking, lover: int) -> Refusal | None:
    if lover == phase.dispute.challenger:
        return Why.IS_CHALLENGER(player=state.players[lover])
    if lover in phase.declined or (type(phase) is Asking and lover == phase.champion):
        return Why.ALREADY_ASKED(player=state.players[lover])
    return None


def make_offer(state: State, phase: Choosing | Asking, offer: Offer) -> Step:
    offered = attrs.evolve(phase, offers=joined(phase.offers, offer.seat))
    return changed(state, offered), (Offered(offer.seat),)


def choose_champion(state: State, phase: Choosing, choose: Choose) -> Step:
    asking = Asking(phase.dispute, phase.offers, phase.declined, choose.champion)
    return changed(state, asking), (Chosen(choose.seat, choose.champion),)


def accept(state: State, phase: Asking, action: Accept) -> Step:
    duellists = joined((phase.dispute.challenger,), action.seat)
    return changed(state, Staking(phase.dispute, action.seat, duellists)), (Accepted(action.seat),)


def decline(state: State, phase: Asking, action: Decline) -> Step:
    """It costs him a white Rose, if he has one. If every Lover has declined, she recants."""
    seat, paid = action.seat, min(1, state.whites[action.seat])
    choosing = Choosing(phase.dispute, phase.offers, joined(phase.declined, seat))
    after = changed(state, choosing, whites=plus(state.whites, seat, -paid))
    events = (Declined(seat, paid),)
    if len(choosing.declined) == len(state.players) - 1:
        return take_back(after, phase.dispute, "no_champion", events)
    return after, events
