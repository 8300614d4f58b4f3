"""Pure, typed rules for four tabletop games, as immutable values and functions."""

import importlib
from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Final

from ._core import (
    AnyGame,
    AnyMatch,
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
    HostedGame,
    HostedMatch,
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
    Snapshot,
    StaleAction,
    Written,
    choices,
    distinct_names,
    dump_action,
    dump_match,
    dump_state,
    from_data,
    json_schema,
    load_action,
    load_match,
    load_state,
    new_seed,
    printable,
    rules_from_toml,
    to_data,
)

__version__: Final = "1.1.0"
"""The number of this release."""

_GAME_NAMES = ("starboard", "roses", "ravens", "polaris")

# A game is imported when it is first used. Type checkers see plain imports.
if TYPE_CHECKING:
    from . import polaris, ravens, roses, starboard
else:

    def __getattr__(name):
        if name not in _GAME_NAMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return importlib.import_module(f".{name}", __name__)

    def __dir__():
        return sorted({*globals(), *_GAME_NAMES})


class _Games(Mapping[str, AnyGame]):
    def __getitem__(self, name: str) -> AnyGame:
        if name not in _GAME_NAMES:
            raise KeyError(name)
        game: AnyGame = importlib.import_module(f".{name}", __name__).GAME
        return game

    def __iter__(self) -> Iterator[str]:
        return iter(_GAME_NAMES)

    def __len__(self) -> int:
        return len(_GAME_NAMES)

    def __repr__(self) -> str:
        return repr(dict(self))


GAMES: Final[Mapping[str, AnyGame]] = _Games()
"""Each game by its name, for programs that host them all. Annotate one as a `HostedGame`."""

__all__ = [
    "GAMES",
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
    "Dice",
    "Draw",
    "Game",
    "HostedGame",
    "HostedMatch",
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
    "Snapshot",
    "StaleAction",
    "Written",
    "choices",
    "distinct_names",
    "dump_action",
    "dump_match",
    "dump_state",
    "from_data",
    "json_schema",
    "load_action",
    "load_match",
    "load_state",
    "new_seed",
    "polaris",
    "printable",
    "ravens",
    "roses",
    "rules_from_toml",
    "starboard",
    "to_data",
]
