"""Prose that follows a verb with no colon, for the verbs that declare it."""

import itertools
import re
from collections.abc import Iterator

from ..basics.limits import MAX_WORDS
from ..shapes.habits import habits_of
from ..shapes.shapes import tag_of
from ..values.bases import BaseAction, BaseView
from .loose import Arguments, Matcher, key
from .punctuation import QUESTION
from .strict import LONGEST_PHRASE
from .tokens import Word, read_words
from .writing import layout_of

_COLON = "[:\uff1a]"
_COLON_OUTSIDE_A_NUMBER = rf"(?<!\d){_COLON}|{_COLON}(?!\d)"
_IN_QUOTES = '["\'\u201c\u201e\u2018]([^"\u201c\u201d]*)["\'\u201c\u201d\u2019]\\.?'


def word_ends(text: str) -> list[int]:
    """Where each of the first few words before any colon ends."""
    head = re.split(_COLON, text[:MAX_WORDS], maxsplit=1)[0]
    return [word.end() for word in itertools.islice(re.finditer(r"\S+", head), LONGEST_PHRASE)]


def takes_as_prose(cls: type[BaseAction], verb: str, text: str) -> bool:
    """Whether a verb takes this as prose. A ``key=value`` that it could use is never lost in it.

    A mere spelling takes none, as in "see you tomorrow", and only table talk takes a question.
    """
    layout, head = layout_of(cls), re.split(_COLON, text, maxsplit=1)[0]
    has_keys = bool(layout.fields or layout.pairs) and "=" in head
    is_verb = key(verb) in map(key, [tag_of(cls), *habits_of(cls).verbs])
    asks = tag_of(cls) != "say" and re.search(QUESTION, head)
    return habits_of(cls).prose is not None and is_verb and not has_keys and not asks


def prose_readings(cls: type, view: BaseView, text: str) -> Iterator[tuple[Arguments, str]]:
    """The arguments and the narration, if prose follows the verb or its first argument."""
    ends = [0, *word_ends(text)]
    items = [Word(text[start:end].strip()) for start, end in itertools.pairwise(ends)]
    openings = list(Matcher(cls, view, items, {}).openings())
    if quoted := re.match(rf"\s*{_IN_QUOTES}", text):  # Part of a quotation is no argument.
        openings = [
            (place, given) for place, given in openings if not 0 < ends[place] < quoted.end()
        ]
    taken = max((place for place, _ in openings), default=0)
    after = text[ends[taken] :].lstrip(", ")
    for place, given in openings:
        if place == taken:
            yield _placed(cls, given, after)
    if not taken or _runs_on(text[: ends[taken]], text[ends[taken] :]):
        yield _placed(cls, {}, text)


def _runs_on(opening: str, rest: str) -> bool:
    """Whether what could be an argument could as well begin the prose, as in "full of sorrow".

    It stands apart before a colon or a quote. So it does before a comma or a capital, unless it has
    a capital itself, as a sentence would. No sentence starts with notation such as ``full_moon``.
    """
    if "_" in opening:
        return False
    first = rest.lstrip(", ")[:1]
    is_set_off = first.isupper() or opening.endswith(",") or rest.lstrip().startswith(",")
    return first.isalnum() and (opening[0].isupper() or not is_set_off)


def _placed(cls: type, given: Arguments, prose: str) -> tuple[Arguments, str]:
    head, *tail = re.split(_COLON_OUTSIDE_A_NUMBER, prose, maxsplit=1)
    text, words = (head, "".join(tail)) if head.strip() else ("".join(tail), "")
    for field in layout_of(cls).fields:
        if field.name == habits_of(cls).prose:
            text = read_words(text)
            quoted = re.fullmatch(_IN_QUOTES, text)
            return given | {field.alias: quoted[1] if quoted else text}, read_words(words)
    return given, read_words(prose if head.strip() else text)
