"""A table with a title and a note, as text and as HTML."""

import html
import textwrap

import attrs

_NOTE_WIDTH = 76


@attrs.frozen
class Sheet:
    title: str
    headings: tuple[str, ...]
    lines: list[tuple[str, ...]]
    aligns: str
    """``<`` or ``>`` for each column."""
    note: str = ""

    def text(self) -> str:
        table = [self.headings, *self.lines]
        widths = [max(map(len, column)) for column in zip(*table, strict=True)]
        forms = [f"{align}{width}" for align, width in zip(self.aligns, widths, strict=True)]
        lines = ["  ".join(map(format, line, forms)).rstrip() for line in table]
        return "\n".join([self.title, *lines, *textwrap.wrap(self.note, _NOTE_WIDTH)])

    def html(self) -> str:
        head = self._html_row("th", self.headings)
        body = "".join(self._html_row("td", line) for line in self.lines)
        note = f"<p>{html.escape(self.note)}</p>" if self.note else ""
        return (
            f"<table><caption>{html.escape(self.title)}</caption>"
            f"<thead>{head}</thead><tbody>{body}</tbody></table>{note}"
        )

    def _html_row(self, tag: str, line: tuple[str, ...]) -> str:
        sides = ["left" if align == "<" else "right" for align in self.aligns]
        cells = [
            f'<{tag} style="text-align: {side}">{html.escape(cell)}</{tag}>'
            for side, cell in zip(sides, line, strict=True)
        ]
        return f"<tr>{''.join(cells)}</tr>"
