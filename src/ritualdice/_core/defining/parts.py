"""The types of a game, and of the parts that a variant may replace."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Never, TypedDict, TypeVar

from ..basics.english import shown
from ..basics.errors import InvalidInput, Refusal
from ..data.captions import Caption, require_captions
from ..shapes.checks import require
from ..shapes.marks import Name
from ..values.bases import BaseAction, BaseEvent, BaseOutcome, BaseRules, BaseState, BaseView
from ..values.chance import Chance, Draw, Rolled
from ..values.refusals import Reason
from .cards import SeatCard
from .stages import Stage, Step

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

# What a variant adds to a game's actions and events: nothing, unless it has verbs or events.
if TYPE_CHECKING:
    import typing_extensions as newer

    MoreA = newer.TypeVar("MoreA", bound=BaseAction, default=Never)
    MoreE = newer.TypeVar("MoreE", bound=BaseEvent, default=Never)
else:
    MoreA, MoreE = TypeVar("MoreA"), TypeVar("MoreE")

_CHECKED_WHERE_USED = {
    *("rules_type", "state_type", "view_type"),
    *("verbs", "asks", "rolls", "events", "refusals"),
}


class Parts(SimpleNamespace):
    """The parts of a game, by the names that `Game` takes them by."""


class Section(NamedTuple):
    """What one variant adds to the rules, or all that is known of a game that has no text."""

    heading: str
    about: str
    verbs: tuple[type, ...]
    switches: tuple[str, ...]


class Lineage(NamedTuple):
    """What a variant knows of the games under it."""

    base: str
    """The name of the game at the bottom."""
    sections: tuple[Section, ...]
    """What each layer adds to the rules, from the bottom up."""
    interruptions: tuple[Any, ...] = ()
    """The layer for each `Asks`, from the top down."""
    new_goal: bool = False
    """Whether any layer changes who wins."""


class Extras(TypedDict, Generic[S], total=False):
    """What a game may declare besides its rules. `Game` explains each."""

    title: str
    recommended: Callable[[int], BaseRules]
    roles: Callable[[S], Mapping[str, int]]
    period: Callable[[S], Hashable]
    next_game: Callable[[S, tuple[str, ...]], BaseState]
    rename: Callable[[S, int, str], BaseState]
    disguise: Callable[[S, Any, Random], BaseAction]
    odds: Callable[[Any, Any], Mapping[Any, Mapping[str, Fraction]]]
    read_draw: Callable[[S, Draw, str], Rolled]
    restate: Callable[[Any, S, Any], Any]
    about: str
    rules_text: Callable[[Any], str]
    goal: Callable[[Any], str]
    seats: Callable[[Any, int], SeatCard]
    warning: Callable[[Any, Any, Any], str | None]
    heading: Callable[[Any], str]
    picture: Callable[[Any], str]
    captions: Mapping[Any, Caption]


class Changes(Extras[S], Generic[S, R, V, A, E, O], total=False):
    """What a variant may change without a new type. A function may return the game's classes."""

    options: Callable[[S, int], tuple[A, ...]] | None
    refuse: Callable[[S, A], Refusal | None] | None
    perform: Callable[[S, A | Rolled], Step] | None
    faults: Callable[[S], Iterable[str]] | None
    start: Callable[[tuple[str, ...], R], BaseState]
    awaiting: Callable[[S], tuple[int, ...]]
    chance: Callable[[S], Chance | None]
    view: Callable[[S, int | None], BaseView]
    outcome: Callable[[S], O | None]
    resample: Callable[[V, Random], BaseState]
    stand_in: Callable[[S, int], BaseAction]
    summary: Callable[[V], str]
    prompt: Callable[[V], str]
    describe: Callable[[E, Sequence[str]], str]
    winners: Callable[[S, O], Iterable[int]]
    rolls: Iterable[Stage]
    refusals: type[Reason]
    player_counts: range


class Additions(Changes[S, R, V, A, E, O], Generic[S, R, V, A, E, O, MoreA, MoreE], total=False):
    """Those changes, and new verbs and events."""

    verbs: Iterable[Stage[MoreA]]
    asks: Iterable[Stage[MoreA]]
    events: Mapping[type[MoreE], str | Callable[[Any, Sequence[str]], str]]


def require_parts(parts: Mapping[str, Any]) -> None:
    """Refuse a title, a range of players or a function that is not one."""
    for name, part in parts.items():
        if name == "title":
            require(part, Name, "title")
        elif name == "about":
            require(part, str, "about")
        elif name == "captions":
            require_captions(part)
        elif name == "player_counts":
            if type(part) is not range or not part:
                raise InvalidInput(f"player_counts must be a range of numbers, not {shown(part)}.")
        elif name not in _CHECKED_WHERE_USED and not callable(part):
            raise InvalidInput(f"{name} must be a function, not {shown(part)}.")
