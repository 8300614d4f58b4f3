"""The words of the menu, and the odds of an attack in a sentence."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Final

from ritualdice._core import shared
from ritualdice.authoring import Caption, counted, listed

from .._model.actions import Decline, Hide, Move, Place, Roll
from .._model.board import Space, Token
from .._view import View

DOES: Final = {
    "win": "wins",
    "loss": "loses your rose",
    "stalemate": "is a stalemate",
    "destruction": "destroys both roses",
}


def results(chances: Mapping[str, Fraction]) -> str:
    """What an attack does and how often, as the rest of a sentence about it."""
    return listed([_result(result, *p.as_integer_ratio()) for result, p in chances.items()])


@shared
def _result(result: str, ways: int, out_of: int) -> str:
    """A variant's own odds may name results of their own."""
    often = "every time" if ways == out_of else f"{counted(ways, 'time')} in {out_of:,}"
    return f"{DOES.get(result, f'ends in {result}')} {often}"


def _odds(view: View, move: Move, chances: Mapping[str, Fraction]) -> str:
    return f"An attack from {move.source} to {move.target} {results(chances)}."


def _move_label(view: View, moves: Sequence[Move]) -> str:
    targets, taken = {move.target for move in moves}, {rose.space for rose in view.roses}
    if targets.isdisjoint(taken):
        return "Move"
    return "Attack" if targets <= taken else "Move or attack"


def _target(view: View, space: Space) -> str:
    rose = view.rose_at(space)
    return f"{space}: attack {view.players[rose.owner]}" if rose else space


def _token(view: View, token: Token | None) -> str:
    return token.replace("_", " ").capitalize() if token else "Drawn at random"


CAPTIONS: Final = {
    Roll: Caption("Roll", "Roll the die for a new rose or token."),
    Move: Caption(
        "Move",
        "Take one step. A step onto a rival is an attack.",
        fields={"source": Caption("Which rose?"), "target": Caption("Where to?", choice=_target)},
        odds=_odds,
        listed=_move_label,
    ),
    Place: Caption("Place", "Put a rose on an empty space.", fields={"space": Caption("Where?")}),
    Hide: Caption(
        "Hide",
        "Put a token under a rose. It decides how that rose fights.",
        fields={
            "token": Caption("Which token?", choice=_token),
            "space": Caption("Under which rose?"),
        },
    ),
    Decline: Caption("Decline", "Add no piece, and end your turn."),
}
