"""What an author declares: the stages of a game, and the verbs that are played in them."""

import functools
import itertools
import math
import operator
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeAlias, TypeVar

import attrs

from ..basics.caches import shared
from ..basics.english import shown
from ..basics.errors import InvalidInput, Refusal
from ..shapes.checks import require_type
from ..shapes.marks import Mark
from ..shapes.shapes import Field, Flag, Maybe, OneOf, SeatNumber, Shape, Whole, fields_of
from ..values.bases import BaseAction, BaseEvent, BaseState
from ..values.chance import Chance, Rolled
from ..values.refusals import Reason

S = TypeVar("S", bound=BaseState)
P = TypeVar("P")
A = TypeVar("A", bound=BaseAction)

# This tells a type checker that a variant with verbs takes more actions than its game. Only the
# checker needs the default, and typing_extensions is slow to import.
if TYPE_CHECKING:
    import typing_extensions as newer

    Brought_co = newer.TypeVar("Brought_co", bound=BaseAction, covariant=True, default=BaseAction)
else:
    Brought_co = TypeVar("Brought_co", covariant=True)

Step: TypeAlias = tuple[BaseState, tuple[BaseEvent, ...]]
"""What a ``perform`` gives: the next state, and the events that led to it."""

_MOST_TRIED = 10_000
_NOT_FUNCTIONS = ("during", "now", "in_turn", "verbs")


class Stage(Generic[Brought_co]):
    """An entry in a game's order of play: `Asks`, `Throws`, `Ends` or a `Verb`."""

    __slots__ = ()

    def __attrs_post_init__(self) -> None:
        for field in attrs.fields(type(self)):  # type: ignore[arg-type]
            value = getattr(self, field.name)
            if field.name not in _NOT_FUNCTIONS and not (callable(value) or value is field.default):
                raise InvalidInput(f"{field.name} must be a function, not {shown(value)}.")
        require_type(getattr(self, "now", ""), str, "now")
        is_placed = self.phases or isinstance(self, Verb)
        if not is_placed or not all(isinstance(phase, type) for phase in self.phases):
            raise InvalidInput("during must be the class of a phase, or a tuple of such classes.")

    @property
    def phases(self) -> tuple[type, ...]:
        """The phases that it is for."""
        during = self.during  # type: ignore[attr-defined]
        return during if isinstance(during, tuple) else (during,)


@attrs.frozen
class Asks(Stage[BaseAction], Generic[S, P]):
    """A phase in which the game waits on players. Its functions take the state and the phase.

    In a variant it interrupts the phase for as long as `who` names anyone. Meanwhile only its
    `verbs` and table talk are open.
    """

    during: type[P]
    """The class of the phase."""
    who: Callable[[S, P], tuple[int, ...]] = attrs.field(kw_only=True)
    """The seats that are awaited."""
    now: str = attrs.field(default="the game is at another stage", kw_only=True)
    """What is going on, as a clause, for refusing a verb that belongs to another phase."""
    options: Callable[[S, P, int], tuple[BaseAction, ...]] | None = attrs.field(
        default=None, kw_only=True
    )
    """What any seat may do with the verbs that have no ``options`` of their own."""
    stand_in: Callable[[S, P, int], BaseAction] | None = attrs.field(default=None, kw_only=True)
    """An awaited seat's most passive action. By default it is the first that is listed."""
    refuse_turn: Callable[[S, P, Any], Refusal | None] | None = attrs.field(
        default=None, kw_only=True
    )
    """Why it is not this seat's turn, where ``not_your_turn`` does not say enough."""
    refuse_other: Callable[[S, P, Any], Refusal] | None = attrs.field(default=None, kw_only=True)
    """The refusal of a verb that the phase lacks, where `now` does not say enough."""
    verbs: Sequence["Verb[Any, Any, Any]"] = attrs.field(default=(), kw_only=True, hash=False)
    """Verbs that belong to this stage, and so need no ``during`` of their own."""


@attrs.frozen
class Throws(Stage[BaseAction], Generic[S, P]):
    """A phase in which the game waits on dice or a draw.

    In a variant it interrupts the phase whenever `dice` gives a roll. Where `dice` gives ``None``,
    the phase goes on as it did.
    """

    during: type[P] | tuple[type[Any], ...]
    """The class of the phase, or several."""
    dice: Callable[[S, P], Chance | None] = attrs.field(kw_only=True)
    """What is to be rolled or drawn."""
    perform: Callable[[S, P, Rolled], Step] = attrs.field(kw_only=True)
    """The next state and its events, for a roll that has been checked."""


@attrs.frozen
class Ends(Stage[BaseAction]):
    """The phase of a game that is over. It holds the outcome, in a field of that name."""

    during: type
    """The class of the phase."""


@attrs.frozen
class Verb(Stage[BaseAction], Generic[S, P, A]):
    """What an action does in a phase. It replaces an earlier `Verb` for that action and phase.

    >>> from ritualdice import starboard
    >>> def pass_turn(state, phase, decline):
    ...     return starboard.GAME.perform(state, decline)
    >>> may_pass = Verb(starboard.Decline, during=starboard.Choosing, perform=pass_turn)
    >>> board = starboard.position({"Ann": {"A": "plain"}, "Bo": {"C": "plain"}})
    >>> starboard.variant("passing", verbs=[may_pass]).legal_actions(board, 0)[-1]
    Decline(seat=0)
    """

    action: type[A]
    """The class of the action."""
    during: type[P] | tuple[type[Any], ...] = attrs.field(default=(), kw_only=True)
    """The class of the phase, or several. Among the ``verbs`` of an `Asks` it may be left out."""
    perform: Callable[[S, P, A], Step] = attrs.field(kw_only=True)
    """The next state and its events, for an action that is allowed."""
    refuse: Callable[[S, P, A], Refusal | None] | None = attrs.field(default=None, kw_only=True)
    """Why the action is not allowed, if it is not."""
    options: Callable[[S, P, int], Iterable[BaseAction]] | None = attrs.field(
        default=None, kw_only=True
    )
    """What to list for a seat. Without it, fields with few values are tried through `refuse`."""
    in_turn: bool = attrs.field(default=True, kw_only=True)
    """Whether it is only for the seats that are awaited. If not, `refuse` says whom it is for."""

    def __attrs_post_init__(self) -> None:
        if not (isinstance(self.action, type) and issubclass(self.action, BaseAction)):
            raise InvalidInput(f"action must be a BaseAction class, not {shown(self.action)}.")
        Stage.__attrs_post_init__(self)


def its_seat(state: BaseState, phase: Any) -> tuple[int, ...]:
    """The ``who`` of a phase that names the awaited player in a field called ``seat``."""
    return (phase.seat,)


def as_step(result: Any) -> Step:
    """What a stage's ``perform`` gave, if that is a state and its events."""
    match result:
        case (BaseState() as state, [*events]):
            return state, tuple(events)
    raise InvalidInput("perform must give the next state and a tuple of events: state, (event,).")


def allowed(verb: Verb[Any, Any, Any], state: Any, actions: Iterable[Any]) -> tuple[Any, ...]:
    """Those of a verb's actions that it does not refuse."""
    refuse, phase = verb.refuse, state.phase
    return tuple([a for a in actions if refuse is None or refuse(state, phase, a) is None])


@shared
def every_action(action: type[BaseAction], seat: int, seats: int) -> tuple[BaseAction, ...]:
    """Each action of this class that a seat could try; none, if they are too many to try."""
    fields = [field for field in fields_of(action) if field.name not in ("seat", "words")]
    values = [_values_of_field(field, seats) for field in fields]
    if math.prod(map(len, values)) > _MOST_TRIED:
        return ()
    aliases = [field.alias for field in fields]
    rows: Iterable[Any] = itertools.product(*values)
    return tuple(action(seat=seat, **dict(zip(aliases, row, strict=True))) for row in rows)


def require_listable(verb: Verb[Any, Any, Any], seats: int) -> None:
    """Refuse a verb that has no ``options``, and too many actions to try."""
    if verb.options is None and not every_action(verb.action, 0, seats):
        raise InvalidInput(
            f"{verb.action.__name__} has too many possible actions to list by trying each. Give "
            "its Verb options, bound its numbers with Range, or mark what players write as "
            "Written and give that a default."
        )


def _values_of_field(field: Field, seats: int) -> Sequence[object]:
    if Mark.WRITTEN in field.marks and field.default is not attrs.NOTHING:
        return (field.default,)
    return _values(field.shape, seats)


def _values(shape: Shape, seats: int) -> Sequence[object]:
    match shape:
        case SeatNumber():
            return range(seats)
        case Flag():
            return (False, True)
        case OneOf():
            return tuple(shape.values.values())
        case Whole(bounds) if bounds.high - bounds.low < _MOST_TRIED:
            return range(bounds.low, bounds.high + 1)
        case Maybe(inner) if values := _values(inner, seats):
            return (None, *values)
    return ()


def union(members: Iterable[Any]) -> Any:
    """The union of some classes, in their order."""
    return functools.reduce(operator.or_, dict.fromkeys(members))


def require_reasons(table: object) -> type[Reason]:
    if not (isinstance(table, type) and issubclass(table, Reason)):
        raise InvalidInput(f"refusals must be a subclass of Reason, not {shown(table)}.")
    for name, reason in table.__members__.items():
        if name != reason.name:
            raise InvalidInput(
                f"{table.__name__}.{name} has the same message as {reason.name}, and would be "
                "given its code. Word the two differently."
            )
    return table
