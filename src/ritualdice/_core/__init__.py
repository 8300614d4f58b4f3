"""What every game shares. It knows no game."""

from .basics.caches import per_type, reused, shared
from .basics.english import counted, listed, named, shown, suggestion
from .basics.errors import (
    IllegalAction,
    InvalidInput,
    LoadError,
    MissingExtra,
    NotationError,
    Refusal,
    RitualDiceError,
    StaleAction,
)
from .basics.extras import needing
from .basics.limits import MAX_DICE
from .basics.names import distinct_names, name_key, printable, repeated_name, spelling_key
from .basics.odds import ways_to_total
from .basics.tuples import clockwise, in_order, joined, replaced, without
from .data.convert import from_data, to_data
from .notation.choices import Choices, choices
from .play.game import AnyGame, Game, HostedGame
from .play.match import AnyMatch, HostedMatch, Match
from .play.positions import possible
from .play.seed import new_seed
from .play.snapshot import Snapshot
from .play.talk import Said, Say, table_talk
from .shapes.checks import as_tuple, chosen, require, require_fields, require_type
from .shapes.marks import Count, Mark, Name, Range, Seat, Sides, Spelled, Written
from .storage.rules_file import rules_from_toml
from .storage.saves import dump_action, dump_match, dump_state, load_action, load_match, load_state
from .storage.schemas import json_schema
from .values.bases import (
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
    "MAX_DICE",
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
    "Game",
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
    "Snapshot",
    "Spelled",
    "StaleAction",
    "Written",
    "as_tuple",
    "changed",
    "changer",
    "choices",
    "chosen",
    "clockwise",
    "counted",
    "distinct_names",
    "dump_action",
    "dump_match",
    "dump_state",
    "from_data",
    "in_order",
    "joined",
    "json_schema",
    "listed",
    "load_action",
    "load_match",
    "load_state",
    "name_key",
    "named",
    "needing",
    "new_seed",
    "not_your_turn",
    "per_type",
    "plain_ending",
    "possible",
    "printable",
    "repeated_name",
    "replaced",
    "require",
    "require_fields",
    "require_type",
    "reused",
    "rules_from_toml",
    "shared",
    "shown",
    "spelling_key",
    "suggestion",
    "table_talk",
    "to_data",
    "waiting",
    "ways_to_total",
    "without",
    "wrong_phase",
]
