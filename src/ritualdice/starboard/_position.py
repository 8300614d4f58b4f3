"""Setting up a position by hand."""

from collections.abc import Mapping

from ritualdice._core import Seat, changed, chosen, possible, require, require_type

from ._game import GAME
from ._model.board import SPACES, Fighter, Space, SpelledFighter
from ._model.phases import Choosing
from ._model.rules import Rules
from ._model.spaces import packed
from ._model.state import State


def position(
    roses: Mapping[str, Mapping[Space, Fighter]], *, turn: int = 0, rules: Rules = Rules()
) -> State:
    """A position after the opening, for puzzles, lessons and tests, with seat `turn` to play.

    `roses` maps each player's name to that player's roses, in the order of the seats.

    >>> state = position({"Ann": {"A": "fire", "AB": "plain"}, "Bo": {"BC": "water"}})
    >>> state.rose_at("BC").token
    'water'
    """
    require_type(roses, Mapping, "roses")
    empty = GAME.new_game(list(roses), rules)
    require(turn, Seat, "turn", len(roses))
    sides = [_read_side(side) for side in roses.values()]
    under = {space: token for side in sides for space, token in side.items() if token != "plain"}
    state = changed(
        empty,
        roses=tuple(map(packed, sides)),
        tokens=tuple(map(under.get, SPACES)),
        phase=Choosing(turn),
    )
    return possible(GAME, state)


def _read_side(side: Mapping[Space, Fighter]) -> dict[Space, Fighter]:
    require_type(side, Mapping, "A player's roses")
    return {
        chosen(space, Space, "space"): chosen(fighter, SpelledFighter, "token")
        for space, fighter in side.items()
    }
