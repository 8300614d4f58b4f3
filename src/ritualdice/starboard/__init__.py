"""White Roses: two to five players contest the points of a pentagram, with face-down tokens."""

from typing import TypeAlias

from ritualdice import _core
from ritualdice._core.shapes import signatures as _signatures

from ._game import GAME
from ._model.actions import Action, Decline, Hide, Move, Place, Roll
from ._model.board import POINTS, SPACES, Face, Fighter, Kind, Piece, Space, Token, neighbours
from ._model.events import (
    Attacked,
    Declined,
    DieRolled,
    DieTaken,
    Eliminated,
    Ended,
    Event,
    Hidden,
    Moved,
    Placed,
    RoseChosen,
)
from ._model.phases import (
    Choosing,
    Drawing,
    Hiding,
    Opening,
    Outcome,
    Over,
    Phase,
    Placing,
    Rolling,
)
from ._model.rules import AttackRow, AttackTable, Result, Rules, resolve_attack
from ._model.state import Rose, State
from ._odds import AttackOdds, attack_odds
from ._position import destroy_rose, end_turn, move_rose, position, put_rose, show_token
from ._text.picture import board_svg
from ._view import Supply, View

Match: TypeAlias = _core.Match[Rules, State, View, Action, Event, Outcome]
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
    "POINTS",
    "SPACES",
    "Action",
    "AttackOdds",
    "AttackRow",
    "AttackTable",
    "Attacked",
    "Choosing",
    "Decline",
    "Declined",
    "DieRolled",
    "DieTaken",
    "Drawing",
    "Eliminated",
    "Ended",
    "Event",
    "Face",
    "Fighter",
    "Hidden",
    "Hide",
    "Hiding",
    "Kind",
    "Match",
    "Move",
    "Moved",
    "Opening",
    "Outcome",
    "Over",
    "Phase",
    "Piece",
    "Place",
    "Placed",
    "Placing",
    "Result",
    "Roll",
    "Rolling",
    "Rose",
    "RoseChosen",
    "Rules",
    "Space",
    "State",
    "Supply",
    "Token",
    "View",
    "apply",
    "attack_odds",
    "awaiting",
    "board_svg",
    "chance",
    "check",
    "describe",
    "destroy_rose",
    "end_turn",
    "format_action",
    "format_choices",
    "legal_actions",
    "move_rose",
    "narrate",
    "neighbours",
    "new_game",
    "outcome",
    "parse_action",
    "position",
    "prompt",
    "put_rose",
    "resample",
    "resolve_attack",
    "show_token",
    "stand_in",
    "step",
    "summary",
    "variant",
    "view",
]
_signatures.shorten_all(globals())
