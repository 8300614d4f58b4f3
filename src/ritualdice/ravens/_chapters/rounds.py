"""The start of a round, and the vote on another."""

import attrs

from ritualdice._core import joined, shared, without

from .._model.actions import Action, Again, Ragnarok
from .._model.bodies import Bodies
from .._model.events import Event, GiftsEnded, RoundBegan, Step, Voted
from .._model.phases import Laying, Voting
from .._model.state import State, in_phase, unhoarded
from .ragnarok import begin_ragnarok

_voted = shared(Voted)


def begin_round(state: State, events: tuple[Event, ...]) -> Step:
    """The last round's place, bodies and wolves are gone. Roles and hoards are kept."""
    assert state.hugin is not None
    number, phase = state.round + 1, Laying(state.hugin)
    after = attrs.evolve(state, round=number, place=(), bodies=Bodies(), wolves=(), phase=phase)
    return after, (*events, RoundBegan(number))


def end_round(state: State, events: tuple[Event, ...]) -> Step:
    """The ravens vote on another round, if there is anything left to lay."""
    events = (*events, GiftsEnded())
    if not unhoarded(state.rules, state.hoards):
        return begin_ragnarok(state, "no_baubles", None, events)
    return in_phase(state, Voting(tuple(range(len(state.players))), ())), events


@shared
def voting_options(seat: int) -> tuple[Action, ...]:
    return Again(seat), Ragnarok(seat)


def vote(state: State, phase: Voting, seat: int, again: bool) -> Step:
    """Every raven votes, in any order, and then the votes are counted."""
    events = (_voted(seat, again),)
    ayes = joined(phase.again, seat) if again else phase.again
    if undecided := without(phase.undecided, seat):
        return in_phase(state, Voting(undecided, ayes)), events
    ravens = len(state.players)
    needed = {"all": ravens, "majority": ravens // 2 + 1, "any": 1}[state.rules.another_round]
    if len(ayes) >= needed:
        return begin_round(state, events)
    return begin_ragnarok(state, "vote", None, events)
