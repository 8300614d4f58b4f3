"""Discovering secrets: each Lover's one guess."""

from ritualdice._core import Refusal, replaced, shared

from .._model.actions import Guess
from .._model.events import Guessed, Step
from .._model.phases import InTale
from .._model.refusals import Why
from .._model.rules import MAX_PLAYERS, Color
from .._model.state import State, Verdict, changed, plus, well

_PRIZES: tuple[Color, ...] = ("white", "red")


def guess_options(state: State, seat: int) -> list[Guess]:
    if state.guesses[seat]:
        return []
    seats = len(state.players)
    barred = () if state.rules.guess_known else {seat, state.makers[seat], *_found(state)}
    guesses: list[Guess] = []
    for priestess in range(seats):
        if priestess not in barred:
            guesses += _guesses(seat, priestess)[: seats * len(_PRIZES)]
    return guesses


@shared
def _guesses(seat: int, priestess: int) -> tuple[Guess, ...]:
    """The guesses for the largest table. Every smaller one shares the first of them."""
    return tuple(
        Guess(seat, priestess, lover, prize) for lover in range(MAX_PLAYERS) for prize in _PRIZES
    )


def _found(state: State) -> list[int]:
    """The Priestesses whose Favorites have been found."""
    return [verdict.priestess for verdict in filter(None, state.guesses) if verdict.correct]


def refuse_guess(state: State, phase: InTale, guess: Guess) -> Refusal | None:
    """The one refusal that rests on the deal comes last."""
    seat, priestess = guess.seat, guess.priestess
    if state.guesses[seat]:
        return Why.ALREADY_GUESSED()
    if state.rules.guess_known:
        return None
    if priestess in _found(state):
        return Why.FAVORITE_FOUND(priestess=state.players[priestess])
    return Why.KNOWN_ANSWER() if priestess in (seat, state.makers[seat]) else None


def make_guess(state: State, phase: InTale, guess: Guess) -> Step:
    """A right guess draws its prize from the Well that he named, as far as the Well goes."""
    seat, prize = guess.seat, guess.prize
    correct = state.makers[guess.lover] == guess.priestess
    won = min(state.rules.guess_prize, well(state, prize)) if correct else 0
    return changed(
        state,
        phase,
        whites=plus(state.whites, seat, won) if prize == "white" else state.whites,
        reds=plus(state.reds, seat, won) if prize == "red" else state.reds,
        guesses=replaced(state.guesses, seat, Verdict(guess.priestess, guess.lover, correct)),
    ), (Guessed(seat, guess.priestess, guess.lover, correct, prize, won),)
