"""Sharing small immutable values instead of building them again."""

import functools
from collections.abc import Callable
from typing import ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


def shared(build: Callable[P, T]) -> Callable[P, T]:
    """A pure function or a frozen class that remembers its results, within a bound.

    The cache takes ``True`` for ``1``, so give it only arguments that have been checked.
    """
    return cast("Callable[P, T]", functools.lru_cache(maxsize=16_384)(build))
