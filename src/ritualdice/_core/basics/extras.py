"""Importing the packages that are optional."""

from collections.abc import Iterator
from contextlib import contextmanager

from .errors import MissingExtra


@contextmanager
def needing(extra: str) -> Iterator[None]:
    """Turn a failed import in this block into an error that says how to install the extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"This needs {error.name}, from ritualdice's '{extra}' extra. "
            f'In a checkout of ritualdice, run: pip install ".[{extra}]"'
        ) from error
