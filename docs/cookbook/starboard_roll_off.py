"""After a stalemate the attacker rolls the die, and a 5 or a 6 destroys the defender."""

import attrs

import ritualdice as rd
from ritualdice import starboard
from ritualdice.authoring import Step, Throws, changed
from ritualdice.starboard import Action, Attacked, Choosing, Move, Space


@attrs.frozen
class State(starboard.State):
    at_stake: Space | None = None


@attrs.frozen
class View(starboard.View):
    at_stake: Space | None = None


@attrs.frozen
class RolledOff(rd.BaseEvent):
    face: int
    fate: str


def perform(state: State, action: Action | rd.Rolled) -> Step:
    if not isinstance(action, Move):
        return starboard.GAME.perform(state, action)
    state, events = starboard.move_rose(state, action)
    if isinstance(events[0], Attacked) and events[0].result == "stalemate":
        return changed(state, at_stake=action.target), events
    return starboard.end_turn(state, *events)


def die(state: State, phase: Choosing) -> rd.Dice | None:
    return rd.Dice(1, 6) if state.at_stake else None


def roll_off(state: State, phase: Choosing, rolled: rd.Rolled) -> Step:
    (face,), settled = rolled.values, changed(state, at_stake=None)
    if state.at_stake and face >= 5:
        settled, out = starboard.destroy_rose(settled, state.at_stake)
        return starboard.end_turn(settled, RolledOff(face, "is destroyed"), *out)
    return starboard.end_turn(settled, RolledOff(face, "holds"))


ROLL_OFF = starboard.variant(
    "roll-off",
    about="After a stalemate the attacker rolls the die, and a 5 or a 6 destroys the defending "
    "rose. The attacker stays where it is.",
    state_type=State,
    view_type=View,
    perform=perform,
    rolls=[Throws(Choosing, dice=die, perform=roll_off)],
    events={RolledOff: "The die shows {face}, and the defender {fate}."},
)
