"""A match's list of actions: immutable, cheap to add to, and never deep."""

import itertools
from typing import Generic, TypeVar

import attrs

P = TypeVar("P")
T = TypeVar("T")

PAGE = 256


@attrs.frozen(repr=False)
class History(Generic[P, T]):
    """Entries in pages that later histories share, with the position before each page.

    Adding copies one open page. A position is found again by replaying at most one page.
    """

    bookmarks: tuple[P, ...]
    pages: tuple[tuple[T, ...], ...] = ()
    open_page: tuple[T, ...] = ()

    def __len__(self) -> int:
        return len(self.pages) * PAGE + len(self.open_page)

    def add(self, entry: T, after: P) -> "History[P, T]":
        page = (*self.open_page, entry)
        if len(page) < PAGE:
            return History(self.bookmarks, self.pages, page)
        return History((*self.bookmarks, after), (*self.pages, page))

    def since(self, start: int) -> tuple[T, ...]:
        page, offset = divmod(start, PAGE)
        if page == len(self.pages):
            return self.open_page[offset:]
        return tuple(itertools.chain(*self.pages[page:], self.open_page))[offset:]

    def rewind(self, length: int) -> "tuple[History[P, T], tuple[T, ...]]":
        """The history up to the last bookmark within `length`, and the entries from there to it."""
        page, offset = divmod(length, PAGE)
        entries = self.pages[page] if page < len(self.pages) else self.open_page
        return History(self.bookmarks[: page + 1], self.pages[:page]), entries[:offset]
