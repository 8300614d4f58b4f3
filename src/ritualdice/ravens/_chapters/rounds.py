"""The start of a round, and the vote on another."""

from ritualdice import Refusal
from ritualdice.authoring import Asks, Verb, joined, without

from .._model.actions import Action, Again, Ragnarok
from .._model.bodies import Bodies
from .._model.events import Event, GiftsEnded, GiftsEnding, RoundBegan, Step, Voted
from .._model.phases import Laying, Voting
from .._model.refusals import Why
from .._model.rules import unhoarded, votes_needed
from .._model.state import State, changed
from .ragnarok import begin_ragnarok
from .wolves import list_calls


def begin_round(state: State, *events: Event) -> Step:
    """The last round's place, bodies and wolves are gone. Roles and hoards are kept."""
    assert state.hugin is not None
    cleared = changed(state, place=(), place_words="", bodies=Bodies(), wolves=())
    after = changed(cleared, round=state.round + 1, phase=Laying(state.hugin))
    return after, (*events, RoundBegan(after.round))


def this_round(state: State) -> int:
    return state.round


def end_round(state: State, reason: GiftsEnding, *events: Event) -> Step:
    """The ravens vote on another round, if there is anything left to lay."""
    events = (*events, GiftsEnded(reason))
    if not unhoarded(state.rules, state.hoards):
        return begin_ragnarok(state, "no_baubles", *events)
    everyone = tuple(range(len(state.players)))
    return changed(state, phase=Voting(undecided=everyone, again=())), events


def yet_to_vote(state: State, phase: Voting) -> tuple[int, ...]:
    return phase.undecided


def list_voting(state: State, phase: Voting, seat: int) -> tuple[Action, ...]:
    votes = (Again(seat), Ragnarok(seat)) if seat in phase.undecided else ()
    return votes + list_calls(state, phase, seat)


def refuse_second_vote(state: State, phase: Voting, action: Action) -> Refusal | None:
    return None if action.seat in phase.undecided else Why.ALREADY_VOTED()


def vote(state: State, phase: Voting, action: Again | Ragnarok) -> Step:
    """Every raven votes, in any order, and then the votes are counted."""
    voted = Voted(action.seat, again=isinstance(action, Again))
    ayes = joined(phase.again, action.seat) if voted.again else phase.again
    if undecided := without(phase.undecided, action.seat):
        return changed(state, phase=Voting(undecided, again=ayes)), (voted,)
    if len(ayes) >= votes_needed(state.rules, len(state.players)):
        return begin_round(state, voted)
    return begin_ragnarok(state, "vote", voted)


def stand_in(state: State, phase: Voting, seat: int) -> Ragnarok:
    return Ragnarok(seat)


STAGES = (
    Asks(
        Voting,
        who=yet_to_vote,
        now="the ravens are voting on another round",
        options=list_voting,
        refuse_turn=refuse_second_vote,
        stand_in=stand_in,
    ),
    Verb(Again, during=Voting, perform=vote),
    Verb(Ragnarok, during=Voting, perform=vote),
)
