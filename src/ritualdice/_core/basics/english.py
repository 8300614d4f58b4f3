"""Small pieces of English for messages and narration."""

import re
from collections.abc import Collection, Iterable, Sequence

from .limits import MAX_DIGITS, MAX_NUMBER

NONE = "none"
"""What a person types for ``None``."""
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")

_LONGEST_QUOTE = 60
_SHORT_LIST = 12
LONGEST_LIST = 16
_CLOSE = 0.65
_VERY_CLOSE = 0.8
_SHORTEST_GUESS = 3


def listed(items: Iterable[object], last: str = "and") -> str:
    """Join items as "a, b and c"."""
    words = [str(item) for item in items]
    if len(words) <= 1:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def named(seats: Iterable[int], players: Sequence[str]) -> str:
    """Name the players in some seats, or say "nobody"."""
    return listed(players[seat] for seat in seats) or "nobody"


def snake_case(name: str) -> str:
    """A class's name as it is stored: "DieRolled" becomes "die_rolled"."""
    return re.sub("(?<=[a-z0-9])(?=[A-Z])", "_", name).lower()


def title_of(name: str) -> str:
    """Say "Turn limit" for ``turn_limit``."""
    return name.replace("_", " ").strip().capitalize()


def ordinal(number: int) -> str:
    """Say "first" for 1, and "21st" for 21."""
    if number <= len(ORDINALS):
        return ORDINALS[number - 1]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(0 if number // 10 % 10 == 1 else number % 10, "th")
    return f"{number:,}{ending}"


def counted(number: int, one: str, many: str = "") -> str:
    """Say "1 rose" or "3 roses"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def counts_text(counts: range) -> str:
    """Say "2 to 6", or for a range that skips, "2, 4 or 6" or "6, 8 and so on up to 50"."""
    if len(counts) > 1 and counts.step == 1:
        return f"{counts[0]} to {counts[-1]}"
    if counts[3:]:
        return f"{counts[0]}, {counts[1]} and so on up to {counts[-1]}"
    return listed(counts, "or")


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


def nearest(wrong: str, right: Iterable[str]) -> str | None:
    """The right word that is most like the wrong one, or has a part that is, if any is close."""
    import difflib  # noqa: PLC0415 - only errors need it, and it is slow to import

    wholes = {word.casefold(): word for word in right}
    typed = wrong[:_LONGEST_QUOTE].casefold()
    if len(typed) < _SHORTEST_GUESS:
        # One or two letters are like too much: they must at least start as the word does.
        wholes = {key: word for key, word in wholes.items() if key[:1] == typed[:1]}
    parts = {
        part: word
        for key, word in reversed(wholes.items())
        for part in key.replace("_", " ").split()
        if len(part) >= _SHORTEST_GUESS
    }
    words = parts | wholes
    alike = [key for key in words if key[:1] == typed[:1]]
    close = difflib.get_close_matches(typed, words, 1, _VERY_CLOSE)
    close = close or difflib.get_close_matches(typed, alike, 1, _CLOSE)
    begun = [key for key in wholes if key.startswith(typed) and 3 * len(typed) >= len(key)]
    return words[(close or begun)[0]] if close or len(begun) == 1 else None


def guess(wrong: object, right: Iterable[str]) -> str:
    """Ask whether the nearest right word was meant, if any is close."""
    near = nearest(wrong, right) if isinstance(wrong, str) else None
    return "" if near is None else f"Did you mean {near!r}?"


def suggestion(wrong: object, right: Collection[str], also: Iterable[str] = ()) -> str:
    """Name the nearest right word if it is close, and the rest if they are few or none is.

    The words of `also` may be guessed, but are not listed.
    """
    if not right:
        return "There is none to choose from."
    meant = guess(wrong, [*right, *also])
    if len(right) <= (_SHORT_LIST if meant else LONGEST_LIST):
        return f"{meant} Choose from {listed(right)}.".lstrip()
    some = [*right][:_SHORT_LIST]
    return meant or f"Choose from {', '.join(some)} and {len(right) - len(some):,} more."
