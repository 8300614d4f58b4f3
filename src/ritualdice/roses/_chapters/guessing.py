"""Discovering secrets: each Lover's one guess."""

import functools

from ritualdice import Refusal
from ritualdice.authoring import Verb, replaced

from .._model.actions import Guess
from .._model.events import Guessed, Step
from .._model.phases import InTale, Passing, Telling, has_passed
from .._model.refusals import Why
from .._model.rules import MAX_PLAYERS, Color
from .._model.state import State, Verdict, changed
from .._model.wells import draw

_PRIZES: tuple[Color, ...] = ("white", "red")


def guesses(state: State, phase: InTale, seat: int) -> tuple[Guess, ...]:
    if state.guesses[seat] or has_passed(phase, seat):
        return ()
    seats, barred = len(state.players), _barred(state, seat)
    listing: list[Guess] = []
    for priestess in range(seats):
        if priestess not in barred:
            listing += _guesses_about(priestess, seat)[: seats * len(_PRIZES)]
    return tuple(listing)


# Tables of every size share these, so none is ever built twice. The largest table makes them come
# to about 22 MB, which would keep emptying the shared caches.
@functools.lru_cache(maxsize=MAX_PLAYERS**2, typed=True)
def _guesses_about(priestess: int, seat: int) -> tuple[Guess, ...]:
    return tuple(
        Guess(seat, priestess, lover, prize) for lover in range(MAX_PLAYERS) for prize in _PRIZES
    )


def _barred(state: State, seat: int) -> set[int]:
    """The Priestesses about whom a seat has been told the answer."""
    return set() if state.rules.guess_known else {seat, state.makers[seat], *_found(state)}


def _found(state: State) -> list[int]:
    """The Priestesses whose Favorites have been found."""
    found = [verdict.priestess for verdict in state.guesses if verdict and verdict.correct]
    for _, verdict in state.earlier_guesses:
        if verdict.correct:
            found.append(verdict.priestess)
    return found


def refuse_guess(state: State, phase: InTale, guess: Guess) -> Refusal | None:
    """The refusals that rest on the deal come last."""
    seat, priestess = guess.seat, guess.priestess
    if has_passed(phase, seat):
        return Why.ALREADY_PASSED()
    if state.guesses[seat]:
        return Why.ALREADY_GUESSED()
    if priestess not in (barred := _barred(state, seat)):
        return None
    if len(barred) == len(state.players):
        return Why.NOTHING_TO_GUESS()
    if priestess in _found(state):
        return Why.FAVORITE_FOUND(priestess=state.players[priestess], field="priestess")
    return Why.KNOWN_ANSWER(field="priestess")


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
