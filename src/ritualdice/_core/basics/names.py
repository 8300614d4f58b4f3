"""What makes a name, and when two pieces of text are the same."""

import itertools
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from .english import shown
from .errors import InvalidInput
from .limits import MAX_NAME, MAX_WORDS

T = TypeVar("T")

_SURROGATE = re.compile("[\ud800-\udfff]")
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_CONTROL = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)
_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]")
_APOSTROPHE = re.compile("['\u2019]")
_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~\u2010-\u2015]")


def name_key(name: str) -> str:
    """What is left of a name without its case, spacing and Unicode form."""
    plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
    return " ".join(_INVISIBLE.sub("", plain).casefold().split())


def spelling_key(word: str) -> str:
    """As `name_key`, without punctuation too: "Dark-Moon" and "dark_moon" are one spelling."""
    key = name_key(word)
    return " ".join(_PUNCTUATION.sub(" ", _APOSTROPHE.sub("", key)).split()) or key


def find_spelling(word: str, vocabulary: Mapping[str, T]) -> str | None:
    """The entry that a typed word stands for; the closer likeness wins."""
    if word in vocabulary:
        return word
    for key in (name_key, spelling_key, lambda text: spelling_key(text).replace(" ", "")):
        wanted = key(word)
        for entry in vocabulary:
            if key(entry) == wanted:
                return entry
    return None


def repeated_name(names: Iterable[str]) -> str | None:
    """The first name that is the same as an earlier one."""
    seen = set()
    for name in names:
        key = name_key(name)
        if key in seen:
            return name
        seen.add(key)
    return None


def words_problem(text: str) -> str | None:
    """Why some narration cannot be kept."""
    if len(text) > MAX_WORDS:
        return f"has {len(text):,} characters, and the limit is {MAX_WORDS:,}"
    if _SURROGATE.search(text):
        return "holds a lone surrogate, which is not text"
    return None


def name_problem(text: str) -> str | None:
    """Why some text cannot be a name."""
    if len(text) > MAX_NAME:
        return f"has {len(text):,} characters, and the limit for a name is {MAX_NAME}"
    if _UNPRINTABLE.search(text):
        return f"must be one line with no control characters, not {shown(text)}"
    if not (text.strip() if text.isascii() else name_key(text)):
        return "must not be blank"
    return None


def printable(text: str) -> str:
    """Text that is safe on a screen: control characters but tab and newline become U+FFFD."""
    return _CONTROL.sub("\ufffd", _text(text))


def distinct_names(wanted: Iterable[str]) -> tuple[str, ...]:
    """Names that any game accepts, as near as may be to those wanted: a second Ann is "Ann 2"."""
    if isinstance(wanted, str) or not isinstance(wanted, Iterable):
        raise InvalidInput(f"wanted must be an iterable of names, not {shown(wanted)}.")
    names: dict[str, str] = {}
    for text in wanted:
        base = " ".join(_UNPRINTABLE.sub(" ", _text(text)).split())[:MAX_NAME]
        base = base if name_key(base) else "Player"
        numbered = (f"{base[: MAX_NAME - 10]} {number}" for number in itertools.count(2))
        name = next(n for n in itertools.chain([base], numbered) if name_key(n) not in names)
        names[name_key(name)] = name
    return tuple(names.values())


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise InvalidInput(f"Text is needed, not {shown(value)}.")
    return value
