"""Refusing a sheet with all of its faults at once."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from ritualdice._core import InvalidInput


class InvalidSheet(InvalidInput):
    """A knight's sheet, or a line of attributes, breaks the rules."""

    faults: tuple[str, ...]
    """A sentence for each thing that is wrong."""

    def __init__(self, faults: Iterable[str]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        if len(self.faults) == 1:
            return self.faults[0]
        return "\n- ".join([f"The sheet has {len(self.faults)} faults:", *self.faults])


@contextmanager
def noting(faults: list[str]) -> Iterator[None]:
    """Add what this block refuses to a list, and carry on."""
    try:
        yield
    except InvalidSheet as error:
        faults.extend(error.faults)
    except InvalidInput as error:
        faults.append(str(error))
