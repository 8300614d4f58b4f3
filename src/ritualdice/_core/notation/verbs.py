"""Which verbs a loosely typed line may start with."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import TypeVar

from ..basics.caches import per_type
from ..basics.names import find_spelling, spelling_key
from ..shapes.habits import Test, habits_of
from ..values.bases import BaseAction
from .loose import SMALL_WORDS, key, phrases
from .strict import verbs_of
from .tokens import Item, Word

A = TypeVar("A", bound=BaseAction)


@per_type
def sharing_a_word(classes: tuple[type[A], ...]) -> frozenset[type[A]]:
    """The verbs whose own word is also a loose word for some verb."""
    verbs = verbs_of(classes)
    others = (find_spelling(word, verbs) for cls in classes for word in habits_of(cls).verbs)
    return frozenset(verbs[word] for word in others if word is not None)


@per_type
def loose_verbs(classes: tuple[type[A], ...]) -> Mapping[str, list[tuple[type[A], Test | None]]]:
    """Every word for a verb, with each class that it may mean and the test of whether it does."""
    verbs: dict[str, list[tuple[type[A], Test | None]]] = {}
    for word, cls in verbs_of(classes).items():
        verbs.setdefault(spelling_key(word), []).append((cls, None))
    for cls in classes:
        for word, test in habits_of(cls).verbs.items():
            verbs.setdefault(spelling_key(word), []).append((cls, test))
    return verbs


def verbs_at_start(
    items: Sequence[Item], classes: tuple[type[A], ...]
) -> Iterator[tuple[type[A], Test | None, int]]:
    """Each verb that some words may start with, after small words, and the place where it ends."""
    verbs, before = loose_verbs(classes), set[str]()
    for place, item in enumerate(items):
        for end, text in phrases(items, place):
            for cls, test in verbs.get(key(text), ()):
                if before <= {*habits_of(cls).filler}:
                    yield cls, test, end
        if not isinstance(item, Word) or item.quoted:
            return
        before |= {key(item.text)} - SMALL_WORDS
        if before and not any(before <= {*habits_of(cls).filler} for cls in classes):
            return


def verbs_of_line(text: str, classes: tuple[type[A], ...]) -> list[tuple[type[A], Test | None]]:
    """As `verbs_at_start`, for a line that has not been split and may be malformed."""
    opening = re.split("[:(\uff1a]", text[:100])[0].replace(",", " ").split()
    return [(cls, test) for cls, test, _ in verbs_at_start([*map(Word, opening)], classes)]
