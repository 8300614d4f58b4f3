"""Refusals and text about whose move it is, which read the same in every game."""

from collections.abc import Iterable, Sequence

from ..basics.english import named
from ..basics.errors import Refusal
from ..shapes.shapes import tag_of
from .bases import BaseAction, BaseOutcome, BaseState, BaseView
from .refusals import Common


def not_your_turn(state: BaseState, action: BaseAction, awaited: Iterable[int]) -> Refusal:
    """The verb fits the phase, but it is for other seats."""
    players = state.players
    return Common.NOT_YOUR_TURN(player=players[action.seat], awaited=named(awaited, players))


def wrong_phase(action: BaseAction, now: str) -> Refusal:
    """The verb does not fit the phase; `now` says what does, as a clause."""
    return Common.WRONG_PHASE(verb=tag_of(type(action)), now=now)


def waiting(view: BaseView) -> str:
    """The prompt of a seat that is not awaited, in a game that goes on."""
    return f"Waiting for {named(view.awaiting, view.players) if view.awaiting else 'the roll'}."


def plain_ending(outcome: BaseOutcome, players: Sequence[str]) -> str:
    """Who won, with no reason given: for an outcome that a house rule has decided."""
    verb = "win" if len(outcome.winners) > 1 else "wins"
    return f"The game is over, and {named(outcome.winners, players)} {verb}."
