"""The Challenge, up to the duel: the charge, a recant, and the search for a Champion."""

from typing import Literal

from ritualdice import Refusal
from ritualdice.authoring import Asks, Verb, changed, counted, joined, replaced, without

from .._model.actions import Accept, Challenge, Choose, Decline, Insist, Offer, Recant, Return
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
from .._model.phases import (
    Answering,
    Asking,
    Choosing,
    Dispute,
    InTale,
    Passing,
    Returning,
    Seats,
    Staking,
    Telling,
    has_passed,
    its_seats,
)
from .._model.refusals import Why
from .._model.state import State, aggrieved, invocation_of, recorded, teller, the_teller
from .._model.wells import pay, plus


def challenges(state: State, phase: InTale, seat: int) -> tuple[Challenge, ...]:
    if state.whites[seat] < state.rules.whites_to_challenge or has_passed(phase, seat):
        return ()
    if seat == teller(state) or _rival(state, seat) is not None:
        return ()
    return tuple(
        Challenge(seat, invocation.trait)
        for invocation in state.invocations
        if invocation.drawn[seat] and invocation.trait in state.rules.current_inconsistencies
    )


def _rival(state: State, seat: int) -> int | None:
    """The reddest of the other Lovers, unless this one has more red Roses than any of them."""
    others = replaced(state.reds, seat, -1)
    most = max(others)
    return others.index(most) if most >= state.reds[seat] else None


def refuse_challenge(state: State, phase: InTale, challenge: Challenge) -> Refusal | None:
    seat, trait, needed = challenge.seat, challenge.trait, state.rules.whites_to_challenge
    if has_passed(phase, seat):
        return Why.ALREADY_PASSED()
    if seat == teller(state):
        return Why.OWN_TALE()
    if trait not in state.rules.current_inconsistencies:
        return Why.NOT_AN_INCONSISTENCY(trait=trait, field="trait")
    if not invocation_of(state, trait).drawn[seat]:
        return Why.NO_GRIEVANCE(trait=trait, field="trait")
    if (rival := _rival(state, seat)) is not None:
        reds = state.reds
        return Why.NOT_MOST_REDS(reds=reds[seat], rival=state.players[rival], most=reds[rival])
    if state.whites[seat] < needed:
        return Why.TOO_FEW_WHITES(needed=counted(needed, "white Rose"), whites=state.whites[seat])
    return None


def make_challenge(state: State, phase: InTale, challenge: Challenge) -> Step:
    """The tale stops where it is until the Challenge is settled."""
    seat, trait = challenge.seat, challenge.trait
    dispute = Dispute(challenger=seat, trait=trait, interrupted=phase)
    return changed(state, phase=Answering(dispute)), (Challenged(seat, teller(state), trait),)


def recant(state: State, phase: Answering, action: Recant) -> Step:
    return take_back(state, phase.dispute, "chosen")


def take_back(
    state: State,
    dispute: Dispute,
    reason: Literal["chosen", "no_champion", "defeated"],
    *events: Event,
) -> Step:
    """Every Lover who drew for the recanted words may return those Roses."""
    after = changed(state, phase=Returning(dispute, aggrieved(state, dispute.trait)))
    return after, (*events, Recanted(teller(state), dispute.trait, reason))


def returns(state: State, phase: Returning, seat: int) -> tuple[Return, ...]:
    drawn = invocation_of(state, phase.dispute.trait).drawn[seat]
    return tuple([Return(seat, count) for count in range(drawn + 1)])


def return_all(state: State, phase: Returning, seat: int) -> Return:
    return Return(seat, invocation_of(state, phase.dispute.trait).drawn[seat])


def refuse_return(state: State, phase: Returning, action: Return) -> Refusal | None:
    trait = phase.dispute.trait
    drawn = invocation_of(state, trait).drawn[action.seat]
    if 0 <= action.count <= drawn:
        return None
    most = counted(drawn, "red Rose")
    return Why.BAD_RETURN(drawn=most, trait=trait, count=action.count, field="count")


def return_reds(state: State, phase: Returning, action: Return) -> Step:
    """What he keeps is his for good. After the last answer the tale goes on."""
    seat, before = action.seat, invocation_of(state, phase.dispute.trait)
    waiting = without(phase.seats, seat)
    after = changed(
        state,
        phase=Returning(phase.dispute, waiting) if waiting else phase.dispute.interrupted,
        reds=plus(state.reds, seat, -action.count),
        invocations=recorded(state, changed(before, drawn=replaced(before.drawn, seat, 0))),
    )
    return after, (Returned(seat, action.count, kept=before.drawn[seat] - action.count),)


def insist(state: State, phase: Answering, action: Insist) -> Step:
    choosing = Choosing(phase.dispute, offers=(), declined=())
    return changed(state, phase=choosing), (Insisted(action.seat),)


def _refuse_champion(
    state: State, phase: Choosing | Asking, lover: int, field: str
) -> Refusal | None:
    """Any Lover may be the Champion but the challenger, and each is asked once."""
    if lover == phase.dispute.challenger:
        return Why.IS_CHALLENGER(player=state.players[lover], field=field)
    if lover in phase.declined or (type(phase) is Asking and lover == phase.champion):
        return Why.ALREADY_ASKED(player=state.players[lover], field=field)
    return None


def champions(state: State, phase: Choosing, seat: int) -> tuple[Choose, ...]:
    barred = {phase.dispute.challenger, *phase.declined}
    return tuple(Choose(seat, lover) for lover in range(len(state.players)) if lover not in barred)


def refuse_choose(state: State, phase: Choosing, choose: Choose) -> Refusal | None:
    return _refuse_champion(state, phase, choose.champion, field="champion")


def choose_champion(state: State, phase: Choosing, choose: Choose) -> Step:
    asking = Asking(phase.dispute, phase.offers, phase.declined, choose.champion)
    return changed(state, phase=asking), (Chosen(choose.seat, choose.champion),)


def refuse_offer(state: State, phase: Choosing | Asking, offer: Offer) -> Refusal | None:
    if refusal := _refuse_champion(state, phase, offer.seat, field="seat"):
        return refusal
    return Why.ALREADY_OFFERED() if offer.seat in phase.offers else None


def make_offer(state: State, phase: Choosing | Asking, offer: Offer) -> Step:
    offered = changed(phase, offers=joined(phase.offers, offer.seat))
    return changed(state, phase=offered), (Offered(offer.seat),)


def the_chosen(state: State, phase: Asking) -> Seats:
    return (phase.champion,)


def accept(state: State, phase: Asking, action: Accept) -> Step:
    duellists = joined((phase.dispute.challenger,), action.seat)
    staking = Staking(phase.dispute, champion=action.seat, seats=duellists)
    return changed(state, phase=staking), (Accepted(action.seat),)


def decline(state: State, phase: Asking, action: Decline) -> Step:
    """It costs him a white Rose, if he has one. If every Lover has declined, she recants."""
    after, paid = pay(state, action.seat, "white", 1)
    refused, declined = Declined(action.seat, paid), joined(phase.declined, action.seat)
    if len(declined) == len(state.players) - 1:
        return take_back(after, phase.dispute, "no_champion", refused)
    return changed(after, phase=Choosing(phase.dispute, phase.offers, declined)), (refused,)


_OPEN = "a Challenge is open, and"

STAGES = (
    Verb(
        Challenge,
        during=(Telling, Passing),
        options=challenges,
        refuse=refuse_challenge,
        perform=make_challenge,
        in_turn=False,
    ),
    Asks(Answering, who=the_teller, now=f"{_OPEN} the teller is to recant or insist"),
    Verb(Recant, during=Answering, perform=recant),
    Verb(Insist, during=Answering, perform=insist),
    Asks(
        Returning, who=its_seats, now=f"{_OPEN} red Roses are being returned", stand_in=return_all
    ),
    Verb(Return, during=Returning, options=returns, refuse=refuse_return, perform=return_reds),
    Asks(Choosing, who=the_teller, now=f"{_OPEN} the teller is to choose a Champion"),
    Verb(Choose, during=Choosing, options=champions, refuse=refuse_choose, perform=choose_champion),
    Asks(Asking, who=the_chosen, now=f"{_OPEN} the chosen Lover is to accept or decline"),
    Verb(Accept, during=Asking, perform=accept),
    Verb(Decline, during=Asking, perform=decline),
    Verb(Offer, during=(Choosing, Asking), refuse=refuse_offer, perform=make_offer, in_turn=False),
)
