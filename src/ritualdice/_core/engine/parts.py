"""The parts of a game's rules, and the type variables that stand for its classes."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import attrs

from ..basics.errors import Refusal
from ..values.bases import BaseAction, BaseEvent, BaseOutcome, BaseRules, BaseState, BaseView
from ..values.chance import Chance, Draw, Rolled
from ..values.refusals import Reason
from .order import OrderOfPlay

if TYPE_CHECKING:
    from .variant import Variant

# For functions that take any game.
R = TypeVar("R", bound=BaseRules)
S = TypeVar("S", bound=BaseState)
V = TypeVar("V", bound=BaseView)
A = TypeVar("A", bound=BaseAction)
E = TypeVar("E", bound=BaseEvent)
O = TypeVar("O", bound=BaseOutcome)  # noqa: E741

# For `Game` and `Match` themselves. Four are covariant, so that a host can hold any game by the
# base classes. That is safe because a game checks each view, action and event that it is given.
Rules = TypeVar("Rules", bound=BaseRules)
State = TypeVar("State", bound=BaseState)
View = TypeVar("View", bound=BaseView, covariant=True)  # noqa: PLC0105
Action = TypeVar("Action", bound=BaseAction, covariant=True)  # noqa: PLC0105
Event = TypeVar("Event", bound=BaseEvent, covariant=True)  # noqa: PLC0105
Outcome = TypeVar("Outcome", bound=BaseOutcome, covariant=True)  # noqa: PLC0105


class Lineage(NamedTuple):
    """What a variant is made of."""

    base: str
    """The name of the game at the bottom."""
    variants: tuple["Variant", ...]
    """Each layer of changes, from the top down."""

    @property
    def new_goal(self) -> bool:
        """Whether any layer changes who wins."""
        return self.variants[0].judges


@attrs.frozen(kw_only=True, eq=False, repr=False)
class Parts:
    """A game's rules. Its functions check nothing, since the `Referee` does that for them."""

    name: str
    player_counts: range
    rules_type: type[Any]
    state_type: type[Any]
    view_type: type[Any]
    action_type: object
    event_type: object
    order: OrderOfPlay
    """The order of play of the game under any variants."""
    lineage: Lineage | None = None
    refusals: tuple[type[Reason], ...] = ()

    start: Callable[[tuple[str, ...], Any], Any]
    awaiting: Callable[[Any], tuple[int, ...]]
    chance: Callable[[Any], Chance | None]
    options: Callable[[Any, int], tuple[Any, ...]]
    refuse: Callable[[Any, Any], Refusal | None]
    perform: Callable[[Any, Any], tuple[Any, tuple[Any, ...]]]
    outcome: Callable[[Any], Any]
    stand_in: Callable[[Any, int], Any]
    faults: Callable[[Any], Iterable[str]]
    view: Callable[[Any, int | None], Any]
    resample: Callable[[Any, Random], Any]

    recommended: Callable[[int], BaseRules] | None = None
    roles: Callable[[Any], Mapping[str, int]] | None = None
    period: Callable[[Any], Hashable] | None = None
    next_game: Callable[[Any, tuple[str, ...]], Any] | None = None
    rename: Callable[[Any, int, str], Any] | None = None
    disguise: Callable[[Any, Any, Random], Any] | None = None
    odds: Callable[[Any, Any], Mapping[Any, Mapping[str, Fraction]]] | None = None
    read_draw: Callable[[Any, Draw, str], Rolled] | None = None
    restate: Callable[[Any, Any, Any], Any] | None = None
