"""What every game shares. It knows no game."""

from ._chance import Chance, Dice, Draw, Rolled
from ._checks import as_tuple, chosen, require, require_fields, require_type
from ._choices import Choices, choices
from ._data import from_data, to_data
from ._english import counted, listed, named, shown, suggestion
from ._errors import (
    IllegalAction,
    InvalidInput,
    LoadError,
    MissingExtra,
    NotationError,
    Refusal,
    RitualDiceError,
    StaleAction,
)
from ._extras import needing
from ._game import AnyGame, Game
from ._limits import MAX_DICE
from ._marks import Count, Mark, Name, Range, Seat, Sides, Spelled, Written
from ._match import AnyMatch, Match
from ._names import distinct_names, name_key, printable, repeated_name, spelling_key
from ._odds import ways_to_total
from ._positions import possible
from ._refusals import Common, Reason
from ._rules_file import rules_from_toml
from ._saves import dump_action, dump_match, dump_state, load_action, load_match, load_state
from ._seed import new_seed
from ._shared import shared
from ._tuples import clockwise, in_order, joined, replaced, without
from ._turns import not_your_turn, waiting, wrong_phase
from ._values import Audience, BaseAction, BaseEvent, BaseOutcome, BaseRules, BaseState, BaseView
from ._verbs import Verb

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
    "Seat",
    "Sides",
    "Spelled",
    "StaleAction",
    "Verb",
    "Written",
    "as_tuple",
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
    "listed",
    "load_action",
    "load_match",
    "load_state",
    "name_key",
    "named",
    "needing",
    "new_seed",
    "not_your_turn",
    "possible",
    "printable",
    "repeated_name",
    "replaced",
    "require",
    "require_fields",
    "require_type",
    "rules_from_toml",
    "shared",
    "shown",
    "spelling_key",
    "suggestion",
    "to_data",
    "waiting",
    "ways_to_total",
    "without",
    "wrong_phase",
]
