"""The exact chances of an attack."""

import itertools
from collections import Counter
from fractions import Fraction

import attrs

from ritualdice._core import InvalidInput, require, require_type

from ._chapters.moving import refuse_move
from ._model.actions import Move
from ._model.board import BIT, Fighter
from ._view import Rose, View, possible_tokens


@attrs.frozen
class AttackOdds:
    """The chance of each result for the attacker. They add up to 1."""

    win: Fraction
    loss: Fraction
    stalemate: Fraction
    destruction: Fraction


def attack_odds(view: View, move: Move) -> AttackOdds:
    """An attack's chances, if a hidden token is equally likely to be any that the view allows.

    The move may be any seat's, in turn or not. One that is no attack raises `InvalidInput`.
    """
    require_type(view, View, "view")
    require(move, Move, "move", len(view.players))
    own = sum(BIT[rose.space] for rose in view.roses if rose.owner == move.seat)
    if refusal := refuse_move(own, move):
        raise InvalidInput(refusal.message)
    attacker, defender = view.rose_at(move.source), view.rose_at(move.target)
    if attacker is None or defender is None:
        raise InvalidInput(f"This move is no attack: {move.target} is empty.")
    pairs = itertools.product(fighters(view, attacker), fighters(view, defender))
    results = Counter(itertools.starmap(view.rules.attack_table.result, pairs))
    return AttackOdds(
        win=Fraction(results["win"], results.total()),
        loss=Fraction(results["loss"], results.total()),
        stalemate=Fraction(results["stalemate"], results.total()),
        destruction=Fraction(results["destruction"], results.total()),
    )


def fighters(view: View, rose: Rose) -> list[Fighter]:
    """What a rose could fight as, for all that the viewer knows."""
    return [*possible_tokens(view, rose)] or ["plain"]
