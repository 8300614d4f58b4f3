"""The bases of every game's rules, states, views, actions, events and outcomes."""

import contextlib
import weakref
from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Final

import attrs

from ..shapes.annotations import unwrap
from ..shapes.checks import require_fields
from ..shapes.marks import Added, Name, Seat
from ..shapes.shapes import members_of
from ..shapes.signatures import BriefSignature

PHASES: Final[weakref.WeakSet[type]] = weakref.WeakSet()
"""The classes that are some state's phases. They have no base class by which to know them."""


def note_phases(state: type[Any]) -> None:
    """Phases are the union in a state's ``phase``, or in any field if it has none of that name."""
    types = {field.name: field.type for field in attrs.fields(state)}
    for annotation in [types["phase"]] if "phase" in types else types.values():
        with contextlib.suppress(NameError):  # A game notes them again, once all are defined.
            members = members_of(unwrap(annotation)[0])
            classes = [each for each in members if isinstance(each, type) and attrs.has(each)]
            PHASES.update(classes if len(classes) > 1 else ())


@attrs.frozen(kw_only=True)
class BaseRules:
    """The base of a game's switches. Each is checked against its annotation when it is built."""

    __signature__ = BriefSignature()

    def __attrs_post_init__(self) -> None:
        require_fields(self)


@attrs.frozen(repr=False)
class BaseState:
    """The base of a game's state, which holds every secret and is for the host alone.

    Its ``repr`` names the players and no more, so that a log or a traceback leaks nothing.
    """

    __signature__ = BriefSignature()

    players: tuple[Name, ...]
    """The players' names, by seat."""
    rules: BaseRules
    """The switches in force."""

    def __init_subclass__(cls) -> None:
        # attrs writes a repr that shows every field, unless the class has one of its own.
        cls.__repr__ = BaseState.__repr__  # type: ignore[method-assign]

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        note_phases(cls)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {', '.join(self.players)}>"


@attrs.frozen
class BaseView:
    """The base of a game's view: what one seat, or a spectator, may know."""

    __signature__ = BriefSignature()

    seat: Seat | None
    """Who is looking; ``None`` is a spectator."""
    players: tuple[Name, ...]
    """The players' names, by seat."""
    rules: BaseRules
    """The switches in force."""
    awaiting: tuple[Seat, ...]
    """The seats that the game is waiting on."""
    house_winners: Annotated[tuple[Seat, ...] | None, Added(3, older=None)] = attrs.field(
        default=None, kw_only=True, repr=False
    )
    """Who has won, if a variant's ending is not the one that the phase shows."""


@attrs.frozen
class BaseAction:
    """The base of a game's actions. A subclass's name and fields are its notation."""

    __signature__ = BriefSignature()

    verb: ClassVar[str] = ""
    """Set in a subclass whose verb is not its own name in snake case."""
    spellings: ClassVar[tuple[str, ...]] = ()
    """Other ways to type the verb."""

    seat: Seat
    """Who acts."""
    words: str = attrs.field(default="", kw_only=True, repr=False)
    """Narration. It is public, goes into the event, and never changes what is legal."""


@attrs.frozen
class Audience:
    """Who is told of an event. Ask with ``seat in audience``, where ``None`` is a spectator."""

    seats: tuple[Seat, ...]
    """The seats that are told, or with `excluded` the only ones that are not."""
    excluded: bool = False
    """Whether everyone else is told instead, spectators included."""

    def __contains__(self, seat: int | None) -> bool:
        return (seat in self.seats) != self.excluded


EVERYONE: Final = Audience((), excluded=True)


@attrs.frozen
class BaseEvent:
    """The base of a game's events: something that happened, as one audience is told it.

    The ``repr`` of an event that spectators are not told shows its `audience`.
    """

    __signature__ = BriefSignature()

    reveals: ClassVar[bool] = False
    """Whether the rules give a secret away in this event and then forget it, as an attack does."""

    audience: Audience = attrs.field(default=EVERYONE, kw_only=True, repr=False)
    """Who is told."""
    words: str = attrs.field(default="", kw_only=True, repr=False)
    """The narration of the action that caused it. Each listener's first event carries it."""

    @classmethod
    def __attrs_init_subclass__(cls) -> None:
        if fields_shown := vars(cls).get("__repr__"):
            cls.__repr__ = _with_audience(fields_shown)  # type: ignore[method-assign,assignment]


def _with_audience(fields_shown: Callable[[BaseEvent], str]) -> Callable[[BaseEvent], str]:
    def shown(event: BaseEvent) -> str:
        text = fields_shown(event)
        if None in event.audience:
            return text
        return f"<private to seats {list(event.audience.seats)}: {text}>"

    return shown


@attrs.frozen
class BaseOutcome:
    """The base of a game's outcome."""

    __signature__ = BriefSignature()

    winners: tuple[Seat, ...]
    """The winning seats in order; empty if nobody won."""
    overruled: Annotated[tuple[Seat, ...] | None, Added(2, older=None)] = attrs.field(
        default=None, kw_only=True, repr=False
    )
    """Who would have won by the game's own rules, if a variant's ``winners`` chose otherwise."""
