"""The star board's strong bot. It looks one turn ahead, and judges a board by learned weights."""

import itertools
import math
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Final, get_args

from ritualdice import starboard
from ritualdice.starboard import POINTS, SPACES, Action, Fighter, Hide, Move, Place, View

from ..bots import Glance
from .starboard_weights import WEIGHTS

# A space holds nothing (0), one of the bot's own fighters, or as much as shows of a rival's.
_OWN: Final = {fighter: code for code, fighter in enumerate(get_args(Fighter), 1)}
_RIVALS: Final = {None: 8, "element": 9, "moon": 10}
_BARE: Final = (_OWN["plain"], _RIVALS[None])
_KINDS: Final = {"element": [2, 3, 4, 5], "moon": [6, 7]}
# A set of spaces is a number, in which bit i stands for SPACES[i].
_PLACE: Final = {space: place for place, space in enumerate(SPACES)}
_POINTS: Final = 2 ** len(POINTS) - 1
_BESIDE: Final = [0]
for _space in SPACES:
    _around = sum(1 << _PLACE[other] for other in starboard.neighbours(_space))
    _BESIDE.extend([beside | _around for beside in _BESIDE])

_numbers = itertools.count()


def _table(rows: int, columns: int) -> list[list[int]]:
    """New features. Each is a number, which is the place of its weight."""
    return [[next(_numbers) for _ in range(columns)] for _ in range(rows)]


# The pairs on neighbouring spaces. The star is symmetrical, so it has only two kinds of line.
_SPOKE, _HALF = _table(11, 11), [_table(1, row + 1)[0] for row in range(11)]
_RING: Final = [[_HALF[max(a, b)][min(a, b)] for b in range(11)] for a in range(11)]
_LINES: Final = [
    (_PLACE[one], _PLACE[other], _SPOKE if one in POINTS else _RING)
    for one, other in itertools.combinations(SPACES, 2)
    if other in starboard.neighbours(one)
]
_OWN_RACE, _RIVAL_RACE, _NEXT_RACE = _table(10, 6), _table(10, 6), _table(10, 1)
_OWN_ARMS, _RIVAL_ARMS, _SHORT, _ROSES = (_table(6, 6) for _ in range(4))
_OWN_PERIL, _RIVAL_PERIL = _table(6, 3), _table(6, 3)
FEATURES: Final = next(_numbers)

_WHIM, _RASH_WHIM = 0.02, 0.15
"""Choices that are this close in worth are left to chance: at first, and once its patience ends."""
PATIENCE: Final = 40
"""The turns for each seat after which a bot grows rash. Careful players can face off for ever."""


def strong(glance: Glance[View], actions: Sequence[Action], rng: Random) -> Action | None:
    """Play what leaves the best chance of winning."""
    if not glance.awaited:
        return None
    view = glance.look()
    whim = _RASH_WHIM if view.turns > PATIENCE * glance.seats else _WHIM
    return Board(view, actions[0].seat, WEIGHTS).choose(actions, whim, rng)


class Board:
    """A board as one seat sees it. `weights` has a row for each number of rivals still in."""

    def __init__(self, view: View, seat: int, weights: Sequence[Sequence[float]]) -> None:
        self.view, self.supply, self.rules = view, view.supplies[seat], view.rules
        self.cells, self.roses, self.weights = [0] * len(SPACES), [0] * len(view.players), weights
        for rose in view.roses:  # The bot's own roses come first, and the rest in order of play.
            place, is_own = _PLACE[rose.space], rose.owner == seat
            self.cells[place] = _OWN[rose.token or "plain"] if is_own else _RIVALS[rose.kind]
            self.roses[rose.owner - seat] |= 1 << place
        self.unopened = len(view.players) - seat - 1 if type(view.phase) is starboard.Opening else 0

    def choose(self, actions: Sequence[Action], whim: float, rng: Random) -> Action:
        worths = [self._worth(action) * (1 + whim * rng.random()) for action in actions]
        return actions[worths.index(max(worths))]

    def _worth(self, action: Action) -> float:
        if type(action) is Move:
            source, target = _PLACE[action.source], _PLACE[action.target]
            if not self.cells[target]:
                return self._chance((source, 0), (target, self.cells[source]))
            (own,), hidden = self.view.fighters(action.source), self.view.fighters(action.target)
            results = [self.rules.attack_table.result(own, other) for other in hidden]
            chances = {result: self._attack(source, target, result) for result in set(results)}
            return fmean([chances[result] for result in results])
        if type(action) is Place:
            return self._chance((_PLACE[action.space], _OWN["plain"]))
        if type(action) is Hide:
            kind = getattr(self.view.phase, "kind", "element")
            codes = [_OWN[action.token]] if action.token else self._spare(kind)
            return fmean([self._chance((_PLACE[action.space], code)) for code in codes])
        idle = self._chance()
        if type(action) is not starboard.Roll:
            return idle
        faces, least = self.rules.die_faces, 0 if self.rules.must_place else idle
        worths = {face: max(least, *self._uses(face) or [idle]) for face in set(faces)}
        return fmean([worths[face] for face in faces])

    def _attack(self, source: int, target: int, result: str) -> float:
        kept = (self.cells[source], self.cells[target]) if self.rules.winner_keeps_token else _BARE
        left = {"win": (0, kept[0]), "loss": (0, kept[1]), "stalemate": _BARE}.get(result, (0, 0))
        return self._chance((source, left[0]), (target, left[1]))

    def _uses(self, face: str) -> list[float]:
        """What each use of a face of the die is worth."""
        if face == "rose":
            free = _BESIDE[self.roses[0]] & ~sum(self.roses) if self.supply.roses else 0
            return [self._chance((p, _OWN["plain"])) for p in _PLACE.values() if free >> p & 1]
        codes, pick = self._spare(face), fmean if self.rules.token_choice == "random" else max
        bare = [place for place, cell in enumerate(self.cells) if cell == _OWN["plain"] and codes]
        return [pick([self._chance((place, code)) for code in codes]) for place in bare]

    def _spare(self, kind: str) -> list[int]:
        used = [*self.cells, *[_OWN.get(piece) for piece in self.supply.discarded]]
        return (
            []
            if kind == "moon" and not self.supply.moons
            else [code for code in _KINDS[kind] if code not in used]
        )

    def _chance(self, *changes: tuple[int, int]) -> float:
        """The bot's chance of winning, if its turn ends with these new contents of some spaces."""
        cells, roses = self.cells.copy(), self.roses.copy()
        for place, cell in changes:
            if cell < _RIVALS[None]:
                if cells[place]:
                    roses = [spaces & ~(1 << place) for spaces in roses]
                roses[0] |= bool(cell) << place
            cells[place] = cell
        if not roses[0] or (roses[0] & _POINTS).bit_count() >= self.rules.points_to_win:
            return float(bool(roses[0]))
        row, features = self.features(cells, roses)
        return 1 if row < 0 else logistic(self.weights[row], features)

    def features(self, cells: list[int], roses: list[int]) -> tuple[int, list[int]]:
        """The row of weights for a board, which is -1 with no rival left, and its features."""
        having = [0] * 11
        for place, cell in enumerate(cells):
            having[cell] |= 1 << place
        _, plain, _, _, fire, air, dark, light, bare, elements, moons = having
        goal, own, found = self.rules.points_to_win, roses[0], list[int]()
        counts: list[tuple[int, int]] = []
        for spaces in filter(None, roses):
            short, number = goal - (spaces & _POINTS).bit_count(), min(5, spaces.bit_count())
            race = 2 * short - 2 + bool(_BESIDE[spaces] & having[0] & _POINTS)
            if spaces == own:
                races, arms, perils = _OWN_RACE, _OWN_ARMS, _OWN_PERIL
                hunted = own & ~dark & _BESIDE[elements | moons]
            else:
                races, arms, perils = _RIVAL_RACE, _RIVAL_ARMS, _RIVAL_PERIL
                hunted = spaces & _BESIDE[fire | air | light]
            found += (
                races[race][min(short, (spaces & ~_POINTS).bit_count())],
                arms[number][min(5, (spaces & ~(plain | bare)).bit_count())],
                perils[number][min(2, hunted.bit_count())],
            )
            if len(counts) == 1:
                found += _NEXT_RACE[race]
            counts.append((short, number))
        (short, number), *rivals = counts
        shorts, numbers = zip(*rivals or [(goal, 0)], strict=True)
        found += _SHORT[short][min(shorts)], _ROSES[number][max(numbers)]
        found += [table[cells[one]][cells[other]] for one, other, table in _LINES]
        return min(len(rivals) + self.unopened, len(self.weights)) - 1, found


def logistic(weights: Sequence[float], features: list[int]) -> float:
    return 1 / (1 + math.exp(-sum([weights[feature] for feature in features])))
