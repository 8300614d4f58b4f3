"""The question that is put to one player."""

from ritualdice._core import shared
from ritualdice.authoring import listed, waiting

from .._model.board import FIGHTERS, NEIGHBOURS, Token, spoken
from .._model.phases import Hiding, Opening, Over, Placing
from .._model.rules import AttackTable
from .._view import View, unseen_tokens
from .narration import ending
from .summary import is_out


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
