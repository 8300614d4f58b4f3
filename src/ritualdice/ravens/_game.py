"""Thought and Memory as a `Game`."""

from typing import Final

from ritualdice._core import Game

from . import _view
from ._chapters import play
from ._model.actions import Action
from ._model.events import Event
from ._model.faults import faults
from ._model.phases import Outcome
from ._model.rules import MAX_PLAYERS, Rules
from ._model.state import State
from ._text import narration, summary
from ._view import View

GAME: Final[Game[Rules, State, View, Action, Event, Outcome]] = Game(
    name="ravens",
    player_counts=range(2, MAX_PLAYERS + 1),
    rules_type=Rules,
    state_type=State,
    view_type=View,
    action_type=Action,
    event_type=Event,
    start=play.start,
    awaiting=play.awaiting,
    chance=play.chance,
    options=play.options,
    refuse=play.refuse,
    perform=play.perform,
    outcome=play.outcome,
    stand_in=play.stand_in,
    faults=faults,
    view=_view.view,
    resample=_view.resample,
    summary=summary.summary,
    prompt=summary.prompt,
    describe=narration.describe,
)
"""Thought and Memory."""
