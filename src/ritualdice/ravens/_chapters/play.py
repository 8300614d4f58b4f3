"""The order of play: which chapter answers for each phase and verb."""

from ritualdice._core import Chance, Refusal, Rolled, not_your_turn, wrong_phase

from .._model.actions import (
    Action,
    Again,
    Fenrir,
    Find,
    Freki,
    Geri,
    Give,
    Lay,
    Locate,
    Pass,
    Ragnarok,
    Rest,
    Search,
    Will,
)
from .._model.bodies import Bodies
from .._model.events import Step
from .._model.phases import (
    Giving,
    Laying,
    Locating,
    Opening,
    Outcome,
    Over,
    Reckoning,
    Scavenging,
    Voting,
    Willing,
)
from .._model.refusals import Why
from .._model.rules import Rules
from .._model.state import State
from .gifts import (
    give_gift,
    give_will,
    giving_options,
    pass_turn,
    refuse_give,
    refuse_pass,
    refuse_will,
    will_options,
)
from .opening import read_opening
from .prose import (
    find_body,
    lay_pile,
    laying_options,
    locate,
    locating_options,
    refuse_lay,
    refuse_locate,
    refuse_scavenging,
    rest,
    scavenging_options,
    search_body,
)
from .ragnarok import dice, ragnarok_chance, reckon
from .rounds import vote, voting_options
from .wolves import call_wolf, refuse_call, wolf_options, wolves_may_come

_TURNS: dict[type, tuple[tuple[type, ...], str]] = {
    Laying: ((Lay,), "Hugin is to lay the pile"),
    Locating: ((Locate,), "Munin is to tell of the place"),
    Scavenging: ((Find, Search, Rest), "in the Prose a raven finds, searches or rests"),
    Giving: ((Give, Pass, Will), "the ravens are giving gifts"),
    Willing: ((Give, Pass, Will), "Fenrir's Will is to be given"),
    Voting: ((Again, Ragnarok), "the ravens are voting on another round"),
}


def start(players: tuple[str, ...], rules: Rules) -> State:
    hoards, phase = (0,) * len(players), Opening(tuple(range(len(players))), ())
    return State(players, rules, None, None, 0, hoards, 0, (), Bodies(), (), None, phase)


def awaiting(state: State) -> tuple[int, ...]:
    phase = state.phase
    if type(phase) is Voting:
        return phase.undecided
    return (phase.seat,) if type(phase) in _TURNS else ()  # type: ignore[union-attr]


def chance(state: State) -> Chance | None:
    phase = state.phase
    if type(phase) is Opening:
        return dice(len(phase.seats), state.rules.sides)
    return ragnarok_chance(state) if type(phase) is Reckoning else None


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    return phase.outcome if type(phase) is Over else None


def options(state: State, seat: int) -> tuple[Action, ...]:
    in_turn = _turn_options(state, seat) if seat in awaiting(state) else ()
    if wolves_may_come(state.phase, len(state.players)):
        return in_turn + wolf_options(seat, state.wolves)
    return in_turn


def _turn_options(state: State, seat: int) -> tuple[Action, ...]:
    phase = state.phase
    if type(phase) is Giving:
        return giving_options(state, phase)
    if type(phase) is Scavenging:
        return scavenging_options(state, seat)
    if type(phase) is Voting:
        return voting_options(seat)
    if type(phase) is Willing:
        return will_options(seat, len(state.players))
    return laying_options(state, seat) if type(phase) is Laying else locating_options(seat)


def refuse(state: State, action: Action) -> Refusal | None:
    phase = state.phase
    verbs, now = _TURNS[type(phase)]
    if type(action) not in verbs:
        if isinstance(action, Geri | Freki | Fenrir):
            return refuse_call(state, action)
        return wrong_phase(action, now)
    if action.seat not in (awaited := awaiting(state)):
        if type(phase) is Voting:
            return Why.ALREADY_VOTED()
        return not_your_turn(state, action, awaited)
    if type(phase) is Giving:
        if type(action) is Give:
            return refuse_give(state, phase, action)
        if type(action) is Will:
            return refuse_will(state, phase, action)
        return refuse_pass(state, phase)
    if type(action) is Find or type(action) is Search:
        return refuse_scavenging(state, action)
    if type(phase) is Willing:
        return refuse_will(state, phase, action) if type(action) is Will else Why.WILL_IS_DUE()
    if type(action) is Lay:
        return refuse_lay(state, action.count)
    return refuse_locate(state, action) if type(action) is Locate else None


def perform(state: State, action: Action | Rolled) -> Step:
    phase = state.phase
    if isinstance(action, Rolled):
        if type(phase) is Opening:
            return read_opening(state, phase, action.values)
        assert type(phase) is Reckoning
        return reckon(state, phase.out, action.values)
    if type(action) is Give:
        assert type(phase) is Giving
        return give_gift(state, phase, action)
    if type(action) is Pass:
        assert type(phase) is Giving
        return pass_turn(state, phase)
    if type(action) is Search:
        return search_body(state, action)
    if type(action) is Find:
        return find_body(state, action)
    if type(action) is Rest:
        assert type(phase) is Scavenging
        return rest(state, phase)
    if type(phase) is Voting:
        return vote(state, phase, action.seat, again=type(action) is Again)
    if type(action) is Will:
        return give_will(state, action.seat, action.receiver)
    if type(action) is Lay:
        return lay_pile(state, action.seat, action.count)
    if type(action) is Locate:
        return locate(state, action.seat, action.facts)
    assert isinstance(action, Geri | Freki | Fenrir)
    return call_wolf(state, action)


def stand_in(state: State, seat: int) -> Action:
    """Lay 1, rest, give the least to the left, pass, and vote for Ragnarok."""
    phase = state.phase
    if type(phase) is Scavenging:
        return Rest(seat)
    if type(phase) is Giving and not refuse_pass(state, phase):
        return Pass(seat)
    return Ragnarok(seat) if type(phase) is Voting else _turn_options(state, seat)[0]
