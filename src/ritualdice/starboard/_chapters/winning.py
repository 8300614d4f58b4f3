"""The end of a turn, and of the game."""

from typing import Final

from .._model.board import ALL_POINTS, MAX_PLAYERS, Piece, Spaces, Token
from .._model.events import Ended, Event, Step
from .._model.phases import Choosing, Outcome, Over
from .._model.state import State

CHOOSING: Final = tuple(map(Choosing, range(MAX_PLAYERS)))


def end_turn(
    state: State,
    seat: int,
    events: tuple[Event, ...],
    roses: tuple[Spaces, ...],
    tokens: tuple[Token | None, ...],
    discarded: tuple[tuple[Piece, ...], ...],
) -> Step:
    """Leave the pieces as given, and pass the turn to the left unless the game is over."""
    turns, rules = state.turns + 1, state.rules
    if outcome := judge(roses, turns, rules.turn_limit):
        over = State(state.players, rules, roses, tokens, discarded, turns, Over(outcome))
        return over, (*events, Ended(outcome))
    seat = (seat + 1) % len(roses)
    while not roses[seat]:
        seat = (seat + 1) % len(roses)
    return State(state.players, rules, roses, tokens, discarded, turns, CHOOSING[seat]), events


def judge(roses: tuple[Spaces, ...], turns: int, turn_limit: int | None) -> Outcome | None:
    """The outcome, if the game ends with these roses on the board."""
    if ALL_POINTS in roses:
        return Outcome((roses.index(ALL_POINTS),), "five_points")
    if len(roses) - roses.count(0) <= 1:
        winners = tuple(seat for seat, spaces in enumerate(roses) if spaces)
        return Outcome(winners, "last_roses" if winners else "no_roses")
    if turns == turn_limit:
        return Outcome((), "turn_limit")
    return None
