"""Thought and Memory: 2 to 50 ravens tell of the dead, take their baubles, and give them away."""

from typing import TypeAlias

from ritualdice import Match as _Match
from ritualdice._core.shapes import signatures as _signatures
from ritualdice.authoring import Said, Say

from ._game import GAME
from ._model.actions import (
    Action,
    Again,
    Fenrir,
    Find,
    Freki,
    Geri,
    Give,
    Lay,
    Locate,
    Pass,
    Ragnarok,
    Rest,
    Search,
    Will,
)
from ._model.bodies import Bodies, Body, Fact
from ._model.events import (
    DiceRolled,
    DuskFell,
    Ended,
    Event,
    Found,
    Gave,
    GiftsEnded,
    Laid,
    Located,
    Passed,
    ProseEnded,
    RagnarokCame,
    Rested,
    RoundBegan,
    Searched,
    Tied,
    Titled,
    Totalled,
    Voted,
    WillDemanded,
    Willed,
    WolfCalled,
)
from ._model.kennings import KENNINGS, Kenning
from ._model.phases import (
    Dusk,
    Giving,
    Laying,
    Locating,
    Opening,
    Outcome,
    Over,
    Phase,
    Reckoning,
    RollingOff,
    Scavenging,
    Voting,
    Willing,
)
from ._model.rules import Rules, card_value, gift_limit
from ._model.state import State, Wolf
from ._odds import RagnarokOdds, ragnarok_odds
from ._position import end_turn, move_baubles, position, reckon
from ._view import View

Match: TypeAlias = _Match[Rules, State, View, Action, Event, Outcome]
"""A `ritualdice.Match` of this game."""

new_game = GAME.new_game
awaiting = GAME.awaiting
chance = GAME.chance
legal_actions = GAME.legal_actions
check = GAME.check
step = GAME.step
apply = GAME.apply
view = GAME.view
outcome = GAME.outcome
resample = GAME.resample
stand_in = GAME.stand_in
parse_action = GAME.parse_action
format_action = GAME.format_action
format_choices = GAME.format_choices
summary = GAME.summary
prompt = GAME.prompt
describe = GAME.describe
narrate = GAME.narrate
variant = GAME.variant

__all__ = [
    "GAME",
    "KENNINGS",
    "Action",
    "Again",
    "Bodies",
    "Body",
    "DiceRolled",
    "Dusk",
    "DuskFell",
    "Ended",
    "Event",
    "Fact",
    "Fenrir",
    "Find",
    "Found",
    "Freki",
    "Gave",
    "Geri",
    "GiftsEnded",
    "Give",
    "Giving",
    "Kenning",
    "Laid",
    "Lay",
    "Laying",
    "Locate",
    "Located",
    "Locating",
    "Match",
    "Opening",
    "Outcome",
    "Over",
    "Pass",
    "Passed",
    "Phase",
    "ProseEnded",
    "Ragnarok",
    "RagnarokCame",
    "RagnarokOdds",
    "Reckoning",
    "Rest",
    "Rested",
    "RollingOff",
    "RoundBegan",
    "Rules",
    "Said",
    "Say",
    "Scavenging",
    "Search",
    "Searched",
    "State",
    "Tied",
    "Titled",
    "Totalled",
    "View",
    "Voted",
    "Voting",
    "Will",
    "WillDemanded",
    "Willed",
    "Willing",
    "Wolf",
    "WolfCalled",
    "apply",
    "awaiting",
    "card_value",
    "chance",
    "check",
    "describe",
    "end_turn",
    "format_action",
    "format_choices",
    "gift_limit",
    "legal_actions",
    "move_baubles",
    "narrate",
    "new_game",
    "outcome",
    "parse_action",
    "position",
    "prompt",
    "ragnarok_odds",
    "reckon",
    "resample",
    "stand_in",
    "step",
    "summary",
    "variant",
    "view",
]

_signatures.shorten_all(globals())
