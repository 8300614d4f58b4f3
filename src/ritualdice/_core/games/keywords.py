"""The keywords of `define_game` and `Game.variant`, typed by a game's own classes."""

import inspect
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Never, TypedDict, TypeVar

import attrs

from ..basics.english import shown, suggestion
from ..basics.errors import InvalidInput, Refusal
from ..data.captions import Caption, require_captions
from ..engine.parts import A, E, O, R, S, V
from ..engine.stages import Stage, Step
from ..shapes.checks import require, require_type
from ..shapes.marks import Name
from ..values.bases import BaseAction, BaseEvent, BaseRules, BaseState, BaseView
from ..values.chance import Chance, Draw, Rolled
from ..values.refusals import Reason
from ..wording.cards import SeatCard
from ..wording.words import Rulebook

# What a variant adds to a game's actions and events: nothing, unless it has verbs or events.
if TYPE_CHECKING:
    import typing_extensions as newer

    MoreA = newer.TypeVar("MoreA", bound=BaseAction, default=Never)
    MoreE = newer.TypeVar("MoreE", bound=BaseEvent, default=Never)
else:
    MoreA, MoreE = TypeVar("MoreA"), TypeVar("MoreE")

TYPES = ("rules_type", "state_type", "view_type")
STAGES = ("verbs", "asks", "rolls")


class Extras(TypedDict, Generic[S], total=False):
    """What a game or a variant may give besides its rules. The guide to new games lists them."""

    title: str
    about: str
    recommended: Callable[[int], BaseRules]
    roles: Callable[[S], Mapping[str, int]]
    period: Callable[[S], Hashable]
    next_game: Callable[[S, tuple[str, ...]], BaseState]
    rename: Callable[[S, int, str], BaseState]
    disguise: Callable[[S, Any, Random], BaseAction]
    odds: Callable[[Any, Any], Mapping[Any, Mapping[str, Fraction]]]
    read_draw: Callable[[S, Draw, str], Rolled]
    restate: Callable[[Any, S, Any], Any]
    rules_text: Callable[[Any], Rulebook | str]
    goal: Callable[[Any], str]
    role: Callable[[Any], str]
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


OF_A_VARIANT = (*TYPES, *Additions.__annotations__)


def signature_of_variant() -> inspect.Signature:
    """What `help` shows for `Game.variant`, whose overloads only a type checker can read."""
    kinds = inspect.Parameter
    first = [inspect.Parameter(name, kinds.POSITIONAL_OR_KEYWORD) for name in ("self", "name")]
    rest = [inspect.Parameter(name, kinds.KEYWORD_ONLY, default=None) for name in OF_A_VARIANT]
    return inspect.Signature([*first, *rest])


def checked(keywords: Mapping[str, Any], known: Sequence[str]) -> dict[str, Any]:
    """The keywords that were given a value, if each is a part of a game and of the right kind."""
    given = {name: part for name, part in keywords.items() if part is not None}
    for name, part in given.items():
        if name not in known:
            raise InvalidInput(f"A game has no part {shown(name)}. {suggestion(name, known)}")
        if name == "title":
            require(part, Name, name)
        elif name == "about":
            require(part, str, name)
        elif name == "captions":
            require_captions(part)
            given[name] = dict(part)
        elif name == "events":
            require_type(part, Mapping, name)
            given[name] = dict(part)
        elif name == "player_counts":
            if type(part) is not range or not part:
                raise InvalidInput(f"player_counts must be a range of numbers, not {shown(part)}.")
        elif name in STAGES:
            given[name] = tuple(part) if isinstance(part, Iterable) else part
        elif name not in (*TYPES, "refusals") and not callable(part):
            raise InvalidInput(f"{name} must be a function, not {shown(part)}.")
    return given


def taken(given: dict[str, Any], record: type[Any]) -> dict[str, Any]:
    """Those of the keywords that are fields of `Parts` or of `Words`."""
    return {name: part for name, part in given.items() if name in attrs.fields_dict(record)}
