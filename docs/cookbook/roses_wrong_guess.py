"""Priestesses and Lovers, where a wrong guess costs white Roses."""

from typing import Annotated

import attrs

import ritualdice as rd
from ritualdice import roses
from ritualdice.authoring import Count, Step


@attrs.frozen(kw_only=True)
class Rules(roses.Rules):
    guess_cost: Annotated[int, rd.Range(0, 100)] = 2
    """How many white Roses a wrong guess costs."""


@attrs.frozen
class Fined(rd.BaseEvent):
    seat: rd.Seat
    count: Count


def perform(state: roses.State, action: roses.Action | rd.Rolled) -> Step:
    after, events = roses.GAME.perform(state, action)
    match state.rules, events:
        case Rules(guess_cost=cost), [roses.Guessed(seat=seat, correct=False)]:
            after, paid = roses.pay_roses(after, seat, "white", cost)
            return after, (*events, Fined(seat, paid))
    return after, events


FINES = roses.variant(
    "fines",
    rules_type=Rules,
    perform=perform,
    events={Fined: "{seat} pays {count} for the slur."},
    about="A wrong guess costs two white Roses, unless the table sets another price.",
)
