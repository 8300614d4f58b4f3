"""Thought and Memory: at Ragnarok, sixes are rolled again and added."""

import attrs

import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Count, Step, Throws, changed


@attrs.frozen
class State(ravens.State):
    totals: tuple[Count, ...] = ()
    sixes: tuple[rd.Seat, ...] = ()  # The owner of each die that is to be rolled again.


@attrs.frozen
class View(ravens.View):
    totals: tuple[Count, ...] = ()
    sixes: tuple[rd.Seat, ...] = ()


def dice(state: State, phase: ravens.Reckoning) -> rd.Dice | None:
    count = len(state.sixes) or sum(state.hoards)
    return rd.Dice(count, state.rules.sides) if state.rules.baubles == "dice" else None


def add_up(state: State, phase: ravens.Reckoning, rolled: rd.Rolled) -> Step:
    owners = state.sixes or tuple(seat for seat, n in enumerate(state.hoards) for _ in range(n))
    totals = list(state.totals or [0] * len(state.players))
    for seat, face in zip(owners, rolled.values, strict=True):
        totals[seat] += face
    sixes = tuple(seat for seat, face in zip(owners, rolled.values, strict=True) if face == 6)
    state = changed(state, totals=tuple(totals), sixes=sixes)
    state, ending = (state, ()) if sixes else ravens.reckon(state, totals)
    return state, (ravens.DiceRolled(owners, rolled.values), *ending)


SIXES = ravens.GAME.variant(
    "sixes",
    about="At Ragnarok, roll each die that shows a six again and add it on, for as long as sixes "
    "come. Cards count as usual.",
    state_type=State,
    view_type=View,
    rolls=[Throws(ravens.Reckoning, dice=dice, perform=add_up)],
)
