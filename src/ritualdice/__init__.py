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
    StaleAction,
    Written,
    choices,
    distinct_names,
    new_seed,
    printable,
)
from ._core.shapes import signatures as _signatures

__version__: Final = "2.0.0"
"""The number of this release."""

_GAME_NAMES = ("starboard", "roses", "ravens", "polaris")
_LATER = {
    **dict.fromkeys(("from_data", "to_data"), "data.convert"),
    **dict.fromkeys(("dump_action", "dump_match", "dump_state"), "storage.saves"),
    **dict.fromkeys(("load_action", "load_match", "load_state"), "storage.saves"),
    "json_schema": "storage.schemas",
    "rules_from_toml": "storage.rules_file",
    "Snapshot": "playing.snapshot",
}

# The games, and the names above, are imported when first used. Type checkers see plain imports.
if TYPE_CHECKING:
    from . import polaris, ravens, roses, starboard
    from ._core.data.convert import from_data, to_data
    from ._core.playing.snapshot import Snapshot
    from ._core.storage.rules_file import rules_from_toml
    from ._core.storage.saves import (
        dump_action,
        dump_match,
        dump_state,
        load_action,
        load_match,
        load_state,
    )
    from ._core.storage.schemas import json_schema
else:

    def __getattr__(name):
        if name in _GAME_NAMES:
            return importlib.import_module(f".{name}", __name__)
        if name not in _LATER:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = importlib.import_module(f"._core.{_LATER[name]}", __name__)
        return globals().setdefault(name, _signatures.shorten(getattr(module, name)))

    def __dir__():
        return sorted({*globals(), *__all__})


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
_signatures.shorten_all(globals())
