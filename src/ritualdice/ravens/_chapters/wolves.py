"""Geri, Freki and Fenrir, whom any raven may call, in turn or out of it."""

from functools import partial
from typing import Final, TypeAlias

from ritualdice._core import Refusal, changed, shared, wrong_phase
from ritualdice.authoring import Verb

from .._model.actions import Fenrir, Freki, Geri
from .._model.events import Step, WolfCalled
from .._model.phases import Giving, Laying, Locating, Phase, Scavenging, Voting, Willing
from .._model.refusals import Why
from .._model.rules import Rules
from .._model.state import State, Wolf
from .prose import end_prose
from .will import demand_will

Call: TypeAlias = Geri | Freki | Fenrir

WOLVES: Final[dict[type[Call], Wolf]] = {Geri: "geri", Freki: "freki", Fenrir: "fenrir"}


def wolves_may_come(phase: Phase, rules: Rules, ravens: int) -> bool:
    """They come from the first turn of the Prose until all have given, or the round ends."""
    if type(phase) is Giving:
        return rules.late_wolves or phase.given < ravens
    return type(phase) is Scavenging or (rules.late_wolves and type(phase) in (Willing, Voting))


def refuse_wolf(here: tuple[Wolf, ...], wolf: Wolf) -> Refusal | None:
    """Each wolf comes once a round, and Fenrir only after another."""
    if wolf in here:
        return Why.WOLF_ALREADY_HERE(wolf=wolf.title())
    return Why.NO_WOLF() if wolf == "fenrir" and not here else None


def list_call(call: type[Call], state: State, phase: Phase, seat: int) -> tuple[Call, ...]:
    if not wolves_may_come(phase, state.rules, len(state.players)):
        return ()
    return _call(call, seat, state.wolves)


@shared
def _call(call: type[Call], seat: int, here: tuple[Wolf, ...]) -> tuple[Call, ...]:
    return () if refuse_wolf(here, WOLVES[call]) else (call(seat),)


def refuse_call(state: State, phase: Phase, call: Call) -> Refusal | None:
    if not wolves_may_come(phase, state.rules, len(state.players)):
        until = "the round ends" if state.rules.late_wolves else "every raven has given"
        return wrong_phase(call, f"wolves come from the first turn of the Prose until {until}")
    return refuse_wolf(state.wolves, WOLVES[type(call)])


def call_wolf(state: State, phase: Phase, call: Call) -> Step:
    """Geri and Freki only watch. Fenrir ends the Prose or the vote at once, but not the gifts."""
    wolf = WOLVES[type(call)]
    after, called = changed(state, wolves=(*state.wolves, wolf)), WolfCalled(call.seat, wolf)
    if wolf == "fenrir":
        after = changed(after, fenrir_caller=call.seat)
        if isinstance(phase, Scavenging):
            return end_prose(after, "fenrir", called)
        if isinstance(phase, Voting):
            return demand_will(after, call.seat, "late_call", called)
    return after, (called,)


STAGES = tuple(
    Verb(
        call,
        during=(Laying, Locating, Scavenging, Giving, Willing, Voting),
        options=partial(list_call, call),
        refuse=refuse_call,
        perform=call_wolf,
        in_turn=False,
    )
    for call in WOLVES
)
