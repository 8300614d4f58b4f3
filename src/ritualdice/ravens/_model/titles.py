"""Who is Hugin and who is Munin, once the totals are known."""

from ritualdice._core import changed

from .phases import Outcome
from .state import State


def may_hold_title(state: State, seat: int) -> bool:
    """The switches can bar an empty hoard, and the raven who called Fenrir."""
    if state.rules.munin_needs_bauble and not state.hoards[seat]:
        return False
    return state.rules.caller_may_win or seat != state.fenrir_caller


def judge(state: State, totals: tuple[int | None, ...], out: int | None) -> Outcome:
    """The highest total is Hugin and the lowest Munin. Those who tie are all named."""
    rivals = {
        seat: total
        for seat, total in enumerate(totals)
        if total is not None and may_hold_title(state, seat)
    }
    highest, lowest = max(rivals.values(), default=None), min(rivals.values(), default=None)
    hugins = tuple([seat for seat, total in rivals.items() if total == highest])
    munins = tuple([seat for seat, total in rivals.items() if total == lowest])
    return Outcome(titled(hugins, munins), hugins, munins, totals, out)


def with_titles(outcome: Outcome, hugins: tuple[int, ...], munins: tuple[int, ...]) -> Outcome:
    return changed(outcome, winners=titled(hugins, munins), hugins=hugins, munins=munins)


def titled(hugins: tuple[int, ...], munins: tuple[int, ...]) -> tuple[int, ...]:
    """Every Hugin and every Munin wins."""
    return tuple(sorted({*hugins, *munins}))


def tied(standing: Outcome) -> tuple[int, ...]:
    """Those who tie for Hugin, or else those who tie for Munin; none if neither is shared."""
    for seats in (standing.hugins, standing.munins):
        if len(seats) > 1:
            return seats
    return ()
