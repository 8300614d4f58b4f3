"""The sensible bot of the star board."""

from random import Random

from ritualdice import starboard
from ritualdice.starboard import Action, Fighter, Hide, Move, Place, Roll, Rose, Space, View

_WORTH = {"win": 1, "loss": -1, "stalemate": 0, "destruction": 0}
_FIGHTERS: tuple[Fighter, ...] = ("water", "earth", "fire", "air", "dark_moon", "light_moon")
_WHIM = 0.1
_PATIENCE = 40
"""The turns for each seat after which it grows rash. Careful players can face off for ever."""


def sensible_starboard(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """Arm roses by the attack table, hunt with them, attack at good odds, and take the points."""
    if view.seat not in view.awaiting:
        return None
    whim = 1 if view.turns > _PATIENCE * len(view.players) else _WHIM
    return max(actions, key=lambda action: _worth(view, action) + whim * rng.random())


def _worth(view: View, action: Action) -> float:
    """Roughly how many roses an action gains."""
    match action:
        case Place(space=space):
            return 1 + 0.2 * (space in starboard.POINTS)
        case Hide(token=token, space=space):
            return 1 + (_strength(view, token) if token else 0) - 0.1 * _gap(view, space)
        case Move():
            return _move_worth(view, action)
        case Roll():
            return 0.15
        case _:
            return 0


def _strength(view: View, token: Fighter) -> float:
    """A token's mean gain over attack and defence. Half of the roses that it meets are plain."""
    table = view.rules.attack_table

    def gain(other: Fighter) -> int:
        return _WORTH[table.result(token, other)] - _WORTH[table.result(other, token)]

    return (gain("plain") + sum(map(gain, _FIGHTERS)) / len(_FIGHTERS)) / 4


def _move_worth(view: View, move: Move) -> float:
    (rose,) = (rose for rose in view.roses if rose.space == move.source)
    if defender := view.rose_at(move.target):
        odds = starboard.attack_odds(view, move)
        gained = float(odds.win + odds.destruction) * _value(view, defender)
        lost = float(odds.loss + odds.destruction) * _value(view, rose)
        # The attack spends the token. A rose is better rid of one that it cannot hunt with.
        spent = 0 if not rose.token else -0.1 if _hunts(view, rose) else 0.2
        return gained - lost + spent + 0.1 * bool(defender.kind)
    if _count(view, move.seat) == len(starboard.POINTS):
        nearer = (move.target in starboard.POINTS) - (move.source in starboard.POINTS)
        if nearer:
            return 0.3 * nearer
    if _hunts(view, rose):
        return 0.2 * (_gap(view, move.source) - _gap(view, move.target))
    return 0.07


def _hunts(view: View, rose: Rose) -> bool:
    return view.rules.attack_table.result(rose.token or "plain", "plain") == "win"


def _count(view: View, seat: int) -> int:
    return sum(rose.owner == seat for rose in view.roses)


def _value(view: View, rose: Rose) -> int:
    return 3 if _count(view, rose.owner) == 1 else 1


def _gap(view: View, space: Space) -> int:
    """The steps from a space to the nearest rose of another player. No two are over 3 apart."""
    others = {rose.space for rose in view.roses if rose.owner != view.seat}
    near = starboard.neighbours(space)
    if others.intersection(near):
        return 1
    return 2 if any(others.intersection(starboard.neighbours(step)) for step in near) else 3
