"""White Roses as a `Game`."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Final

from ritualdice import AnyGame, Game
from ritualdice.authoring import define_game

from ._chapters import ORDER
from ._chapters.opening import start
from ._chapters.rolling import any_token
from ._model.actions import Action, Move
from ._model.board import MAX_PLAYERS
from ._model.events import Event
from ._model.faults import faults
from ._model.phases import Outcome
from ._model.refusals import Why
from ._model.rules import Rules, recommended
from ._model.state import State
from ._odds import attacks_on_offer
from ._text.captions import CAPTIONS
from ._text.narration import describe
from ._text.prompts import prompt
from ._text.rulebook import goal, rules_text
from ._text.seats import seats
from ._text.summary import heading, picture, summary
from ._text.warnings import warning
from ._view import View, resample, view


def roles(state: State) -> Mapping[str, int]:
    return {"first player": 0, "last player": len(state.players) - 1}


def period(state: State) -> int:
    """An action is meant for one turn."""
    return state.turns


def odds(game: AnyGame, view: View) -> Mapping[Move, Mapping[str, Fraction]]:
    return attacks_on_offer(view, variant=None if game is GAME else game)


GAME: Final[Game[Rules, State, View, Action, Event, Outcome]] = define_game(
    name="starboard",
    title="White Roses",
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
    picture=picture,
    prompt=prompt,
    captions=CAPTIONS,
    warning=warning,
    rules_text=rules_text,
    goal=goal,
    seats=seats,
    describe=describe,
    refusals=Why,
    recommended=recommended,
    roles=roles,
    period=period,
    odds=odds,
    disguise=any_token,
)
"""White Roses."""
