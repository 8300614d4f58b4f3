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
from .basics.tuples import in_order, replaced
from .engine.talk import Say
from .games.game import AnyGame, Game, HostedGame, unfold
from .games.positions import Harmless, possible
from .notation.choices import Choices, choices
from .playing.match import AnyMatch, HostedMatch, Match
from .playing.seed import new_seed
from .shapes.checks import as_int, as_tuple, chosen, require, require_fields, require_type, whole
from .shapes.marks import Count, Form, Mark, Name, Range, Seat, Sides, Spelled, Written
from .values.bases import (
    Audience,
    BaseAction,
    BaseEvent,
    BaseOutcome,
    BaseRules,
    BaseState,
    BaseView,
)
from .values.chance import Dice, Draw, Rolled
from .values.copying import changed, changer
from .values.refusals import Common, Reason

__all__ = [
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
    "counted",
    "distinct_names",
    "in_order",
    "listed",
    "name_key",
    "named",
    "needing",
    "new_seed",
    "per_type",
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
    "unfold",
    "ways_to_total",
    "whole",
]
