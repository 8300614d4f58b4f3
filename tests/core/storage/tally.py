"""The smallest game that can be built around any action, for tests of what is stored."""

import attrs

import ritualdice as rd


@attrs.frozen
class State(rd.BaseState):
    played: int = 0


@attrs.frozen
class Add(rd.BaseAction):
    pass


@attrs.frozen
class Played(rd.BaseEvent):
    pass


def tally(action_type=Add, state_type=State, rules_type=rd.BaseRules):
    """Anyone may do anything, and the state counts how often."""
    return rd.Game(
        name="tally",
        player_counts=range(2, 3),
        rules_type=rules_type,
        state_type=state_type,
        view_type=rd.BaseView,
        action_type=action_type,
        event_type=Played,
        start=state_type,
        awaiting=lambda state: (0, 1),
        chance=lambda state: None,
        options=lambda state, seat: (),
        refuse=lambda state, action: None,
        perform=lambda state, action: (attrs.evolve(state, played=state.played + 1), ()),
        outcome=lambda state: None,
        faults=lambda state: (),
        view=lambda state, seat: rd.BaseView(seat, state.players, state.rules, (0, 1)),
        resample=lambda view, rng: state_type(view.players, view.rules),
        summary=str,
        prompt=str,
        describe=lambda event, players: "",
    )
