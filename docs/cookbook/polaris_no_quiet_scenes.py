"""Polaris, where no scene closes until it has had its conflict."""

import ritualdice as rd
from ritualdice import polaris


def refuse(state: polaris.State, action: polaris.Action) -> rd.Refusal | None:
    match state.phase, action:
        case polaris.Playing(won=None), polaris.Close():
            return rd.Refusal("too_quiet", "A scene needs a conflict before it can close.")
    return polaris.GAME.refuse(state, action)


NO_QUIET_SCENES = polaris.variant(
    "no quiet scenes",
    about="A scene cannot be closed until the dice have been rolled for a conflict in it.",
    refuse=refuse,
)
