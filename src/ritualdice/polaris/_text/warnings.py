"""The warning before a move that cannot be undone. It plays the move, so it follows a variant."""

from random import Random

from ritualdice import AnyGame, Dice

from .._chances import MOST_ROLLS
from .._model import actions, phases
from .._model.events import Departed, Step, TraitLost
from .._model.state import State, knight_of
from .._sheet.effects import kills_the_knight
from .._view import View


def warning(game: AnyGame, view: View, action: actions.Action) -> str | None:
    """A move that costs a trait, ends a knight's story, or leaves that end to another or a die."""
    state = game.resample(view, Random(0))
    # An advance that corrupts cannot be avoided, and the warning came before its check.
    if isinstance(action, actions.Advance) or game.check(state, action):
        return None
    after, events = game.perform(state, action)
    for fate in (event.fate for event in events if isinstance(event, Departed)):
        how = "kills" if fate.end == "died" else "ends the story of"
        return f"This {how} {fate.knight}, who leaves the campaign for good."
    for lost in (event for event in events if isinstance(event, TraitLost)):
        return f'{lost.knight} will lose "{lost.trait}" for good.'
    if after.phase == state.phase:
        return None
    match after.phase:
        case phases.Discussing(heart, effects=effects) if any(map(kills_the_knight, effects)):
            name = knight_of(after, heart).name
            return f"If the other side accepts, {name} dies and leaves the campaign for good."
        case phases.Checking(heart):
            return _of_a_check(game, after, heart)
    return None


def _of_a_check(game: AnyGame, state: State, heart: int) -> str | None:
    due, name = game.chance(state), knight_of(state, heart).name
    if not isinstance(due, Dice) or due.sides**due.count > MOST_ROLLS:
        return None
    rolls = (roll for roll, _ in due.outcomes())
    fatal = [roll.values for roll in rolls if _corrupts(game, game.perform(state, roll), heart)]
    if not fatal:
        return None
    if fatal != [(face,) for face in range(1, len(fatal) + 1)]:
        return f"On a bad roll, {name} joins the demons for good."
    return f"On a roll of {len(fatal)} or less, {name} joins the demons for good."


def _corrupts(game: AnyGame, step: Step, heart: int) -> bool:
    """Whether the knight has been corrupted, or will be by any advance that is open."""
    state, events = step
    if not isinstance(state.phase, phases.Advancing):
        return any(isinstance(e, Departed) and e.fate.end == "corrupted" for e in events)
    ways = [a for a in game.legal_actions(state, heart) if isinstance(a, actions.Advance)]
    return bool(ways) and all(game.perform(state, way)[0].knights[heart] is None for way in ways)
