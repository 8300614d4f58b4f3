"""Setting up a position by hand."""

from collections.abc import Mapping

from ritualdice._core import Seat, chosen, possible, require, require_type

from ._game import GAME
from ._model.board import BIT, SPACES, Fighter, Space, SpelledFighter
from ._model.phases import Choosing
from ._model.rules import Rules
from ._model.state import State


def position(
    roses: Mapping[str, Mapping[Space, Fighter]], *, turn: int = 0, rules: Rules = Rules()
) -> State:
    """A position after the opening, for puzzles, lessons and tests, with seat `turn` to play.

    `roses` maps each player's name to that player's roses, in the order of the seats:
    ``position({"Ann": {"A": "fire", "AB": "plain"}, "Bo": {"BC": "water"}})``.
    """
    require_type(roses, Mapping, "roses")
    empty = GAME.new_game(list(roses), rules)
    require(turn, Seat, "turn", len(roses))
    sides = [_read_side(side) for side in roses.values()]
    under = {space: token for side in sides for space, token in side.items() if token != "plain"}
    state = State(
        players=empty.players,
        rules=empty.rules,
        roses=tuple(sum(BIT[space] for space in side) for side in sides),
        tokens=tuple(under.get(space) for space in SPACES),
        discarded=empty.discarded,
        turns=0,
        phase=Choosing(turn),
    )
    return possible(GAME, state)


def _read_side(side: Mapping[Space, Fighter]) -> dict[Space, Fighter]:
    require_type(side, Mapping, "A player's roses")
    return {
        chosen(space, Space, "space"): chosen(fighter, SpelledFighter, "token")
        for space, fighter in side.items()
    }
