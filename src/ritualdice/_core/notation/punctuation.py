"""Punctuation as people and their phones type it, put as the notation has it."""

import functools
import re
from collections.abc import Iterable, Iterator
from typing import TypeVar

from ..basics.caches import per_type
from ..basics.errors import NotationError
from ..basics.names import name_key, visible
from ..shapes.habits import habits_of
from ..shapes.marks import Mark
from ..shapes.shapes import Items, Maybe, Record, SeatNumber, Shape, Text
from ..values.bases import BaseAction, BaseView
from .tokens import INITIALS, QUOTED, quote, unpunctuated
from .writing import layout_of, vocabulary, write_action

A = TypeVar("A", bound=BaseAction)

_EDGE = r"[^\s,():=]"
"""Anything that can be inside a bare word."""
_APOSTROPHES = "'\u2018\u2019\u02bc\u00b4`"
_SIGNS = {
    **dict.fromkeys(map(ord, _APOSTROPHES), "'"),
    **{wide: chr(wide - 0xFEE0) for wide in map(ord, "\uff01\uff03\uff08\uff09\uff0c\uff0e\uff1d")},
    ord("\u3001"): ",",
    ord("\u3002"): ".",
    ord(";"): ",",
}
_PIECE = rf"""(?sx)
    (?<!{_EDGE}) (?P<kept>{QUOTED})
  | (?<!{_EDGE}) [\u2018\u201a\u2019] (?P<single>.{{1,200}}?) [\u2019\u2018'] (?![^\s,():=.!\uff1a])
  | [\u201e\u201d\u201c\u00ab\u00bb\u2039\u300c] \s*+ (?P<double>.{{1,200}}?) \s*+
    [\u201c\u201d"\u00bb\u00ab\u203a\u300d]
  | (?P<colon>[:\uff1a])
  | (?P<other>.)"""
_VALUE = rf"""(?sx)
    (?<!{_EDGE}) (?:{QUOTED})
  | (?P<end>[:\uff1a] | (?<!{_EDGE})["\u201c])
  | (?:(?P<keyed>=) \s*+ | (?<!{_EDGE}))
    (?P<value>(?:[^\s,():="'\u201c\uff1a] | (?<=\w)' | (?<=\d)[:\uff1a](?=\d))++)"""
_PRONOUN = r"(?i)(?:i|we|you|he|she|it|they)\b"
_ASKING = "[?\uff1f\u2047-\u2049]"
QUESTION = f"{_ASKING}(?![\"'\u2019\u201d])"
"""A question mark, unless it ends some quoted text."""


def unasked(view: BaseView, text: str, action: A) -> A:
    """The action that a line was read as, unless that reading passed over a question mark."""
    asked = len(re.findall(_ASKING, text))
    if asked and asked > len(re.findall(_ASKING, write_action(view, action))):
        raise NotationError("That is a question. To make the move, leave out the question mark.")
    return action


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
    plain = "".join(parts).strip()
    ends_in_initials = re.search(rf"=\s*+{INITIALS}\Z", plain)
    return plain if ends_in_initials else plain.rstrip(".! \u2026"), words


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
        is_quoting = re.search(r"(?<!\S)'", head)  # Then one at the end of a word closes the quote.
        yield re.sub(r"(?<=\w)'(?=\w)" if is_quoting else r"(?<=\w)'", "\u2019", head)


def with_values_whole(text: str, classes: Iterable[type]) -> str:
    """Put quotes round text that would be cut at a colon between digits: ``time=3:30``.

    Without a key, that is only where a class takes text. Elsewhere a count comes before narration.
    """
    takes_text = any(
        Mark.WRITTEN in field.marks or type(field.shape) is Text
        for cls in classes
        for field in layout_of(cls).ordered
    )
    done, place = [], 0
    for piece in re.finditer(_VALUE, text) if takes_text or "=" in text else ():
        if piece["end"]:
            break
        value = piece["value"] if takes_text or piece["keyed"] else None
        if value and re.search("[:\uff1a]", value):
            done += [text[place : piece.start("value")], quote(unpunctuated(value))]
            place = piece.end()
    return "".join(done) + text[place:]


def with_names_whole(
    text: str, classes: Iterable[type], view: BaseView | None, *, always: bool = False
) -> str:
    """Put quotes round each name of an argument that would be cut at its colon: "Lore: Stars".

    A whole name is quoted unless a sentence may go on after it, or `always`. So is a name's first
    half, its kind, with a word or two that are no sentence: that is another name, known or not.
    """
    names = {name: meant for cls in classes for name, meant in _names_for(cls, view)}
    # A number before a colon is a count, whatever a player may be called.
    whole = tuple(name for name in names if ":" in name and not re.match(r"\s*\d+\s*:", name))
    if not whole:
        return text
    # A player's name has no kind, and a kind that is the whole of a name is that name.
    taken = {
        name_key(name) for name, meant in names.items() if type(meant) is str and name == meant
    }
    halves = (name.partition(":")[0] for name in whole if type(names[name]) is not int)
    kinds = tuple(kind for kind in dict.fromkeys(halves) if name_key(kind) not in taken)
    done, depth = [], 0
    for piece in _name_pattern(whole, kinds).finditer(text):
        name, kind, rest = piece["name"], piece["kind"], piece["rest"]
        if name and (always or depth or piece["last"] is not None):
            done.append(quote(name))
        elif kind and (depth or (rest and not _is_sentence(rest))):
            done.append(quote(f"{kind}: {(rest or piece['word']).rstrip('.')}"))
        elif name or kind or piece["colon"]:
            return "".join(done) + text[piece.start() :]
        else:
            done.append(piece[0])
            depth += {"(": 1, ")": -1}.get(piece[0], 0)
    return "".join(done)


def _names_for(cls: type, view: BaseView | None) -> Iterator[tuple[str, object]]:
    """Every name that an argument of a class may have, with its value."""
    for shape in _shapes_in(cls):
        yield from vocabulary(shape, view).items()
        if isinstance(shape, SeatNumber) and view is not None:
            yield from ((name, seat) for seat, name in enumerate(view.players))
    for names in habits_of(cls).names.values():
        yield from names(view)


@per_type
def _shapes_in(cls: type) -> tuple[Shape, ...]:
    shapes = [field.shape for field in layout_of(cls).fields]
    for shape in shapes:
        inner: Iterable[Shape] = ()
        match shape:
            case Maybe():
                inner = (shape.inner,)
            case Items():
                inner = shape.shapes
            case Record():
                inner = (field.shape for field in layout_of(shape.cls).fields)
        shapes += [part for part in inner if part not in shapes]
    return tuple(shapes)


def _is_sentence(words: str) -> bool:
    if words.endswith(("!", "?", "...", "\u2026")) or not words[0].isalnum() or "," in words:
        return True
    _, *second = words.split()
    is_stopped = words.endswith(".") and bool(second) and second[0].islower()
    return is_stopped or re.match(_PRONOUN, words) is not None


@functools.lru_cache(maxsize=64)
def _name_pattern(names: tuple[str, ...], kinds: tuple[str, ...]) -> re.Pattern[str]:
    def spaced(part: str) -> str:
        words = (re.sub("['\u2019]", "['\u2019]?", re.escape(word)) for word in part.split())
        return r"\s++".join(words)

    colon = r"\s*+[:\uff1a]\s*+"
    longest_first = sorted(names, key=len, reverse=True)
    whole = "|".join(colon.join(map(spaced, name.split(":"))) for name in longest_first)
    kind = "|".join(spaced(kind) for kind in kinds if kind.strip()) or "(?!)"
    start, word = r"(?<![^\s,(=])(?=\S)", r"[^\s:()]++"
    return re.compile(
        rf"{start}(?P<name>{whole})(?![\w'-])(?P<last>[.!]?\s*+\Z|(?=\s*+[:\uff1a]))?"
        rf"|{start}(?P<kind>{kind}){colon}"
        rf"(?:(?P<rest>{word}(?:[ ]++{word})?)\s*+(?=\Z|:)|(?P<word>{word}))"
        rf"|{start}(?:{QUOTED})|(?P<colon>[:\uff1a])|[\u201c\"].*|.",
        re.IGNORECASE | re.DOTALL,
    )
