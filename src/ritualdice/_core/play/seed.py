"""Rolls from a seed: the same on every Python, and not to be foreseen without the seed."""

import hashlib
import itertools
import secrets
from collections.abc import Iterator
from typing import TypeAlias

from ..basics.english import shown
from ..basics.errors import InvalidInput
from ..shapes.checks import require
from ..values.chance import Chance, Rolled, pick

Seed: TypeAlias = int | str

_WORD_BYTES = 8
_WORDS = 256**_WORD_BYTES


def new_seed() -> str:
    """A seed that nobody can guess, from the operating system. This is the one impure function."""
    return secrets.token_hex(16)


def require_seed(seed: object) -> None:
    """Raise `InvalidInput` unless this can seed a match and be saved."""
    if seed is not None and type(seed) not in (int, str):
        raise InvalidInput(f"seed must be a whole number, text or None, not {shown(seed)}.")
    if seed is not None:
        require(seed, type(seed), "seed")


def seeded_roll(chance: Chance, seed: Seed, number: int) -> Rolled:
    """A match's roll of this number, counted from 0."""
    words = _words(seed, number)

    def below(bound: int) -> int:
        fair = _WORDS - _WORDS % bound  # Words from here up would favour the low values.
        return next(word for word in words if word < fair) % bound

    return pick(chance, below)


def _words(seed: Seed, number: int) -> Iterator[int]:
    key = hashlib.blake2b(f"{type(seed).__name__}:{seed}".encode()).digest()
    for block in itertools.count():
        digest = hashlib.blake2b(f"{number}:{block}".encode(), key=key).digest()
        for start in range(0, len(digest), _WORD_BYTES):
            yield int.from_bytes(digest[start : start + _WORD_BYTES], "big")
