"""Priestesses and Lovers as a `Game`."""

from typing import Final

from ritualdice._core import Game
from ritualdice.authoring import define_game

from . import _hosting
from ._chapters import ORDER
from ._model.actions import Action
from ._model.events import Event
from ._model.faults import faults
from ._model.phases import Outcome
from ._model.refusals import Why
from ._model.rules import MAX_PLAYERS, Rules, recommended
from ._model.state import State, start
from ._text import seats
from ._text.captions import CAPTIONS
from ._text.narration import describe
from ._text.prompt import prompt
from ._text.rulebook import rules_text
from ._text.summary import heading, summary
from ._view import View, resample, view

GAME: Final[Game[Rules, State, View, Action, Event, Outcome]] = define_game(
    name="roses",
    title="Priestesses and Lovers",
    player_counts=range(4, MAX_PLAYERS + 1),
    rules_type=Rules,
    state_type=State,
    view_type=View,
    action_type=Action,
    event_type=Event,
    refusals=Why,
    order=ORDER,
    start=start,
    faults=faults,
    view=view,
    resample=resample,
    summary=summary,
    prompt=prompt,
    describe=describe,
    heading=heading,
    rules_text=rules_text,
    goal=seats.goal,
    seats=seats.card,
    warning=seats.warning,
    captions=CAPTIONS,
    recommended=recommended,
    roles=_hosting.roles,
    period=_hosting.period,
    disguise=_hosting.disguise,
    rename=_hosting.rename,
    next_game=_hosting.following_game,
)
"""Priestesses and Lovers."""
