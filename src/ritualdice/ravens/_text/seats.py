"""What the table shows of each raven."""

from typing import Final

from ritualdice.authoring import SeatCard

from .._model import phases
from .._view import View

RAGNAROK: Final = (phases.Reckoning, phases.RollingOff, phases.Over)
_OUT = SeatCard(("out",), lines=("Was given Fenrir's Will.",))


def seats(view: View, seat: int) -> SeatCard:
    """From Ragnarok on, Hugin and Munin are titles to be won, and no longer the opening roles."""
    phase, rules, counts, lines = view.phase, view.rules, {"baubles": view.hoards[seat]}, []
    if seat == view.fenrir_caller:
        lines = ["Called Fenrir." if rules.caller_may_win else "Called Fenrir, so gets no title."]
    if type(phase) not in RAGNAROK and view.house_winners is None:
        role = ["Hugin"] if seat == view.hugin else ["Munin"] if seat == view.munin else []
        return SeatCard(role, {} if has_nothing_to_count(view) else counts, lines)
    if seat == phases.who_is_out(phase):
        return _OUT
    match phase:
        case phases.RollingOff(result) | phases.Over(result):
            if rules.munin_needs_bauble and not view.hoards[seat]:
                lines.append("An empty hoard gets no title.")
            titles = ["Hugin"] * (seat in result.hugins) + ["Munin"] * (seat in result.munins)
            counts["total"] = result.totals[seat] or 0
            return SeatCard(titles if isinstance(phase, phases.Over) else [], counts, lines)
    return SeatCard([], counts, lines)


def has_nothing_to_count(view: View) -> bool:
    is_early = type(view.phase) in (phases.Opening, phases.Laying, phases.Locating)
    return is_early and not any(view.hoards) and view.house_winners is None
