"""Geri, Freki and Fenrir, whom any raven may call at any moment."""

import attrs

from ritualdice._core import Refusal, shared, wrong_phase

from .._model.actions import Action, Fenrir, Freki, Geri
from .._model.events import Step, WolfCalled
from .._model.phases import Giving, Phase, Scavenging
from .._model.refusals import Why
from .._model.state import State, Wolf
from .prose import end_prose

WOLVES: dict[type[Geri | Freki | Fenrir], Wolf] = {Geri: "geri", Freki: "freki", Fenrir: "fenrir"}


def wolves_may_come(phase: Phase, ravens: int) -> bool:
    return type(phase) is Scavenging or (type(phase) is Giving and phase.given < ravens)


@shared
def wolf_options(seat: int, here: tuple[Wolf, ...]) -> tuple[Action, ...]:
    return tuple(call(seat) for call, wolf in WOLVES.items() if not refuse_wolf(here, wolf))


def refuse_call(state: State, call: Geri | Freki | Fenrir) -> Refusal | None:
    if not wolves_may_come(state.phase, len(state.players)):
        now = "wolves come from the first turn of the Prose until every raven has given"
        return wrong_phase(call, now)
    return refuse_wolf(state.wolves, WOLVES[type(call)])


def refuse_wolf(here: tuple[Wolf, ...], wolf: Wolf) -> Refusal | None:
    if wolf in here:
        return Why.WOLF_ALREADY_HERE(wolf=wolf.title())
    return Why.NO_WOLF() if wolf == "fenrir" and not here else None


def call_wolf(state: State, call: Geri | Freki | Fenrir) -> Step:
    """Geri and Freki only watch. Fenrir ends the Prose at once, but gifts already made stand."""
    wolf = WOLVES[type(call)]
    caller = call.seat if wolf == "fenrir" else state.fenrir_caller
    after = attrs.evolve(state, wolves=(*state.wolves, wolf), fenrir_caller=caller)
    called = WolfCalled(call.seat, wolf)
    if wolf == "fenrir" and type(state.phase) is Scavenging:
        return end_prose(after, "fenrir", called)
    return after, (called,)
