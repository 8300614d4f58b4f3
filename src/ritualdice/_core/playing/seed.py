"""Rolls from a seed: the same on every Python, and not to be foreseen without the seed."""

import itertools
from collections.abc import Iterator
from typing import TypeAlias

from ..basics.english import shown
from ..basics.errors import InvalidInput
from ..shapes.checks import as_int, require
from ..values.chance import Chance, Rolled, pick

Seed: TypeAlias = int | str

_WORD_BYTES = 8
_WORDS = 256**_WORD_BYTES


def new_seed() -> str:
    """A seed that nobody can guess, from the operating system. This is the one impure function.

    >>> len(new_seed())
    32
    """
    import secrets  # noqa: PLC0415 (slow to import)

    return secrets.token_hex(16)


def require_seed(seed: object) -> Seed | None:
    """The seed as a match keeps it, or `InvalidInput` if it could not be saved."""
    if seed is None:
        return None
    plain = as_int(seed)
    if type(plain) is not int and type(plain) is not str:
        raise InvalidInput(f"seed must be a whole number, text or None, not {shown(seed)}.")
    require(plain, type(plain), "seed")
    return plain


def seeded_roll(chance: Chance, seed: Seed, number: int) -> Rolled:
    """A match's roll of this number, counted from 0."""
    words = _words(seed, number)

    def below(bound: int) -> int:
        fair = _WORDS - _WORDS % bound  # Words from here up would favour the low values.
        return next(word for word in words if word < fair) % bound

    return pick(chance, below)


def _words(seed: Seed, number: int) -> Iterator[int]:
    import hashlib  # noqa: PLC0415 (slow to import)

    key = hashlib.blake2b(f"{type(seed).__name__}:{seed}".encode()).digest()
    for block in itertools.count():
        digest = hashlib.blake2b(f"{number}:{block}".encode(), key=key).digest()
        for start in range(0, len(digest), _WORD_BYTES):
            yield int.from_bytes(digest[start : start + _WORD_BYTES], "big")
