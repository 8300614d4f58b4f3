"""Table talk: words that any seat may say, and that change nothing."""

from typing import Any

import attrs

from ..basics.errors import Refusal
from ..data.captions import Caption
from ..notation.declaring import loosely
from ..shapes.marks import Seat
from ..values.bases import BaseAction, BaseEvent, BaseState
from ..values.refusals import Common
from .order import unlisted
from .stages import Step, Verb


@loosely(prose="words")
@attrs.frozen
class Say(BaseAction):
    """Say something to the table, in turn or out of it. It changes nothing in the game."""


@attrs.frozen
class Said(BaseEvent):
    """A player spoke to the table. What was said is in ``words``."""

    seat: Seat


SAYING = Caption(
    "Say",
    "Talk to the table, in turn or out of it. It changes nothing in the game.",
    fields={"words": Caption("What do you say?", "Everyone hears it.")},
)


def table_talk(*phases: type) -> Verb[Any, Any, Say]:
    """The verb ``say`` in these phases, for a game whose rules have the switch ``table_talk``."""
    return Verb(
        Say, during=phases, refuse=refuse_talk, perform=talk, options=unlisted, in_turn=False
    )


def refuse_talk(state: Any, phase: object, say: Say) -> Refusal | None:
    return None if state.rules.table_talk else Common.NO_TABLE_TALK()


def talk(state: BaseState, phase: object, say: Say) -> Step:
    return state, (Said(say.seat),)
