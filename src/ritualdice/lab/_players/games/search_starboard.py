"""Playouts on the star board, where random play takes hundreds of steps and tells little."""

import itertools
from random import Random
from typing import Any, Final, get_args

from ritualdice._core import Game, shared
from ritualdice.starboard import Action, AttackTable, Decline, Move, Rules, State, Token

from ..playouts import Playouts
from .board import ALL_POINTS, BIT, INDEX, KIND, SPACES_IN, TOKENS

_UNDER: Final[tuple[Token | None, ...]] = (None, *get_args(Token))
_POINTS_WORTH: Final = (0, 0.1, 0.3, 0.6, 1.2, 2)
"""What it is worth, in roses, to hold so many of the five points."""


class StarboardPlayouts(Playouts[Rules, State, Action]):
    """A few eager steps, and then a count of what each seat has on the board."""

    steps = 3

    def __init__(
        self, game: Game[Rules, State, Any, Action, Any, Any], rules: Rules, rng: Random
    ) -> None:
        super().__init__(game, rules, rng)
        self._worths = _worths(rules.attack_table)
        self._good_attacks = _good_attacks(rules.attack_table)

    def pick(self, state: State, actions: tuple[Action, ...]) -> Action:
        """Attack where the odds are good. Otherwise roll, and use the roll."""
        tokens, taken = state.tokens, sum(state.roses)
        captures: list[Action] = [
            move
            for move in actions
            if type(move) is Move
            and BIT[move.target] & taken
            and (tokens[INDEX[move.source]], tokens[INDEX[move.target]]) in self._good_attacks
        ]
        eager = captures or [a for a in actions if type(a) is not Move and type(a) is not Decline]
        return self.rng.choice(eager or actions)

    def guess(self, state: State) -> list[float]:
        """Each seat's share of all the strength on the board."""
        tokens, worths = state.tokens, self._worths
        strengths = [
            0.5
            + sum([worths[tokens[INDEX[space]]] for space in SPACES_IN[roses]])
            + _POINTS_WORTH[(roses & ALL_POINTS).bit_count()]
            for roses in state.roses
        ]
        total = sum(strengths)
        return [strength / total for strength in strengths]


@shared
def _worths(table: AttackTable) -> dict[Token | None, float]:
    """A rose is worth 1, and up to 1 more for the attacks and defences that its token wins."""
    worths = dict.fromkeys(_UNDER, 1.0)
    for attacker, defender in itertools.product(_UNDER, repeat=2):
        result = _result(table, attacker, defender)
        if result in ("win", "loss"):
            worths[attacker if result == "win" else defender] += 1 / (2 * len(_UNDER))
    return worths


@shared
def _good_attacks(table: AttackTable) -> set[tuple[Token | None, Token | None]]:
    """The pairs in which the attacker beats most of what the defender could be, by its kind."""
    good = set()
    for attacker, defender in itertools.product(_UNDER, repeat=2):
        alike = TOKENS[KIND[defender]] if defender else (None,)
        if 2 * sum(_result(table, attacker, other) == "win" for other in alike) > len(alike):
            good.add((attacker, defender))
    return good


def _result(table: AttackTable, attacker: Token | None, defender: Token | None) -> str:
    return table.result(attacker or "plain", defender or "plain")
