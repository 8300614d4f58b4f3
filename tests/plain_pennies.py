"""A game built from plain functions, as the first release taught: matching pennies."""

from random import Random
from typing import Literal

import attrs

import ritualdice as rd

Side = Literal["heads", "tails"]
SIDES: tuple[Side, ...] = ("heads", "tails")


@attrs.frozen
class State(rd.BaseState):
    coins: tuple[Side | None, Side | None]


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


GAME: rd.Game[rd.BaseRules, State, View, Hide, Hidden, rd.BaseOutcome] = rd.Game(
    name="matching pennies",
    player_counts=range(2, 3),
    rules_type=rd.BaseRules,
    state_type=State,
    view_type=View,
    action_type=Hide,
    event_type=Hidden,
    start=lambda players, rules: State(players, rules, (None, None)),
    awaiting=awaiting,
    chance=lambda state: None,
    options=options,
    refuse=refuse,
    perform=perform,
    outcome=outcome,
    faults=lambda state: (),  # Every state that fits the types is possible.
    view=view,
    resample=resample,
    summary=lambda view: " and ".join(coin or "?" for coin in view.coins),
    prompt=lambda view: "Heads or tails?" if view.seat in view.awaiting else "Wait.",
    describe=lambda event, players: f"{players[event.seat]} hides a coin.",
)
