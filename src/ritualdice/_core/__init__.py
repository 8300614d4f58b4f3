"""What every game shares. It knows no game.

Data, saves and snapshots are not gathered here, so that a game can be imported without them.
"""

from .basics.caches import per_type, reused, shared
from .basics.english import ORDINALS, counted, listed, named, shown, suggestion
from .basics.errors import (
    IllegalAction,
    InvalidInput,
    LoadError,
    MissingExtra,
    NotationError,
    Refusal,
    RitualDiceError,
    StaleAction,
    needing,
)
from .basics.limits import MAX_DICE
from .basics.names import distinct_names, name_key, printable, repeated_name, spelling_key
from .basics.odds import ratio, ways_to_total
from .basics.tuples import clockwise, in_order, joined, replaced, without
from .engine.talk import Said, Say, table_talk
from .games.game import AnyGame, Game, HostedGame, unfold
from .games.positions import Harmless, possible
from .notation.choices import Choices, choices
from .playing.match import AnyMatch, HostedMatch, Match
from .playing.seed import new_seed
from .shapes.checks import as_int, as_tuple, chosen, require, require_fields, require_type, whole
from .shapes.marks import Count, Form, Mark, Name, Range, Seat, Sides, Spelled, Written
from .values.bases import (
    EVERYONE,
    Audience,
    BaseAction,
    BaseEvent,
    BaseOutcome,
    BaseRules,
    BaseState,
    BaseView,
)
from .values.chance import Chance, Dice, Draw, Rolled
from .values.copying import changed, changer
from .values.refusals import Common, Reason
from .values.turns import not_your_turn, plain_ending, waiting, wrong_phase

__all__ = [
    "EVERYONE",
    "MAX_DICE",
    "ORDINALS",
    "AnyGame",
    "AnyMatch",
    "Audience",
    "BaseAction",
    "BaseEvent",
    "BaseOutcome",
    "BaseRules",
    "BaseState",
    "BaseView",
    "Chance",
    "Choices",
    "Common",
    "Count",
    "Dice",
    "Draw",
    "Form",
    "Game",
    "Harmless",
    "HostedGame",
    "HostedMatch",
    "IllegalAction",
    "InvalidInput",
    "LoadError",
    "Mark",
    "Match",
    "MissingExtra",
    "Name",
    "NotationError",
    "Range",
    "Reason",
    "Refusal",
    "RitualDiceError",
    "Rolled",
    "Said",
    "Say",
    "Seat",
    "Sides",
    "Spelled",
    "StaleAction",
    "Written",
    "as_int",
    "as_tuple",
    "changed",
    "changer",
    "choices",
    "chosen",
    "clockwise",
    "counted",
    "distinct_names",
    "in_order",
    "joined",
    "listed",
    "name_key",
    "named",
    "needing",
    "new_seed",
    "not_your_turn",
    "per_type",
    "plain_ending",
    "possible",
    "printable",
    "ratio",
    "repeated_name",
    "replaced",
    "require",
    "require_fields",
    "require_type",
    "reused",
    "shared",
    "shown",
    "spelling_key",
    "suggestion",
    "table_talk",
    "unfold",
    "waiting",
    "ways_to_total",
    "whole",
    "without",
    "wrong_phase",
]
