"""The tales: invocations, the two Wells, and the passes that close a tale."""

from ritualdice._core import Refusal, clockwise, counted, replaced, shared, without

from .._model.actions import Action, DrawRose, End, Invoke, Pass
from .._model.events import Invoked, Passed, RedsDrawn, Step, TaleBegan, TaleEnded, WhiteDrawn
from .._model.phases import InTale, Passing, Telling
from .._model.refusals import Why
from .._model.rules import Traits
from .._model.state import Invocation, State, changed, invocation_of, plus, recorded, teller, well
from .challenge import challenge_options
from .characters import unknown_trait
from .ending import count_roses
from .guessing import guess_options

# These few small values come up in every game, so each is built once.
_pass, _draw = shared(Pass), shared(DrawRose)
_invoked, _passed, _white_drawn = shared(Invoked), shared(Passed), shared(WhiteDrawn)
_reds_drawn, _clockwise = shared(RedsDrawn), shared(clockwise)


def telling_options(state: State, phase: Telling, seat: int) -> tuple[Action, ...]:
    if seat != teller(state):
        return _lovers_options(state, seat)
    rules = state.rules
    traits = () if _at_limit(state) else rules.current_virtues + rules.current_inconsistencies
    return _tellers_options(seat, traits, bool(state.invocations)) + _lovers_options(state, seat)


def passing_options(state: State, phase: Passing, seat: int) -> tuple[Action, ...]:
    return (_pass(seat), *_lovers_options(state, seat)) if seat in phase.seats else ()


@shared
def _tellers_options(seat: int, traits: Traits, may_end: bool) -> tuple[Action, ...]:
    invokes = tuple(Invoke(seat, trait) for trait in traits)
    return (*invokes, End(seat)) if may_end else invokes


def _lovers_options(state: State, seat: int) -> tuple[Action, ...]:
    """What a Lover may do from the start of a tale until he passes."""
    virtues = state.lovers[seat].virtues
    listed: list[Action] = []
    for each in state.invocations:
        if each.trait in virtues and each.drawn[seat] < each.times and well(state, "white"):
            listed.append(_draw(seat, each.trait))
    listed += challenge_options(state, seat)
    listed += guess_options(state, seat)
    return tuple(listed)


def _at_limit(state: State) -> bool:
    limit = state.rules.invocations_per_tale
    return limit is not None and sum([each.times for each in state.invocations]) >= limit


def refuse_invoke(state: State, phase: Telling, invoke: Invoke) -> Refusal | None:
    rules, trait = state.rules, invoke.trait
    if trait in rules.beauties:
        return Why.BEAUTY_INVOKED(trait=trait)
    if trait not in rules.virtues and trait not in rules.inconsistencies:
        return unknown_trait(trait, rules)
    if rules.invocations_per_tale and _at_limit(state):
        return Why.INVOCATION_LIMIT(limit=counted(rules.invocations_per_tale, "invocation"))
    return None


def refuse_end(state: State, phase: Telling, end: End) -> Refusal | None:
    return None if state.invocations else Why.EMPTY_TALE()


def refuse_draw(state: State, phase: InTale, draw: DrawRose) -> Refusal | None:
    """The one refusal that rests on the sheet comes last."""
    seat, trait = draw.seat, draw.trait
    if trait not in state.rules.current_virtues:
        return Why.NOT_A_VIRTUE(trait=trait)
    invocation = invocation_of(state, trait)
    if invocation.drawn[seat] >= invocation.times:
        times = counted(invocation.times, "time")
        return Why.NOTHING_TO_DRAW(trait=trait, times=times, drawn=invocation.drawn[seat])
    if not well(state, "white"):
        return Why.WELL_DRY()
    return None if trait in state.lovers[seat].virtues else Why.NOT_YOUR_VIRTUE(trait=trait)


def invoke_trait(state: State, phase: Telling, invoke: Invoke) -> Step:
    """A Virtue lets its Lovers draw when they please. An Inconsistency makes them draw at once."""
    trait, before = invoke.trait, invocation_of(state, invoke.trait)
    if trait in state.rules.current_inconsistencies:
        return _force_reds(state, phase, invoke.seat, before)
    invocations = recorded(state, Invocation(trait, before.times + 1, before.drawn))
    return changed(state, phase, invocations=invocations), (_invoked(invoke.seat, trait, "white"),)


def _force_reds(state: State, phase: Telling, teller: int, before: Invocation) -> Step:
    """Reds are served from the teller's left. A seat that finds the Well dry shows nothing."""
    trait, left = before.trait, well(state, "red")
    reds, drawn, exposed = list(state.reds), list(before.drawn), list(state.exposed)
    served: list[int] = []
    unreached: tuple[int, ...] = ()
    queue = _clockwise(teller + 1, len(reds))
    for seat in queue:
        if len(served) == left:
            unreached = queue[queue.index(seat) :]
            break
        if trait not in exposed[seat]:
            exposed[seat] = _exposing(exposed[seat], trait)
        if trait in state.lovers[seat].inconsistencies:
            served.append(seat)
            reds[seat] += 1
            drawn[seat] += 1
    return changed(
        state,
        phase,
        reds=tuple(reds),
        exposed=tuple(exposed),
        invocations=recorded(state, Invocation(trait, before.times + 1, tuple(drawn))),
    ), (_invoked(teller, trait, "red"), _reds_drawn(trait, tuple(served), unreached))


def draw_white(state: State, phase: InTale, draw: DrawRose) -> Step:
    """A Lover takes his Rose, and so shows the table his Virtue."""
    seat, trait, before = draw.seat, draw.trait, invocation_of(state, draw.trait)
    return changed(
        state,
        phase,
        whites=plus(state.whites, seat, 1),
        exposed=replaced(state.exposed, seat, _exposing(state.exposed[seat], trait)),
        invocations=recorded(state, Invocation(trait, before.times, plus(before.drawn, seat, 1))),
    ), (_white_drawn(seat, trait),)


@shared
def _exposing(exposed: Traits, trait: str) -> Traits:
    return tuple(sorted({*exposed, trait}))


def end_tale(state: State, phase: Telling, end: End) -> Step:
    """Everyone is waited for, so that waiting shows nobody's Virtues."""
    return changed(state, Passing(_clockwise(0, len(state.players)))), (TaleEnded(end.seat),)


def pass_tale(state: State, phase: Passing, action: Pass) -> Step:
    """The last pass closes the tale, and the next Priestess to the left begins hers."""
    passed = _passed(action.seat)
    if waiting := without(phase.seats, action.seat):
        return changed(state, Passing(waiting)), (passed,)
    closed = changed(state, Telling(), tales=state.tales + 1, invocations=())
    if closed.tales == state.rules.tales_each * len(state.players):
        return count_roses(closed, (passed,))
    return closed, (passed, TaleBegan(teller(closed)))
