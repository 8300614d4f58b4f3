"""Once all the stories are told: the two Roses, and the Light of the Moon."""

import operator
from collections.abc import Iterable, Sequence

from ritualdice._core import Rolled

from .._model.actions import Action, Crown
from .._model.events import (
    Counted,
    Crowned,
    Ended,
    Event,
    MoonRolled,
    RoseWon,
    Step,
    Throw,
    Tied,
    TieRolled,
    Unmasked,
)
from .._model.phases import Contesting, Crowning, Outcome, Over, Seats, Settling
from .._model.rules import Moon, worth
from .._model.state import State, changed

_SHIFTED: dict[Moon, Moon] = {"low": "high", "high": "low"}


def most_favored(state: State) -> Seats:
    """The seats with the most white Roses, once one is taken off for every red."""
    return _highest(range(len(state.players)), list(map(operator.sub, state.whites, state.reds)))


def reddest(state: State) -> Seats:
    """The seats with the most red Roses, if anyone has one."""
    return _highest(range(len(state.players)), state.reds) if any(state.reds) else ()


def _highest(seats: Iterable[int], values: Sequence[int]) -> Seats:
    best = max(values)
    return tuple([seat for seat, value in zip(seats, values, strict=True) if value == best])


def count_roses(state: State, events: tuple[Event, ...]) -> Step:
    return _award_white(state, most_favored(state), (*events, Counted(state.whites, state.reds)))


def _award_white(state: State, seats: Seats, events: tuple[Event, ...]) -> Step:
    if len(seats) > 1:
        return changed(state, Settling(seats, None)), (*events, Tied("white", seats))
    return _award_red(state, seats[0], reddest(state), (*events, RoseWon("white", seats[0])))


def _award_red(state: State, true_lover: int, seats: Seats, events: tuple[Event, ...]) -> Step:
    if len(seats) > 1:
        return changed(state, Settling(seats, true_lover)), (*events, Tied("red", seats))
    red_lover = seats[0] if seats else None
    return changed(state, Crowning(true_lover, red_lover)), (*events, RoseWon("red", red_lover))


def settle_tie(state: State, phase: Settling, rolled: Rolled) -> Step:
    """The highest die wins, and those who share it roll again."""
    faces = rolled.values
    throws = [Throw(seat, (face,), face) for seat, face in zip(phase.seats, faces, strict=True)]
    seats, events = _highest(phase.seats, faces), (TieRolled(tuple(throws)),)
    if phase.true_lover is None:
        return _award_white(state, seats, events)
    return _award_red(state, phase.true_lover, seats, events)


def crowning_options(state: State, phase: Crowning, seat: int) -> tuple[Action, ...]:
    if seat != phase.true_lover:
        return ()
    return tuple([Crown(seat, priestess) for priestess in range(len(state.players))])


def crown(state: State, phase: Crowning, action: Crown) -> Step:
    """With no Red Lover there is nobody to contest the Moon."""
    seat, white_mask = action.seat, action.priestess
    crowned = Crowned(seat, white_mask)
    if phase.red_lover is None:
        return _finish(state, judge(state, seat, None, white_mask, state.rules.moon), crowned)
    return changed(state, Contesting(seat, phase.red_lover, white_mask)), (crowned,)


def white_dice(state: State, true_lover: int) -> int:
    """How many dice the True Lover rolls for the Moon."""
    whites = state.whites[true_lover]
    return whites if state.rules.moon_dice == "all" else max(0, whites - state.reds[true_lover])


def contest_moon(state: State, phase: Contesting, rolled: Rolled) -> Step:
    """The Moon shifts only if the Red Lover rolls higher."""
    rules, split = state.rules, white_dice(state, phase.true_lover)
    whites, reds = rolled.values[:split], rolled.values[split:]
    white = Throw(phase.true_lover, whites, worth(whites, rules))
    red = Throw(phase.red_lover, reds, worth(reds, rules))
    shifted = red.total > white.total
    moon = _SHIFTED[rules.moon] if shifted else rules.moon
    outcome = judge(state, phase.true_lover, phase.red_lover, phase.white_mask, moon)
    return _finish(state, outcome, MoonRolled(white, red, shifted, moon))


def judge(
    state: State, true_lover: int, red_lover: int | None, white_mask: int, moon: Moon
) -> Outcome:
    red_maker = None if red_lover is None else state.makers[red_lover]
    return Outcome((true_lover,), state.makers[true_lover], red_lover, red_maker, white_mask, moon)


def _finish(state: State, outcome: Outcome, last: Event) -> Step:
    events = (last, Unmasked(state.lovers, state.makers), Ended(outcome))
    return changed(state, Over(outcome)), events
