"""The bodies of a round, and what has been told of them."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import Annotated, Final, TypeAlias, TypeVar

import attrs

from ritualdice import Range, Seat, printable
from ritualdice._core import name_key, shared
from ritualdice.authoring import Added, Name

T = TypeVar("T")

MAX_FACTS: Final = 100
MAX_TELLINGS: Final = 6
LONGEST_TELLING: Final = 200
_PAGE = 32

Pairs: TypeAlias = Annotated[tuple[tuple[Name, Name], ...], Range(0, MAX_FACTS)]


@attrs.frozen
class Fact:
    """Something that was said of a body or of the place, and now cannot be contradicted."""

    seat: Seat
    """Who said it first."""
    key: Name
    """What it is about, such as ``"wealth"``."""
    value: Name
    """What was said, such as ``"poor"``."""


Facts: TypeAlias = Annotated[tuple[Fact, ...], Range(0, MAX_FACTS)]


@attrs.frozen
class Body:
    """One of the dead. Bodies are numbered from 1 in each round, in the order of their finding."""

    finder: Seat
    """Who found it."""
    facts: Facts
    """What has been said of it, oldest first, apart from what was already true of the place."""
    tellings: Annotated[tuple[str, ...], Range(0, MAX_TELLINGS), Added(2, older=())] = ()
    """The first words told of it and the five latest, each cut short."""


@attrs.frozen
class Bodies:
    """A state's bodies, which have a length and can be iterated over. A `View` has a plain tuple.

    A round may have any number, so they are kept in books of pages, and a turn copies one of each.
    """

    books: tuple[tuple[tuple[Body, ...], ...], ...] = ()
    """Books of 32 pages of 32 bodies. Only the last book and its last page may be short."""

    def __len__(self) -> int:
        if not (books := self.books):
            return 0
        return ((len(books) - 1) * _PAGE + len(books[-1]) - 1) * _PAGE + len(books[-1][-1])

    def __iter__(self) -> Iterator[Body]:
        return chain.from_iterable(chain.from_iterable(self.books))


def in_books(bodies: Iterable[Body]) -> Bodies:
    """Bodies as a state keeps them."""
    return Bodies(_in_pages(_in_pages(tuple(bodies))))


def _in_pages(items: tuple[T, ...]) -> tuple[tuple[T, ...], ...]:
    return tuple(items[start : start + _PAGE] for start in range(0, len(items), _PAGE))


def body_at(bodies: Bodies, number: int) -> Body:
    book, page, line = _shelf_mark(number)
    return bodies.books[book][page][line]


def with_body(bodies: Bodies, number: int, body: Body) -> Bodies:
    """The bodies with one replaced, or with the next one added."""
    book, page, line = _shelf_mark(number)
    books = bodies.books
    pages = books[book] if book < len(books) else ()
    lines = pages[page] if page < len(pages) else ()
    return Bodies(_put(books, book, _put(pages, page, _put(lines, line, body))))


def _shelf_mark(number: int) -> tuple[int, int, int]:
    pages, line = divmod(number - 1, _PAGE)
    return pages // _PAGE, pages % _PAGE, line


def _put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


@shared
def _plain(text: str) -> str:
    """Case and spacing do not count."""
    return name_key(text).replace(" ", "")


def new_facts(known: Facts, seat: int, said: Pairs) -> Facts:
    """Those of a raven's facts whose keys are new."""
    keys = {_plain(fact.key) for fact in known}
    fresh: dict[str, Fact] = {}
    for key, value in said:
        if _plain(key) not in keys:
            fresh.setdefault(_plain(key), Fact(seat, key, value))
    return tuple(fresh.values())


def binding(place: Facts, own_keys: tuple[str, ...]) -> Facts:
    """Those facts of the place that hold for every body too."""
    own = {_plain(key) for key in own_keys}
    return tuple([fact for fact in place if _plain(fact.key) not in own])


def contradiction(known: Facts, said: Pairs) -> tuple[Fact, str] | None:
    """The first known fact that a raven gives another value, and that value."""
    by_key = {_plain(fact.key): fact for fact in known}
    for key, value in said:
        fact = by_key.get(_plain(key))
        if fact is not None and _plain(fact.value) != _plain(value):
            return fact, value
    return None


def cut_short(words: str) -> str:
    """Narration as the state keeps it: one printable line, which is not long."""
    line = printable(" ".join(words.split()))
    return line if len(line) <= LONGEST_TELLING else f"{line[: LONGEST_TELLING - 3]}..."


def with_telling(tellings: tuple[str, ...], words: str) -> tuple[str, ...]:
    """A body's tellings and one more. If that is too many, the oldest but the first goes."""
    if not (telling := cut_short(words)):
        return tellings
    if len(tellings) == MAX_TELLINGS:
        return (tellings[0], *tellings[2:], telling)
    return (*tellings, telling)
