"""White Roses, for the laws."""

import attrs

from ritualdice.starboard import State

_TURNS_LEFT = 30


def finite(state: State) -> State:
    """Stand-ins never attack, so only a turn limit ends their game. It is brought near."""
    limit = state.turns + _TURNS_LEFT
    if state.rules.turn_limit is not None and state.rules.turn_limit <= limit:
        return state
    return attrs.evolve(state, rules=attrs.evolve(state.rules, turn_limit=limit))
