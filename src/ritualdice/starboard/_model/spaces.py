"""Sets of spaces. A state stores each as the bits of a number, and only this module knows how."""

from collections.abc import Callable, Iterable
from typing import Annotated, Final, TypeAlias

from ritualdice import Range

from .board import INDEX, NEIGHBOURS, POINTS, SPACES, Space

Spaces: TypeAlias = Annotated[int, Range(0, 2 ** len(SPACES) - 1)]
"""A set of spaces, in which bit ``i`` stands for ``SPACES[i]``."""

NOWHERE: Final[Spaces] = 0
_BIT: Final = {space: 1 << index for space, index in INDEX.items()}


def packed(spaces: Iterable[Space]) -> Spaces:
    """The set of some spaces."""
    return sum({_BIT[space] for space in spaces})


# There are 1,024 sets, so tables can cover them all. Each space doubles the tables.
_MEMBERS: list[tuple[Space, ...]] = [()]
_BESIDE = [NOWHERE]
for _space in SPACES:
    _around = packed(NEIGHBOURS[_space])
    _MEMBERS += [(*members, _space) for members in _MEMBERS]
    _BESIDE += [beside | _around for beside in _BESIDE]
_POINTS: Final = packed(POINTS)

members: Final[Callable[[Spaces], tuple[Space, ...]]] = _MEMBERS.__getitem__
"""The spaces in a set, in the order of `SPACES`."""
POINTS_AMONG: Final = tuple((spaces & _POINTS).bit_count() for spaces in range(len(_MEMBERS)))
"""For each set, how many of its spaces are points."""


def plus(spaces: Spaces, space: Space) -> Spaces:
    return spaces | _BIT[space]


def minus(spaces: Spaces, space: Space) -> Spaces:
    return spaces & ~_BIT[space]


def shifted(sets: tuple[Spaces, ...], which: int, old: Space, new: Space) -> tuple[Spaces, ...]:
    """Several sets, after one of them has given up a space for a new one."""
    after = list(sets)
    after[which] += _BIT[new] - _BIT[old]
    return tuple(after)


def holder(sets: tuple[Spaces, ...], space: Space) -> int | None:
    """Which of several sets has a space in it."""
    bit = _BIT[space]
    for spaces in sets:
        if spaces & bit:
            return sets.index(spaces)
    return None


def free_beside(spaces: Spaces, taken: tuple[Spaces, ...]) -> Spaces:
    """The spaces next to a set that are in none of the `taken` sets, which do not overlap."""
    return _BESIDE[spaces] & ~sum(taken)
