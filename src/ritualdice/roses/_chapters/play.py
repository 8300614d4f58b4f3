"""The order of play: which chapter answers for each phase and verb."""

from collections.abc import Callable
from typing import Any

from ritualdice._core import (
    Chance,
    Dice,
    Draw,
    InvalidInput,
    Refusal,
    Rolled,
    Verb,
    not_your_turn,
    shared,
    wrong_phase,
)

from .._model.actions import (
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
from .._model.events import Event, Step
from .._model.lovers import BLANK
from .._model.phases import (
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
    Telling,
)
from .._model.refusals import NOW, Why
from .._model.rules import Rules
from .._model.state import State, teller
from . import challenge as _challenge
from . import characters as _characters
from . import duel as _duel
from . import ending as _ending
from . import guessing as _guessing
from . import tales as _tales

_FEWEST_FOR_NEVER_OWN = 5
_dice, _draw = shared(Dice), shared(Draw)


_Verb = Verb[State, Event]


_OF_LOVERS: dict[type, _Verb] = {
    DrawRose: _Verb(_tales.draw_white, _tales.refuse_draw, in_turn=False),
    Challenge: _Verb(_challenge.make_challenge, _challenge.refuse_challenge, in_turn=False),
    Guess: _Verb(_guessing.make_guess, _guessing.refuse_guess, in_turn=False),
}
_OFFER = _Verb(_challenge.make_offer, _challenge.refuse_offer, in_turn=False)
_VERBS: dict[type, dict[type, _Verb]] = {
    Creating: {Create: _Verb(_characters.create_lover, _characters.refuse_create)},
    Telling: {
        Invoke: _Verb(_tales.invoke_trait, _tales.refuse_invoke),
        End: _Verb(_tales.end_tale, _tales.refuse_end),
        **_OF_LOVERS,
    },
    Passing: {Pass: _Verb(_tales.pass_tale), **_OF_LOVERS},
    Answering: {Recant: _Verb(_challenge.recant), Insist: _Verb(_challenge.insist)},
    Returning: {Return: _Verb(_challenge.return_reds, _challenge.refuse_return)},
    Choosing: {Choose: _Verb(_challenge.choose_champion, _challenge.refuse_choose), Offer: _OFFER},
    Asking: {Accept: _Verb(_challenge.accept), Decline: _Verb(_challenge.decline), Offer: _OFFER},
    Staking: {Stake: _Verb(_duel.place_stake, _duel.refuse_stake)},
    Crowning: {Crown: _Verb(_ending.crown)},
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


def start(players: tuple[str, ...], rules: Rules) -> State:
    seats = len(players)
    if rules.deal == "never_own" and seats < _FEWEST_FOR_NEVER_OWN:
        raise InvalidInput(
            f"The deal 'never_own' takes at least {_FEWEST_FOR_NEVER_OWN} players, not {seats}: "
            "with fewer, every guess is sure."
        )
    return State(
        players=players,
        rules=rules,
        white_mask=None,
        priestesses=players,
        lovers=(BLANK,) * seats,
        makers=(),
        whites=(0,) * seats,
        reds=(0,) * seats,
        exposed=((),) * seats,
        guesses=(None,) * seats,
        tales=0,
        invocations=(),
        stake=None,
        phase=Creating(tuple(range(seats))),
    )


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
    phase = state.phase
    if (verb := _VERBS[type(phase)].get(type(action))) is None:
        return wrong_phase(action, NOW[type(phase)])
    if type(phase) is Passing:
        if action.seat not in phase.seats:
            return Why.ALREADY_PASSED()
    elif verb.in_turn and action.seat not in awaiting(state):
        return not_your_turn(state, action, awaiting(state))
    return verb.refuse(state, phase, action) if verb.refuse else None


def perform(state: State, action: Action | Rolled) -> Step:
    phase = state.phase
    if type(action) is Rolled:
        return _ROLLS[type(phase)](state, phase, action)
    return _VERBS[type(phase)][type(action)].perform(state, phase, action)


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
