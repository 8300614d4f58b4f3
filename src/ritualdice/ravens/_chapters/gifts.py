"""The Gift Giving: baubles change hoards, a few at a time."""

from ritualdice._core import Refusal, changed, clockwise, shared
from ritualdice.authoring import Asks, Verb, its_seat

from .._model.actions import Give, Pass
from .._model.events import Event, Gave, GiftsEnding, Passed, Step
from .._model.phases import Giving
from .._model.refusals import Why
from .._model.rules import Rules, limit_after
from .._model.state import State, left_of
from .rounds import end_round
from .will import demand_will


def gift_sizes(hoard: int, last_gift: int | None, rules: Rules) -> range:
    """What a raven may give. With an empty hoard that is 0, a gift of words."""
    return range(1, min(hoard, limit_after(last_gift, rules)) + 1) if hoard else range(1)


def list_gifts(state: State, phase: Giving, seat: int) -> tuple[Give, ...]:
    sizes = gift_sizes(state.hoards[seat], phase.last_gift, state.rules)
    return _gifts(seat, len(state.players), sizes.start, sizes.stop)


@shared
def _gifts(seat: int, ravens: int, start: int, stop: int) -> tuple[Give, ...]:
    others = clockwise(seat, ravens)[1:]
    return tuple([Give(seat, other, count) for count in range(start, stop) for other in others])


def refuse_give(state: State, phase: Giving, give: Give) -> Refusal | None:
    count, hoard, last = give.count, state.hoards[give.seat], phase.last_gift
    if give.receiver == give.seat:
        return Why.GIFT_TO_SELF(field="receiver")
    if count < (least := 1 if hoard else 0):
        return Why.GIFT_TOO_SMALL(field="count", minimum=least, hoard=hoard, count=count)
    if count > (limit := limit_after(last, state.rules)):
        when = "as the first of a round" if last is None else f"after a gift of {last}"
        return Why.OVER_GIFT_LIMIT(field="count", limit=limit, at_this_point=when, count=count)
    if count > hoard:
        return Why.OVER_YOUR_HOARD(field="count", hoard=hoard, count=count)
    return None


def give_gift(state: State, phase: Giving, give: Give) -> Step:
    """Baubles change hoards, and the size of the gift sets the limit for the next."""
    hoards = list(state.hoards)
    hoards[give.seat] -= give.count
    hoards[give.receiver] += give.count
    gave = Gave(give.seat, give.receiver, give.count, give.kenning)
    return next_giver(changed(state, hoards=tuple(hoards)), phase, give.seat, give.count, gave)


def list_pass(state: State, phase: Giving, seat: int) -> tuple[Pass, ...]:
    return (Pass(seat),) if phase.given == len(state.players) else ()


def refuse_pass(state: State, phase: Giving, action: Pass) -> Refusal | None:
    """Nobody may pass before giving, and those who have given get no turn until all have."""
    return Why.MUST_GIVE() if phase.given < len(state.players) else None


def pass_turn(state: State, phase: Giving, action: Pass) -> Step:
    return next_giver(state, phase, phase.seat, None, Passed(phase.seat))


def next_giver(state: State, phase: Giving, seat: int, gift: int | None, *events: Event) -> Step:
    """After a gift, or a pass if `gift` is ``None``, the turn goes left.

    The gifts end when all pass in a row, or when the laps run out. Munin's turn ends each lap.
    """
    ravens, most_laps = len(state.players), state.rules.gift_laps
    following, laps = left_of(state, seat), phase.laps
    if most_laps is not None and seat == state.munin:
        laps += 1
    if gift is None:
        last_gift, given, passes = phase.last_gift, phase.given, phase.passes + 1
    else:
        last_gift, given, passes = gift, min(phase.given + 1, ravens), 0
    if passes < ravens and laps != most_laps:
        return changed(state, phase=Giving(following, last_gift, given, passes, laps)), events
    reason: GiftsEnding = "all_passed" if passes == ravens else "last_lap"
    if state.fenrir_caller is None:
        return end_round(state, reason, *events)
    giver = state.fenrir_caller if state.rules.will_giver == "caller" else following
    return demand_will(state, giver, reason, *events)


def stand_in(state: State, phase: Giving, seat: int) -> Give | Pass:
    """Pass if that is allowed, and otherwise give the least to the left."""
    return (list_pass(state, phase, seat) or list_gifts(state, phase, seat))[0]


STAGES = (
    Asks(Giving, who=its_seat, now="the ravens are giving gifts", stand_in=stand_in),
    Verb(Give, during=Giving, options=list_gifts, refuse=refuse_give, perform=give_gift),
    Verb(Pass, during=Giving, options=list_pass, refuse=refuse_pass, perform=pass_turn),
)
