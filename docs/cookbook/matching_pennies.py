"""A whole new game: two players hide a coin in turn, and the first wins if the coins match."""

from random import Random
from typing import Literal

import attrs

import ritualdice as rd
from ritualdice.authoring import Asks, Ends, OrderOfPlay, Step, Verb, define_game, its_seat

Side = Literal["heads", "tails"]


@attrs.frozen
class Hiding:
    seat: rd.Seat


@attrs.frozen
class Over:
    outcome: rd.BaseOutcome


@attrs.frozen
class State(rd.BaseState):
    phase: Hiding | Over = Hiding(0)
    coin: Side = "heads"  # The view has no such field, so this is a secret.


@attrs.frozen
class View(rd.BaseView):
    phase: Hiding | Over


@attrs.frozen
class Hide(rd.BaseAction):
    side: Side


@attrs.frozen
class Hidden(rd.BaseEvent):
    seat: rd.Seat


def hide_coin(state: State, phase: Hiding, hide: Hide) -> Step:
    if phase.seat == 0:
        return attrs.evolve(state, coin=hide.side, phase=Hiding(1)), (Hidden(0),)
    winner = 0 if hide.side == state.coin else 1
    return attrs.evolve(state, phase=Over(rd.BaseOutcome((winner,)))), (Hidden(1),)


def guess_the_coin(view: View, rng: Random) -> State:
    return State(view.players, view.rules, view.phase, rng.choice(["heads", "tails"]))


GAME = define_game(
    name="matching pennies",
    about="Each player hides a coin. The first wins if they match, and the second if they differ.",
    player_counts=range(2, 3),
    state_type=State,
    view_type=View,
    start=State,
    order=OrderOfPlay(
        Asks(Hiding, who=its_seat), Verb(Hide, during=Hiding, perform=hide_coin), Ends(Over)
    ),
    events={Hidden: "{seat} hides a coin."},
    resample=guess_the_coin,
    summary=lambda view: " against ".join(view.players),
)
