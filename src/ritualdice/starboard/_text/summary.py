"""White Roses in plain English."""

from ritualdice._core import counted, listed, waiting

from .._model.board import spoken
from .._model.phases import Hiding, Opening, Over, Placing
from .._view import Rose, View
from .narration import ending


def summary(view: View) -> str:
    lines = [_heading(view)]
    for seat, (player, supply) in enumerate(zip(view.players, view.supplies, strict=True)):
        roses = listed(_rose(rose) for rose in view.roses if rose.owner == seat)
        if not roses and not isinstance(view.phase, Opening):
            lines.append(f"{player} is out.")
            continue
        spare = counted(supply.roses, "rose"), counted(supply.elements, "element")
        gone = f" Gone: {listed(supply.discarded)}." if supply.discarded else ""
        lines.append(
            f"{player}: {roses or 'no rose yet'}. "
            f"Supply: {listed([*spare, counted(supply.moons, 'moon')])}.{gone}"
        )
    return "\n".join(lines)


def _heading(view: View) -> str:
    phase, limit = view.phase, view.rules.turn_limit
    if isinstance(phase, Over):
        return ending(phase.outcome, view.players)
    if isinstance(phase, Opening):
        return f"The opening: {view.players[phase.seat]} to place."
    of_limit = f" of {limit}" if limit else ""
    return f"Turn {view.turns + 1}{of_limit}: {view.players[phase.seat]} to play."


def prompt(view: View) -> str:
    phase = view.phase
    if isinstance(phase, Over):
        return ending(phase.outcome, view.players)
    if view.seat not in view.awaiting:
        return waiting(view)
    or_decline = "" if view.rules.must_place else ", or decline"
    match phase:
        case Opening():
            return "Place your first rose on any empty space."
        case Placing():
            return f"You rolled a rose. Place it next to one of yours{or_decline}."
        case Hiding(kind=kind) if view.rules.token_choice == "random":
            return f"You rolled {spoken(kind)}. Name a bare rose to hide it under{or_decline}."
        case Hiding(kind=kind):
            return f"You rolled {spoken(kind)}. Choose one to hide under a bare rose{or_decline}."
    return "Roll the die, or move a rose one step."


def _rose(rose: Rose) -> str:
    under = rose.token or rose.kind
    return f"{rose.space} ({spoken(under)})" if under else rose.space
