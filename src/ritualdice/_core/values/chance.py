"""Dice and draws. A game asks for one, and is answered with `Rolled`."""

import itertools
import math
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Annotated, TypeAlias

import attrs

from ..basics.english import counted, shown
from ..basics.errors import InvalidInput, NotationError
from ..basics.limits import MAX_DICE
from ..shapes.checks import require_fields, require_type
from ..shapes.marks import Range, Sides

_Number: TypeAlias = Annotated[int, Range(1, MAX_DICE)]
_TYPED_VALUE = re.compile(r"[0-9]{1,9}")


def _frozen(values: Sequence[int]) -> tuple[int, ...]:
    # Anything but a list is kept as it came, for `Game.check` to accept or refuse.
    return tuple(values) if type(values) is list else values  # type: ignore[return-value]


@attrs.frozen
class Rolled:
    """The answer to a `Dice` or a `Draw`. The host plays it, so it has no seat."""

    values: tuple[int, ...] = attrs.field(converter=_frozen)
    """Faces from 1 for dice, or distinct indices from 0 for a draw."""


@attrs.frozen
class Dice:
    """A request to roll dice."""

    count: _Number
    """How many: 1 to 100,000."""
    sides: Sides
    """The sides of each: 2 to 100."""

    def __attrs_post_init__(self) -> None:
        require_fields(self)

    def __str__(self) -> str:
        return f"roll {counted(self.count, 'die', 'dice')} with {self.sides} sides"

    def sample(self, rng: Random) -> Rolled:
        """Roll fairly."""
        require_type(rng, Random, "rng")
        if self.count == 1:
            return _FACES[rng.randrange(self.sides)]
        return pick(self, rng.randrange)

    def outcomes(self) -> Iterator[tuple[Rolled, Fraction]]:
        """Every result with its exact chance, one at a time."""
        each = Fraction(1, self.sides**self.count)
        for faces in itertools.product(range(1, self.sides + 1), repeat=self.count):
            yield Rolled(faces), each

    def parse(self, text: str) -> Rolled:
        """Read the faces of real dice, as in ``"3 6 1"``, or raise `NotationError`."""
        return _parse(self, text)


_FACES = tuple(Rolled((face,)) for face in range(1, 101))


@attrs.frozen
class Draw:
    """A request to draw things in order, without putting them back."""

    count: _Number
    """How many are drawn."""
    out_of: _Number
    """How many there are: at most 100,000."""

    def __attrs_post_init__(self) -> None:
        require_fields(self)
        if self.count > self.out_of:
            raise InvalidInput(f"{self.count} cannot be drawn out of {self.out_of}.")

    def __str__(self) -> str:
        return f"draw {self.count:,} out of {self.out_of:,}"

    def sample(self, rng: Random) -> Rolled:
        """Draw fairly."""
        require_type(rng, Random, "rng")
        return pick(self, rng.randrange)

    def outcomes(self) -> Iterator[tuple[Rolled, Fraction]]:
        """Every result with its exact chance, one at a time."""
        each = Fraction(1, math.perm(self.out_of, self.count))
        for indices in itertools.permutations(range(self.out_of), self.count):
            yield Rolled(indices), each

    def parse(self, text: str) -> Rolled:
        """Read the indices of a real draw, as in ``"2 0 1"``, or raise `NotationError`."""
        return _parse(self, text)


Chance: TypeAlias = Dice | Draw


def pick(chance: Chance, below: Callable[[int], int]) -> Rolled:
    """Answer from a source of numbers. Seeded saves depend on the order of these calls."""
    if isinstance(chance, Dice):
        return Rolled(tuple([below(chance.sides) + 1 for _ in range(chance.count)]))
    left = list(range(chance.out_of))
    for place in range(chance.count):
        other = place + below(chance.out_of - place)
        left[place], left[other] = left[other], left[place]
    return Rolled(tuple(left[: chance.count]))


def roll_problem(chance: Chance, values: object) -> str | None:
    """Why these values cannot answer a request."""
    if type(values) is not tuple:
        return f"The values must be a tuple, not {shown(values)}."
    if len(values) != chance.count:
        return f"It takes {counted(chance.count, 'value')}, not {len(values):,}."
    low, high = (1, chance.sides) if isinstance(chance, Dice) else (0, chance.out_of - 1)
    for value in values:
        if type(value) is not int or not low <= value <= high:
            return f"Each value is a whole number from {low} to {high}, not {shown(value)}."
    if low == 0 and len(set(values)) < len(values):
        return "Nothing can be drawn twice."
    return None


def _parse(chance: Chance, text: str) -> Rolled:
    require_type(text, str, "text")
    words = text.replace(",", " ").split(maxsplit=MAX_DICE)
    values = tuple(int(word) if _TYPED_VALUE.fullmatch(word) else word for word in words)
    if problem := roll_problem(chance, values):
        raise NotationError(f"You are to {chance}. {problem}")
    return Rolled(tuple(map(int, values)))
