"""What is said to one player: the question, the menu, the odds of an attack, and warnings."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Final

from ritualdice import AnyGame
from ritualdice._core import shared
from ritualdice.authoring import Caption, counted, listed, waiting

from .._model.actions import Action, Decline, Hide, Move, Place, Roll
from .._model.board import FIGHTERS, NEIGHBOURS, Space, Token, spoken
from .._model.phases import Hiding, Opening, Over, Placing
from .._model.rules import AttackTable
from .._view import View, unseen_tokens
from .narration import ending
from .summary import is_out

_DOES = {
    "win": "wins",
    "loss": "loses your rose",
    "stalemate": "is a stalemate",
    "destruction": "destroys both roses",
}


def prompt(view: View) -> str:
    phase = view.phase
    if isinstance(phase, Over):
        return ending(phase.outcome, view.players)
    if view.seat is None or view.seat not in view.awaiting:
        out = "You have lost your last rose, and are out. " if is_out(view, view.seat) else ""
        return out + waiting(view)
    or_decline = "" if view.rules.must_place else ", or decline"
    match phase:
        case Opening():
            return "Place your first rose on any empty space."
        case Placing():
            return f"You rolled a rose. Place it next to one of yours{or_decline}."
        case Hiding(kind=kind):
            is_drawn = view.rules.token_choice == "random"
            hide = "Hide one, drawn at random," if is_drawn else "Hide one"
            question = f"You rolled {spoken(kind)}. {hide} under a bare rose{or_decline}."
            if not view.rules.winner_keeps_token:
                question += " It lasts for one fight."
            strengths = _strengths(view.rules.attack_table, unseen_tokens(view, view.seat, kind))
            return f"{question}\nBy the attack table:\n{strengths}"
    if _can_attack(view):
        return "Roll the die for a new piece, move a rose one step, or attack."
    return "Roll the die for a new piece, or move a rose one step."


@shared
def _strengths(table: AttackTable, tokens: tuple[Token, ...]) -> str:
    return "\n".join(_strength(table, token) for token in tokens)


def _strength(table: AttackTable, token: Token) -> str:
    beaten = listed(spoken(other) for other in FIGHTERS if table.result(token, other) == "win")
    is_safe = all(table.result(other, token) != "win" for other in FIGHTERS)
    safe = " No attacker can take its space." if is_safe else ""
    return f"{spoken(token).capitalize()}, attacking, beats {beaten or 'nothing'}.{safe}"


def _can_attack(view: View) -> bool:
    near = {s for rose in view.roses if rose.owner == view.seat for s in NEIGHBOURS[rose.space]}
    return not near.isdisjoint([rose.space for rose in view.roses if rose.owner != view.seat])


def warning(game: AnyGame, view: View, action: Action) -> str | None:
    """An attack is questioned if it cannot win, or if it could put the attacker out."""
    if not isinstance(action, Move):
        return None
    chances = game.odds(view).get(Move(action.seat, action.source, action.target))
    if not chances or chances.keys() - _DOES:
        return None
    is_last = sum(rose.owner == action.seat for rose in view.roses) == 1
    is_fatal = is_last and (chances.get("loss") or chances.get("destruction"))
    out = "If you lose this rose, which is your last, you are out." if is_fatal else ""
    if not chances.get("win"):
        return f"This attack cannot win. It {_results(chances)}. {out}".rstrip()
    return f"This attack {_results(chances)}. {out}" if is_fatal else None


def _results(chances: Mapping[str, Fraction]) -> str:
    return listed([_result(result, *p.as_integer_ratio()) for result, p in chances.items()])


@shared
def _result(result: str, ways: int, out_of: int) -> str:
    """A variant's own odds may name results of their own."""
    often = "every time" if ways == out_of else f"{counted(ways, 'time')} in {out_of:,}"
    return f"{_DOES.get(result, f'ends in {result}')} {often}"


def _odds(view: View, move: Move, chances: Mapping[str, Fraction]) -> str:
    return f"An attack from {move.source} to {move.target} {_results(chances)}."


def _move_label(view: View) -> str:
    return "Move or attack" if _can_attack(view) else "Move"


def _target(view: View, space: Space) -> str:
    rose = view.rose_at(space)
    return f"{space}: attack {view.players[rose.owner]}" if rose else space


def _token(view: View, token: Token | None) -> str:
    return token.replace("_", " ").capitalize() if token else "Drawn at random"


CAPTIONS: Final = {
    Roll: Caption("Roll", "Roll the die for a new rose or token."),
    Move: Caption(
        _move_label,
        "Take one step. A step onto a rival is an attack.",
        fields={"source": Caption("Which rose?"), "target": Caption("Where to?", choice=_target)},
        odds=_odds,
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
