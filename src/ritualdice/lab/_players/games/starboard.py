"""The sensible bot of the star board."""

from collections import Counter
from random import Random
from statistics import fmean

from ritualdice.starboard import POINTS, Action, Fighter, Hide, Move, Place, Roll, Rose, Space, View

from .board import KIND, NEIGHBOURS, fighters

_WORTH = {"win": 1, "loss": -1, "stalemate": 0, "destruction": 0}
_WHIM = 0.1
_PATIENCE = 40
"""The turns for each seat after which it grows rash. Careful players can face off for ever."""


def sensible_starboard(view: View, actions: tuple[Action, ...], rng: Random) -> Action | None:
    """Arm roses by the attack table, hunt with them, attack at good odds, and take the points."""
    if view.seat not in view.awaiting:
        return None
    judge = _Judge(view)
    whim = 1 if view.turns > _PATIENCE * len(view.players) else _WHIM
    return max(actions, key=lambda action: judge.worth(action) + whim * rng.random())


class _Judge:
    """Says roughly how many roses each action gains in one position."""

    def __init__(self, view: View) -> None:
        self.view, self.result = view, view.rules.attack_table.result
        self.roses = {rose.space: rose for rose in view.roses}
        self.counts = Counter([rose.owner for rose in view.roses])
        others = [rose.space for rose in view.roses if rose.owner != view.seat]
        self.beside_others = {space for other in others for space in NEIGHBOURS[other]}

    def worth(self, action: Action) -> float:
        match action:
            case Move(source=source, target=target) if target in self.roses:
                return self._attack(self.roses[source], self.roses[target])
            case Move(source=source, target=target):
                return self._step(self.roses[source], target)
            case Place(space=space):
                return 1 + 0.2 * (space in POINTS)
            case Hide(token=token, space=space):
                return 1 + self._strength(token or "plain") - 0.1 * self._gap(space)
            case Roll():
                return 0.15
            case _:
                return 0

    def _attack(self, rose: Rose, defender: Rose) -> float:
        won, lost = self._value(defender), self._value(rose)
        gains = {"win": won, "loss": -lost, "stalemate": 0, "destruction": won - lost}
        hidden = fighters(self.view, defender)
        gain = fmean([gains[self.result(rose.token or "plain", token)] for token in hidden])
        # Both tokens are spent. A rose is better rid of one that it cannot hunt with.
        spent = 0 if not rose.token else -0.1 if self._hunts(rose) else 0.2
        return gain + spent + 0.1 * bool(defender.kind)

    def _step(self, rose: Rose, target: Space) -> float:
        points = (target in POINTS) - (rose.space in POINTS)
        if points and self.counts[rose.owner] == len(POINTS):
            return 0.3 * points
        return 0.2 * (self._gap(rose.space) - self._gap(target)) if self._hunts(rose) else 0.07

    def _strength(self, token: Fighter) -> float:
        """The mean gain over attack and defence. Half of the roses that it meets are plain."""

        def gain(other: Fighter) -> int:
            return _WORTH[self.result(token, other)] - _WORTH[self.result(other, token)]

        return (gain("plain") + fmean([gain(other) for other in KIND])) / 4

    def _hunts(self, rose: Rose) -> bool:
        return self.result(rose.token or "plain", "plain") == "win"

    def _value(self, rose: Rose) -> int:
        return 3 if self.counts[rose.owner] == 1 else 1

    def _gap(self, space: Space) -> int:
        """The steps to the nearest rose of another player. No two spaces are over 3 apart."""
        if space in self.beside_others:
            return 1
        return 3 if self.beside_others.isdisjoint(NEIGHBOURS[space]) else 2
