"""The tales: invocations, the Roses that they give, and the passes that close a tale."""

from ritualdice import Refusal
from ritualdice._core import reused, shared
from ritualdice.authoring import Asks, Verb, clockwise, counted, replaced, without

from .._model.actions import DrawRose, End, Invoke, Pass
from .._model.events import (
    Event,
    Invoked,
    Passed,
    RedsDrawn,
    Step,
    TaleBegan,
    TaleEnded,
    WhiteDrawn,
)
from .._model.lovers import unknown_trait
from .._model.phases import InTale, Passing, Telling, has_passed, its_seats
from .._model.refusals import Why
from .._model.rules import Traits
from .._model.state import Invocation, State, changed, invocation_of, recorded, teller, the_teller
from .._model.wells import plus, well
from .ending import count_roses


def invocations(state: State, phase: Telling, seat: int) -> tuple[Invoke, ...]:
    rules = state.rules
    if rules.invocations_per_tale and _told(state) >= rules.invocations_per_tale:
        return ()
    invokes = _invokes(seat, rules.white_traits + rules.current_inconsistencies)
    if not rules.trait_once:
        return invokes
    spent = [each.trait for each in state.invocations]
    return tuple([invoke for invoke in invokes if invoke.trait not in spent])


@shared
def _invokes(seat: int, traits: Traits) -> tuple[Invoke, ...]:
    return tuple(Invoke(seat, trait) for trait in traits)


def _told(state: State) -> int:
    """How many invocations the tale has had."""
    return sum([each.times for each in state.invocations])


def refuse_invoke(state: State, phase: Telling, invoke: Invoke) -> Refusal | None:
    rules, trait = state.rules, invoke.trait
    if trait not in rules.white_traits and trait not in rules.current_inconsistencies:
        if trait in rules.beauties:
            return Why.BEAUTY_INVOKED(trait=trait, field="trait")
        return unknown_trait(trait, rules, field="trait")
    if rules.invocations_per_tale and _told(state) >= rules.invocations_per_tale:
        return Why.INVOCATION_LIMIT(limit=counted(rules.invocations_per_tale, "invocation"))
    if rules.trait_once and invocation_of(state, trait).times:
        return Why.ALREADY_INVOKED(trait=trait, field="trait")
    return None


def invoke_trait(state: State, phase: Telling, invoke: Invoke) -> Step:
    """A Virtue lets its Lovers draw when they please. An Inconsistency makes them draw at once."""
    trait, before = invoke.trait, invocation_of(state, invoke.trait)
    if trait in state.rules.current_inconsistencies:
        return _force_reds(state, invoke.seat, before)
    again = Invocation(trait, before.times + 1, before.drawn)
    after = changed(state, invocations=recorded(state, again))
    return after, (reused(Invoked, invoke.seat, trait, "white"),)


def _force_reds(state: State, teller: int, before: Invocation) -> Step:
    """Reds are served from the teller's left. A seat that finds the Well dry shows nothing."""
    trait, in_the_well = before.trait, well(state, "red")
    reds, drawn, exposed = list(state.reds), list(before.drawn), list(state.exposed)
    served: list[int] = []
    unreached: tuple[int, ...] = ()
    queue = clockwise(teller + 1, len(state.players))
    for seat in queue:
        if len(served) == in_the_well:
            unreached = queue[queue.index(seat) :]
            break
        if trait not in exposed[seat]:
            exposed[seat] = _exposing(exposed[seat], trait)
        if trait in state.lovers[seat].inconsistencies:
            served.append(seat)
            reds[seat] += 1
            drawn[seat] += 1
    after = changed(
        state,
        reds=tuple(reds),
        exposed=tuple(exposed),
        invocations=recorded(state, Invocation(trait, before.times + 1, tuple(drawn))),
    )
    return after, (
        reused(Invoked, teller, trait, "red"),
        RedsDrawn(trait, tuple(served), unreached),
    )


@shared
def _exposing(exposed: Traits, trait: str) -> Traits:
    return tuple(sorted({*exposed, trait}))


def draws(state: State, phase: InTale, seat: int) -> tuple[DrawRose, ...]:
    lover = state.lovers[seat]
    his = lover.virtues + lover.beauties  # Only a variant's tale can have invoked a Beauty.
    owed: tuple[DrawRose, ...] = ()
    for each in state.invocations:
        if each.trait in his and each.drawn[seat] < each.times:
            owed += (reused(DrawRose, seat, each.trait),)
    return owed if owed and not has_passed(phase, seat) and well(state, "white") else ()


def refuse_draw(state: State, phase: InTale, draw: DrawRose) -> Refusal | None:
    """The one refusal that rests on the sheet comes last."""
    seat, trait = draw.seat, draw.trait
    if has_passed(phase, seat):
        return Why.ALREADY_PASSED()
    if trait not in state.rules.white_traits:
        return Why.NOT_A_VIRTUE(trait=trait, field="trait")
    invocation = invocation_of(state, trait)
    if (drawn := invocation.drawn[seat]) >= invocation.times:
        times = counted(invocation.times, "time")
        return Why.NOTHING_TO_DRAW(trait=trait, times=times, drawn=drawn, field="trait")
    if not well(state, "white"):
        return Why.WELL_DRY()
    if trait not in state.lovers[seat].traits:
        return Why.NOT_YOUR_VIRTUE(trait=trait, field="trait")
    return None


def draw_white(state: State, phase: InTale, draw: DrawRose) -> Step:
    """A Lover takes his Rose, and so shows the table his Virtue."""
    seat, trait, before = draw.seat, draw.trait, invocation_of(state, draw.trait)
    after = changed(
        state,
        whites=plus(state.whites, seat, 1),
        exposed=replaced(state.exposed, seat, _exposing(state.exposed[seat], trait)),
        invocations=recorded(state, Invocation(trait, before.times, plus(before.drawn, seat, 1))),
    )
    return after, (reused(WhiteDrawn, seat, trait),)


def endings(state: State, phase: Telling, seat: int) -> tuple[End, ...]:
    return (reused(End, seat),) if state.invocations else ()


def refuse_end(state: State, phase: Telling, end: End) -> Refusal | None:
    return None if state.invocations else Why.EMPTY_TALE()


def end_tale(state: State, phase: Telling, end: End) -> Step:
    """Everyone is waited for, so that waiting shows nobody's Virtues."""
    everyone = tuple(range(len(state.players)))
    return changed(state, phase=Passing(everyone)), (TaleEnded(end.seat),)


def shortest_tale(state: State, phase: Telling, seat: int) -> Invoke | End:
    """A stand-in invokes one Virtue, and ends."""
    return End(seat) if state.invocations else Invoke(seat, state.rules.white_traits[0])


def passes(state: State, phase: Passing, seat: int) -> tuple[Pass, ...]:
    return () if has_passed(phase, seat) else (reused(Pass, seat),)


def pass_at_once(state: State, phase: Passing, seat: int) -> Pass:
    return Pass(seat)


def refuse_pass(state: State, phase: Passing, action: Pass) -> Refusal | None:
    return Why.ALREADY_PASSED() if has_passed(phase, action.seat) else None


def pass_tale(state: State, phase: Passing, action: Pass) -> Step:
    """The last pass closes the tale."""
    passed = reused(Passed, action.seat)
    if waiting := without(phase.seats, action.seat):
        return changed(state, phase=Passing(waiting)), (passed,)
    return close(state, passed)


def close(state: State, *events: Event) -> Step:
    """The next Priestess to the left begins her tale. After the last, the Roses are counted."""
    closed = changed(state, phase=Telling(), tales=state.tales + 1, invocations=(), stake=None)
    if closed.tales == state.rules.tales_each * len(state.players):
        return count_roses(closed, events)
    return closed, (*events, TaleBegan(teller(closed)))


STAGES = (
    Asks(
        Telling,
        who=the_teller,
        now="a tale is being told, and no Challenge is open",
        stand_in=shortest_tale,
    ),
    Verb(Invoke, during=Telling, options=invocations, refuse=refuse_invoke, perform=invoke_trait),
    Verb(End, during=Telling, options=endings, refuse=refuse_end, perform=end_tale),
    Asks(
        Passing,
        who=its_seats,
        now="the tale has ended, and no Challenge is open",
        stand_in=pass_at_once,
    ),
    Verb(
        Pass, during=Passing, options=passes, refuse=refuse_pass, perform=pass_tale, in_turn=False
    ),
    Verb(
        DrawRose,
        during=(Telling, Passing),
        options=draws,
        refuse=refuse_draw,
        perform=draw_white,
        in_turn=False,
    ),
)
