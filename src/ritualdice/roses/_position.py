"""Setting up a position: by hand, or from the game before it."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from ritualdice._core import (
    Count,
    InvalidInput,
    Range,
    as_tuple,
    changed,
    clockwise,
    possible,
    require,
    require_type,
)

from ._game import GAME
from ._hosting import following_game
from ._model.lovers import MOST_TICKS, UNNAMED, Lover, refuse_sheet, written
from ._model.phases import Seats, Telling
from ._model.rules import Rules, Traits
from ._model.state import Counts, State


def position(
    lovers: Mapping[str, Lover | Sequence[str]],
    *,
    makers: Sequence[int] | None = None,
    whites: Sequence[int] | None = None,
    reds: Sequence[int] | None = None,
    tales: int = 0,
    rules: Rules = Rules(),
) -> State:
    """The start of a tale, after so many have closed, for puzzles, lessons and tests.

    `lovers` maps each player's name to the Lover whom that seat plays, as a `Lover` or as his
    traits. `makers`, `whites` and `reds` go by seat. If they are left out, each Lover was made by
    the seat to his left and nobody has a Rose. Nothing has been exposed or guessed.

    >>> sheet = ["honest", "faithful", "lustful", "crafty", "eyes", "hair"]
    >>> state = position(dict.fromkeys(["Ann", "Bo", "Cy", "Di"], sheet), whites=[0, 6, 0, 0])
    >>> print(GAME.summary(GAME.view(state, None)).splitlines()[3])
    Bo plays the Stranger: 6 white, 0 red.
    """
    require_type(lovers, Mapping, "lovers")
    fresh = GAME.new_game(list(lovers), rules)
    seats = len(fresh.players)
    require(tales, Count, "tales")
    state = changed(
        fresh,
        phase=Telling(),
        lovers=tuple(_read_lover(lover, fresh.rules) for lover in lovers.values()),
        makers=_by_seat(makers, Seats, "makers", clockwise(1, seats)),
        whites=_by_seat(whites, Counts, "whites", fresh.whites),
        reds=_by_seat(reds, Counts, "reds", fresh.reds),
        tales=tales,
    )
    return possible(GAME, state)


def _read_lover(lover: Lover | Sequence[str], rules: Rules) -> Lover:
    if isinstance(lover, Lover):
        require(lover, Lover, "A Lover")
        traits, name = lover.traits, lover.name
    else:
        traits, name = as_tuple(lover), UNNAMED
        require(traits, Annotated[Traits, Range(0, MOST_TICKS)], "A Lover's traits")
    if refusal := refuse_sheet(traits, rules):
        raise InvalidInput(refusal.message)
    return written(traits, name, rules)


def _by_seat(
    given: Sequence[int] | None, annotation: object, name: str, default: tuple[int, ...]
) -> tuple[int, ...]:
    if given is None:
        return default
    seats = len(default)
    require(as_tuple(given), Annotated[annotation, Range(seats, seats)], name, seats)
    return tuple(given)


def next_game(state: State) -> State:
    """The game that follows a finished one, with new Lovers and full Wells.

    The players, the switches, the Moon and the White Mask carry over.
    """
    require_type(state, State, "state")
    return following_game(state, state.players)
