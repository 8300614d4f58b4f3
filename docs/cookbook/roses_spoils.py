"""Priestesses and Lovers, where the winner of a duel takes what the loser pays."""

import attrs

import ritualdice as rd
from ritualdice import roses
from ritualdice.authoring import Step


@attrs.frozen
class Took(rd.BaseEvent):
    seat: rd.Seat
    count: int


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
    perform=perform,
    events={Took: "{seat} takes {count} as spoils."},
    about="The winner of a duel takes the Roses that the loser pays.",
)
