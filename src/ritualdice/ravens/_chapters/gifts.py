"""The Gift Giving: baubles change hoards, a few at a time."""

from ritualdice import Dice, Refusal, Rolled
from ritualdice._core import reused, shared
from ritualdice.authoring import Asks, Throws, Verb, clockwise, its_seat
from ritualdice.authoring import changed as changed_phase

from .._model.actions import Action, Give, Pass
from .._model.events import DuskFell, Event, Gave, GiftsEnding, Passed, Step
from .._model.phases import Dusk, Giving
from .._model.refusals import Why
from .._model.rules import Rules, limit_after, may_will
from .._model.state import State, changed, left_of
from .fenrir import demand_will, wills
from .rounds import end_round
from .wolves import list_calls


def gift_sizes(hoard: int, last_gift: int | None, rules: Rules) -> range:
    """What a raven may give. With an empty hoard that is 0, a gift of words."""
    return range(1, min(hoard, limit_after(last_gift, rules)) + 1) if hoard else range(1)


def list_giving(state: State, phase: Giving, seat: int) -> tuple[Action, ...]:
    calls = list_calls(state, phase, seat)
    if seat != phase.seat:
        return calls
    ravens = len(state.players)
    sizes = gift_sizes(state.hoards[seat], phase.last_gift, state.rules)
    all_have_given = phase.given == ravens
    in_turn = _gifts_and_pass(seat, ravens, sizes, all_have_given)
    if all_have_given and may_will(state.rules, state.fenrir_caller, seat):
        in_turn += wills(seat, ravens)
    return in_turn + calls


@shared
def _gifts_and_pass(seat: int, ravens: int, sizes: range, may_pass: bool) -> tuple[Action, ...]:
    others = clockwise(seat, ravens)[1:]
    gifts = [Give(seat, other, count) for count in sizes for other in others]
    return (*gifts, Pass(seat)) if may_pass else tuple(gifts)


def refuse_give(state: State, phase: Giving, give: Give) -> Refusal | None:
    count, hoard, last = give.count, state.hoards[give.seat], phase.last_gift
    if give.receiver == give.seat:
        return Why.GIFT_TO_SELF(field="receiver")
    if count < (least := 1 if hoard else 0):
        return Why.GIFT_TOO_SMALL(field="count", minimum=least, hoard=hoard, count=count)
    if count > (limit := limit_after(last, state.rules)):
        when = "on the first gift of a round" if last is None else f"after a gift of {last}"
        return Why.OVER_GIFT_LIMIT(field="count", limit=limit, at_this_point=when, count=count)
    if count > hoard:
        return Why.OVER_YOUR_HOARD(field="count", hoard=hoard, count=count)
    return None


def give_gift(state: State, phase: Giving, give: Give) -> Step:
    """Baubles change hoards, and the size of the gift sets the limit for the next."""
    hoards = list(state.hoards)
    hoards[give.seat] -= give.count
    hoards[give.receiver] += give.count
    following = after_gift(state, phase, give.seat, give.count)
    after = changed(state, hoards=tuple(hoards), phase=following)
    gave = reused(Gave, give.seat, give.receiver, give.count, give.kenning)
    return go_on(after, following, (gave,))


def after_gift(state: State, phase: Giving, seat: int, count: int) -> Giving:
    """The turn goes left, and any run of passes is broken."""
    given = phase.given + 1 if phase.given < len(state.players) else phase.given
    passes = 0
    return reused(Giving, left_of(state, seat), count, given, passes, phase.laps, phase.turns_left)


def refuse_pass(state: State, phase: Giving, action: Pass) -> Refusal | None:
    """Nobody may pass before giving, and those who have given get no turn until all have."""
    return Why.MUST_GIVE() if phase.given < len(state.players) else None


def pass_turn(state: State, phase: Giving, action: Pass) -> Step:
    """A pass leaves the limit as it is."""
    following = changed_phase(phase, seat=left_of(state, phase.seat), passes=phase.passes + 1)
    return go_on(changed(state, phase=following), following, (Passed(phase.seat),))


def go_on(state: State, phase: Giving, events: tuple[Event, ...]) -> Step:
    """The gifts go on until all pass in a row. Under a limit on laps, dusk and night come too."""
    if phase.passes == len(state.players):
        return _end_gifts(state, phase, "all_passed", events)
    if state.rules.gift_laps is None:
        return state, events
    if phase.turns_left == 1:
        return _end_gifts(state, phase, "night", events)
    if phase.turns_left is not None:
        phase = changed_phase(phase, turns_left=phase.turns_left - 1)
    elif phase.seat == left_of(state, state.munin):
        phase = changed_phase(phase, laps=phase.laps + 1)
        if phase.laps == state.rules.gift_laps:
            return changed(state, phase=Dusk(phase)), events
    return changed(state, phase=phase), events


def two_dice(state: State, phase: Dusk) -> Dice:
    return reused(Dice, 2, state.rules.sides)


def dusk_falls(state: State, phase: Dusk, rolled: Rolled) -> Step:
    """The dice say how many turns are left, so that no raven can count on the last word."""
    giving = changed_phase(phase.giving, turns_left=sum(rolled.values))
    return changed(state, phase=giving), (DuskFell(rolled.values),)


def _end_gifts(state: State, phase: Giving, reason: GiftsEnding, events: tuple[Event, ...]) -> Step:
    if state.fenrir_caller is None:
        return end_round(state, reason, *events)
    giver = state.fenrir_caller if state.rules.will_giver == "caller" else phase.seat
    return demand_will(state, giver, reason, *events)


def stand_in(state: State, phase: Giving, seat: int) -> Action:
    """Pass if that is allowed, and otherwise give the least to the left."""
    return Pass(seat) if phase.given == len(state.players) else list_giving(state, phase, seat)[0]


STAGES = (
    Asks(
        Giving,
        who=its_seat,
        now="the ravens are giving gifts",
        options=list_giving,
        stand_in=stand_in,
    ),
    Verb(Give, during=Giving, refuse=refuse_give, perform=give_gift),
    Verb(Pass, during=Giving, refuse=refuse_pass, perform=pass_turn),
    Throws(Dusk, dice=two_dice, perform=dusk_falls),
)
