"""Table talk: words that any seat may say, and that change nothing."""

from typing import Any

import attrs

from ..shapes.habits import loosely
from ..shapes.marks import Seat
from ..values.bases import BaseAction, BaseEvent, BaseState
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


def table_talk(*phases: type) -> Verb[Any, Any, Say]:
    """The verb ``say`` in these phases. Any seat may use it at any time, and it is never listed."""
    return Verb(Say, during=phases, perform=talk, options=unlisted, in_turn=False)


def talk(state: BaseState, phase: object, say: Say) -> Step:
    return state, (Said(say.seat),)
