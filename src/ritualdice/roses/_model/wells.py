"""The Roses: how they leave the Wells and go back, and who leads in them."""

from collections.abc import Iterable, Sequence

from .phases import Outcome, Seats
from .rules import Color, Moon, roses_per_player, scores
from .state import Counts, S, State, changed


def well(state: State, color: Color) -> int:
    """How many Roses are left in a Well."""
    players, held = len(state.players), state.whites if color == "white" else state.reds
    return roses_per_player(state.rules, color, players) * players - sum(held)


def plus(counts: Counts, seat: int, more: int) -> Counts:
    """The counts, with one seat's raised or lowered."""
    raised = list(counts)
    raised[seat] += more
    return tuple(raised)


def draw(state: S, seat: int, color: Color, count: int) -> tuple[S, int]:
    """A Lover draws so many Roses, or all that the Well has. Also gives how many he drew."""
    drawn = min(count, well(state, color))
    return _with_more(state, seat, color, drawn), drawn


def pay(state: S, seat: int, color: Color, count: int) -> tuple[S, int]:
    """A Lover puts back so many Roses, or all that he has. Also gives how many he paid."""
    paid = min(count, state.whites[seat] if color == "white" else state.reds[seat])
    return _with_more(state, seat, color, -paid), paid


def _with_more(state: S, seat: int, color: Color, more: int) -> S:
    if color == "white":
        return changed(state, whites=plus(state.whites, seat, more))
    return changed(state, reds=plus(state.reds, seat, more))


def most_favored(state: State) -> Seats:
    """The seats with the best score."""
    seats = range(len(state.players))
    return highest(seats, scores(state.whites, state.reds, state.rules))


def reddest(state: State) -> Seats:
    """The seats with the most red Roses, if anyone has one."""
    return highest(range(len(state.players)), state.reds) if any(state.reds) else ()


def highest(seats: Iterable[int], values: Sequence[int]) -> Seats:
    """Those of the seats whose value is the greatest."""
    best = max(values)
    return tuple([seat for seat, value in zip(seats, values, strict=True) if value == best])


def judge(
    state: State, true_lover: int, red_lover: int | None, white_mask: int, moon: Moon
) -> Outcome:
    """The True Lover's player wins, and the makers of both Lovers are named."""
    return Outcome(
        winners=(true_lover,),
        true_lover_maker=state.makers[true_lover],
        red_lover=red_lover,
        red_lover_maker=None if red_lover is None else state.makers[red_lover],
        white_mask=white_mask,
        moon=moon,
    )
