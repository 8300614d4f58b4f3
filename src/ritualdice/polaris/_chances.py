"""The chances that a table is told. Under a variant they are counted by playing its dice."""

from fractions import Fraction
from functools import partial
from random import Random
from typing import Any

from ritualdice import AnyGame, Dice
from ritualdice._core import shared
from ritualdice.authoring import changed

from ._chapters.turns import asked_seats
from ._model.actions import Action, Bid, Cancel, Decline, Pass, Proceed
from ._model.conflict import counted_later
from ._model.events import Resolved, Staked
from ._model.phases import (
    AfterTheRoll,
    Answering,
    BeforeTheRoll,
    Bidding,
    Discussing,
    InConflict,
    Offering,
)
from ._model.seating import seats_for
from ._model.state import State, knight_of
from ._odds import odds_of
from ._sheet.terms import Attribute, titled
from ._view import View

MOST_ROLLS = 1_000
_MOST_MOVES = 6
"""Both sides proceed, both Moons pass, and both sides pass."""


@shared
def result_on(result: str, attribute: Attribute) -> str:
    """What `ritualdice.Game.odds` calls a win or a loss on an attribute."""
    return f"{result} on {titled(attribute)}"


def bidding_odds(game: AnyGame, view: View) -> dict[Bid | Cancel | Pass, dict[str, Fraction]]:
    """The knight's chance after each pass, bid or cancel on offer, if the bidding ended there."""
    if not isinstance(view.phase, Bidding) or view.seat not in view.awaiting:
        return {}
    state, chances = game.resample(view, Random(0)), {}
    for action in game.legal_actions(state, view.seat):
        after = game.perform(state, action)[0] if isinstance(action, Bid | Cancel | Pass) else None
        if after is None or not isinstance(phase := after.phase, InConflict):
            continue
        odds = odds_of(knight_of(after, phase.heart).attributes, phase.conflict, after.rules)
        win = odds.win if game.name == game.base else _true_chance(game, after)
        if win is not None:
            results = {
                result_on("win", odds.attribute): win,
                "lose" if win else result_on("lose", odds.attribute): 1 - win,
            }
            chances[action] = {result: chance for result, chance in results.items() if chance}
    return chances


def restate(game: AnyGame, state: State, told: Any) -> Any:
    """A view or an event, with the chance that a variant's own rules give."""
    if not isinstance(told, (Staked, View)) or told.odds is None:
        return told
    return changed(told, odds=counted_later(told.odds, partial(_true_chance, game, state)))


def _true_chance(game: AnyGame, state: State) -> Fraction | None:
    """Go to the roll with no more support and no more bids, and play every fall of the dice."""
    for _ in range(_MOST_MOVES):
        if (move := _going_on(state)) is None or game.chance(state):
            break
        if game.check(state, move):
            return None
        state = game.perform(state, move)[0]
    return _counted(game, state) if isinstance(state.phase, BeforeTheRoll) else None


def _going_on(state: State) -> Action | None:
    match phase := state.phase:
        case Discussing():
            return Proceed(asked_seats(state, phase)[0])
        case Offering(moons=(moon, *_)):
            return Pass(seats_for(state, phase.heart)[moon], moon)
        case Answering():
            return Decline(seats_for(state, phase.heart)[phase.side])
        case Bidding():
            return Pass(seats_for(state, phase.heart)[phase.side])
    return None


@shared
def _counted(game: AnyGame, state: State) -> Fraction | None:
    """Every seat's view asks for the same count."""
    return _played_out(game, state, None, MOST_ROLLS)


def _played_out(game: AnyGame, state: State, won: bool | None, most: int) -> Fraction | None:
    """The chance over the rolls that are due, unless they are too many or decide nothing."""
    due = game.chance(state)
    if due is None:
        won = state.phase.result.won if isinstance(state.phase, AfterTheRoll) else won
        return None if won is None or isinstance(state.phase, BeforeTheRoll) else Fraction(won)
    if not isinstance(due, Dice) or (rolls := due.sides**due.count) > most:
        return None
    wins = Fraction()
    for roll, chance in due.outcomes():
        after, events = game.perform(state, roll)
        results = [won, *(event.won for event in events if isinstance(event, Resolved))]
        if (later := _played_out(game, after, results[-1], most // rolls)) is None:
            return None
        wins += chance * later
    return wins
