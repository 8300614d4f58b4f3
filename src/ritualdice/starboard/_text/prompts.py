"""What is said to one player: the question, the captions of the menu, the odds and warnings."""

from ritualdice._core import listed, waiting

from .._model.board import FIGHTERS, NEIGHBOURS, PIECE, Kind, Space, Token, spoken
from .._model.phases import Hiding, Opening, Over, Placing
from .._model.state import unused
from .._view import View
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
            question = f"You rolled {spoken(kind)}. {hide} under a bare rose of yours{or_decline}."
            strengths = [_strength(view, token) for token in _spare(view, view.seat, kind)]
            return "\n".join([f"{question} By the attack table:", *strengths])
    if _can_attack(view):
        return "Roll the die for a new piece, move a rose one step, or attack."
    return "Roll the die for a new piece, or move a rose one step."


def _spare(view: View, seat: int, kind: Kind) -> tuple[Token, ...]:
    hidden = [PIECE[rose.token] for rose in view.roses if rose.token and rose.owner == seat]
    return unused(kind, (*view.supplies[seat].discarded, *hidden))


def _strength(view: View, token: Token) -> str:
    result = view.rules.attack_table.result
    beaten = listed(spoken(other) for other in FIGHTERS if result(token, other) == "win")
    is_safe = all(result(other, token) != "win" for other in FIGHTERS)
    safe = " No attacker can take its space." if is_safe else ""
    return f"{spoken(token).capitalize()}, attacking, beats {beaten or 'nothing'}.{safe}"


def _can_attack(view: View) -> bool:
    theirs: set[Space] = {rose.space for rose in view.roses if rose.owner != view.seat}
    own = (rose.space for rose in view.roses if rose.owner == view.seat)
    return any(not theirs.isdisjoint(NEIGHBOURS[space]) for space in own)
