"""Punctuation as people and their phones type it, put as the notation has it."""

import functools
import re
from collections.abc import Iterator

from ..basics.names import spellings_of, visible
from ..shapes.shapes import Items, Maybe, Record, Shape
from ..values.bases import BaseView
from .declaring import habits_of
from .tokens import QUOTED, quote
from .writing import layout_of, vocabulary

_EDGE = r"[^\s,():=]"
"""Anything that can be inside a bare word."""
_APOSTROPHES = "'\u2018\u2019\u02bc\u00b4`"
_SIGNS = {
    **dict.fromkeys(map(ord, _APOSTROPHES), "'"),
    **{wide: chr(wide - 0xFEE0) for wide in map(ord, "\uff01\uff03\uff08\uff09\uff0c\uff0e\uff1d")},
    ord("\u3001"): ",",
    ord("\u3002"): ".",
    ord("\u2026"): ".",
    ord(";"): ",",
}
_PIECE = rf"""(?sx)
    (?<!{_EDGE}) (?P<kept>{QUOTED})
  | (?<!{_EDGE}) [\u2018\u201a\u2019] (?P<single>.{{1,200}}?) [\u2019\u2018'] (?![^\s,():=.!\uff1a])
  | [\u201e\u201d\u201c\u00ab\u00bb\u2039\u300c] \s*+ (?P<double>.{{1,200}}?) \s*+
    [\u201c\u201d"\u00bb\u00ab\u203a\u300d]
  | (?P<colon>[:\uff1a])
  | (?P<other>.)"""
_PRONOUN = r"(?i)(?:i|we|you|he|she|it|they)\b"


def evened(text: str) -> tuple[str, str]:
    """A line's arguments with plain quotes and signs and no full stop, and its untouched words."""
    head, words = [], ""
    for piece in re.finditer(_PIECE, text):
        if piece["colon"]:
            words = text[piece.end() :]
            break
        if inside := piece["single"] or piece["double"]:
            head.append(quote(inside))
        else:
            head.append(piece[0])
    # A mark between double quotes is meant, but a phone curls an apostrophe wherever it stands.
    parts = (
        part.replace("\u2019", "'") if len(part) > 1 else part.translate(_SIGNS) for part in head
    )
    return "".join(parts).strip().rstrip(".! "), words


def may_be_uneven(text: str) -> bool:
    """Whether a line might be read in another way once its punctuation is evened out."""
    head = text if '"' in text else text.partition(":")[0]
    return not head.isascii() or head.rstrip().endswith((".", "!")) or bool({*head} & {*"'`;"})


def apostrophes_both_ways(head: str) -> Iterator[str]:
    """Evened arguments, and the same as a phone would have written them into the game earlier."""
    yield head
    if (plain := visible(head)) != head:
        yield plain
    if "'" in head:
        yield re.sub(r"(?<=\w)'", "\u2019", head)


def names_with_colon(cls: type, view: BaseView | None) -> tuple[str, ...]:
    """The words for a class's arguments that have a colon in them, such as "Lore: Stars"."""
    own = [name for field in layout_of(cls).fields for name in _names(field.shape, view)]
    others = [name for names in habits_of(cls).names.values() for name, _ in names(view)]
    return (*own, *(name for name in others if ":" in name))


def _names(shape: Shape, view: BaseView | None, depth: int = 3) -> Iterator[str]:
    if words := vocabulary(shape, view):
        yield from spellings_of(tuple(words)).with_colon
    inner: tuple[Shape, ...] = ()
    match shape:
        case Maybe():
            inner = (shape.inner,)
        case Items():
            inner = shape.shapes
        case Record():
            inner = tuple(field.shape for field in layout_of(shape.cls).fields)
    for part in inner if depth else ():
        yield from _names(part, view, depth - 1)


def with_names_quoted(text: str, names: tuple[str, ...], *, inside: bool = False) -> str:
    """Put quotes round each name that would be cut at its colon.

    That is a whole name, unless a sentence goes on after it. It is also the first half of a name
    with a word or two that are no sentence: these are another name, which may be unknown.
    No sentence can start `inside` brackets.
    """
    done, depth = [], int(inside)
    for piece in _name_pattern(names).finditer(text):
        name, rest = piece["name"], piece["rest"]
        if name and (depth or piece["last"] is not None):
            done.append(quote(name))
        elif piece["kind"] and not _is_sentence(rest):
            done.append(quote(f"{piece['kind']}: {rest.rstrip('.')}"))
        elif name or piece["kind"] or piece["colon"]:
            return "".join(done) + text[piece.start() :]
        else:
            done.append(piece[0])
            depth += {"(": 1, ")": -1}.get(piece[0], 0)
    return "".join(done)


def _is_sentence(words: str) -> bool:
    if words.endswith(("!", "?", "...", "\u2026")) or not words[0].isalnum() or "," in words:
        return True
    _, *second = words.split()
    is_stopped = words.endswith(".") and bool(second) and second[0].islower()
    return is_stopped or re.match(_PRONOUN, words) is not None


@functools.lru_cache(maxsize=64)
def _name_pattern(names: tuple[str, ...]) -> re.Pattern[str]:
    def spaced(part: str) -> str:
        words = (re.sub("['\u2019]", "['\u2019]?", re.escape(word)) for word in part.split())
        return r"\s++".join(words)

    colon = r"\s*+[:\uff1a]\s*+"
    longest_first = sorted(set(names), key=lambda name: (-len(name), name))
    whole = "|".join(colon.join(map(spaced, name.split(":"))) for name in longest_first)
    kinds = "|".join(dict.fromkeys(spaced(name.partition(":")[0]) for name in longest_first))
    start = rf"(?<!{_EDGE})(?=\S)"
    # What may follow the last name of a line: its end, its narration, or one more argument.
    last = rf"""[.!]?\s*+\Z|(?=\s*+[:\uff1a("]|[\s,]++(?:(?:with|for)\s++)?(?:{kinds}){colon})"""
    return re.compile(
        rf"{start}(?P<name>{whole})(?![\w'-])(?P<last>{last})?"
        rf"|{start}(?P<kind>{kinds}){colon}(?P<rest>[^\s:]++(?:[ ]++[^\s:]++)?)\s*+(?=\Z|:)"
        rf"|{start}(?:{QUOTED})|(?P<colon>[:\uff1a])|\u201c.*|\".*|.",
        re.IGNORECASE | re.DOTALL,
    )
