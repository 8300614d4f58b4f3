"""A designer's variant file."""

import warnings
from typing import Any

from ..basics.english import shown, suggestion
from ..basics.errors import InvalidInput, LoadError
from ..basics.names import find_spelling
from ..data.convert import Source, as_object, read, to_data
from ..data.editions import retired_from
from ..engine.parts import A, E, O, R, S, V
from ..games.game import Game
from ..shapes.checks import require_type
from ..values.bases import BaseRules
from .documents import read_toml


def rules_from_toml(game: Game[R, S, V, A, E, O], text: str | bytes, *, base: R | None = None) -> R:
    """Read the switches that a TOML file changes.

    Keys and choices may be in any letter case, with hyphens for underscores. A table changes only
    the cells that it names, and ``"none"`` lifts a limit. Switches that the file does not name
    are those of `base`, such as ``game.recommended(4)``, or else the defaults.

    :raises LoadError: If the file is not TOML, or has an unknown key or a value out of range.
    :raises InvalidInput: If `base` is of another game.

    >>> import ritualdice as rd
    >>> rd.rules_from_toml(rd.starboard.GAME, "turn-limit = 300").turn_limit
    300
    """
    require_type(game, Game, "game")
    base = game.rules_type() if base is None else base
    # A variant's switches may start from those of the game that it varies.
    if not isinstance(base, BaseRules) or not issubclass(game.rules_type, type(base)):
        raise InvalidInput(f"base must be the Rules of {game.name}, not {shown(base)}.")
    typed, retired = {}, dict.fromkeys(retired_from(game.rules_type))
    for key, value in as_object(read_toml(text)).items():
        if (name := find_spelling(key, retired)) is None:
            typed[key] = value
        elif value is not True:
            warnings.warn(f"{name} cannot be turned off. Delete that line.", stacklevel=2)
    data = _overlay(to_data(game.rules_type()) | to_data(base), typed)
    rules: R = read(data, game.rules_type, Source.PERSON)
    return rules


def _overlay(defaults: dict[str, Any], typed: dict[str, Any], *steps: str) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for key, value in typed.items():
        name = find_spelling(key, defaults)
        if name is None:
            raise LoadError(f"The key {shown(key)} is unknown. {suggestion(key, defaults)}", *steps)
        if name in changes:
            raise LoadError("This is given twice.", *steps, name)
        is_table = isinstance(value, dict) and isinstance(defaults[name], dict)
        changes[name] = _overlay(defaults[name], value, *steps, name) if is_table else value
    return defaults | changes
