"""Changes to the tuples that states are made of."""

from typing import TypeVar

T = TypeVar("T")


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The tuple with another item at one index."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The tuple less the first item that equals this one."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]


def joined(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    """The seats and one more, in order."""
    return tuple(sorted((*seats, seat)))


def in_order(*lists: tuple[int, ...]) -> bool:
    """Whether each list of seats rises, with none repeated."""
    return all(list(seats) == sorted({*seats}) for seats in lists)


def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat once, starting with `first` and going to the left."""
    first %= seats
    return (*range(first, seats), *range(first))
