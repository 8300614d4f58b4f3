"""Remembering the results of pure functions. No result depends on a cache."""

import functools
import gc
import sys
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, ParamSpec, Protocol, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")

_BUDGET = 16 * 1024 * 1024
_BOOKKEEPING = 80
"""About how many bytes it takes to file one object in a cache or in the ledger."""


class _Ledger:
    """What the shared caches hold between them. Past the budget, all of them are emptied."""

    def __init__(self) -> None:
        self.caches: list[Any] = []
        self.counted: set[int] = set()
        self.size = 0

    def charge(self, *entry: object) -> None:
        if self.size > _BUDGET:
            for cache in self.caches:
                cache.cache_clear()
            self.counted, self.size = set(), 0
        # The caches keep what was counted alive, so its id stands for it until they are emptied.
        counted, left, size = self.counted, list(entry), _BOOKKEEPING + sys.getsizeof(entry)
        while left:
            part = left.pop()
            if id(part) not in counted and not isinstance(part, type | FunctionType | ModuleType):
                counted.add(id(part))
                size += sys.getsizeof(part) + _BOOKKEEPING
                left += gc.get_referents(part)
        self.size += size


_LEDGER = _Ledger()


def shared(build: Callable[P, T]) -> Callable[P, T]:
    """A pure function that remembers its results. All such functions share one budget in bytes.

    ``1``, ``True`` and NumPy's 1 are different arguments, but not inside a tuple or a record, so
    give it only such containers as have been checked.
    """

    @functools.lru_cache(maxsize=None, typed=True)
    @functools.wraps(build, updated=())
    def remembered(*arguments: Any, **keywords: Any) -> T:
        result = build(*arguments, **keywords)
        _LEDGER.charge(result, *arguments, *keywords.values())
        return result

    _LEDGER.caches.append(remembered)
    return cast("Callable[P, T]", remembered)


@shared
def _built(cls: Callable[..., Any], /, *fields: Any, **named: Any) -> Any:
    return cls(*fields, **named)


class _Reused(Protocol):
    def __call__(self, cls: Callable[P, T], /, *fields: P.args, **named: P.kwargs) -> T: ...


reused: _Reused = _built
"""``reused(Moved, seat, source, target)`` builds a small frozen value only the first time."""


def per_type(build: Callable[P, T]) -> Callable[P, T]:
    """A function of a class or an annotation that remembers its results. A program has few."""
    return cast("Callable[P, T]", functools.lru_cache(maxsize=2048)(build))
