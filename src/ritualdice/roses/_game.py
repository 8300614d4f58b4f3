"""Priestesses and Lovers as a `Game`."""

from typing import Final

from ritualdice._core import Game

from . import _view
from ._chapters import play as _play
from ._model.actions import Action
from ._model.events import Event
from ._model.faults import faults
from ._model.phases import Outcome
from ._model.rules import MAX_PLAYERS, Rules
from ._model.state import State
from ._text import narration as _event_text
from ._text import table as _text
from ._view import View

GAME: Final[Game[Rules, State, View, Action, Event, Outcome]] = Game(
    name="roses",
    player_counts=range(4, MAX_PLAYERS + 1),
    rules_type=Rules,
    state_type=State,
    view_type=View,
    action_type=Action,
    event_type=Event,
    start=_play.start,
    awaiting=_play.awaiting,
    chance=_play.chance,
    options=_play.options,
    refuse=_play.refuse,
    perform=_play.perform,
    outcome=_play.outcome,
    stand_in=_play.stand_in,
    faults=faults,
    view=_view.view,
    resample=_view.resample,
    summary=_text.summary,
    prompt=_text.prompt,
    describe=_event_text.describe,
)
"""Priestesses and Lovers."""
