"""Positions that come from outside: set up by hand, or read from a save."""

from ..basics.english import shown
from ..basics.errors import InvalidInput
from ..engine.parts import A, E, O, R, S, V
from ..shapes.checks import players_problem, require
from .game import Game, parts_of


class Harmless(str):
    """A fault that bars a new position, but not a save.

    No new game comes to such a state, but play from an accepted position can.
    """


def possible(game: Game[R, S, V, A, E, O], state: S) -> S:
    """The state, or `InvalidInput` with the first thing that makes it impossible."""
    for fault in game.faults(state):
        raise InvalidInput(fault)
    return state


def first_state(game: Game[R, S, V, A, E, O], players: tuple[str, ...], rules: R) -> S:
    """`Game.new_game` for a save. It does not ask whether names are alike: Pythons differ."""
    if problem := players_problem(players, game.player_counts, judge_likeness=False):
        raise InvalidInput(problem)
    return parts_of(game).start(players, rules)  # type: ignore[no-any-return]


def state_fault(game: Game[R, S, V, A, E, O], state: S, *, in_save: bool = False) -> str | None:
    """The first reason why a state cannot be played on, or cannot be in a save."""
    if type(state) is not game.state_type:
        return f"The game {game.name} needs its own State, not {shown(state)}."
    if type(state.rules) is not game.rules_type:
        return f"The game {game.name} needs its own Rules, not {shown(state.rules)}."
    try:
        first_state(game, state.players, state.rules)
        require(state, game.state_type, "state", len(state.players))
    except InvalidInput as error:
        return str(error)
    return next((f for f in game.faults(state) if not (in_save and type(f) is Harmless)), None)
