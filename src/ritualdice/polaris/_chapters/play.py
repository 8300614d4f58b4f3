"""The order of play: which chapter answers for each phase and verb."""

from collections.abc import Callable
from typing import Any

import attrs

from ritualdice._core import Chance, Dice, Refusal, Rolled, Verb, shared, wrong_phase

from .._model import actions as do
from .._model import phases as at
from .._model.actions import Action, Actions
from .._model.events import Event, Step
from .._model.phases import Bidding, Checking, Outcome, Over, Resting, Rolling
from .._model.seating import refuse_turn, require_enough, seats_for, seats_of
from .._model.state import FRESH, State
from .._sheet.rules import Rules
from .._sheet.terms import DIE
from . import bidding as _bidding
from . import declaring as _declaring
from . import experience as _experience
from . import narrating as _narrating
from . import scenes as _scenes
from . import traits as _sheets
from .ending import RESTING

_DICE = tuple(Dice(count, DIE) for count in (1, 2, 3))


_Verb = Verb[State, Event]


@attrs.frozen
class _Stage:
    """A phase: what it is in a clause, what to list for a role that is asked, and its verbs."""

    now: str
    options: Callable[[State, Any, int, Any], Actions]
    verbs: dict[type, _Verb]


_TAKE = _Verb(_sheets.take_trait, _sheets.refuse_take, in_turn=False)
_SPEND = _Verb(_sheets.spend, _sheets.refuse_spend, in_turn=False)
_REPLACE = _Verb(_sheets.replace, _sheets.refuse_replace)
_CHECK = _Verb(_experience.call_check, _experience.refuse_check, in_turn=False)
_DISCUSS, _ANSWER = _Verb(_declaring.discuss), _Verb(_declaring.answer_offer)

_BETWEEN_SCENES: dict[type, _Verb] = {
    do.Enlist: _Verb(_scenes.enlist, _scenes.refuse_enlist, in_turn=False),
    do.Stop: _Verb(_scenes.vote_to_stop, _scenes.refuse_stop, in_turn=False),
    do.Frame: _Verb(_scenes.frame, _scenes.refuse_frame, in_turn=False),
    do.Spend: _SPEND,
    do.Check: _CHECK,
}
_STAGES: dict[type, _Stage] = {
    at.Framing: _Stage(
        "the side with priority is to yield the scene or frame it",
        _scenes.framing_options,
        {
            do.Yield: _Verb(_scenes.yield_scene),
            do.Frame: _Verb(_scenes.frame, _scenes.refuse_another_knight),
        },
    ),
    at.Playing: _Stage(
        "a scene is in free play",
        _scenes.playing_options,
        {
            do.Close: _Verb(_scenes.close_scene),
            do.Declare: _Verb(_declaring.declare, _declaring.refuse_declare),
            do.BringIn: _Verb(_sheets.bring_in, _sheets.refuse_bring_in, in_turn=False),
            do.Spend: _SPEND,
            do.Check: _CHECK,
        },
    ),
    at.Discussing: _Stage(
        "each side is to say whether to proceed with the conflict or settle it",
        _declaring.discussing_options,
        {do.Proceed: _DISCUSS, do.Settle: _DISCUSS},
    ),
    at.Offering: _Stage(
        "each Moon is to offer support in the conflict or pass",
        _declaring.offering_options,
        {do.Pass: _Verb(_declaring.offer_none), do.Offer: _Verb(_declaring.offer_support)},
    ),
    at.Answering: _Stage(
        "an offer of support is to be accepted or declined",
        _declaring.answering_options,
        {do.Decline: _ANSWER, do.Accept: _ANSWER},
    ),
    at.Bidding: _Stage(
        "traits are being bid in a conflict",
        _bidding.bidding_options,
        {
            do.Pass: _Verb(_bidding.pass_bid),
            do.Bid: _Verb(_bidding.bid_trait, _bidding.refuse_bid),
            do.Cancel: _Verb(_bidding.cancel_bid, _bidding.refuse_cancel),
            do.Object: _Verb(_bidding.object_to_bid, _bidding.refuse_object, in_turn=False),
        },
    ),
    at.Claiming: _Stage(
        "a Moon is to claim the narration or pass",
        _narrating.claiming_options,
        {do.Pass: _Verb(_narrating.claim_nothing), do.Claim: _Verb(_narrating.claim)},
    ),
    at.Seeing: _Stage(
        "a Moon is to speak of what she saw or pass",
        _narrating.seeing_options,
        {do.Pass: _Verb(_narrating.say_nothing), do.Speak: _Verb(_narrating.speak)},
    ),
    at.Narrating: _Stage(
        "the conflict's result is to be narrated",
        _narrating.narrating_options,
        {do.Narrate: _Verb(_narrating.narrate, _narrating.refuse_narrate)},
    ),
    at.Reflecting: _Stage(
        "the Heart is to call an experience check or pass",
        _experience.reflecting_options,
        {
            do.Pass: _Verb(_experience.forgo_check),
            do.Check: _Verb(_experience.reflect, _scenes.refuse_another_knight),
        },
    ),
    at.Confirming: _Stage(
        "the Moons are to confirm or deny an experience check",
        _experience.confirming_options,
        {do.Deny: _Verb(_experience.deny), do.Confirm: _Verb(_experience.confirm)},
    ),
    at.Advancing: _Stage(
        "the Heart is to advance Ice or Light",
        _experience.advancing_options,
        {
            do.Advance: _Verb(_experience.advance_knight, _experience.refuse_advancing),
            do.Replace: _REPLACE,
        },
    ),
    at.Learning: _Stage(
        "the Heart is to take a new trait",
        _experience.learning_options,
        {
            do.Pass: _Verb(_experience.put_off, _experience.refuse_put_off),
            do.Take: _Verb(_experience.learn, _sheets.refuse_take, in_turn=False),
            do.Replace: _REPLACE,
        },
    ),
}
# An open slot may be filled during any other knight's scene, so every phase knows that verb.
_VERBS: dict[type, dict[type, _Verb]] = {
    Resting: {do.Take: _TAKE, **_BETWEEN_SCENES},
    **{phase: {do.Take: _TAKE, **stage.verbs} for phase, stage in _STAGES.items()},
    Rolling: {Rolled: _Verb(_narrating.resolve)},
    Checking: {Rolled: _Verb(_experience.read_check)},
}


def start(players: tuple[str, ...], rules: Rules) -> State:
    seats = len(players)
    require_enough(seats, rules)
    return State(players, rules, (None,) * seats, (FRESH,) * seats, 0, 0, (), RESTING)


def awaiting(state: State) -> tuple[int, ...]:
    phase = state.phase
    if isinstance(phase, Resting):
        return _yet_to_vote(len(state.players), phase.votes)
    if isinstance(phase, Over):
        return ()
    return seats_of(phase.asked, phase.heart, len(state.players), state.rules.seating)


@shared
def _yet_to_vote(seats: int, votes: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat in range(seats) if seat not in votes)


def chance(state: State) -> Chance | None:
    phase = state.phase
    if type(phase) is Rolling:
        return _DICE[abs(phase.conflict.support)]
    return _DICE[0] if type(phase) is Checking else None


def outcome(state: State) -> Outcome | None:
    phase = state.phase
    return phase.outcome if type(phase) is Over else None


def options(state: State, seat: int) -> Actions:
    """What a seat is asked comes first, starting with the most passive, which a stand-in plays."""
    phase, knight = state.phase, state.knights[seat]
    assert not isinstance(phase, Over)
    if isinstance(phase, Resting):
        listed = _scenes.resting_options(state, phase, seat)
    else:
        listed, seats = (), seats_for(state, phase.heart)
        for role in phase.asked:
            if seats[role] == seat:
                listed += _STAGES[type(phase)].options(state, phase, seat, role)
        if type(phase) is Bidding:
            listed += _bidding.objecting_options(state, phase, seat)
    if knight is not None and knight.open_slots and _sheets.is_offstage(phase, seat):
        listed += _sheets.taking_options(seat, knight)
    return listed


def refuse(state: State, action: Action) -> Refusal | None:
    phase = state.phase
    verb = _VERBS[type(phase)].get(type(action))
    if verb is None:
        stage = _STAGES.get(type(phase))
        return wrong_phase(action, stage.now if stage else "no scene has been framed")
    if verb.in_turn and (refusal := refuse_turn(state, phase, action)):  # type: ignore[arg-type]
        return refusal
    return verb.refuse(state, phase, action) if verb.refuse else None


def perform(state: State, action: Action | Rolled) -> Step:
    phase = state.phase
    return _VERBS[type(phase)][type(action)].perform(state, phase, action)
