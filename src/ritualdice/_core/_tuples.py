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


def clockwise(first: int, seats: int) -> tuple[int, ...]:
    """Every seat once, starting with `first` and going to the left."""
    first %= seats
    return (*range(first, seats), *range(first))
