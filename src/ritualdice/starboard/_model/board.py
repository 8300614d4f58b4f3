"""The star, and the pieces that stand on it."""

import itertools
from typing import Annotated, Final, Literal, TypeAlias, get_args

from ritualdice._core import Spelled, chosen

Space: TypeAlias = Literal["A", "B", "C", "D", "E", "AB", "BC", "CD", "DE", "EA"]
"""A point of the star, or a crossing named for the two points that it touches."""
Token: TypeAlias = Literal["water", "earth", "fire", "air", "dark_moon", "light_moon"]
"""What can lie face down under a rose."""
Fighter: TypeAlias = Literal["plain", Token]
"""A rose as it fights: plain, or as the token under it."""
Kind: TypeAlias = Literal["element", "moon"]
"""What everyone knows of a face-down token."""
Face: TypeAlias = Literal["rose", Kind]
"""What a face of the die gives."""
Piece: TypeAlias = Literal["rose", "water", "earth", "fire", "air", "moon"]
"""One of a player's pieces. Both moons are the one piece ``"moon"``."""

SPACES: Final[tuple[Space, ...]] = get_args(Space)
"""The ten spaces: the points clockwise from the top, then the crossings."""
POINTS: Final = SPACES[:5]
"""The five spaces that win the game."""
LINES: Final[tuple[tuple[Space, ...], ...]] = (
    ("A", "AB", "BC", "C"),
    ("B", "BC", "CD", "D"),
    ("C", "CD", "DE", "E"),
    ("D", "DE", "EA", "A"),
    ("E", "EA", "AB", "B"),
)
INDEX: Final = {space: index for index, space in enumerate(SPACES)}
_EDGES = [{*edge} for line in LINES for edge in itertools.pairwise(line)]
NEIGHBOURS: Final = {
    space: tuple(other for other in SPACES if {space, other} in _EDGES) for space in SPACES
}

MAX_PLAYERS: Final = 5
FIGHTERS: Final[tuple[Fighter, ...]] = get_args(Fighter)
TOKENS: Final[dict[Kind, tuple[Token, ...]]] = {
    "element": ("water", "earth", "fire", "air"),
    "moon": ("dark_moon", "light_moon"),
}
KIND: Final = {token: kind for kind, tokens in TOKENS.items() for token in tokens}
PIECE: Final[dict[Token, Piece]] = {
    "water": "water",
    "earth": "earth",
    "fire": "fire",
    "air": "air",
    "dark_moon": "moon",
    "light_moon": "moon",
}
"""The two moons are the two sides of one piece."""

_SPOKEN = {
    "rose": "a rose",
    "element": "an element",
    "moon": "a moon",
    "plain": "a plain rose",
    "dark_moon": "the dark moon",
    "light_moon": "the light moon",
}
_MOON_NAMES = {"black_moon": "dark_moon", "white_moon": "light_moon"}
TOKEN_SPELLINGS: Final = Spelled(lambda _: _MOON_NAMES)
SpelledFighter: TypeAlias = Annotated[Fighter, Spelled(lambda _: {**_MOON_NAMES, "rose": "plain"})]


def neighbours(space: Space) -> tuple[Space, ...]:
    """The spaces that are one step along a line from this one.

    :raises InvalidInput: If the star has no such space.

    >>> neighbours("A")
    ('AB', 'EA')
    """
    return NEIGHBOURS[chosen(space, Space, "space")]


def spoken(piece: Fighter | Face) -> str:
    """A piece as it is called in a sentence."""
    return _SPOKEN.get(piece, piece)
