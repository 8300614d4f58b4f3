"""The wolves, whom any raven may call, in turn or out of it. Geri and Freki only watch."""

from typing import Final, TypeAlias

from ritualdice import Refusal
from ritualdice._core import shared
from ritualdice.authoring import Verb, wrong_phase

from .._model.actions import Fenrir, Freki, Geri
from .._model.events import Step, WolfCalled
from .._model.phases import Giving, Laying, Locating, Phase, Scavenging, Voting, Willing
from .._model.refusals import Why
from .._model.state import State, Wolf, changed

Call: TypeAlias = Geri | Freki | Fenrir

WOLVES: Final[dict[type[Call], Wolf]] = {Geri: "geri", Freki: "freki", Fenrir: "fenrir"}
ROUND: Final = (Laying, Locating, Scavenging, Giving, Willing, Voting)
"""The phases of a round, which are those that wait on a player."""
WOLVES_MAY_COME: Final = frozenset({Scavenging, Giving, Willing, Voting})
"""They come from the first turn of the Prose until the round ends."""


def refuse_wolf(here: tuple[Wolf, ...], wolf: Wolf) -> Refusal | None:
    """Each wolf comes once a round, and Fenrir only after another."""
    if wolf in here:
        return Why.WOLF_ALREADY_HERE(wolf=wolf.title())
    return Why.NO_WOLF() if wolf == "fenrir" and not here else None


def list_calls(state: State, phase: Phase, seat: int) -> tuple[Call, ...]:
    return _calls(seat, state.wolves) if type(phase) in WOLVES_MAY_COME else ()


@shared
def _calls(seat: int, here: tuple[Wolf, ...]) -> tuple[Call, ...]:
    return tuple([call(seat) for call, wolf in WOLVES.items() if not refuse_wolf(here, wolf)])


def refuse_call(state: State, phase: Phase, call: Call) -> Refusal | None:
    if type(phase) not in WOLVES_MAY_COME:
        return wrong_phase(call, "no wolf comes before the Prose begins")
    return refuse_wolf(state.wolves, WOLVES[type(call)])


def call_wolf(state: State, phase: Phase, call: Call) -> Step:
    wolf = WOLVES[type(call)]
    return changed(state, wolves=(*state.wolves, wolf)), (WolfCalled(call.seat, wolf),)


STAGES = (
    Verb(Geri, during=ROUND, refuse=refuse_call, perform=call_wolf, in_turn=False),
    Verb(Freki, during=ROUND, refuse=refuse_call, perform=call_wolf, in_turn=False),
)
