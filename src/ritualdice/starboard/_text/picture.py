"""The board as a picture."""

import math
import unicodedata
from html import escape
from itertools import accumulate

from ritualdice._core import require_type, shared

from .._model.board import LINES, POINTS, SPACES, Space, spoken
from .._view import View
from .summary import summary

_WIDTH, _HEIGHT, _CENTRE, _RADIUS = 440, 432, (220, 234), 180
_INNER_RADIUS = _RADIUS * math.cos(math.tau / 5) / math.cos(math.tau / 10)
_INK, _BOARD, _LINE, _WHITE, _SEEN = "#2b2430", "#f3ead6", "#8b7350", "#ffffff", "#d9730d"
_NAME_COLUMNS = 14

# Each seat's rose has its own petals and number as well as its colour: how many, how round, a fill.
_SEATS = (
    (5, 0.62, _WHITE),
    (4, 0.62, "#d1344b"),
    (6, 0.0, "#7db7ec"),
    (9, 0.7, "#f5c93f"),
    (3, 0.36, "#8f62c9"),
)
_CRESCENT = "M3-9A9 9 0 1 0 8 5A8 8 0 0 1 3-9Z"
_QUERY = "M-4-4C-4-10 5-10 5-4C5-1 1-1 1 3H-1C-1-2 3-2 3-4C3-7-2-7-2-4ZM-1 6H1V8H-1Z"
_FLAME = "M0-10C1-5 4-4 4-1L6-4C11 8-1 12-5 7C-9 3-6-2-5-4L-3 0Q-3-6 0-10Z"
_SWIRL = "M0 0C4-2 5 5-1 5C-8 4-6-6 1-6Q8-6 9 2C9-11-8-10-8 0C-7 10 7 8 5 0Q3-4 0 0Z"
_SMALL_QUERY = "M1-3C1-8 8-8 8-3C8-1 5-1 5 2H4C4-2 7-1 7-3C7-6 2-6 2-3ZM4 5H5V6H4Z"
# A token's disc, the colour of its sign, and the sign. A kind is a token that lies face down.
_TOKENS = {
    "water": ("#d9ecfb", "#1565b8", "M0-10C3-5 7-1 7 3A7 7 0 0 1-7 3C-7-1-3-5 0-10Z"),
    "earth": ("#e0f1d4", "#2c6e27", "M-8 8L-5 4C-9-4 0-8 8-8C8 1 4 9-4 5L3-3Z"),
    "fire": ("#ffe3c7", "#c9340e", _FLAME),
    "air": (_WHITE, "#46707e", _SWIRL),
    "dark_moon": (_INK, "#8d86ad", _CRESCENT),
    "light_moon": (_WHITE, "#d9a400", _CRESCENT),
    "element": ("#7a5c38", _WHITE, _QUERY),
    "moon": ("#565a8c", _WHITE, "M-2-9A9 9 0 0 0-2 9A13 13 0 0 1-2-9Z" + _SMALL_QUERY),
}


def board_svg(view: View) -> str:
    """The star as an SVG document, with only the tokens that the viewer may see.

    Each space is a group with a ``data-space`` attribute, so that a page can tell which was
    clicked, and a ``data-label`` that says what is there. One with a rose on it also has
    ``data-owner``, which is a seat. The roses are numbered from 1. A token that has been shown
    to someone has a thick edge.

    >>> from ritualdice import starboard
    >>> board_svg(starboard.view(starboard.new_game(["Ann", "Bo"]), None)).count("data-space")
    10
    """
    require_type(view, View, "view")
    faces = {rose.token or rose.kind for rose in view.roses}
    return _group(
        "svg",
        _tag("title", summary(view)),
        _tag("rect", width=_WIDTH, height=_HEIGHT, rx=14, fill=_BOARD),
        _group(
            "g",
            *(_player_key(view, seat) for seat in range(len(view.players))),
            *(
                _token_key(*row)
                for row in enumerate(face for face in reversed(_TOKENS) if face in faces)
            ),
            data_legend="",
            font_size=14,
            text_anchor="start",
        ),
        *(_line(line[0], line[-1]) for line in LINES),
        *(_space(view, space) for space in SPACES),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        width=_WIDTH,
        height=_HEIGHT,
        role="img",
        font_family="sans-serif",
        font_size=17,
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
    return _tag("line", x1=x1, y1=y1, x2=x2, y2=y2, stroke=_LINE, stroke_width=3.5)


def _space(view: View, space: Space) -> str:
    """A space's name lies outside the star and a token inside it, so neither covers the other."""
    x, y = _at(space)
    name_x, name_y = _at(space, 39 if space in POINTS else 46)
    if space in ("B", "E"):
        name_x, name_y = x, y + 41
    size = 13 if space in POINTS else 8
    drawn = [
        _tag("circle", cx=x, cy=y, r=30, fill="none", pointer_events="all"),
        _tag("circle", cx=x, cy=y, r=size, fill=_WHITE, stroke=_LINE, stroke_width=3.5),
        _tag("text", space, x=name_x, y=name_y + 6, font_weight="bold"),
    ]
    if (rose := view.rose_at(space)) is None:
        return _group("g", *drawn, data_space=space, data_label=f"{space}: empty")
    whose = "your" if rose.owner == view.seat else f"{view.players[rose.owner]}'s"
    label = f"{space}: {whose} rose"
    if face := rose.token or rose.kind:
        drawn.append(_token(face, *_at(space, -34), scale=1.15, is_seen=bool(rose.seen_by)))
        label += f", hiding {spoken(face)}"
    drawn.append(_rose(rose.owner, x, y))
    return _group("g", *drawn, data_space=space, data_owner=rose.owner, data_label=escape(label))


def _token(face: str, x: float, y: float, scale: float, is_seen: bool = False) -> str:
    disc, colour, sign = _TOKENS[face]
    edge = {"stroke": _SEEN, "stroke_width": 3} if is_seen else {"stroke": _INK}
    return _group(
        "g",
        _tag("circle", r=13.5, fill=disc, **edge),
        _tag("path", d=sign, fill=colour, stroke=colour, stroke_linejoin="round"),
        transform=f"translate({x:.1f} {y:.1f}) scale({scale})",
        data_token=face,
    )


@shared
def _rose(seat: int, x: float, y: float, scale: float = 1) -> str:
    """Two rings of petals round a heart that bears the player's number."""
    petals, spread, fill = _SEATS[seat]

    def corner(radius: float, petal: float) -> str:
        return "{:.1f} {:.1f}".format(*_around((0, 0), radius, petal / petals))

    reach = (24 - 4 * math.cos(math.pi / petals)) / 0.75 / math.cos(spread * math.pi / petals)
    outline = f"M{corner(16, -0.5)}" + "".join(
        f"C{corner(reach, n - spread / 2)} {corner(reach, n + spread / 2)} {corner(16, n + 0.5)}"
        for n in range(petals)
    )
    ring = {"d": outline, "fill": fill, "stroke": _INK, "stroke_linejoin": "round"}
    return _group(
        "g",
        _tag("path", stroke_width=1.6, **ring),
        _tag("path", transform=f"rotate({180 // petals}) scale(0.66)", stroke_width=1.6, **ring),
        _tag("circle", r=8.5, fill="#fff6d8", stroke=_INK),
        _tag("text", str(seat + 1), y=4.7, font_size=13, font_weight="bold", text_anchor="middle"),
        transform=f"translate({x:.1f} {y:.1f}) scale({scale})",
    )


def _player_key(view: View, seat: int) -> str:
    """The players are named in the top left corner, in bold when the game waits on them."""
    name, y = view.players[seat], 20 + 27 * seat
    widths = accumulate(1 + (c in "MWmw" or unicodedata.east_asian_width(c) in "WF") for c in name)
    you = " (you)" if seat == view.seat else ""
    fits = sum(width <= _NAME_COLUMNS - len(you) for width in widths)
    text = (name if fits == len(name) else f"{name[:fits]}…") + you
    weight = "bold" if seat in view.awaiting else "normal"
    label = _tag("text", text, x=39, y=y + 5, font_weight=weight)
    return _group("g", _rose(seat, 21, y, 0.55), label, data_seat=seat)


def _token_key(index: int, face: str) -> str:
    """The tokens that are on the board are named in the top right corner."""
    x, y = 338 - 68 * (index // 4), 20 + 27 * (index % 4)
    return _token(face, x, y, 0.8) + _tag("text", face.replace("_", " "), x=x + 15, y=y + 5)


def _tag(name: str, text: str = "", **attributes: object) -> str:
    """An element that holds text, which may be a player's."""
    return _group(name, escape(text, quote=False), **attributes)


def _group(name: str, *elements: str, **attributes: object) -> str:
    """An element that holds others. The caller escapes an attribute that holds a name."""
    written = "".join(
        f' {key.replace("_", "-")}="{round(value, 1) if isinstance(value, float) else value}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{''.join(elements)}</{name}>"
