"""Finding the file in which the lab or the laws keep what they know about one game."""

import importlib
import importlib.util
from types import ModuleType

from ..basics.caches import per_type


@per_type
def companion(view_type: type, package: str) -> ModuleType | None:
    """The module of `package` that is named for a view's game, or for the game that it varies."""
    for cls in view_type.__mro__:
        match cls.__module__.split("."):
            case ["ritualdice", game, *_] if importlib.util.find_spec(f"{package}.{game}"):
                return importlib.import_module(f"{package}.{game}")
    return None
