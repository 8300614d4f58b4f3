"""What happened, in plain English."""

from collections.abc import Sequence
from typing import assert_never

from ritualdice.authoring import named, plain_ending

from .._model import events as told
from .._model.board import spoken
from .._model.phases import Outcome

_RESULTS = {
    "win": "The attacker wins and takes the space.",
    "loss": "The attacker is destroyed.",
    "stalemate": "It is a stalemate.",
    "destruction": "Both roses are destroyed.",
}
_ENDINGS = {
    "five_points": "{winner} holds all five points, and wins.",
    "enough_points": "{winner} holds enough points of the star, and wins.",
    "last_roses": "{winner} has the last roses on the board, and wins.",
    "no_roses": "The last roses have destroyed each other. Nobody wins.",
    "turn_limit": "The turn limit is reached. Nobody wins.",
}


def describe(event: told.Event, players: Sequence[str]) -> str:
    if isinstance(event, told.Ended):
        return ending(event.outcome, players)
    player = players[event.seat]
    match event:
        case told.Placed():
            return f"{player} places a rose on {event.space}."
        case told.DieTaken():
            return f"{player} takes the die."
        case told.DieRolled():
            unusable = "" if event.usable else ", but has none to spare or nowhere to put it"
            return f"{player} rolls {event.face}: {spoken(event.gives)}{unusable}."
        case told.RoseChosen():
            return f"{player} draws a token for the rose on {event.space}."
        case told.Hidden():
            what = spoken(event.token or event.kind)
            return f"{player} hides {what} under the rose on {event.space}."
        case told.Declined():
            return f"{player} declines the roll."
        case told.Moved():
            return f"{player} moves from {event.source} to {event.target}."
        case told.Attacked():
            return (
                f"{player} attacks {players[event.opponent]} "
                f"from {event.source} to {event.target}: "
                f"{spoken(event.attacker)} against {spoken(event.defender)}. "
                f"{_RESULTS[event.result]}"
            )
        case told.Eliminated():
            return f"{player} has no rose left, and is out."
        case _:
            assert_never(event)


def ending(outcome: Outcome, players: Sequence[str]) -> str:
    """The reason is given only if it is why these winners won, which a variant may change."""
    text = _ENDINGS[outcome.reason]
    winners_that_fit = 1 if "{winner}" in text else 0
    if outcome.overruled is not None or len(outcome.winners) != winners_that_fit:
        return plain_ending(outcome, players)
    return text.format(winner=named(outcome.winners, players))
