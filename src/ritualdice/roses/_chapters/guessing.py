"""Discovering secrets: each Lover's one guess."""

import functools

from ritualdice import Refusal
from ritualdice.authoring import Verb, replaced

from .._model.actions import Guess
from .._model.events import Guessed, Step
from .._model.phases import InTale, Passing, Telling, has_passed
from .._model.refusals import Why
from .._model.rules import Color
from .._model.state import State, Verdict, changed
from .._model.wells import draw

_PRIZES: tuple[Color, ...] = ("white", "red")


def guesses(state: State, phase: InTale, seat: int) -> tuple[Guess, ...]:
    if state.guesses[seat] or has_passed(phase, seat):
        return ()
    seats = len(state.players)
    barred = () if state.rules.guess_known else {seat, state.makers[seat], *_found(state)}
    listing: list[Guess] = []
    for priestess in range(seats):
        if priestess not in barred:
            listing += _guesses_about(priestess, seat, seats)
    return tuple(listing)


# This holds every guess of a table of 32, and never more than 9 MB. The guesses of a larger table
# would keep emptying the shared caches.
@functools.lru_cache(maxsize=32 * 32, typed=True)
def _guesses_about(priestess: int, seat: int, seats: int) -> tuple[Guess, ...]:
    return tuple(
        Guess(seat, priestess, lover, prize) for lover in range(seats) for prize in _PRIZES
    )


def _found(state: State) -> list[int]:
    """The Priestesses whose Favorites have been found."""
    found = [verdict.priestess for verdict in state.guesses if verdict and verdict.correct]
    for _, verdict in state.earlier_guesses:
        if verdict.correct:
            found.append(verdict.priestess)
    return found


def refuse_guess(state: State, phase: InTale, guess: Guess) -> Refusal | None:
    """The one refusal that rests on the deal comes last."""
    seat, priestess = guess.seat, guess.priestess
    if has_passed(phase, seat):
        return Why.ALREADY_PASSED()
    if state.guesses[seat]:
        return Why.ALREADY_GUESSED()
    if state.rules.guess_known:
        return None
    if priestess in _found(state):
        return Why.FAVORITE_FOUND(priestess=state.players[priestess], field="priestess")
    if priestess in (seat, state.makers[seat]):
        return Why.KNOWN_ANSWER(field="priestess")
    return None


def make_guess(state: State, phase: InTale, guess: Guess) -> Step:
    """A right guess draws its prize from the Well that he named, as far as the Well goes."""
    seat, priestess, lover = guess.seat, guess.priestess, guess.lover
    correct = state.makers[lover] == priestess
    after = changed(
        state, guesses=replaced(state.guesses, seat, Verdict(priestess, lover, correct))
    )
    won = 0
    if correct:
        after, won = draw(after, seat, guess.prize, state.rules.guess_prize)
    return after, (Guessed(seat, priestess, lover, correct, guess.prize, won),)


STAGES = (
    Verb(
        Guess,
        during=(Telling, Passing),
        options=guesses,
        refuse=refuse_guess,
        perform=make_guess,
        in_turn=False,
    ),
)
