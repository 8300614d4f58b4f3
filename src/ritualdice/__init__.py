"""Pure, typed rules for four tabletop games, as immutable values and functions."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Final

from . import starboard
from ._core import (
    Audience,
    BaseAction,
    BaseEvent,
    BaseOutcome,
    BaseRules,
    BaseState,
    BaseView,
    Choices,
    Dice,
    Draw,
    Game,
    IllegalAction,
    InvalidInput,
    LoadError,
    Match,
    MissingExtra,
    NotationError,
    Range,
    Refusal,
    RitualDiceError,
    Rolled,
    Seat,
    StaleAction,
    Written,
    choices,
    dump_action,
    dump_match,
    dump_state,
    from_data,
    load_action,
    load_match,
    load_state,
    new_seed,
    rules_from_toml,
    to_data,
)

GAMES: Final[Mapping[str, Game[Any, Any, Any, Any, Any, Any]]] = MappingProxyType(
    {game.name: game for game in (starboard.GAME,)}
)
"""Each game by its name, for programs that host them all. This is the one untyped door."""

__all__ = [
    "GAMES",
    "Audience",
    "BaseAction",
    "BaseEvent",
    "BaseOutcome",
    "BaseRules",
    "BaseState",
    "BaseView",
    "Choices",
    "Dice",
    "Draw",
    "Game",
    "IllegalAction",
    "InvalidInput",
    "LoadError",
    "Match",
    "MissingExtra",
    "NotationError",
    "Range",
    "Refusal",
    "RitualDiceError",
    "Rolled",
    "Seat",
    "StaleAction",
    "Written",
    "choices",
    "dump_action",
    "dump_match",
    "dump_state",
    "from_data",
    "load_action",
    "load_match",
    "load_state",
    "new_seed",
    "rules_from_toml",
    "starboard",
    "to_data",
]
