"""The notation's grammar: text into words, quoted text, brackets and ``key=value``, and back."""

import re
from typing import TypeAlias

import attrs

from ..basics.english import NONE, shown
from ..basics.errors import NotationError
from ..basics.limits import MAX_ARGUMENTS, MAX_DEPTH
from ..basics.names import without_controls

_DOUBLE = r'"(?:[^"\\]|\\.)*+"'
QUOTED = rf"{_DOUBLE}|\u201c(?:[^\u201d\\]|\\.)*+\u201d|'[^']*+'(?![^\s,():=])"
"""The pattern of quoted text, where an argument starts."""
_TOKEN = rf"""(?sx)[\s,\ufeff]*+(?:
    (?P<quoted>{QUOTED})
  | (?P<sign>[():=])
  | (?P<bare>[^\s,():="\u201c]++)
  | (?P<unclosed>.)
  | \Z)"""
_ONLY_WORDS = re.compile(r"[\w ]{0,200}")
_PLAIN = r"""[^\s,():="'#\\\u201c\ufeff\uff1a][^\s,():="\\\u201c\ufeff\uff1a]*"""
_CLOSING = ".!?;\u2026\u3002\uff01\uff0e\uff1f\u2047\u2048\u2049"
_PAIRED = ("\u2018\u2019", "\u00ab\u00bb", "\u00bb\u00ab", "\u2039\u203a", "\u300c\u300d")
INITIALS = r"(?:[^\W\d]\.){2,}"


@attrs.define
class Word:
    text: str
    quoted: bool = False


@attrs.define
class Group:
    """Arguments: those of an action, or those between a pair of brackets."""

    items: "list[Item]" = attrs.Factory(list)
    keyed: "list[tuple[Word, Item]]" = attrs.Factory(list)


Item: TypeAlias = Word | Group


def split(text: str) -> tuple[Group, str]:
    """The arguments of a line of notation, the verb among them, and the words after its colon."""
    if _ONLY_WORDS.fullmatch(text):
        return Group([Word(word) for word in text.split()], []), ""
    groups, key, words = [Group()], None, ""
    last: Item | None = None
    for count, token in enumerate(re.finditer(_TOKEN, text)):
        sign = token["sign"]
        if count > MAX_ARGUMENTS:
            raise NotationError(f"An action has at most {MAX_ARGUMENTS:,} arguments.")
        if token["unclosed"]:
            raise NotationError(f"A quote is not closed: {shown(text[token.end() - 1 :])}.")
        if key is not None and not (token["quoted"] or token["bare"] or sign == "("):
            raise NotationError(f"{shown(key.text)} needs a value, as in key=value.")
        if sign == ":" or token.lastgroup is None:
            words = read_words(text[token.end() :])
            break
        if sign == "=":
            if not isinstance(last, Word):
                raise NotationError("An equals sign needs a key before it, as in key=value.")
            groups[-1].items.pop()
            key, last = last, None
        elif sign == ")":
            if len(groups) == 1:
                raise NotationError("A bracket is closed that was not opened.")
            last = groups.pop()
        else:
            item = Group() if sign else _word(token)
            if key is None:
                groups[-1].items.append(item)
            else:
                groups[-1].keyed.append((key, item))
            key, last = None, item if key is None else None
            if isinstance(item, Group):
                groups.append(item)
            if len(groups) > MAX_DEPTH:
                raise NotationError(f"Brackets go at most {MAX_DEPTH} levels deep.")
    if len(groups) > 1:
        raise NotationError("A bracket is not closed. Put text that has a colon in quotes.")
    return groups[0], words


def _word(token: re.Match[str]) -> Word:
    return Word(_unquote(token["quoted"]), quoted=True) if token["quoted"] else Word(token["bare"])


def _unquote(text: str) -> str:
    return re.sub(r"(?s)\\(.)", r"\1", text[1:-1])


def quote(text: str) -> str:
    """Text as one quoted argument."""
    return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'


def unpunctuated(word: str) -> str:
    """A bare word without the punctuation of the sentence round it. "J.R." keeps its own."""
    inner = word if re.fullmatch(INITIALS, word) else word.rstrip(_CLOSING)
    return (inner[1:-1] if inner[:1] + inner[-1:] in _PAIRED else inner) or word


def write_word(text: str) -> str:
    """Text as one argument, in quotes only if it needs them."""
    is_plain = text.isalnum() or (re.fullmatch(_PLAIN, text) and unpunctuated(text) == text)
    return text if is_plain and text.casefold() != NONE else quote(text)


def _needs_quotes(words: str) -> bool:
    """Words are read as typed, quotes and all, unless the quotes are there to keep outer spaces."""
    while words.startswith('"') and re.fullmatch(_DOUBLE, words, re.DOTALL):
        words = _unquote(words)
    return words != words.strip()


def read_words(typed: str) -> str:
    """Narration as it is kept."""
    typed = without_controls(typed).strip()
    return _unquote(typed) if _needs_quotes(typed) else typed


def write_words(words: str) -> str:
    """Narration as it follows the colon."""
    words = without_controls(words)
    return quote(words) if _needs_quotes(words) else words
