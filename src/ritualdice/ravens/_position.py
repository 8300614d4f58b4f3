"""Setting up a position by hand."""

from collections.abc import Mapping

from ritualdice._core import Count, Seat, changed, possible, require, require_type
from ritualdice._core.shapes.checks import as_int

from ._game import GAME
from ._model.phases import Giving, Scavenging
from ._model.rules import Rules
from ._model.state import State, left_of


def position(
    hoards: Mapping[str, int],
    *,
    pile: int = 0,
    hugin: int = 0,
    munin: int | None = None,
    rules: Rules = Rules(),
) -> State:
    """The start of a Prose, or with no `pile` of a Gift Giving, for puzzles, lessons and tests.

    `hoards` maps each player's name to that raven's baubles, in the order of the seats. Munin has
    the last seat unless you name another, so the first seat plays. The round is the first that
    could hold so many baubles.

    >>> position({"Ann": 3, "Bo": 0, "Cy": 5}, pile=20).phase
    Scavenging(seat=0, rests=0)
    """
    require_type(hoards, Mapping, "hoards")
    empty = GAME.new_game(list(hoards), rules)
    hoards = {player: as_int(hoard) for player, hoard in hoards.items()}
    pile, hugin, munin = as_int(pile), as_int(hugin), as_int(munin)
    for player, hoard in hoards.items():
        require(hoard, Count, f"{player}'s hoard")
    require(pile, Count, "pile")
    munin = len(hoards) - 1 if munin is None else munin
    require(hugin, Seat, "hugin", len(hoards))
    require(munin, Seat, "munin", len(hoards))
    first, baubles = left_of(empty, munin), sum(hoards.values()) + pile
    state = changed(
        empty,
        hugin=hugin,
        munin=munin,
        round=max(baubles - 1, 0) // empty.rules.max_pile + 1,
        hoards=tuple(hoards.values()),
        pile=pile,
        phase=Scavenging(first, rests=0) if pile else Giving(first, None, given=0, passes=0),
    )
    return possible(GAME, state)
