"""The Gift Giving, and the last gift of all, Fenrir's Will."""

from ritualdice._core import Refusal, clockwise, replaced, shared

from .._model.actions import Action, Give, Pass, Will
from .._model.events import Gave, Passed, Step, WillDemanded, Willed
from .._model.phases import Giving, Willing
from .._model.refusals import Why
from .._model.rules import Rules, limit_after
from .._model.state import State, advanced, in_phase, left_of
from .ragnarok import begin_ragnarok
from .rounds import end_round

# These few small values come up in every game, so each is built once.
_giving, _gave = shared(Giving), shared(Gave)
_pass, _passed = shared(Pass), shared(Passed)


def gift_sizes(hoard: int, last_gift: int | None, rules: Rules) -> range:
    """What a raven may give. With an empty hoard that is 0, a gift of words."""
    return range(min(hoard, 1), min(hoard, limit_after(last_gift, rules)) + 1)


def may_will(rules: Rules, fenrir_caller: int | None, seat: int) -> bool:
    """Whether Fenrir's Will is this raven's to give, once all have given."""
    if fenrir_caller is None:
        return not rules.will_needs_fenrir
    return seat == fenrir_caller or rules.will_giver == "anyone"


def giving_options(state: State, phase: Giving) -> tuple[Action, ...]:
    seat, ravens = phase.seat, len(state.players)
    listed: list[Action] = []
    for count in gift_sizes(state.hoards[seat], phase.last_gift, state.rules):
        listed += _gifts(seat, ravens, count)
    if phase.given == ravens:
        listed.append(_pass(seat))
        if may_will(state.rules, state.fenrir_caller, seat):
            listed += will_options(seat, ravens)
    return tuple(listed)


@shared
def _gifts(seat: int, ravens: int, count: int) -> tuple[Action, ...]:
    return tuple([Give(seat, receiver, count) for receiver in clockwise(seat, ravens)[1:]])


@shared
def will_options(seat: int, ravens: int) -> tuple[Action, ...]:
    return tuple(Will(seat, receiver) for receiver in clockwise(seat, ravens)[1:])


def refuse_give(state: State, phase: Giving, give: Give) -> Refusal | None:
    count, hoard, last = give.count, state.hoards[give.seat], phase.last_gift
    if give.receiver == give.seat:
        return Why.GIFT_TO_SELF()
    if count < (least := 1 if hoard else 0):
        return Why.GIFT_TOO_SMALL(minimum=least, hoard=hoard, count=count)
    if count > (limit := limit_after(last, state.rules)):
        when = "as the first of a round" if last is None else f"after a gift of {last}"
        return Why.OVER_GIFT_LIMIT(limit=limit, at_this_point=when, count=count)
    if count > hoard:
        return Why.OVER_YOUR_HOARD(hoard=hoard, count=count)
    return None


def refuse_pass(state: State, phase: Giving) -> Refusal | None:
    """Nobody may pass before giving, so those who have given get no turn until all have."""
    return Why.MUST_GIVE() if phase.given < len(state.players) else None


def refuse_will(state: State, phase: Giving | Willing, will: Will) -> Refusal | None:
    caller, ravens = state.fenrir_caller, len(state.players)
    if not may_will(state.rules, caller, will.seat):
        if caller is None:
            return Why.WILL_NEEDS_FENRIR()
        return Why.NOT_THE_CALLER(caller=state.players[caller])
    if isinstance(phase, Giving) and phase.given < ravens:
        return Why.WILL_TOO_EARLY(given=phase.given, ravens=ravens)
    return Why.GIFT_TO_SELF() if will.receiver == will.seat else None


def give_gift(state: State, phase: Giving, give: Give) -> Step:
    """Baubles change hoards, and the size of the gift sets the limit for the next."""
    seat, receiver, count = give.seat, give.receiver, give.count
    hoards = list(state.hoards)
    hoards[seat] -= count
    hoards[receiver] += count
    following = _giving(left_of(state, seat), count, min(phase.given + 1, len(hoards)), 0)
    after = advanced(state, following, tuple(hoards), 0, state.bodies)
    return after, (_gave(seat, receiver, count, give.kenning),)


def pass_turn(state: State, phase: Giving) -> Step:
    """When all pass in a row the gifts end, but if Fenrir is here his Will must still be given."""
    passed, passes, seat = _passed(phase.seat), phase.passes + 1, left_of(state, phase.seat)
    if passes < len(state.players):
        return in_phase(state, _giving(seat, phase.last_gift, phase.given, passes)), (passed,)
    if state.fenrir_caller is None:
        return end_round(state, (passed,))
    giver = state.fenrir_caller if state.rules.will_giver == "caller" else seat
    return in_phase(state, Willing(giver)), (passed, WillDemanded(giver))


def give_will(state: State, seat: int, receiver: int) -> Step:
    """The raven who gets Fenrir's Will is out, and its hoard leaves play."""
    willed = Willed(seat, receiver, state.hoards[receiver])
    after = advanced(state, state.phase, replaced(state.hoards, receiver, 0), 0, state.bodies)
    return begin_ragnarok(after, "will", receiver, (willed,))
