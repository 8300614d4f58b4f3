"""The knight's chance after each move in the bidding, in the game that is really being played."""

from fractions import Fraction
from random import Random

from ritualdice._core import AnyGame, Dice

from ._chapters import ORDER
from ._model.actions import Bid, Cancel, Pass
from ._model.events import Resolved
from ._model.phases import Bidding, InConflict
from ._model.seating import seats_for
from ._model.state import State, knight_of
from ._odds import odds_of
from ._sheet.terms import titled
from ._view import View

_MOST_ROLLS = 1_000


def bidding_odds(game: AnyGame, view: View) -> dict[Bid | Cancel | Pass, dict[str, Fraction]]:
    """The knight's chance after each pass, bid or cancel on offer, if the bidding ended there."""
    if not isinstance(view.phase, Bidding) or view.seat not in view.awaiting:
        return {}
    state, chances = game.resample(view, Random(0)), {}
    is_plain = game.name == game.base and game.perform == ORDER.perform
    for action in game.legal_actions(state, view.seat):
        after = game.perform(state, action)[0] if isinstance(action, Bid | Cancel | Pass) else None
        if after is None or not isinstance(phase := after.phase, InConflict):
            continue
        odds = odds_of(knight_of(after, phase.heart).attributes, phase.conflict, after.rules)
        win = odds.win if is_plain else _after_passes(game, after)
        if win is not None:
            on = f"on {titled(odds.attribute)}"
            results = {f"win {on}": win, "lose" if win else f"lose {on}": 1 - win}
            chances[action] = {result: chance for result, chance in results.items() if chance}
    return chances


def _after_passes(game: AnyGame, state: State) -> Fraction | None:
    """Let both sides pass, and play out a variant's dice."""
    for _ in range(2):
        if isinstance(phase := state.phase, Bidding):
            passing = Pass(seats_for(state, phase.heart)[phase.side])
            if game.check(state, passing):
                return None
            state = game.perform(state, passing)[0]
    return _played_out(game, state, None, _MOST_ROLLS)


def _played_out(game: AnyGame, state: State, won: bool | None, most: int) -> Fraction | None:
    """The chance over the rolls that are due, unless they are too many or decide nothing."""
    due = game.chance(state)
    if due is None:
        return None if won is None else Fraction(won)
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
