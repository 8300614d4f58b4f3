"""Dice and draws. A game asks for one, and is answered with `Rolled`."""

import itertools
import math
import re
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Annotated, TypeAlias, TypeVar

import attrs

from ..basics.english import counted, shown
from ..basics.errors import InvalidInput, NotationError
from ..basics.limits import MAX_DICE
from ..basics.names import visible
from ..basics.odds import ratio
from ..shapes.checks import require_fields, require_type
from ..shapes.marks import Range, Sides

_Number: TypeAlias = Annotated[int, Range(1, MAX_DICE)]
S = TypeVar("S")

_LONGEST_VALUE = 9
_BETWEEN_FACES = r"(?i)[,;+\[\](){}\uff0c\uff0b\u3001]|\band\b"
_MARKED_ZERO = (10, 100)
"""The dice whose highest face is printed as 0 or 00."""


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
        each = ratio(1, self.sides**self.count)
        for faces in itertools.product(range(1, self.sides + 1), repeat=self.count):
            yield Rolled(faces), each

    def parse(self, text: str) -> Rolled:
        """Read the faces of real dice, or raise `NotationError`.

        Spaces, commas or plus signs stand between them. A ten-sided die's 0 is its 10.

        >>> Dice(3, 10).parse("[3, 0, 7]")
        Rolled(values=(3, 10, 7))
        """
        require_type(text, str, "text")
        words = re.sub(_BETWEEN_FACES, " ", visible(text).rstrip().rstrip(".!\u3002"))
        faces = _numbers(words, str.isdecimal)
        if self.sides in _MARKED_ZERO:
            faces = tuple(self.sides if face == 0 else face for face in faces)
        return _answer(self, faces)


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
        each = ratio(1, math.perm(self.out_of, self.count))
        for indices in itertools.permutations(range(self.out_of), self.count):
            yield Rolled(indices), each

    def parse(self, text: str) -> Rolled:
        """Read the indices of a draw, as in ``"2 0 1"``, or raise `NotationError`.

        This is for programs. `Game.parse_roll` reads real cards as people name them.
        """
        require_type(text, str, "text")
        indices = _numbers(text.replace(",", " "), lambda word: word.isascii() and word.isdigit())
        return _answer(self, indices)


Chance: TypeAlias = Dice | Draw
"""What a game may ask to have rolled or drawn."""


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


def read_roll(
    state: S, due: Chance | None, text: str, read_draw: Callable[[S, Draw, str], Rolled] | None
) -> Rolled:
    """Read the dice or the draw that is due. A game may have a reader for what it draws."""
    require_type(text, str, "text")
    if due is None:
        raise NotationError("Nothing is to be rolled now.")
    if isinstance(due, Draw) and read_draw is not None:
        return _answer(due, read_draw(state, due, text).values)
    return due.parse(text)


def _numbers(text: str, is_number: Callable[[str], bool]) -> tuple[int | str, ...]:
    """The numbers in some text. Any other word stays as it is, for an error to quote."""
    words = text.split(maxsplit=MAX_DICE)
    return tuple(int(w) if len(w) <= _LONGEST_VALUE and is_number(w) else w for w in words)


def _answer(chance: Chance, values: tuple[int | str, ...]) -> Rolled:
    if problem := roll_problem(chance, values):
        raise NotationError(f"You are to {chance}. {problem}")
    return Rolled(tuple(map(int, values)))
