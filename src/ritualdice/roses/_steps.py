"""Steps for a variant to build its rules from. Each leaves a state that play can go on from."""

from typing import cast

from ritualdice._core import Count, InvalidInput, Seat, changed, replaced, require, require_type

from ._chapters import tales
from ._model import wells
from ._model.events import Event
from ._model.phases import Duelling, InChallenge, InTale, Staking
from ._model.rules import Color
from ._model.state import S, State, disputable_reds


def draw_roses(state: S, seat: int, color: Color, count: int) -> tuple[S, int]:
    """A Lover draws so many Roses, or all that the Well has. Gives the state, and how many.

    It is for a variant, during a tale. The variant tells the table with an event of its own.
    """
    _require_roses(state, seat, color, count)
    return wells.draw(state, seat, color, count)


def pay_roses(state: S, seat: int, color: Color, count: int) -> tuple[S, int]:
    """A Lover puts back so many Roses, or all that he has. Gives the state, and how many.

    It is for a variant, during a tale but outside a duel. Red Roses that a Challenge could still
    dispute stay where they are.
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
    """
    _require_tale(state)
    after, events = tales.close(state)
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
