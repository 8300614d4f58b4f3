"""Priestesses and Lovers: 4 to 50 players tell tales of secret Lovers, who gather Roses."""

from typing import TypeAlias

from ritualdice import _core
from ritualdice._core.shapes import signatures as _signatures
from ritualdice.authoring import Said, Say

from ._game import GAME
from ._model.actions import (
    Accept,
    Action,
    Challenge,
    Choose,
    Create,
    Crown,
    Decline,
    DrawRose,
    End,
    Guess,
    Insist,
    Invoke,
    Offer,
    Pass,
    Recant,
    Return,
    Stake,
)
from ._model.events import (
    Accepted,
    Challenged,
    Chosen,
    Counted,
    Created,
    Crowned,
    Dealt,
    Declined,
    DuelEnded,
    DuelRolled,
    Ended,
    Event,
    Guessed,
    Insisted,
    Invoked,
    Misdealt,
    MoonRolled,
    Offered,
    Passed,
    Recanted,
    RedsDrawn,
    Returned,
    RoseWon,
    Staked,
    StakesShown,
    TaleBegan,
    TaleEnded,
    Throw,
    Tied,
    TieRolled,
    Unmasked,
    WhiteDrawn,
)
from ._model.lovers import Lover, all_lovers
from ._model.phases import (
    Answering,
    Asking,
    Choosing,
    Contesting,
    Creating,
    Crowning,
    Dealing,
    Dispute,
    Duelling,
    Outcome,
    Over,
    Passing,
    Phase,
    Returning,
    Settling,
    Staking,
    Telling,
)
from ._model.rules import Color, Moon, Result, Rules, resolve_duel, score
from ._model.state import Invocation, State, Verdict
from ._odds import DuelOdds, duel_odds
from ._position import close_tale, draw_roses, next_game, pay_roses, position, renew_guess
from ._view import KnownLover, View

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
    "Accept",
    "Accepted",
    "Action",
    "Answering",
    "Asking",
    "Challenge",
    "Challenged",
    "Choose",
    "Choosing",
    "Chosen",
    "Color",
    "Contesting",
    "Counted",
    "Create",
    "Created",
    "Creating",
    "Crown",
    "Crowned",
    "Crowning",
    "Dealing",
    "Dealt",
    "Decline",
    "Declined",
    "Dispute",
    "DrawRose",
    "DuelEnded",
    "DuelOdds",
    "DuelRolled",
    "Duelling",
    "End",
    "Ended",
    "Event",
    "Guess",
    "Guessed",
    "Insist",
    "Insisted",
    "Invocation",
    "Invoke",
    "Invoked",
    "KnownLover",
    "Lover",
    "Match",
    "Misdealt",
    "Moon",
    "MoonRolled",
    "Offer",
    "Offered",
    "Outcome",
    "Over",
    "Pass",
    "Passed",
    "Passing",
    "Phase",
    "Recant",
    "Recanted",
    "RedsDrawn",
    "Result",
    "Return",
    "Returned",
    "Returning",
    "RoseWon",
    "Rules",
    "Said",
    "Say",
    "Settling",
    "Stake",
    "Staked",
    "StakesShown",
    "Staking",
    "State",
    "TaleBegan",
    "TaleEnded",
    "Telling",
    "Throw",
    "TieRolled",
    "Tied",
    "Unmasked",
    "Verdict",
    "View",
    "WhiteDrawn",
    "all_lovers",
    "apply",
    "awaiting",
    "chance",
    "check",
    "close_tale",
    "describe",
    "draw_roses",
    "duel_odds",
    "format_action",
    "format_choices",
    "legal_actions",
    "narrate",
    "new_game",
    "next_game",
    "outcome",
    "parse_action",
    "pay_roses",
    "position",
    "prompt",
    "renew_guess",
    "resample",
    "resolve_duel",
    "score",
    "stand_in",
    "step",
    "summary",
    "variant",
    "view",
]

_signatures.shorten_all(globals())
