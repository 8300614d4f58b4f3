"""What a seat may know, which in Polaris is everything, and the odds that it is told."""

from fractions import Fraction
from random import Random
from typing import Any, Literal, TypeAlias

import attrs

from ritualdice import AnyGame, BaseView, Dice, Seat
from ritualdice.authoring import Count, changed, derived

from ._chapters import ORDER
from ._model.actions import Bid, Cancel, Pass
from ._model.conflict import ConflictOdds
from ._model.events import Resolved
from ._model.phases import Bidding, Fate, InConflict, Over, Phase, Resting, Rolling
from ._model.seating import Roles, roles_at, seats_for
from ._model.state import Exhausted, State, knight_of
from ._odds import odds_of
from ._sheet.knights import Knight
from ._sheet.rules import Rules
from ._sheet.terms import Moon, Side, titled

_Role: TypeAlias = Literal[Side.HEART, Side.SNOW_MAN, Moon.FULL, Moon.NEW]
_MOST_ROLLS = 1_000


@attrs.frozen
class View(BaseView):
    """The table as one seat, or a spectator, sees it."""

    rules: Rules
    """The switches in force."""
    phase: Phase
    """What happens next."""
    knights: tuple[Knight | None, ...]
    """The knight in play whose Heart each seat is."""
    exhausted: tuple[Exhausted, ...]
    """What is exhausted on the sheet of each seat's knight."""
    scenes: Count
    """How many scenes have begun."""
    turn: Seat
    """The seat after the last scene's Heart. In rotation, the first knight from here is next."""
    departed: tuple[Fate, ...]
    """The knights who have left play, in that order."""
    roles: Roles | None
    """Who has which role for the knight that the phase is about, if it is about one."""
    odds: ConflictOdds | None
    """In a conflict: its present attribute, final value, win chance and stakes."""

    @property
    def knight(self) -> Knight | None:
        """The knight that the phase is about, if it is about one."""
        return self.knights[self.roles.heart] if self.roles else None

    @property
    @derived
    def asked(self) -> tuple[_Role, ...]:
        """The roles that are asked to act for that knight."""
        return () if isinstance(self.phase, Resting | Over) else self.phase.asked


def view(state: State, seat: int | None) -> View:
    phase, roles, odds = state.phase, None, None
    if not isinstance(phase, (Resting, Over)):
        roles = roles_at(phase.heart, len(state.players), state.rules.seating)
    if isinstance(phase, InConflict):
        odds = odds_of(knight_of(state, phase.heart).attributes, phase.conflict, state.rules)
    return View(
        seat=seat,
        players=state.players,
        rules=state.rules,
        awaiting=ORDER.awaiting(state),
        phase=phase,
        knights=state.knights,
        exhausted=state.exhausted,
        scenes=state.scenes,
        turn=state.turn,
        departed=state.departed,
        roles=roles,
        odds=odds,
    )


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


def restate(game: AnyGame, state: State, told: Any) -> Any:
    """A view or an event, with the chance that a variant's own dice give, if it can be counted."""
    odds, phase = getattr(told, "odds", None), state.phase
    if not (isinstance(odds, ConflictOdds) and isinstance(phase, InConflict)):
        return told
    rolling = changed(state, phase=Rolling(phase.heart, phase.conflict))
    win = _played_out(game, rolling, None, _MOST_ROLLS)
    return told if win is None else changed(told, odds=changed(odds, win=win))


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


def state_of(v: View) -> State:
    return State(v.players, v.rules, v.knights, v.exhausted, v.scenes, v.turn, v.departed, v.phase)


def resample(view: View, rng: Random) -> State:
    """Nothing is hidden, so only one state fits."""
    return state_of(view)
