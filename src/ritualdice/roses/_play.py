"""The order of play: which chapter answers for each phase and verb."""

from collections.abc import Callable
from typing import Any

import attrs

from ritualdice._core import Chance, Dice, Draw, Refusal, Rolled, not_your_turn, shared, wrong_phase

from . import _challenge, _characters, _duel, _ending, _guessing, _tales
from ._actions import (
    Accept,
    Action,
    Challenge,
    Choose,
    Create,
    Crown,
    Decline,
    DrawRose,
    End,
    Guess,
    Insist,
    Invoke,
    Offer,
    Pass,
    Recant,
    Return,
    Stake,
)
from ._events import Step
from ._refusals import NOW, Why
from ._state import (
    Answering,
    Asking,
    Choosing,
    Contesting,
    Creating,
    Crowning,
    Dealing,
    Duelling,
    Outcome,
    Over,
    Passing,
    Returning,
    Settling,
    Staking,
    State,
    Telling,
    teller,
)

_dice, _draw = shared(Dice), shared(Draw)


@attrs.frozen
class _Verb:
    """When a verb is played. Its functions take the state, one of its phases, and the action."""

    phases: tuple[type, ...]
    perform: Callable[[State, Any, Any], Step]
    refuse: Callable[[State, Any, Any], Refusal | None] | None = None
    out_of_turn: bool = False


_IN_TALE = (Telling, Passing)
_VERBS: dict[type, _Verb] = {
    Create: _Verb((Creating,), _characters.create_lover, _characters.refuse_create),
    Invoke: _Verb((Telling,), _tales.invoke_trait, _tales.refuse_invoke),
    End: _Verb((Telling,), _tales.end_tale, _tales.refuse_end),
    DrawRose: _Verb(_IN_TALE, _tales.draw_white, _tales.refuse_draw, True),
    Challenge: _Verb(_IN_TALE, _challenge.make_challenge, _challenge.refuse_challenge, True),
    Recant: _Verb((Answering,), _challenge.recant),
    Insist: _Verb((Answering,), _challenge.insist),
    Return: _Verb((Returning,), _challenge.return_reds, _challenge.refuse_return),
    Offer: _Verb((Choosing, Asking), _challenge.make_offer, _challenge.refuse_offer, True),
    Choose: _Verb((Choosing,), _challenge.choose_champion, _challenge.refuse_choose),
    Accept: _Verb((Asking,), _challenge.accept),
    Decline: _Verb((Asking,), _challenge.decline),
    Stake: _Verb((Staking,), _duel.place_stake, _duel.refuse_stake),
    Guess: _Verb(_IN_TALE, _guessing.make_guess, _guessing.refuse_guess, True),
    Pass: _Verb((Passing,), _tales.pass_tale),
    Crown: _Verb((Crowning,), _ending.crown),
}
_ROLLS: dict[type, Callable[[State, Any, Rolled], Step]] = {
    Dealing: _characters.deal_lovers,
    Duelling: _duel.fight,
    Settling: _ending.settle_tie,
    Contesting: _ending.contest_moon,
}
_OPTIONS: dict[type, Callable[[State, Any, int], tuple[Action, ...]]] = {
    Creating: _characters.creating_options,
    Telling: _tales.telling_options,
    Passing: _tales.passing_options,
    Answering: _challenge.answering_options,
    Returning: _challenge.returning_options,
    Choosing: _challenge.choosing_options,
    Asking: _challenge.asking_options,
    Staking: _duel.staking_options,
    Crowning: _ending.crowning_options,
}


def awaiting(state: State) -> tuple[int, ...]:
    phase = state.phase
    if type(phase) is Passing or type(phase) is Creating:
        return phase.seats
    if type(phase) is Telling or type(phase) is Answering or type(phase) is Choosing:
        return (teller(state),)
    if type(phase) is Returning or type(phase) is Staking:
        return phase.seats
    if type(phase) is Asking:
        return (phase.champion,)
    return (phase.true_lover,) if type(phase) is Crowning else ()


def chance(state: State) -> Chance | None:
    phase = state.phase
    if type(phase) not in _ROLLS:
        return None
    if type(phase) is Duelling:
        count = phase.challenger_stake + phase.champion_stake
    elif type(phase) is Settling:
        count = len(phase.seats)
    elif type(phase) is Contesting:
        count = _ending.white_dice(state, phase.true_lover) + state.reds[phase.red_lover]
    else:
        return _draw(len(state.players), len(state.players))
    return _dice(count, state.rules.sides)


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    return phase.outcome if type(phase) is Over else None


def options(state: State, seat: int) -> tuple[Action, ...]:
    return _OPTIONS[type(state.phase)](state, state.phase, seat)


def refuse(state: State, action: Action) -> Refusal | None:
    phase, verb = state.phase, _VERBS[type(action)]
    if type(phase) not in verb.phases:
        return wrong_phase(action, NOW[type(phase)])
    if type(phase) is Passing:
        if action.seat not in phase.seats:
            return Why.ALREADY_PASSED()
    elif not verb.out_of_turn and action.seat not in awaiting(state):
        return not_your_turn(state, action, awaiting(state))
    return verb.refuse(state, phase, action) if verb.refuse else None


def perform(state: State, action: Action | Rolled) -> Step:
    phase = state.phase
    if type(action) is Rolled:
        return _ROLLS[type(phase)](state, phase, action)
    return _VERBS[type(action)].perform(state, phase, action)


def stand_in(state: State, seat: int) -> Action:
    """End a tale as soon as it may end, return all, and crown itself; else the first listed."""
    phase = state.phase
    if type(phase) is Passing:
        return Pass(seat)
    if type(phase) is Telling:
        return End(seat) if state.invocations else Invoke(seat, state.rules.current_virtues[0])
    if type(phase) is Crowning:
        return Crown(seat, seat)
    return options(state, seat)[-1 if type(phase) is Returning else 0]
