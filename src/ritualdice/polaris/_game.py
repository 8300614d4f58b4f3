"""Polaris as a `Game`."""

from typing import Final

from ritualdice import Game
from ritualdice.authoring import changed, define_game, replaced

from ._chances import bidding_odds, restate
from ._chapters import ORDER
from ._chapters.ending import change_table
from ._chapters.scenes import start
from ._model.actions import Action
from ._model.events import Event
from ._model.faults import faults
from ._model.phases import InConflict, Outcome, Over, Resting
from ._model.seating import GM, PLAYER_COUNTS, is_gm, seats_for
from ._model.state import State, fates
from ._sheet.refusals import Why
from ._sheet.rules import Rules
from ._sheet.terms import titled
from ._text.captions import CAPTIONS
from ._text.narration import describe
from ._text.prompts import prompt, role
from ._text.rulebook import goal, rulebook
from ._text.seats import seat_card
from ._text.summary import heading, summary
from ._text.warnings import warning
from ._view import View, resample, view


def roles(state: State) -> dict[str, int]:
    """The game master, if there is one, and the four roles for the knight at hand."""
    given = {"game master": GM} if is_gm(GM, state) else {}
    if not isinstance(state.phase, Resting | Over):
        given |= {titled(role): seat for role, seat in seats_for(state, state.phase.heart).items()}
    return given


def period(state: State) -> tuple[int, bool]:
    return state.scenes, isinstance(state.phase, InConflict)


def rename(state: State, seat: int, name: str) -> State:
    """Each fate names the player whose knight it was."""
    old = state.players[seat]
    departed = tuple(changed(f, player=name) if f.player == old else f for f in state.departed)
    after = changed(state, players=replaced(state.players, seat, name), departed=departed)
    if isinstance(state.phase, Over):
        return changed(after, phase=Over(changed(state.phase.outcome, fates=fates(after))))
    return after


GAME: Final[Game[Rules, State, View, Action, Event, Outcome]] = define_game(
    name="polaris",
    title="Polaris",
    player_counts=PLAYER_COUNTS,
    rules_type=Rules,
    state_type=State,
    view_type=View,
    action_type=Action,
    event_type=Event,
    order=ORDER,
    start=start,
    faults=faults,
    view=view,
    resample=resample,
    summary=summary,
    prompt=prompt,
    role=role,
    rules_text=rulebook,
    goal=goal,
    seats=seat_card,
    warning=warning,
    heading=heading,
    captions=CAPTIONS,
    odds=bidding_odds,
    restate=restate,
    describe=describe,
    refusals=Why,
    roles=roles,
    period=period,
    next_game=change_table,
    rename=rename,
)
"""Polaris."""
