"""The star board in numbers: an id for each action, arrays for a view, and rewards."""

import functools
from collections.abc import Iterable
from typing import Final, SupportsIndex, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

import ritualdice as rd
from ritualdice import starboard
from ritualdice.starboard import SPACES, Action, Decline, Hide, Move, Place, Roll

Floats: TypeAlias = NDArray[np.float32]

RULES: Final = starboard.Rules(turn_limit=500)
"""The rules as written, but for a turn limit: an episode has to end."""

TOKENS: Final = get_args(starboard.Token)
KINDS: Final = get_args(starboard.Kind)
PIECES: Final = get_args(starboard.Piece)
PHASES: Final = get_args(starboard.Phase)


def names(players: int) -> list[str]:
    """The names of so many players, by seat."""
    counts = starboard.GAME.player_counts
    if type(players) is not int or players not in counts:
        raise rd.InvalidInput(f"players must be {counts[0]} to {counts[-1]}, not {players!r}.")
    return [f"player_{seat}" for seat in range(players)]


@functools.cache
def every_action(seat: int) -> tuple[Action, ...]:
    """All that a seat could ever do, under any rules. An action's id is its place here."""
    return (
        Roll(seat),
        Decline(seat),
        *(Place(seat, space) for space in SPACES),
        *(Move(seat, space, to) for space in SPACES for to in starboard.neighbours(space)),
        *(Hide(seat, token, space) for token in (*TOKENS, None) for space in SPACES),
    )


ACTION_COUNT: Final = len(every_action(0))
_IDS: Final = {
    action: number
    for seat in range(max(starboard.GAME.player_counts))
    for number, action in enumerate(every_action(seat))
}


def action_ids(actions: Iterable[Action]) -> list[int]:
    """The ids of some actions, in ascending order."""
    return sorted([_IDS[action] for action in actions])


def action_of(seat: int, number: SupportsIndex) -> Action:
    """A seat's action with this id, which may be a numpy integer."""
    index = number.tolist() if isinstance(number, np.generic | np.ndarray) else number
    if type(index) is not int or not 0 <= index < ACTION_COUNT:
        raise rd.InvalidInput(
            f"An action id is a whole number from 0 to {ACTION_COUNT - 1}, not {number!r}."
        )
    return every_action(seat)[index]


def features(view: starboard.View) -> dict[str, Floats]:
    """A view as named arrays of numbers from 0 to 1.

    Players are counted clockwise from the viewer, so that one policy can play every seat.
    """
    players, viewer, phase = len(view.players), view.seat or 0, view.phase
    roses = view.rules.roses_each
    shapes = {
        "seat": (players,),
        "owner": (len(SPACES), players),
        "kind": (len(SPACES), len(KINDS)),
        "token": (len(SPACES), len(TOKENS)),
        "supply": (players, 3),
        "discarded": (players, len(PIECES)),
        "phase": (len(PHASES),),
        "to_play": (players,),
        "rolled": (len(KINDS),),
        "drawing_for": (len(SPACES),),
        "clock": (1,),
    }
    parts = {name: np.zeros(shape, np.float32) for name, shape in shapes.items()}
    parts["seat"][viewer] = view.seat is not None
    for rose in view.roses:
        space = SPACES.index(rose.space)
        parts["owner"][space, (rose.owner - viewer) % players] = 1
        parts["kind"][space] = [rose.kind == kind for kind in KINDS]
        parts["token"][space] = [rose.token == token for token in TOKENS]
    for seat, supply in enumerate(view.supplies):
        row = (seat - viewer) % players
        parts["supply"][row] = supply.roses / roses, supply.elements / 4, supply.moons
        parts["discarded"][row] = [supply.discarded.count(piece) for piece in PIECES]
    parts["discarded"][:, PIECES.index("rose")] /= roses
    parts["phase"][PHASES.index(type(phase))] = 1
    if not isinstance(phase, starboard.Over):
        parts["to_play"][(phase.seat - viewer) % players] = 1
    if isinstance(phase, starboard.Hiding | starboard.Drawing):
        parts["rolled"][KINDS.index(phase.kind)] = 1
    if isinstance(phase, starboard.Drawing):
        parts["drawing_for"][SPACES.index(phase.space)] = 1
    if view.rules.turn_limit:
        parts["clock"][0] = view.turns / view.rules.turn_limit
    if view.rules.winner_keeps_token:  # A player should know which of their tokens are no secret.
        face_up = {rose.space for rose in view.roses if rose.seen_by is not None}
        parts["face_up"] = np.array([space in face_up for space in SPACES], np.float32)
    return parts


def observation(view: starboard.View) -> Floats:
    """The `features` of a view, end to end."""
    return np.concatenate([part.ravel() for part in features(view).values()])


def rewards(state: starboard.State) -> list[float]:
    """By seat: 1 for the winner, and -1 shared among the rest. All get 0 if nobody has won."""
    outcome, players = starboard.outcome(state), len(state.players)
    if outcome is None or not outcome.winners:
        return [0.0] * players
    return [1.0 if seat in outcome.winners else -1 / (players - 1) for seat in range(players)]
