"""A whole new game: everyone guesses in secret, dice are rolled, and the closest guess wins."""

from random import Random
from typing import Annotated

import attrs

import ritualdice as rd
from ritualdice.authoring import Asks, Caption, Ends, OrderOfPlay, Step, Throws, Verb, define_game


@attrs.frozen(kw_only=True)
class Rules(rd.BaseRules):
    dice: Annotated[int, rd.Range(1, 5)] = 2
    """How many dice are rolled."""


@attrs.frozen
class Guessing:
    waiting: tuple[rd.Seat, ...]


@attrs.frozen
class Rolling:
    pass


@attrs.frozen
class Over:
    outcome: rd.BaseOutcome


@attrs.frozen
class State(rd.BaseState):
    rules: Rules
    phase: Guessing | Rolling | Over
    guesses: tuple[int, ...]  # The view has no such field, so these are secret.


@attrs.frozen
class View(rd.BaseView):
    rules: Rules
    phase: Guessing | Rolling | Over


@attrs.frozen
class Guess(rd.BaseAction):
    total: Annotated[int, rd.Range(1, 30)]


@attrs.frozen
class Guessed(rd.BaseEvent):
    seat: rd.Seat


@attrs.frozen
class Shown(rd.BaseEvent):
    reveals = True
    total: int
    guesses: tuple[int, ...]


def start(players: tuple[str, ...], rules: Rules) -> State:
    return State(players, rules, Guessing(tuple(range(len(players)))), (1,) * len(players))


def guess(state: State, phase: Guessing, action: Guess) -> Step:
    guesses = tuple(action.total if s == action.seat else g for s, g in enumerate(state.guesses))
    waiting = tuple(seat for seat in phase.waiting if seat != action.seat)
    following = Guessing(waiting) if waiting else Rolling()
    return attrs.evolve(state, guesses=guesses, phase=following), (Guessed(action.seat),)


def settle(state: State, phase: Rolling, roll: rd.Rolled) -> Step:
    misses = [abs(sum(roll.values) - guessed) for guessed in state.guesses]
    winners = tuple(seat for seat, miss in enumerate(misses) if miss == min(misses))
    over = attrs.evolve(state, phase=Over(rd.BaseOutcome(winners)))
    return over, (Shown(sum(roll.values), state.guesses),)


def make_up_guesses(view: View, rng: Random) -> State:
    guesses = tuple(rng.randint(1, 30) for _ in view.players)
    return State(view.players, view.rules, view.phase, guesses)


GAME = define_game(
    name="closest guess",
    about="Everyone guesses the total of the dice, in secret. The closest guess wins.",
    player_counts=range(2, 9),
    rules_type=Rules,
    state_type=State,
    view_type=View,
    start=start,
    order=OrderOfPlay(
        Asks(Guessing, who=lambda state, phase: phase.waiting),
        Verb(Guess, during=Guessing, perform=guess),
        Throws(Rolling, dice=lambda state, phase: rd.Dice(state.rules.dice, 6), perform=settle),
        Ends(Over),
    ),
    events={Guessed: "{seat} has guessed.", Shown: "The dice show {total}. Guesses: {guesses}."},
    captions={Guess: Caption("Guess", "Name a total.", fields={"total": Caption("Which total?")})},
    resample=make_up_guesses,
    summary=lambda view: f"Dice to be guessed: {view.rules.dice}.",
)
