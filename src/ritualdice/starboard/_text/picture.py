"""The board as a picture."""

import math
import unicodedata
from xml.etree.ElementTree import Element, SubElement, tostring

from ritualdice._core import require_type

from .._model.board import LINES, POINTS, SPACES, Space
from .._view import Rose, View
from .summary import summary

_WIDTH, _STAR_HEIGHT, _ROW = 440, 424, 30
_CENTRE, _RADIUS = (220, 228), 180
_INNER_RADIUS = _RADIUS * math.cos(math.tau / 5) / math.cos(math.tau / 10)
_INK, _PAPER = "#26222b", "#fffdf8"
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
    """The star as an SVG document, with only the tokens that the viewer may see."""
    require_type(view, View, "view")
    height = _STAR_HEIGHT + _ROW * len(view.players) + 6
    svg = Element("svg", xmlns="http://www.w3.org/2000/svg")
    _set(svg, viewBox=f"0 0 {_WIDTH} {height}", width=_WIDTH, height=height, role="img")
    _set(svg, font_family="sans-serif", font_size=15, text_anchor="middle", fill=_INK)
    _add(svg, "title", summary(view))
    _add(svg, "rect", width=_WIDTH, height=height, rx=12, fill=_PAPER)
    for line in LINES:
        (x1, y1), (x2, y2) = _at(line[0]), _at(line[-1])
        _add(svg, "line", x1=x1, y1=y1, x2=x2, y2=y2, stroke="#8a8394", stroke_width=2.5)
    for space in SPACES:
        x, y = _at(space)
        _add(svg, "circle", cx=x, cy=y, r=6, fill=_PAPER, stroke=_INK, stroke_width=2)
        x, y = _at(space, outward=34 if space in POINTS else 54 if space in ("BC", "DE") else 40)
        _add(svg, "text", space, x=x, y=y + 5, font_weight="bold")
    for rose in view.roses:
        _draw_rose(svg, rose)
    for seat in range(len(view.players)):
        _draw_legend(svg, view, seat)
    return tostring(svg, encoding="unicode")


def _at(space: Space, outward: float = 0) -> tuple[float, float]:
    """A point is on the outer circle, and a crossing on the inner, halfway between its points."""
    index = SPACES.index(space)
    radius, fifths = (_RADIUS, index) if space in POINTS else (_INNER_RADIUS, index + 0.5)
    return _around(_CENTRE, radius + outward, fifths / 5)


def _around(centre: tuple[float, float], radius: float, turn: float) -> tuple[float, float]:
    angle = turn * math.tau
    return centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)


def _draw_rose(svg: Element, rose: Rose) -> None:
    x, y = _at(rose.space)
    _draw_marker(svg, rose.owner, x, y, size=16)
    if rose.kind is None:
        return
    label = rose.token.replace("_", " ") if rose.token else f"{rose.kind}?"
    back, fore = (_PAPER, _INK) if rose.token else (_INK, _PAPER)
    width = 6.6 * len(label) + 10
    _add(
        svg, "rect", x=x - width / 2, y=y + 9, width=width, height=16, rx=8, fill=back, stroke=_INK
    )
    _add(svg, "text", label, x=x, y=y + 21, font_size=11, fill=fore)


def _draw_marker(svg: Element, seat: int, x: float, y: float, size: float) -> None:
    corners, turn, fill = _SEATS[seat]
    radius = size * (1 + 3.6 / corners**2)
    outline = (_around((x, y), radius, (corner + turn) / corners) for corner in range(corners))
    points = " ".join(f"{px:.1f},{py:.1f}" for px, py in outline)
    _add(svg, "polygon", points=points, fill=fill, stroke=_INK, stroke_width=2)
    _add(svg, "text", str(seat), x=x, y=y + size / 3, font_size=size * 0.9, font_weight="bold")


def _draw_legend(svg: Element, view: View, seat: int) -> None:
    y = _STAR_HEIGHT + _ROW * seat + 10
    _draw_marker(svg, seat, 26, y, size=10)
    notes = " (you)" * (seat == view.seat) + ", to play" * (seat in view.awaiting)
    text = view.players[seat] + notes
    columns = sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in text)
    size = 15 * min(1, _LEGEND_COLUMNS / columns)
    _add(svg, "text", text, x=48, y=y + 5, text_anchor="start", font_size=size)


def _add(parent: Element, tag: str, text: str | None = None, **attributes: object) -> None:
    element = SubElement(parent, tag)
    element.text = text
    _set(element, **attributes)


def _set(element: Element, **attributes: object) -> None:
    for name, value in attributes.items():
        element.set(
            name.replace("_", "-"), f"{value:.1f}" if isinstance(value, float) else str(value)
        )
