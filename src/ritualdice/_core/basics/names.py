"""What makes a name, and when two pieces of text are the same."""

import functools
import itertools
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from .english import shown
from .errors import InvalidInput
from .limits import MAX_NAME, MAX_WORDS

T = TypeVar("T")

# These patterns are compiled, and then kept, by `re` when they are first used. Plain ASCII needs
# none of them.
_SURROGATE = "[\ud800-\udfff]"
_UNPRINTABLE = "[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]"
_CONTROL = "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
_LEFT_OUT_OF_KEYS = "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufe0e\ufe0f\ufeff]"
_INVISIBLE = (
    # Unicode's Default_Ignorable_Code_Point, which `unicodedata` does not offer.
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e"
    "\u2060-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufff8\U0001bca0-\U0001bca3"
    "\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
    # The annotation marks and the blank Braille cell draw nothing either.
    "\ufff9-\ufffb\u2800]"
)
_FLAG = "\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f"
_NON_JOINER, _JOINER = "\u200c", "\u200d"
_VIRAMA = 9
_PUNCTUATION = {
    **dict.fromkeys(map(ord, '!"#$%&()*+,-./:;<=>?@[\\]^_`{|}~'), " "),
    **dict.fromkeys(range(0x2010, 0x2016), " "),
    **dict.fromkeys(map(ord, "'\u2019"), ""),
}
_LONGEST_KEY = 4 * MAX_NAME


def name_key(name: str) -> str:
    """What is left of a name without its case, spacing and Unicode form.

    Saved games depend on which names this takes for the same, so that must never change.
    """
    # Normalising takes quadratic time, and text that is so long is no name in any form.
    if not name.isascii() and len(name) <= _LONGEST_KEY:
        plain = unicodedata.normalize("NFKC", unicodedata.normalize("NFKD", name).casefold())
        name = re.sub(_LEFT_OUT_OF_KEYS, "", plain)
    return " ".join(name.casefold().split())


def spelling_key(word: str) -> str:
    """As `name_key`, without punctuation too: "Dark-Moon" and "dark_moon" are one spelling."""
    key = name_key(word)
    return key if key.isalnum() else " ".join(key.translate(_PUNCTUATION).split()) or key


def visible(text: str) -> str:
    """Text without any invisible mark."""
    return text if text.isascii() else re.sub(_INVISIBLE, "", text)


def is_blank(text: str) -> bool:
    """Whether nothing of some text can be seen."""
    return not visible(text).strip()


def look_key(name: str) -> str:
    """As `name_key`, without any invisible mark but those that change how their neighbours look."""
    key = name_key(name)
    return key if key.isascii() else name_key(re.sub(f"{_FLAG}|{_INVISIBLE}", _if_it_shows, key))


def _if_it_shows(found: re.Match[str]) -> str:
    """Keep a region's flag, and a joiner in an emoji or in a script that is shaped by joiners."""
    mark, text, place = found[0], found.string, found.start()
    if mark not in (_JOINER, _NON_JOINER):
        return mark if len(mark) > 1 else ""
    before, after = text[place - 1 : place] or " ", text[place + 1 : place + 2] or " "
    if unicodedata.combining(before) == _VIRAMA:
        return mark
    if mark == _JOINER:
        shows = all(unicodedata.category(side) in ("So", "Sk") for side in (before, after))
    else:
        shows = all(unicodedata.bidirectional(side) == "AL" for side in visible(before + after))
        shows = shows and before.isalpha() and after.isalpha()
    return mark if shows else ""


class Spellings:
    """Some words, indexed by every way of typing them. Get one from `spellings_of`."""

    def __init__(self, words: tuple[str, ...]) -> None:
        self._by_name = {name_key(word): word for word in reversed(words)}
        self._by_spelling = {spelling_key(word): word for word in reversed(words)}
        self._by_letters = {spelling_key(word).replace(" ", ""): word for word in reversed(words)}
        self.phrases = {spelling_key(word): word for word in words}
        """Each word by its `spelling_key`."""
        self.openings = {
            key[:place] for key in self.phrases for place, sign in enumerate(key) if sign == " "
        }
        """The keys that a longer phrase starts with."""

    def find(self, word: str) -> str | None:
        """The entry that a typed word stands for; the closer likeness wins."""
        if (found := self._by_name.get(name_key(word))) is not None:
            return found
        key = spelling_key(word)
        return self._by_spelling.get(key, self._by_letters.get(key.replace(" ", "")))


spellings_of = functools.lru_cache(maxsize=512)(Spellings)


def find_spelling(word: str, vocabulary: Mapping[str, T]) -> str | None:
    """The entry that a typed word stands for; the closer likeness wins."""
    return word if word in vocabulary else spellings_of(tuple(vocabulary)).find(word)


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
    if not text.isascii() and re.search(_SURROGATE, text):
        return "holds a lone surrogate, which is not text"
    return None


def name_problem(text: str) -> str | None:
    """Why some text cannot be a name."""
    if len(text) > MAX_NAME:
        return f"has {len(text):,} characters, and the limit for a name is {MAX_NAME}"
    if not text.isprintable() and re.search(_UNPRINTABLE, text):
        return f"must be one line with no control characters, not {shown(text)}"
    if not (text.strip() if text.isascii() else name_key(text)):
        return "must not be blank"
    return None


def printable(text: str) -> str:
    """Text that is safe on a screen: control characters but tab and newline become U+FFFD.

    :raises InvalidInput: If it is not text.
    """
    return text if _text(text).isprintable() else re.sub(_CONTROL, "\ufffd", text)


def without_controls(text: str) -> str:
    """Text with no control characters but tab and newline. Any other line break is a newline."""
    if text.isprintable():
        return text
    return re.sub("[\x00-\x08\x0e-\x1f\x7f-\x9f]", "", re.sub("\r\n?|[\v\f\x85]", "\n", text))


def distinct_names(wanted: Iterable[str]) -> tuple[str, ...]:
    """Names that any game accepts, as near as may be to those wanted: a second Ann is "Ann 2".

    Names that differ only by invisible marks count as the same, and one that cannot be seen at
    all becomes "Player".

    :raises InvalidInput: If `wanted` is one string, or holds something that is not text.

    >>> distinct_names(["Ann", "ann", ""])
    ('Ann', 'ann 2', 'Player')
    """
    if isinstance(wanted, str) or not isinstance(wanted, Iterable):
        raise InvalidInput(f"wanted must be an iterable of names, not {shown(wanted)}.")
    names: dict[str, str] = {}
    numbers: dict[str, Iterator[int]] = {}
    for text in wanted:
        base = " ".join(re.sub(_UNPRINTABLE, " ", _text(text)).split())[:MAX_NAME]
        name = "Player" if is_blank(base) else base
        stem = name[: MAX_NAME - 10]
        while look_key(name) in names:
            name = f"{stem} {next(numbers.setdefault(look_key(stem), itertools.count(2)))}"
        names[look_key(name)] = name
    return tuple(names.values())


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise InvalidInput(f"Text is needed, not {shown(value)}.")
    return value
