"""What the lab knows about each game, in a file of the game's name that is loaded when needed."""

from ritualdice._core import AnyGame, BaseView, per_type
from ritualdice._core.games.companions import companion

from ..lore import Lore

_UNKNOWN = Lore()


@per_type
def lore_of(view_type: type) -> Lore:
    """A variant's view is its game's class or a subclass, so that tells which game it varies."""
    module = companion(view_type, __name__)
    lore: Lore = module.LORE if module else _UNKNOWN
    return lore


def are_kin(one: AnyGame, other: AnyGame) -> bool:
    """Whether two games are the same game or variants of it."""
    return _base_of(one.view_type) is _base_of(other.view_type)


def _base_of(view_type: type) -> type:
    own = [cls for cls in view_type.__mro__ if issubclass(cls, BaseView) and cls is not BaseView]
    return own[-1] if own else view_type
