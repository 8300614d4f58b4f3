"""The reasons for refusing an action that every game has."""

from enum import Enum, unique

from ..basics.errors import Refusal

_PLAIN = (int, str, bool, type(None))


class Reason(Enum):
    """A table of refusals. A member's name is its code and its value is its message."""

    def __call__(self, **details: object) -> Refusal:
        """The refusal, with these values in its message. Name the field at fault as ``field``."""
        plain = {k: v if type(v) in _PLAIN else str(v) for k, v in details.items()}
        return Refusal(self.name.lower(), self.value.format(**details), plain)


@unique
class Common(Reason):
    UNKNOWN_ACTION = "The game {game} has no such action: it was given {action}."
    BAD_SEAT = "No such seat: {fault}"
    MALFORMED = "The action is malformed: {fault}"
    GAME_OVER = "The game is over."
    ROLL_DUE = "Nobody may act yet. First someone must {chance}."
    NO_ROLL_DUE = "Nothing is to be rolled now."
    IMPOSSIBLE_ROLL = "That cannot come up when you {chance}. {fault}"
    NOT_THE_SEEDED_ROLL = "This match rolls from its seed, and the seed gives another result."
    NOT_YOUR_TURN = "It is not {player}'s turn: the game is waiting on {awaited}."
    WRONG_PHASE = "This is no time for '{verb}': {now}."
