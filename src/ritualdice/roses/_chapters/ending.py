"""Once all the stories are told: the two Roses, and the Light of the Moon."""

from ritualdice import Dice, Rolled
from ritualdice.authoring import Asks, Ends, Throws, Verb, changed

from .._model.actions import Crown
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
from .._model.rules import Moon, has_own_score, scores, worth
from .._model.state import State
from .._model.wells import highest, judge, most_favored, reddest

_SHIFTED: dict[Moon, Moon] = {"low": "high", "high": "low"}
_MOST_MOON_DICE = 10_000
"""Only a variant's score can be higher, and it must not ask for more dice than a roll may have."""


def count_roses(state: State, events: tuple[Event, ...]) -> Step:
    """The best score wins the White Rose, and then the most red Roses win the Red."""
    whites, reds, rules = state.whites, state.reds, state.rules
    own = scores(whites, reds, rules) if has_own_score(rules) else None
    counted = Counted(whites, reds, rules.red_cost, scores=own)
    return _award_white(state, most_favored(state), (*events, counted))


def _award_white(state: State, best: Seats, events: tuple[Event, ...]) -> Step:
    if len(best) > 1:
        return changed(state, phase=Settling(best, true_lover=None)), (*events, Tied("white", best))
    (true_lover,) = best
    return _award_red(state, true_lover, reddest(state), (*events, RoseWon("white", true_lover)))


def _award_red(state: State, true_lover: int, best: Seats, events: tuple[Event, ...]) -> Step:
    if len(best) > 1:
        return changed(state, phase=Settling(best, true_lover)), (*events, Tied("red", best))
    red_lover = best[0] if best else None
    after = changed(state, phase=Crowning(true_lover, red_lover))
    return after, (*events, RoseWon("red", red_lover))


def one_die_each(state: State, phase: Settling) -> Dice:
    return Dice(len(phase.seats), state.rules.sides)


def settle_tie(state: State, phase: Settling, rolled: Rolled) -> Step:
    """The highest die wins, and those who share it roll again."""
    faces = rolled.values
    throws = [Throw(seat, (face,), face) for seat, face in zip(phase.seats, faces, strict=True)]
    best, events = highest(phase.seats, faces), (TieRolled(tuple(throws)),)
    if phase.true_lover is None:
        return _award_white(state, best, events)
    return _award_red(state, phase.true_lover, best, events)


def the_true_lover(state: State, phase: Crowning) -> Seats:
    return (phase.true_lover,)


def crowns(state: State, phase: Crowning, seat: int) -> tuple[Crown, ...]:
    return tuple([Crown(seat, priestess) for priestess in range(len(state.players))])


def crown_own_priestess(state: State, phase: Crowning, seat: int) -> Crown:
    return Crown(seat, priestess=seat)


def crown(state: State, phase: Crowning, action: Crown) -> Step:
    """With no Red Lover there is nobody to contest the Moon."""
    seat, white_mask = action.seat, action.priestess
    crowned = Crowned(seat, white_mask)
    if phase.red_lover is None:
        return _finish(state, judge(state, seat, None, white_mask, state.rules.moon), crowned)
    return changed(state, phase=Contesting(seat, phase.red_lover, white_mask)), (crowned,)


def _white_dice(state: State, true_lover: int) -> int:
    """The True Lover rolls as many dice as his score, or by a switch all his whites."""
    if state.rules.moon_dice == "all":
        return state.whites[true_lover]
    return min(max(0, scores(state.whites, state.reds, state.rules)[true_lover]), _MOST_MOON_DICE)


def moon_dice(state: State, phase: Contesting) -> Dice:
    count = _white_dice(state, phase.true_lover) + state.reds[phase.red_lover]
    return Dice(count, state.rules.sides)


def contest_moon(state: State, phase: Contesting, rolled: Rolled) -> Step:
    """The Moon shifts only if the Red Lover rolls higher."""
    rules, split = state.rules, _white_dice(state, phase.true_lover)
    whites, reds = rolled.values[:split], rolled.values[split:]
    white = Throw(phase.true_lover, whites, worth(whites, rules))
    red = Throw(phase.red_lover, reds, worth(reds, rules))
    shifted = red.total > white.total
    moon = _SHIFTED[rules.moon] if shifted else rules.moon
    outcome = judge(state, phase.true_lover, phase.red_lover, phase.white_mask, moon)
    return _finish(state, outcome, MoonRolled(white, red, shifted, moon))


def _finish(state: State, outcome: Outcome, last: Event) -> Step:
    best = most_favored(state)
    ended = Ended(outcome, tied=best if len(best) > 1 else ())
    events = (last, Unmasked(state.lovers, state.makers), ended)
    return changed(state, phase=Over(outcome)), events


STAGES = (
    Throws(Settling, dice=one_die_each, perform=settle_tie),
    Asks(
        Crowning,
        who=the_true_lover,
        now="the tales are told, and the True Lover is to crown a Priestess",
        stand_in=crown_own_priestess,
    ),
    Verb(Crown, during=Crowning, options=crowns, perform=crown),
    Throws(Contesting, dice=moon_dice, perform=contest_moon),
    Ends(Over),
)
