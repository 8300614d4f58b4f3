"""Priestesses and Lovers, where the winner of a duel takes what the loser pays."""

from typing import Literal

import attrs

import ritualdice as rd
from ritualdice import roses
from ritualdice.authoring import Count, Step


@attrs.frozen(kw_only=True)
class Rules(roses.Rules):
    forfeit: Literal["staked", "five"] = "five"


@attrs.frozen
class Took(rd.BaseEvent):
    seat: rd.Seat
    count: Count


def perform(state: roses.State, action: roses.Action | rd.Rolled) -> Step:
    after, events = roses.GAME.perform(state, action)
    match events:
        case [roses.DuelRolled() as roll, roses.DuelEnded(paid=paid), *_] if paid:
            winner = roll.challenger if roll.result == "win" else roll.champion
            after, taken = roses.draw_roses(after, winner.seat, "white", paid)
            return after, (*events, Took(winner.seat, taken))
    return after, events


SPOILS = roses.variant(
    "spoils",
    rules_type=Rules,
    perform=perform,
    events={Took: "{seat} takes {count} as spoils."},
    about="The winner of a duel takes the Roses that the loser pays.",
)
