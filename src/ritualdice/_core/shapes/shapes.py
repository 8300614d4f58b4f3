"""Type annotations, read once into shapes that can say what is wrong with a value."""

import types
import typing
from collections.abc import Mapping
from enum import Enum
from fractions import Fraction
from typing import Annotated, Any, Literal, NamedTuple

import attrs

from ..basics.caches import per_type
from ..basics.english import listed, shown, snake_case, suggestion
from ..basics.errors import InvalidInput
from ..basics.limits import MAX_FRACTION_DIGITS, MAX_NAME, MAX_NUMBER, MAX_WORDS
from ..basics.names import name_problem, repeated_name, words_problem
from .annotations import declarer_of, hints_of, is_library_class, unaliased, unwrap
from .faults import Fault, not_an_int, span_of
from .marks import Added, Mark, Range, Spelled

ANY_TABLE = MAX_NUMBER
"""The number of seats to assume where no table is known."""


@attrs.frozen(slots=False, repr=False)
class Shape:
    """What a type allows. Shapes have no slots or ``repr``, which would slow down importing."""

    spelled: Spelled | None = attrs.field(default=None, kw_only=True)

    def fault(self, value: Any, seats: int) -> Fault | None:
        """Why `value` does not fit, at a table of so many seats."""
        raise NotImplementedError


@attrs.frozen(slots=False, repr=False)
class Whole(Shape):
    bounds: Range
    words: tuple[str, ...] = ()
    """What may stand in place of a number, as in ``int | Literal["all"]``."""

    def fault(self, value: Any, seats: int) -> Fault | None:
        if type(value) is int and self.bounds.low <= value <= self.bounds.high:
            return None
        if type(value) is str and self.words:
            kinds = listed(["a whole number", *map(repr, self.words)], "or")
            return None if value in self.words else Fault(f"must be {kinds}, not {shown(value)}")
        if type(value) is not int or abs(value) > MAX_NUMBER:
            return Fault(f"must be a whole number, {not_an_int(value)}")
        return Fault(f"must be {span_of(self.bounds)}, not {value}")


class SeatNumber(Shape):
    def fault(self, value: Any, seats: int) -> Fault | None:
        if type(value) is int and 0 <= value < seats:
            return None
        span = "from 0" if seats == ANY_TABLE else f"from 0 to {seats - 1}"
        return Fault(f"must be a seat, a whole number {span}, {not_an_int(value)}", is_seat=True)


class Flag(Shape):
    def fault(self, value: Any, seats: int) -> Fault | None:
        return None if type(value) is bool else Fault(f"must be true or false, not {shown(value)}")


class Ratio(Shape):
    def fault(self, value: Any, seats: int) -> Fault | None:
        if not isinstance(value, Fraction):
            return Fault(f"must be a Fraction, not {shown(value)}")
        longest = max(abs(value.numerator), value.denominator)
        if longest > MAX_NUMBER and longest >= 10**MAX_FRACTION_DIGITS:
            return Fault(f"has more than {MAX_FRACTION_DIGITS:,} digits")
        return None


@attrs.frozen(slots=False, repr=False)
class Text(Shape):
    is_name: bool
    longest: int | None = None
    """A field's own limit, if it declares one: ``Annotated[Name, Range(1, 80)]``."""

    @property
    def limit(self) -> int:
        return min(self.longest or MAX_WORDS, MAX_NAME if self.is_name else MAX_WORDS)

    def fault(self, value: Any, seats: int) -> Fault | None:
        if not isinstance(value, str):
            return Fault(f"must be text, not {shown(value)}")
        if self.longest and len(value) > self.limit:
            return Fault(f"has {len(value):,} characters, and the limit is {self.limit:,}")
        problem = name_problem(value) if self.is_name else words_problem(value)
        return None if problem is None else Fault(problem)


class Details(Shape):
    """A ``Mapping[str, Any]`` of text, whole numbers, flags and ``None``, as a refusal has."""

    def fault(self, value: Any, seats: int) -> Fault | None:
        if not isinstance(value, Mapping):
            return Fault(f"must be an object with keys, not {shown(value)}")
        for key, item in value.items():
            if not isinstance(key, str) or not isinstance(item, str | int | None):
                return Fault(f"cannot hold {shown(item)} under the key {shown(key)}")
        return None


@attrs.frozen(slots=False, repr=False)
class OneOf(Shape):
    """A `Literal` or an `Enum`: its values, each under the word that stands for it."""

    values: Mapping[str, object] = attrs.field(hash=False)
    kinds: frozenset[type]

    def fault(self, value: Any, seats: int) -> Fault | None:
        if type(value) in self.kinds and value in self.values.values():
            return None
        meant = self.values.get(value) if isinstance(value, str) else None
        if isinstance(meant, Enum):
            return Fault(
                f"must be {type(meant).__name__}.{meant.name}, not the text {shown(value)}"
            )
        return Fault(f"cannot be {shown(value)}. {suggestion(value, self.values)}".strip())


@attrs.frozen(slots=False, repr=False)
class Maybe(Shape):
    inner: Shape

    def fault(self, value: Any, seats: int) -> Fault | None:
        return None if value is None else self.inner.fault(value, seats)


@attrs.frozen(slots=False, repr=False)
class Items(Shape):
    """A tuple. Its items take the shapes in turn, so one shape serves for ``tuple[X, ...]``."""

    shapes: tuple[Shape, ...]
    length: Range

    def at(self, index: int) -> Shape:
        return self.shapes[index % len(self.shapes)]

    def length_fault(self, length: int) -> Fault | None:
        if self.length.low <= length <= self.length.high:
            return None
        return Fault(f"must have {span_of(self.length)} items, not {length:,}")

    def fault(self, value: Any, seats: int) -> Fault | None:
        if type(value) is not tuple:
            return Fault(f"must be a tuple, not {shown(value)}")
        if fault := self.length_fault(len(value)):
            return fault
        for index, item in enumerate(value):
            if fault := self.at(index).fault(item, seats):
                return fault.under(index)
        return None


class Field(NamedTuple):
    name: str
    shape: Shape
    default: object
    """`attrs.NOTHING` if it has no fixed default."""
    keyed: bool
    marks: tuple[object, ...]
    alias: str
    """The constructor's keyword, which for ``_private`` is ``private``."""
    required: bool
    """False also where the default is worked out from other fields, and so is not known here."""
    added: Added | None = None
    is_ours: bool = True
    """Whether `added` counts the library's formats, and not the revisions of a user's game."""


@attrs.frozen(slots=False, repr=False)
class Record(Shape):
    """An attrs class."""

    cls: type

    @property
    def fields(self) -> tuple[Field, ...]:
        return fields_of(self.cls)

    def fault(self, value: Any, seats: int) -> Fault | None:
        if type(value) is not self.cls:
            return Fault(f"must be of type {self.cls.__name__}, not {shown(value)}")
        for field in fields_of(self.cls):
            item = getattr(value, field.name)
            if item is not field.default and (fault := field.shape.fault(item, seats)):
                return fault.under(field.name)
        return None


@attrs.frozen(slots=False, repr=False)
class Either(Shape):
    """A union of attrs classes."""

    members: tuple[type, ...]

    def fault(self, value: Any, seats: int) -> Fault | None:
        if type(value) in self.members:
            return Record(type(value)).fault(value, seats)
        names = listed((member.__name__ for member in self.members), "or")
        return Fault(f"must be of type {names}, not {shown(value)}")


@per_type
def tag_of(cls: type) -> str:
    """The name of a class in JSON and in the notation: its verb, or its own name in snake case."""
    if isinstance(verb := vars(cls).get("verb"), str) and verb:
        return verb
    return snake_case(cls.__name__)


def members_of(annotation: object) -> tuple[Any, ...]:
    """The members of a union; anything else is its own only member."""
    annotation = unaliased(annotation)
    if typing.get_origin(annotation) not in (typing.Union, types.UnionType):
        return (annotation,)
    return tuple({m: None for part in typing.get_args(annotation) for m in members_of(part)})


@per_type
def fields_of(cls: type) -> tuple[Field, ...]:
    """The fields that an attrs class is built from, in order."""
    hints = hints_of(cls)
    return tuple(_field(cls, f, hints.get(f.name, f.type)) for f in attrs.fields(cls) if f.init)


def _field(cls: type, field: "attrs.Attribute[Any]", annotation: object) -> Field:
    place = f"{cls.__name__}.{field.name}"
    try:
        shape = shape_of(annotation)
    except InvalidInput as error:
        raise InvalidInput(f"{place}: {error}") from None
    except RecursionError:
        raise InvalidInput(f"{place}: an alias that holds itself cannot be stored.") from None
    base, marks = unwrap(annotation)
    inner_marks = [mark for member in members_of(base) for mark in unwrap(member)[1]]
    added = next((mark for mark in (*marks, *inner_marks) if isinstance(mark, Added)), None)
    required = field.default is attrs.NOTHING
    if added and (problem := _added_problem(place, added, shape, required)):
        raise InvalidInput(problem)
    is_ours = not added or is_library_class(declarer_of(cls, field.name))
    if not added and not is_library_class(cls):
        added = _inherited_mark(cls, field.name)
    default, alias = _default_of(field.default), field.alias or field.name
    return Field(field.name, shape, default, field.kw_only, marks, alias, required, added, is_ours)


def _inherited_mark(cls: type, name: str) -> Added | None:
    """A variant may give one of our fields a new default. Earlier saves still get what we say."""
    for base in filter(is_library_class, filter(attrs.has, cls.__mro__)):
        for field in fields_of(base):
            if field.name == name and field.added:
                older = field.default if field.added.older is ... else field.added.older
                return Added(field.added.revision, older=older)
    return None


def _added_problem(place: str, added: Added, shape: Shape, required: bool) -> str | None:
    if fault := Whole(Range(1)).fault(added.revision, ANY_TABLE):
        return fault.about(f"{place}'s revision")
    if added.older is ...:
        return f"{place} is marked Added, so it needs a default or older=." if required else None
    fault = shape.fault(added.older, ANY_TABLE)
    return fault and fault.about(f"{place}'s older value")


def _default_of(default: Any) -> object:
    if not hasattr(default, "factory"):
        return default
    return attrs.NOTHING if default.takes_self else default.factory()


def shape_of(annotation: object) -> Shape:
    """Read a type annotation."""
    base, marks = unwrap(annotation)
    members = members_of(base)
    if type(None) in members and len(members) > 1:
        rest: Any = typing.Union[tuple(m for m in members if m is not type(None))]  # noqa: UP007
        return Maybe(shape_of(Annotated[rest, *marks] if marks else rest))
    shape = _bare_shape(base, marks)
    spelled = [mark for mark in marks if isinstance(mark, Spelled)]
    return attrs.evolve(shape, spelled=spelled[-1]) if spelled else shape


def _bare_shape(base: Any, marks: tuple[object, ...]) -> Shape:
    bounds = next((mark for mark in reversed(marks) if isinstance(mark, Range)), None)
    origin, arguments, members = typing.get_origin(base), typing.get_args(base), members_of(base)
    if base is int:
        return SeatNumber() if Mark.SEAT in marks else Whole(bounds or Range(-MAX_NUMBER))
    if base is bool:
        return Flag()
    if base is str:
        return Text(Mark.NAME in marks, bounds.high if bounds else None)
    if base is Fraction:
        return Ratio()
    if origin is Mapping and arguments == (str, Any):
        return Details()
    if origin is tuple and arguments[1:] == (...,):
        return Items((shape_of(arguments[0]),), bounds or Range(0))
    if origin is tuple and arguments:
        return Items(tuple(map(shape_of, arguments)), Range(len(arguments), len(arguments)))
    if all(typing.get_origin(member) is Literal for member in members):
        return _one_of([value for member in members for value in typing.get_args(member)])
    if number := _number_or_words(members, marks):
        return number
    if isinstance(base, type) and issubclass(base, Enum):
        return _one_of(list(base))
    if all(isinstance(member, type) and attrs.has(member) for member in members):
        if (tag := repeated_name(map(tag_of, members))) is not None:
            raise InvalidInput(f"Two classes in one union are both stored as {tag!r}.")
        return Record(base) if len(members) == 1 else Either(members)
    raise InvalidInput(
        f"The type {base!r} cannot be stored. Use int, bool, str, Fraction, Literal, Enum, "
        "tuples, attrs classes, unions of attrs classes, or any of these or None."
    )


def _number_or_words(members: tuple[Any, ...], marks: tuple[object, ...]) -> Whole | None:
    literals = [member for member in members if typing.get_origin(member) is Literal]
    words = tuple(word for literal in literals for word in typing.get_args(literal))
    others = [unwrap(member) for member in members if member not in literals]
    if [base for base, _ in others] != [int] or {*map(type, words)} != {str}:
        return None
    number = _bare_shape(int, (*others[0][1], *marks))
    return Whole(number.bounds, words) if isinstance(number, Whole) else None


def _one_of(values: list[object]) -> OneOf:
    # A member of an `Enum` of numbers goes by its name first, and then by its number.
    named = [value for value in values if isinstance(value, Enum)]
    words: dict[str, object] = {v.name.lower(): v for v in named if isinstance(v.value, int)}
    words |= {str(stored_choice(value)): value for value in values}
    return OneOf(words, frozenset(map(type, values)))


def stored_choice(value: object) -> object:
    """What stands for a choice in JSON. An `Enum` member is its value, or failing that its name."""
    if not isinstance(value, Enum):
        return value
    return value.value if isinstance(value.value, str | int) else value.name.lower()
