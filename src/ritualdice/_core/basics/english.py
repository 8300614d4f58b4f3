"""Small pieces of English for messages and narration."""

import difflib
from collections.abc import Collection, Iterable, Sequence

from .limits import MAX_DIGITS, MAX_NUMBER

NONE = "none"
"""What a person types for ``None``."""

_LONGEST_QUOTE = 60
_LONGEST_LIST = 12


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def named(seats: Iterable[int], players: Sequence[str]) -> str:
    """Name the players in some seats, or say "nobody"."""
    return listed(players[seat] for seat in seats) or "nobody"


def counted(number: int, one: str, many: str = "") -> str:
    """Say "1 rose" or "3 roses"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def shown(value: object) -> str:
    """Quote a value from outside briefly. A container may be huge or secret: give its type."""
    if isinstance(value, str):
        return repr(value if len(value) <= _LONGEST_QUOTE else value[:_LONGEST_QUOTE] + "...")
    if isinstance(value, int) and abs(value) > MAX_NUMBER:
        return f"a number of more than {MAX_DIGITS} digits"
    if value is None or isinstance(value, int | float):
        return repr(value)
    kind = type(value)
    package = kind.__module__.split(".")[1:2] if kind.__module__.startswith("ritualdice.") else []
    name = ".".join([*(part for part in package if not part.startswith("_")), kind.__name__])
    return f"{'an' if name[0].lower() in 'aeiou' else 'a'} {name}"


def nearest(wrong: str, right: Iterable[str]) -> str:
    """The right word that is most like the wrong one."""
    by_lower = {word.casefold(): word for word in right}
    (word,) = difflib.get_close_matches(wrong[:_LONGEST_QUOTE].casefold(), by_lower, 1, cutoff=0)
    return by_lower[word]


def suggestion(wrong: object, right: Collection[str]) -> str:
    """Name the nearest right word, and the rest if they are few."""
    if not right:
        return "There is none to choose from."
    guess = f"Did you mean {nearest(wrong, right)!r}?" if isinstance(wrong, str) else ""
    rest = f"Choose from {listed(right)}." if len(right) <= _LONGEST_LIST else ""
    return f"{guess} {rest}".strip()
