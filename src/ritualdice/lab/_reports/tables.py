"""A table with a title and notes, as text and as HTML."""

import html
import textwrap
import unicodedata
from collections.abc import Sequence

import attrs

from ritualdice._core import printable

_NOTE_WIDTH = 76
_LONGEST_LABEL = 60
_SIDES = {"<": "left", ">": "right"}


@attrs.frozen
class Sheet:
    title: str
    headings: tuple[str, ...]
    lines: list[tuple[str, ...]]
    """The cells of each line. A line of one cell runs across the table."""
    aligns: str
    """``<`` or ``>`` for each column."""
    notes: Sequence[str] = ()

    def text(self) -> str:
        table = [self.headings, *(line for line in self.lines if len(line) > 1)]
        widths = [max(map(_width, column)) for column in zip(*table, strict=True)]
        lines = [
            "  ".join(map(_padded, line, self.aligns, widths)).rstrip()
            if len(line) > 1
            else _wrapped(line[0], 4)
            for line in (self.headings, *self.lines)
        ]
        return "\n".join([self.title, *lines, *map(_wrapped, self.notes)])

    def html(self) -> str:
        head = self._html_row("th", self.headings)
        body = "".join(self._html_row("td", line) for line in self.lines)
        notes = "".join(f"<p>{html.escape(note)}</p>" for note in self.notes)
        return (
            f"<table><caption>{html.escape(self.title)}</caption>"
            f"<thead>{head}</thead><tbody>{body}</tbody></table>{notes}"
        )

    def _html_row(self, tag: str, line: tuple[str, ...]) -> str:
        if len(line) == 1:
            starts = [f'colspan="{len(self.aligns)}" style="text-align: left"']
        else:
            starts = [f'style="text-align: {_SIDES[align]}"' for align in self.aligns]
        cells = [
            f"<{tag} {start}>{html.escape(cell)}</{tag}>"
            for start, cell in zip(starts, line, strict=True)
        ]
        return f"<tr>{''.join(cells)}</tr>"


class Tabular:
    """Something that prints as a table, and that a notebook shows as one."""

    __slots__ = ()

    def _sheet(self) -> Sheet:
        raise NotImplementedError

    def __repr__(self) -> str:
        return self._sheet().text()

    def _repr_html_(self) -> str:
        return self._sheet().html()


def brief(text: str) -> str:
    """Any text as a label: printable, on one line, and short."""
    line = " ".join(printable(text).split())
    return line if len(line) <= _LONGEST_LABEL else line[:_LONGEST_LABEL] + "..."


def _width(text: str) -> int:
    """The columns that a terminal gives it: two for a wide character, and none for a mark."""
    seen = [c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return len(seen) + sum([unicodedata.east_asian_width(c) in ("W", "F") for c in seen])


def _padded(cell: str, align: str, width: int) -> str:
    return format(cell, f"{align}{width - _width(cell) + len(cell)}")


def _wrapped(text: str, indent: int = 0) -> str:
    return textwrap.fill(text, _NOTE_WIDTH, subsequent_indent=" " * indent)
