"""An entry in a game's table of which verbs each phase allows."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import attrs

from ..basics.errors import Refusal

S = TypeVar("S")
E = TypeVar("E")


@attrs.frozen
class Verb(Generic[S, E]):
    """What a verb does in one phase. Each function takes the state, the phase and the action."""

    perform: Callable[[S, Any, Any], tuple[S, tuple[E, ...]]]
    refuse: Callable[[S, Any, Any], Refusal | None] | None = None
    in_turn: bool = True
    """Whether it is only for the seats that are awaited. If not, `refuse` says whom it is for."""
