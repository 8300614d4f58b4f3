"""Fenrir, and his Will: the last gift of all, which puts a raven out of the game."""

from ritualdice import Refusal
from ritualdice._core import shared
from ritualdice.authoring import (
    Asks,
    Verb,
    clockwise,
    its_seat,
    not_your_turn,
    replaced,
    wrong_phase,
)

from .._model.actions import Action, Fenrir, Give, Pass, Will
from .._model.events import Event, Step, WillCause, WillDemanded, Willed
from .._model.phases import Giving, Phase, Scavenging, Voting, Willing
from .._model.refusals import Why
from .._model.rules import may_will
from .._model.state import State, changed
from .prose import end_prose
from .ragnarok import begin_ragnarok
from .wolves import ROUND, call_wolf, list_calls, refuse_call


def call_fenrir(state: State, phase: Phase, call: Fenrir) -> Step:
    """Fenrir ends the Prose or the vote at once. If the gifts have begun, they go on."""
    after, events = call_wolf(changed(state, fenrir_caller=call.seat), phase, call)
    if isinstance(phase, Scavenging):
        return end_prose(after, "fenrir", *events)
    if isinstance(phase, Voting):
        return demand_will(after, call.seat, "late_call", *events)
    return after, events


def list_willing(state: State, phase: Willing, seat: int) -> tuple[Action, ...]:
    in_turn = wills(seat, len(state.players)) if seat == phase.seat else ()
    return in_turn + list_calls(state, phase, seat)


@shared
def wills(seat: int, ravens: int) -> tuple[Will, ...]:
    return tuple([Will(seat, receiver) for receiver in clockwise(seat, ravens)[1:]])


def refuse_will(state: State, phase: Giving | Willing, will: Will) -> Refusal | None:
    caller = state.fenrir_caller
    if not may_will(state.rules, caller, will.seat):
        if caller is None:
            return Why.WILL_NEEDS_FENRIR()
        return Why.NOT_THE_CALLER(caller=state.players[caller])
    if isinstance(phase, Giving) and phase.given < len(state.players):
        return Why.WILL_TOO_EARLY(given=phase.given, ravens=len(state.players))
    return Why.GIFT_TO_SELF(field="receiver") if will.receiver == will.seat else None


def give_will(state: State, phase: Giving | Willing, will: Will) -> Step:
    """The raven who gets the Will is out, its hoard leaves play, and Ragnarok comes."""
    willed = Willed(will.seat, will.receiver, put_away=state.hoards[will.receiver])
    after = changed(state, hoards=replaced(state.hoards, will.receiver, 0))
    return begin_ragnarok(after, "will", willed, out=will.receiver)


def demand_will(state: State, giver: int, reason: WillCause, *events: Event) -> Step:
    """Once Fenrir is here, the gifts cannot end without his Will."""
    return changed(state, phase=Willing(giver)), (*events, WillDemanded(giver, reason))


def refuse_all_but_will(state: State, phase: Willing, action: Action) -> Refusal:
    if not isinstance(action, Give | Pass):
        return wrong_phase(action, "Fenrir's Will is to be given")
    if action.seat != phase.seat:
        return not_your_turn(state, action, (phase.seat,))
    return Why.WILL_IS_DUE()


STAGES = (
    Verb(Fenrir, during=ROUND, refuse=refuse_call, perform=call_fenrir, in_turn=False),
    Asks(Willing, who=its_seat, options=list_willing, refuse_other=refuse_all_but_will),
    Verb(Will, during=(Giving, Willing), refuse=refuse_will, perform=give_will),
)
