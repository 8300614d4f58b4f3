"""Checks for values that come in from outside."""

import operator
from collections.abc import Callable
from typing import Any, TypeVar

from ..basics.caches import per_type
from ..basics.english import counts_text, ordinal, shown
from ..basics.errors import InvalidInput
from ..basics.names import find_spelling, repeated_name
from . import shapes
from .faults import Fault, is_integer
from .marks import Name
from .shapes import ANY_TABLE, Shape, fields_of, shape_of

T = TypeVar("T")

_shape_of = per_type(shape_of)


def require(value: object, annotation: object, name: str, seats: int = ANY_TABLE) -> None:
    """Raise `InvalidInput` unless the argument called `name` is of the annotated type."""
    if fault := _shape_of(annotation).fault(value, seats):
        raise InvalidInput(fault.about(name))


def as_int(value: T) -> T:
    """An integer of another library's, such as NumPy's, as an `int`.

    Anything else, a bool too, is left as it is for a check to refuse.
    """
    if type(value) is int or not is_integer(value):
        return value
    return operator.index(value)  # type: ignore[arg-type, return-value]


def whole(value: T, annotation: object, name: str, seats: int = ANY_TABLE) -> T:
    """A number that an argument gives, as an `int`, once it has passed `require`."""
    require(value := as_int(value), annotation, name, seats)
    return value


def require_type(value: object, cls: type, name: str) -> None:
    """As `require`, without a look inside: for values that check themselves when they are built."""
    if not isinstance(value, cls):
        raise InvalidInput(f"{name} must be of type {cls.__name__}, not {shown(value)}.")


def require_fields(record: object) -> None:
    """Check an attrs value that is being built, with lists as tuples and integers as `int`."""
    cls = type(record)
    if _shape_of(cls).fault(record, ANY_TABLE):
        for field in fields_of(cls):
            object.__setattr__(record, field.name, _plain(getattr(record, field.name), field.shape))
        require(record, cls, cls.__name__)


def _plain(value: Any, shape: Shape) -> object:
    match shape:
        case shapes.Maybe(inner):
            return _plain(value, inner)
        case shapes.Items() if type(value) in (list, tuple):
            return tuple(_plain(item, shape.at(index)) for index, item in enumerate(value))
        case shapes.Whole() | shapes.SeatNumber():
            return as_int(value)
    return value


def as_tuple(value: Any) -> Any:
    """A list, and the lists in it, as tuples. Anything else is left for a check to refuse."""
    if isinstance(value, list):
        return tuple(tuple(item) if isinstance(item, list) else item for item in value)
    return value


def chosen(value: object, annotation: object, name: str) -> Any:
    """The member of a `Literal` or `Enum` that an argument spells, in any case or spacing."""
    shape = _shape_of(annotation)
    assert isinstance(shape, shapes.OneOf)
    words = {**shape.values, **(shape.spelled.words(None) if shape.spelled else {})}
    if isinstance(value, str) and (word := find_spelling(value, words)) is not None:
        return words[word]
    require(value, annotation, name)
    return value


def players_problem(players: object, counts: range, *, judge_likeness: bool = True) -> str | None:
    """Why these cannot be the players of a game that seats so many."""
    if not isinstance(players, tuple):
        return f"The players must be a sequence of names, not {shown(players)}."
    if len(players) not in counts:
        return f"This game takes {counts_text(counts)} players, not {len(players):,}."
    for number, player in enumerate(players, 1):
        if fault := _shape_of(Name).fault(player, ANY_TABLE):
            return fault.about(f"The {ordinal(number)} player's name")
    identical = (name for seat, name in enumerate(players) if name in players[:seat])
    if (name := repeated_name(players) if judge_likeness else next(identical, None)) is not None:
        return (
            f"Two players are called {name!r}. "
            "Names must differ by more than capitals, spaces or the way a letter is typed."
        )
    return None


@per_type
def fault_finder(cls: type) -> Callable[[Any, int], Fault | None]:
    """`Record.fault` for one class, compiled as attrs compiles its methods: every action meets it.

    The common cases are tested in line, and any doubt goes to the shape itself.
    """
    scope: dict[str, Any] = {"explain": shapes.Record(cls).fault}
    tests = []
    for index, field in enumerate(fields_of(cls)):
        shape, item = field.shape, f"value.{field.name}"
        scope |= {f"shape{index}": shape, f"default{index}": field.default}
        if isinstance(shape, shapes.SeatNumber):
            tests.append(f"type({item}) is int and 0 <= {item} < seats")
        elif isinstance(shape, shapes.Whole) and not shape.words:
            low, high = shape.bounds.low, shape.bounds.high
            tests.append(f"type({item}) is int and {low} <= {item} <= {high}")
        elif isinstance(shape, shapes.OneOf) and shape.kinds == {str}:
            scope[f"values{index}"] = shape.values
            tests.append(f"type({item}) is str and {item} in values{index}")
        else:
            tests.append(f"({item} is default{index} or not shape{index}.fault({item}, seats))")
    source = f"lambda value, seats: None if {' and '.join(tests)} else explain(value, seats)"
    finder: Callable[[Any, int], Fault | None] = eval(source, scope)
    return finder
