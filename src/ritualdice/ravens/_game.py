"""Thought and Memory as a `Game`."""

from typing import Final

from ritualdice import Game
from ritualdice.authoring import define_game

from ._chapters import ORDER
from ._chapters.opening import roles, start
from ._chapters.rounds import this_round
from ._model.actions import Action
from ._model.events import Event
from ._model.faults import faults
from ._model.phases import Outcome
from ._model.refusals import Why
from ._model.rules import MAX_PLAYERS, Rules, recommended
from ._model.state import State
from ._text.captions import CAPTIONS
from ._text.cards import read_cards
from ._text.narration import describe
from ._text.prompts import prompt, role
from ._text.rulebook import goal, rules_text
from ._text.seats import seats
from ._text.summary import heading, summary
from ._text.warnings import warning
from ._view import View, resample, view

GAME: Final[Game[Rules, State, View, Action, Event, Outcome]] = define_game(
    name="ravens",
    title="Thought and Memory",
    player_counts=range(2, MAX_PLAYERS + 1),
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
    heading=heading,
    seats=seats,
    prompt=prompt,
    role=role,
    captions=CAPTIONS,
    warning=warning,
    rules_text=rules_text,
    goal=goal,
    describe=describe,
    refusals=Why,
    recommended=recommended,
    roles=roles,
    period=this_round,
    read_draw=read_cards,
)
"""Thought and Memory."""
