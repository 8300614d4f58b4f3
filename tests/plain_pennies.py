"""Matching pennies, whose state stores no phase. It is the game that the changelog ports."""

import functools
from random import Random
from typing import Literal

import attrs

import ritualdice as rd
from ritualdice.authoring import Asks, Ends, OrderOfPlay, Verb, define_game

Side = Literal["heads", "tails"]
SIDES: tuple[Side, ...] = ("heads", "tails")


@attrs.frozen
class Playing:
    pass


@attrs.frozen
class Over:
    outcome: rd.BaseOutcome


@attrs.frozen
class State(rd.BaseState):
    coins: tuple[Side | None, Side | None]

    @property
    def phase(self):
        return Over(ending) if (ending := outcome(self)) else Playing()


@attrs.frozen
class View(rd.BaseView):
    coins: tuple[Side | None, Side | None]


@attrs.frozen
class Hide(rd.BaseAction):
    side: Side


@attrs.frozen
class Hidden(rd.BaseEvent):
    seat: rd.Seat


def awaiting(state: State) -> tuple[int, ...]:
    return tuple(seat for seat, coin in enumerate(state.coins) if coin is None)


def options(state: State, seat: int) -> tuple[Hide, ...]:
    return () if state.coins[seat] else tuple(Hide(seat, side) for side in SIDES)


def refuse(state: State, hide: Hide) -> rd.Refusal | None:
    return rd.Refusal("one_coin", "You have only one coin.") if state.coins[hide.seat] else None


def perform(state: State, hide: Hide | rd.Rolled) -> tuple[State, tuple[Hidden, ...]]:
    assert isinstance(hide, Hide)  # This game never asks for a roll.
    coins = (hide.side, state.coins[1]) if hide.seat == 0 else (state.coins[0], hide.side)
    return attrs.evolve(state, coins=coins), (Hidden(hide.seat),)


def outcome(state: State) -> rd.BaseOutcome | None:
    return None if awaiting(state) else rd.BaseOutcome((int(state.coins[0] != state.coins[1]),))


def view(state: State, seat: int | None) -> View:
    seen = [coin if s == seat or outcome(state) else None for s, coin in enumerate(state.coins)]
    return View(seat, state.players, state.rules, awaiting(state), (seen[0], seen[1]))


def resample(view: View, rng: Random) -> State:
    coins = [None if s in view.awaiting else view.coins[s] or rng.choice(SIDES) for s in (0, 1)]
    return State(view.players, view.rules, (coins[0], coins[1]))


pennies = functools.partial(
    define_game,
    name="matching pennies",
    player_counts=range(2, 3),
    state_type=State,
    view_type=View,
    event_type=Hidden,
    start=lambda players, rules: State(players, rules, (None, None)),
    order=OrderOfPlay(
        Asks(Playing, who=lambda state, phase: awaiting(state)),
        Verb(
            Hide,
            during=Playing,
            options=lambda state, phase, seat: options(state, seat),
            refuse=lambda state, phase, hide: refuse(state, hide),
            perform=lambda state, phase, hide: perform(state, hide),
            in_turn=False,
        ),
        Ends(Over),
    ),
    view=view,
    resample=resample,
    summary=lambda view: " and ".join(coin or "?" for coin in view.coins),
    prompt=lambda view: "Heads or tails?" if view.seat in view.awaiting else "Wait.",
    describe=lambda event, players: f"{players[event.seat]} hides a coin.",
)
GAME = pennies()
