"""What a seat may know, which in Polaris is everything."""

from random import Random
from typing import Literal, TypeAlias

import attrs

from ritualdice import BaseView, Seat
from ritualdice.authoring import Count, derived

from ._chapters import ORDER
from ._model.conflict import ConflictOdds
from ._model.phases import Fate, InConflict, Over, Phase, Resting
from ._model.seating import Roles, roles_at
from ._model.state import Exhausted, State, knight_of
from ._odds import odds_of
from ._sheet.knights import Knight
from ._sheet.rules import Rules
from ._sheet.terms import Moon, Side

_Role: TypeAlias = Literal[Side.HEART, Side.SNOW_MAN, Moon.FULL, Moon.NEW]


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


def state_of(v: View) -> State:
    return State(v.players, v.rules, v.knights, v.exhausted, v.scenes, v.turn, v.departed, v.phase)


def resample(view: View, rng: Random) -> State:
    """Nothing is hidden, so only one state fits."""
    return state_of(view)
