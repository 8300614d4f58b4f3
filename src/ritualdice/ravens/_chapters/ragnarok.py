"""Ragnarok: every hoard is totalled, and the highest and the lowest both win."""

from ritualdice import Dice, Draw, Rolled
from ritualdice._core import reused
from ritualdice.authoring import Chance, Ends, Throws

from .._model.events import (
    DiceRolled,
    Ended,
    Event,
    RagnarokCame,
    RagnarokCause,
    Step,
    Tied,
    Totalled,
)
from .._model.phases import Outcome, Over, Reckoning, RollingOff
from .._model.rules import card_value, stock
from .._model.state import State, changed, judge, rolled_off, tied, with_titles


def who_rolled(face: int, seats: tuple[int, ...], faces: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([seat for seat, rolled in zip(seats, faces, strict=True) if rolled == face])


def begin_ragnarok(
    state: State, reason: RagnarokCause, *events: Event, out: int | None = None
) -> Step:
    """If every hoard is empty there is nothing to roll, and the totals are known at once."""
    events, phase = (*events, RagnarokCame(reason)), Reckoning(out)
    if any(state.hoards):
        return changed(state, phase=phase), events
    after, ending = total_hoards(state, phase, Rolled(()))
    return after, events + ending


def every_hoard(state: State, phase: Reckoning) -> Chance:
    rules, count = state.rules, sum(state.hoards)
    return (
        Draw(count, stock(rules)) if rules.baubles == "cards" else reused(Dice, count, rules.sides)
    )


def total_hoards(state: State, phase: Reckoning, rolled: Rolled) -> Step:
    """The dice or cards are dealt to the hoards in the order of the seats, and added up."""
    baubles, dealt = state.rules.baubles, 0
    totals: list[int | None] = [None] * len(state.hoards)
    events: list[Event] = []
    for seat, hoard in enumerate(state.hoards):
        if seat != phase.out:
            own, dealt = rolled.values[dealt : dealt + hoard], dealt + hoard
            totals[seat] = total = sum(map(card_value, own) if baubles == "cards" else own)
            events.append(Totalled(seat, baubles, own, total))
    return award_titles(state, judge(state, tuple(totals), phase.out), *events)


def award_titles(state: State, standing: Outcome, *events: Event) -> Step:
    """The game is over, unless ravens tie for a title and this table rolls ties off."""
    if state.rules.roll_off and (seats := tied(standing)):
        tie = Tied(seats, "hugin" if seats == standing.hugins else "munin")
        return changed(state, phase=RollingOff(standing)), (*events, tie)
    ended = Ended(standing, rolled_off=rolled_off(state, standing))
    return changed(state, phase=Over(standing)), (*events, ended)


def one_die_each(state: State, phase: RollingOff) -> Dice:
    return reused(Dice, len(tied(phase.standing)), state.rules.sides)


def roll_off(state: State, phase: RollingOff, rolled: Rolled) -> Step:
    """The highest die takes Hugin, and the lowest Munin. Whoever has Hugin rolls no more."""
    standing, seats, faces = phase.standing, tied(phase.standing), rolled.values
    hugins, munins = standing.hugins, standing.munins
    if seats == hugins:
        hugins = who_rolled(max(faces), seats, faces)
    else:
        munins = who_rolled(min(faces), seats, faces)
    if len(hugins) == 1:
        munins = tuple([seat for seat in munins if seat not in hugins])
    return award_titles(state, with_titles(standing, hugins, munins), DiceRolled(seats, faces))


STAGES = (
    Throws(Reckoning, dice=every_hoard, perform=total_hoards),
    Throws(RollingOff, dice=one_die_each, perform=roll_off),
    Ends(Over),
)
