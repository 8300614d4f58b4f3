"""The board as a picture."""

import math
import unicodedata
from html import escape

from ritualdice._core import require_type

from .._model.board import LINES, POINTS, SPACES, Space
from .._model.state import Rose
from .._view import View
from .summary import in_words

_WIDTH, _STAR_HEIGHT, _ROW = 440, 424, 30
_CENTRE, _RADIUS = (220, 228), 180
_INNER_RADIUS = _RADIUS * math.cos(math.tau / 5) / math.cos(math.tau / 10)
_INK, _PAPER, _SEEN = "#26222b", "#fffdf8", "#d9730d"
_LEGEND_COLUMNS = 44

# Each seat has its own number and outline as well as its colour: corners, their turn, and a fill.
_SEATS = (
    (24, 0.0, "#ffffff"),
    (4, 0.5, "#f4b6b0"),
    (4, 0.0, "#a9d3f2"),
    (6, 0.5, "#f5dc8a"),
    (3, 0.0, "#b2e0bf"),
)


def board_svg(view: View) -> str:
    """The star as an SVG document, with only the tokens that the viewer may see.

    Each space is a group with a ``data-space`` attribute, so that a page can tell which was
    clicked. One with a rose on it also has ``data-owner``, which is a seat. A token that
    has been shown to someone has a thick edge.

    >>> from ritualdice import starboard
    >>> board_svg(starboard.view(starboard.new_game(["Ann", "Bo"]), None)).count("data-space")
    10
    """
    require_type(view, View, "view")
    height = _STAR_HEIGHT + _ROW * len(view.players) + 6
    return _group(
        "svg",
        _tag("title", in_words(view)),
        _tag("rect", width=_WIDTH, height=height, rx=12, fill=_PAPER),
        *(_line(line[0], line[-1]) for line in LINES),
        *(_space(space, view.rose_at(space)) for space in SPACES),
        *(_legend(view, seat) for seat in range(len(view.players))),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_WIDTH} {height}",
        width=_WIDTH,
        height=height,
        role="img",
        font_family="sans-serif",
        font_size=15,
        text_anchor="middle",
        fill=_INK,
    )


def _in_a_notebook(self: View) -> str:
    return board_svg(self)


View._repr_svg_ = _in_a_notebook


def _at(space: Space, outward: float = 0) -> tuple[float, float]:
    """A point is on the outer circle, and a crossing on the inner, halfway between its points."""
    index = SPACES.index(space)
    radius, fifths = (_RADIUS, index) if space in POINTS else (_INNER_RADIUS, index + 0.5)
    return _around(_CENTRE, radius + outward, fifths / 5)


def _around(centre: tuple[float, float], radius: float, turn: float) -> tuple[float, float]:
    angle = turn * math.tau
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def _line(start: Space, end: Space) -> str:
    (x1, y1), (x2, y2) = _at(start), _at(end)
    return _tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke="#8a8394", stroke_width=2.5)


def _space(space: Space, rose: Rose | None) -> str:
    x, y = _at(space)
    clickable = _tag("circle", cx=x, cy=y, r=26, fill="none", pointer_events="all")
    dot = _tag("circle", cx=x, cy=y, r=6, fill=_PAPER, stroke=_INK, stroke_width=2)
    name_x, name_y = _at(space, 34 if space in POINTS else 54 if space in ("BC", "DE") else 40)
    name = _tag("text", space, x=name_x, y=name_y + 5, font_weight="bold")
    if rose is None:
        return _group("g", clickable, dot, name, data_space=space)
    pieces = _marker(rose.owner, x, y, size=16), _token(rose, x, y)
    return _group("g", clickable, dot, name, *pieces, data_space=space, data_owner=rose.owner)


def _token(rose: Rose, x: float, y: float) -> str:
    if rose.kind is None:
        return ""
    label = rose.token.replace("_", " ") if rose.token else f"{rose.kind}?"
    back, fore = (_PAPER, _INK) if rose.token else (_INK, _PAPER)
    width = 6.6 * len(label) + 10
    edge = {"stroke": _SEEN, "stroke_width": 3} if rose.seen_by else {"stroke": _INK}
    plate = _tag(
        "rect", "", x=x - width / 2, y=y + 9, width=width, height=16, rx=8, fill=back, **edge
    )
    return plate + _tag("text", label, x=x, y=y + 21, font_size=11, fill=fore)


def _marker(seat: int, x: float, y: float, size: float) -> str:
    corners, turn, fill = _SEATS[seat]
    radius = size * (1 + 3.6 / corners**2)
    outline = (_around((x, y), radius, (corner + turn) / corners) for corner in range(corners))
    points = " ".join(f"{px:.1f},{py:.1f}" for px, py in outline)
    number = _tag("text", str(seat), x=x, y=y + size / 3, font_size=size * 0.9, font_weight="bold")
    return _tag("polygon", points=points, fill=fill, stroke=_INK, stroke_width=2) + number


def _legend(view: View, seat: int) -> str:
    y = _STAR_HEIGHT + _ROW * seat + 10
    text = view.players[seat]
    if seat == view.seat:
        text += " (you)"
    if seat in view.awaiting:
        text += ", to play"
    columns = sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
    size = 15 * min(1, _LEGEND_COLUMNS / columns)
    name = _tag("text", text, x=48, y=y + 5, text_anchor="start", font_size=size)
    return _marker(seat, 26, y, size=10) + name


def _tag(name: str, text: str = "", **attributes: object) -> str:
    """An element that holds text, which may be a player's."""
    return _group(name, escape(text, quote=False), **attributes)


def _group(name: str, *elements: str, **attributes: object) -> str:
    """An element that holds others. No attribute comes from a player."""
    written = "".join(
        f' {key.replace("_", "-")}="{round(value, 1) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(elements)}</{name}>"
