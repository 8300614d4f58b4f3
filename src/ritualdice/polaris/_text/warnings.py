"""The warning before a move that cannot be undone."""

from random import Random

from ritualdice import AnyGame

from .._model import actions, phases
from .._model.events import Departed
from .._model.state import knight_of
from .._sheet.attributes import MOST_WEARINESS
from .._sheet.effects import kills_the_knight
from .._view import View


def warning(game: AnyGame, view: View, action: actions.Action) -> str | None:
    """A move that ends a knight's story, or that leaves its end to someone else or to a die."""
    grave = actions.Retire | actions.Narrate | actions.Settle | actions.Accept
    if not isinstance(action, grave | actions.Check | actions.Confirm):
        return None
    state = game.resample(view, Random(0))
    if game.check(state, action):
        return None
    after, events = game.perform(state, action)
    for fate in (event.fate for event in events if isinstance(event, Departed)):
        how = "kills" if fate.end == "died" else "ends the story of"
        return f"This {how} {fate.knight}, who leaves the campaign for good."
    match after.phase:
        case phases.Discussing(heart, effects=effects) if any(map(kills_the_knight, effects)):
            name = knight_of(after, heart).name
            return f"If the other side accepts, {name} dies and leaves the campaign for good."
        case phases.Checking(heart) if (
            knight := knight_of(after, heart)
        ).attributes.weariness == MOST_WEARINESS:
            return (
                f"On a roll of {MOST_WEARINESS} or less, {knight.name} joins the demons for good."
            )
    return None
