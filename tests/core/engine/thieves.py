"""Variants of ravens that use each thing a variant can do."""

from typing import Annotated

import attrs

import ritualdice as rd
from ritualdice import ravens
from ritualdice.authoring import Reason, Throws, Verb


@attrs.frozen
class Steal(rd.BaseAction):
    victim: rd.Seat


@attrs.frozen
class Stole(rd.BaseEvent):
    seat: rd.Seat
    victim: rd.Seat


class Why(Reason):
    NOTHING_TO_STEAL = "{victim} has nothing that you can steal."


def refuse_steal(state, phase, steal):
    if steal.victim == steal.seat or not state.hoards[steal.victim]:
        return Why.NOTHING_TO_STEAL(victim=state.players[steal.victim], field="victim")
    return None


def take_bauble(state, phase, steal):
    hoards = list(state.hoards)
    hoards[steal.victim] -= 1
    hoards[steal.seat] += 1
    return attrs.evolve(state, hoards=tuple(hoards)), (Stole(steal.seat, steal.victim),)


THIEVES = ravens.GAME.variant(
    "thieves",
    verbs=[Verb(Steal, during=ravens.Scavenging, refuse=refuse_steal, perform=take_bauble)],
    events={Stole: "{seat} steals a bauble from {victim}."},
    refusals=Why,
)


@attrs.frozen(kw_only=True)
class Rules(ravens.Rules):
    omen_sides: Annotated[int, rd.Range(2, 20)] = 4


@attrs.frozen
class State(ravens.State):
    omen_due: bool = False
    omen: int = 0


@attrs.frozen
class View(ravens.View):
    omen_due: bool = False


@attrs.frozen
class Omen(rd.BaseEvent):
    pass


def rest_and_wonder(state, action):
    after, events = THIEVES.perform(state, action)
    return attrs.evolve(after, omen_due=isinstance(action, ravens.Rest)), events


def omen_die(state, phase):
    return rd.Dice(1, state.rules.omen_sides) if state.omen_due else None


def read_omen(state, phase, roll):
    return attrs.evolve(state, omen_due=False, omen=roll.values[0]), (Omen(),)


def tell_omen(event, players):
    return "An omen passes."


OMENS = THIEVES.variant(
    "omens",
    rules_type=Rules,
    state_type=State,
    view_type=View,
    perform=rest_and_wonder,
    rolls=[Throws((ravens.Scavenging, ravens.Giving), dice=omen_die, perform=read_omen)],
    events={Omen: tell_omen},
)
"""After each rest a secret die is rolled. It is stacked on the thieves."""
