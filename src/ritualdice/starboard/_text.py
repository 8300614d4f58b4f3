"""White Roses in plain English."""

from collections.abc import Sequence
from typing import assert_never

from ritualdice._core import counted, listed, named, waiting

from ._board import spoken
from ._events import (
    Attacked,
    Declined,
    DieRolled,
    DieTaken,
    Eliminated,
    Ended,
    Event,
    Hidden,
    Moved,
    Placed,
    RoseChosen,
)
from ._state import Hiding, Opening, Outcome, Over, Placing
from ._view import Rose, View

_RESULTS = {
    "win": "The attacker wins and takes the space.",
    "loss": "The attacker is destroyed.",
    "stalemate": "It is a stalemate.",
    "destruction": "Both roses are destroyed.",
}
_ENDINGS = {
    "five_points": "{winner} holds all five points, and wins.",
    "last_roses": "{winner} has the last roses on the board, and wins.",
    "no_roses": "The last roses have destroyed each other. Nobody wins.",
    "turn_limit": "The turn limit is reached. Nobody wins.",
}


def summary(view: View) -> str:
    lines = [_heading(view)]
    for seat, (player, supply) in enumerate(zip(view.players, view.supplies, strict=True)):
        roses = listed(_rose(rose) for rose in view.roses if rose.owner == seat)
        if not roses and not isinstance(view.phase, Opening):
            lines.append(f"{player} is out.")
            continue
        spare = counted(supply.roses, "rose"), counted(supply.elements, "element")
        gone = f" Gone: {listed(supply.discarded)}." if supply.discarded else ""
        lines.append(
            f"{player}: {roses or 'no rose yet'}. "
            f"Supply: {listed([*spare, counted(supply.moons, 'moon')])}.{gone}"
        )
    return "\n".join(lines)


def _heading(view: View) -> str:
    phase, limit = view.phase, view.rules.turn_limit
    if isinstance(phase, Over):
        return _ending(phase.outcome, view.players)
    if isinstance(phase, Opening):
        return f"The opening: {view.players[phase.seat]} to place."
    of_limit = f" of {limit}" if limit else ""
    return f"Turn {view.turns + 1}{of_limit}: {view.players[phase.seat]} to play."


def prompt(view: View) -> str:
    phase = view.phase
    if isinstance(phase, Over):
        return _ending(phase.outcome, view.players)
    if view.seat not in view.awaiting:
        return waiting(view)
    or_decline = "" if view.rules.must_place else ", or decline"
    match phase:
        case Opening():
            return "Place your first rose on any empty space."
        case Placing():
            return f"You rolled a rose. Place it next to one of yours{or_decline}."
        case Hiding(kind=kind) if view.rules.token_choice == "random":
            return f"You rolled {spoken(kind)}. Name a bare rose to hide it under{or_decline}."
        case Hiding(kind=kind):
            return f"You rolled {spoken(kind)}. Choose one to hide under a bare rose{or_decline}."
    return "Roll the die, or move a rose one step."


def describe(event: Event, players: Sequence[str]) -> str:
    if isinstance(event, Ended):
        return _ending(event.outcome, players)
    player = players[event.seat]
    match event:
        case Placed():
            return f"{player} places a rose on {event.space}."
        case DieTaken():
            return f"{player} takes the die."
        case DieRolled():
            unusable = "" if event.usable else ", which cannot be used"
            return f"{player} rolls {event.face}: {spoken(event.gives)}{unusable}."
        case RoseChosen():
            return f"{player} draws a token for the rose on {event.space}."
        case Hidden():
            what = spoken(event.token or event.kind)
            return f"{player} hides {what} under the rose on {event.space}."
        case Declined():
            return f"{player} declines the roll."
        case Moved():
            return f"{player} moves from {event.source} to {event.target}."
        case Attacked():
            return (
                f"{player} attacks {players[event.opponent]} "
                f"from {event.source} to {event.target}: "
                f"{spoken(event.attacker)} against {spoken(event.defender)}. "
                f"{_RESULTS[event.result]}"
            )
        case Eliminated():
            return f"{player} has no rose left, and is out."
        case _:
            assert_never(event)


def _rose(rose: Rose) -> str:
    under = rose.token or rose.kind
    return f"{rose.space} ({spoken(under)})" if under else rose.space


def _ending(outcome: Outcome, players: Sequence[str]) -> str:
    return _ENDINGS[outcome.reason].format(winner=named(outcome.winners, players))
