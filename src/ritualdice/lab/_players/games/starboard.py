"""What the lab knows about the star board."""

import functools
import itertools
import math
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, Final, get_args

from ritualdice._core import Game, shared
from ritualdice.starboard import (
    GAME,
    POINTS,
    SPACES,
    Action,
    AttackTable,
    Choosing,
    Decline,
    Fighter,
    Hide,
    Move,
    Place,
    Roll,
    Rose,
    Rules,
    Space,
    State,
    Token,
    View,
    neighbours,
)

from ..bots import Glance, Leanings, any_of
from ..lore import Lore
from ..playouts import Playouts
from .starboard_strong import PATIENCE, strong

_TOKENS: Final[tuple[Token, ...]] = get_args(Token)
_FIGHTERS: Final[tuple[Fighter, ...]] = ("plain", *_TOKENS)
_MOONS: Final = ("dark_moon", "light_moon")
_BESIDE: Final = {space: frozenset(neighbours(space)) for space in SPACES}

_WHIM: Final = 0.1


def sensible(glance: Glance[View], actions: Sequence[Action], rng: Random) -> Action | None:
    """Arm roses by the attack table, hunt with them, attack at good odds, and take the points."""
    if not glance.awaited:
        return None
    view = glance.look()
    judge, luck = _Judge(view, actions[0].seat), rng.random
    whim = 1 if judge.is_rash else _WHIM
    worth = judge.of_turn if type(view.phase) is Choosing else judge.of_piece
    worths = [worth(action) + whim * luck() for action in actions]
    return actions[worths.index(max(worths))]


class _Judge:
    """Says roughly how many roses each action gains in one position."""

    def __init__(self, view: View, seat: int) -> None:
        self.view, self.seat, self.rules = view, seat, view.rules
        self.is_rash = view.turns > PATIENCE * len(view.players)
        self.roses: dict[Space, Rose] = {}
        self.counts = [0] * len(view.players)
        self.beside_others: set[Space] = set()
        self.hunters: set[Space] = set()
        for rose in view.roses:
            self.roses[rose.space] = rose
            self.counts[rose.owner] += 1
            if rose.owner != seat:
                self.beside_others |= _BESIDE[rose.space]
            elif self.rules.attack_table.result(rose.token or "plain", "plain") == "win":
                self.hunters.add(rose.space)

    def of_turn(self, action: Action) -> float:
        """A roll, a step or an attack."""
        if type(action) is not Move:
            return 0.15 if type(action) is Roll else 0
        source, target = action.source, action.target
        if target in self.roses:
            return self._attack(self.roses[source], self.roses[target])
        if self.counts[self.seat] >= self.rules.points_to_win and (
            points := (target in POINTS) - (source in POINTS)
        ):
            wins = self.view.points_held[self.seat] + points >= self.rules.points_to_win
            return 10 if wins else 0.3 * points
        return 0.2 * (self._gap(source) - self._gap(target)) if source in self.hunters else 0.07

    def of_piece(self, action: Action) -> float:
        """What to do with a roll. It declines a token that is worse than none."""
        if type(action) is Hide:
            gain = self._strengths[action.token or "plain"] - self._strengths["plain"]
            return gain if gain < 0 else 1 + gain - 0.1 * self._gap(action.space)
        return 1 + 0.2 * (action.space in POINTS) if type(action) is Place else 0

    @functools.cached_property
    def _strengths(self) -> dict[Fighter, float]:
        return _strengths(self.rules.attack_table)

    def _attack(self, rose: Rose, defender: Rose) -> float:
        """A player's last rose is worth three. A token that cannot hunt is better spent.

        It makes no attack that cannot win, unless it has grown rash and would destroy a token.
        """
        won = 3 if self.counts[defender.owner] == 1 else 1
        lost = 3 if self.counts[self.seat] == 1 else 1
        spent = 0 if not rose.token else -0.1 if rose.space in self.hunters else 0.2
        disarmed = 0.1 if defender.kind else 0
        keeps = self.rules.winner_keeps_token
        gains = {
            "win": won + disarmed + (0 if keeps else spent),
            "loss": -lost + spent + (0 if keeps else disarmed),
            "stalemate": spent + disarmed,
            "destruction": won - lost + spent + disarmed,
        }
        result, own = self.rules.attack_table.result, rose.token or "plain"
        hidden = self.view.fighters(defender.space) if defender.kind else _FIGHTERS[:1]
        results = [result(own, other) for other in hidden]
        if "win" not in results and not (self.is_rash and defender.kind):
            return -math.inf
        return sum([gains[each] for each in results]) / len(results)

    def _gap(self, space: Space) -> int:
        """The steps to the nearest rose of another player. No two spaces are over 3 apart."""
        if space in self.beside_others:
            return 1
        return 3 if self.beside_others.isdisjoint(_BESIDE[space]) else 2


@shared
def _strengths(table: AttackTable) -> dict[Fighter, float]:
    """Each fighter's mean gain over attack and defence. Half of the roses it meets are plain."""
    worth = {"win": 1, "loss": -1, "stalemate": 0, "destruction": 0}

    def gain(own: Fighter, other: Fighter) -> int:
        return worth[table.result(own, other)] - worth[table.result(other, own)]

    return {
        own: (gain(own, "plain") + fmean([gain(own, other) for other in _TOKENS])) / 4
        for own in _FIGHTERS
    }


# A state gives each seat's roses as a number, in which bit i stands for SPACES[i].
_PLACE: Final = {space: place for place, space in enumerate(SPACES)}
_PLACES_IN: Final = [
    tuple(place for place in _PLACE.values() if roses >> place & 1)
    for roses in range(2 ** len(SPACES))
]
_POINTS_IN: Final = [sum(SPACES[place] in POINTS for place in places) for places in _PLACES_IN]
_SHORT_BY: Final = (2, 1.2, 0.6, 0.3, 0.1, 0)
"""What it is worth, in roses, to be so many points short of winning."""


class StarPlayouts(Playouts[Rules, State, Action]):
    """Random play takes hundreds of steps and tells little. So: a few eager steps, and a count."""

    steps = 3

    def __init__(
        self,
        game: Game[Rules, State, Any, Action, Any, Any],
        rules: Rules,
        leanings: Leanings,
        rng: Random,
    ) -> None:
        super().__init__(game, rules, leanings, rng)
        self._worths = _worths(rules.attack_table)
        self._good_attacks = _good_attacks(rules.attack_table)

    def pick(self, state: State, actions: tuple[Action, ...]) -> Action:
        """Attack where the odds are good. Otherwise roll, and use the roll."""
        tokens, taken = state.tokens, _PLACES_IN[sum(state.roses)]
        captures: list[Action] = [
            move
            for move in actions
            if type(move) is Move
            and _PLACE[move.target] in taken
            and (tokens[_PLACE[move.source]], tokens[_PLACE[move.target]]) in self._good_attacks
        ]
        eager = captures or [a for a in actions if type(a) is not Move and type(a) is not Decline]
        return any_of(eager or actions, self.rng)

    def guess(self, state: State) -> list[float]:
        """Each seat's share of all the strength on the board."""
        tokens, worths, goal = state.tokens, self._worths, self.rules.points_to_win
        strengths = [
            0.5
            + sum([worths[tokens[place]] for place in _PLACES_IN[roses]])
            + _SHORT_BY[max(0, goal - _POINTS_IN[roses])]
            for roses in state.roses
        ]
        total = sum(strengths)
        return [strength / total for strength in strengths]


@shared
def _worths(table: AttackTable) -> dict[Token | None, float]:
    """A rose is worth 1, and up to 1 more for the attacks and defences that its token wins."""
    worths = dict.fromkeys((None, *_TOKENS), 1.0)
    for attacker, defender in itertools.product(worths, repeat=2):
        result = table.result(attacker or "plain", defender or "plain")
        if result in ("win", "loss"):
            worths[attacker if result == "win" else defender] += 1 / (2 * len(worths))
    return worths


@shared
def _good_attacks(table: AttackTable) -> set[tuple[Token | None, Token | None]]:
    """The pairs in which the attacker beats most of what the defender could be, by its kind."""
    good = set()
    for attacker, defender in itertools.product((None, *_TOKENS), repeat=2):
        alike: list[Fighter] = ["plain"]
        if defender:
            alike = [token for token in _TOKENS if (token in _MOONS) == (defender in _MOONS)]
        wins = sum(table.result(attacker or "plain", other) == "win" for other in alike)
        if 2 * wins > len(alike):
            good.add((attacker, defender))
    return good


LORE: Final = Lore(game=GAME, sensible=sensible, strong=strong, playouts=StarPlayouts)
