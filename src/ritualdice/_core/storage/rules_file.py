"""A designer's variant file."""

from typing import Any

from ..basics.english import shown, suggestion
from ..basics.errors import LoadError
from ..basics.names import find_spelling
from ..data.convert import Source, as_object, read, to_data
from ..play.game import A, E, Game, O, R, S, V
from ..shapes.checks import require_type
from .documents import read_toml


def rules_from_toml(game: Game[R, S, V, A, E, O], text: str | bytes) -> R:
    """Read the switches that a TOML file changes, or raise `LoadError`.

    Keys and choices may be in any letter case, with hyphens for underscores. A table changes only
    the cells that it names, and ``"none"`` lifts a limit.
    """
    require_type(game, Game, "game")
    data = _overlay(to_data(game.rules_type()), as_object(read_toml(text)), "$")
    rules: R = read(data, game.rules_type, Source.PERSON)
    return rules


def _overlay(defaults: dict[str, Any], typed: dict[str, Any], path: str) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for key, value in typed.items():
        name = find_spelling(key, defaults)
        if name is None:
            raise LoadError(f"The key {shown(key)} is unknown. {suggestion(key, defaults)}", path)
        if name in changes:
            raise LoadError("This is given twice.", f"{path}.{name}")
        is_table = isinstance(value, dict) and isinstance(defaults[name], dict)
        changes[name] = _overlay(defaults[name], value, f"{path}.{name}") if is_table else value
    return defaults | changes
