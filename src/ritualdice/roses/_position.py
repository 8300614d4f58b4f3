"""Positions that are set up by hand, and the steps by which a house rule changes one."""

from collections.abc import Mapping, Sequence
from typing import Annotated, cast

from ritualdice import InvalidInput, Range, Seat
from ritualdice._core import as_tuple, possible, require, require_type
from ritualdice.authoring import Count, changed, clockwise, replaced

from ._chapters.tales import close
from ._game import GAME, following_game
from ._model import wells
from ._model.events import Event
from ._model.lovers import MOST_TICKS, UNNAMED, Lover, refuse_sheet, written
from ._model.phases import Duelling, InChallenge, InTale, Seats, Staking, Telling
from ._model.rules import Color, Rules, Traits
from ._model.state import Counts, S, State, disputable_reds


def position(
    lovers: Mapping[str, Lover | Sequence[str]],
    *,
    makers: Sequence[int] | None = None,
    whites: Sequence[int] | None = None,
    reds: Sequence[int] | None = None,
    tales: int = 0,
    rules: Rules | None = None,
) -> State:
    """The start of a tale, after so many have closed, for puzzles, lessons and tests.

    `lovers` maps each player's name to the Lover whom that seat plays, as a `Lover` or as his
    traits. `makers`, `whites` and `reds` go by seat. If they are left out, each Lover was made by
    the seat to his left and nobody has a Rose. Nothing has been exposed or guessed. Without
    `rules`, the switches have their defaults.

    :raises InvalidInput: If a sheet is not legal, a list has not one entry for each seat, or no
        game could come to this position.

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

    :raises InvalidInput: If the game is not over.
    """
    require_type(state, State, "state")
    return following_game(state, state.players)


def draw_roses(state: S, seat: int, color: Color, count: int) -> tuple[S, int]:
    """A Lover draws so many Roses, or all that the Well has. Gives the state, and how many.

    It is for a variant, during a tale. The variant tells the table with an event of its own.

    :raises InvalidInput: If no tale is being told.
    """
    _require_roses(state, seat, color, count)
    return wells.draw(state, seat, color, count)


def pay_roses(state: S, seat: int, color: Color, count: int) -> tuple[S, int]:
    """A Lover puts back so many Roses, or all that he has. Gives the state, and how many.

    It is for a variant, during a tale but outside a duel. Red Roses that a Challenge could still
    dispute stay where they are.

    :raises InvalidInput: If no tale is being told, or a duel is under way.
    """
    _require_roses(state, seat, color, count)
    if isinstance(state.phase, Staking | Duelling):
        raise InvalidInput("No Roses can be paid during a duel, since they may be staked.")
    if color == "red":
        count = min(count, state.reds[seat] - disputable_reds(state, seat))
    return wells.pay(state, seat, color, count)


def renew_guess(state: S, seat: int) -> S:
    """A Lover who has guessed may guess again. It is for a variant, during a tale.

    His spent guess moves to `State.earlier_guesses`, so the table still knows what it showed.

    :raises InvalidInput: If no tale is being told.
    """
    _require_tale(state)
    require(seat, Seat, "seat", len(state.players))
    if (verdict := state.guesses[seat]) is None:
        return state
    return changed(
        state,
        guesses=replaced(state.guesses, seat, None),
        earlier_guesses=(*state.earlier_guesses, (seat, verdict)),
    )


def close_tale(state: S) -> tuple[S, tuple[Event, ...]]:
    """The tale closes at once, as if all had passed, and any open Challenge is dropped.

    It is for a variant. The next tale begins, or after the last one the Roses are counted.
    Gives the state, and the events to pass on.

    :raises InvalidInput: If no tale is being told.
    """
    _require_tale(state)
    after, events = close(state)
    return cast("S", after), events


def _require_tale(state: State) -> None:
    require_type(state, State, "state")
    if not isinstance(state.phase, InTale | InChallenge):
        raise InvalidInput("This step is taken during a tale, and none is being told.")


def _require_roses(state: State, seat: int, color: Color, count: int) -> None:
    _require_tale(state)
    require(seat, Seat, "seat", len(state.players))
    require(color, Color, "color")
    require(count, Count, "count")
