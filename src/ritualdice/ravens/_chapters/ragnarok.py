"""Ragnarok: every hoard is totalled, and the highest and the lowest both win."""

from ritualdice._core import Chance, Dice, Draw, shared

from .._model.events import Ended, Event, RagnarokCame, RagnarokCause, Step, Totalled
from .._model.phases import Outcome, Over, Reckoning
from .._model.rules import Rules, card_value, stock
from .._model.state import State, in_phase

dice, _draw, _card_value = shared(Dice), shared(Draw), shared(card_value)


def begin_ragnarok(
    state: State, reason: RagnarokCause, out: int | None, events: tuple[Event, ...]
) -> Step:
    """If every hoard is empty there is nothing to roll, and the game ends at once."""
    events = (*events, RagnarokCame(reason))
    if any(state.hoards):
        return in_phase(state, Reckoning(out)), events
    after, ending = reckon(state, out, ())
    return after, events + ending


def ragnarok_chance(state: State) -> Chance:
    rules, count = state.rules, sum(state.hoards)
    return _draw(count, stock(rules)) if rules.baubles == "cards" else dice(count, rules.sides)


def reckon(state: State, out: int | None, values: tuple[int, ...]) -> Step:
    """The dice or cards are dealt to the hoards in the order of the seats."""
    baubles, start = state.rules.baubles, 0
    totals: list[int | None] = [None] * len(state.hoards)
    events: list[Event] = []
    for seat, hoard in enumerate(state.hoards):
        if seat != out:
            own, start = values[start : start + hoard], start + hoard
            totals[seat] = total = sum(map(_card_value, own) if baubles == "cards" else own)
            events.append(Totalled(seat, baubles, own, total))
    outcome = judge(tuple(totals), out, state.rules)
    return in_phase(state, Over(outcome)), (*events, Ended(outcome))


def judge(totals: tuple[int | None, ...], out: int | None, rules: Rules) -> Outcome:
    """The highest total is Hugin and the lowest Munin. Ties share a title."""
    least = int(rules.munin_needs_bauble)
    rivals = {
        seat: total for seat, total in enumerate(totals) if total is not None and total >= least
    }
    highest, lowest = max(rivals.values(), default=None), min(rivals.values(), default=None)
    hugins = tuple([seat for seat, total in rivals.items() if total == highest])
    munins = tuple([seat for seat, total in rivals.items() if total == lowest])
    return Outcome(tuple(sorted({*hugins, *munins})), hugins, munins, totals, out)
