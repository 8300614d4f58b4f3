"""The table, and the question before a player, in plain text."""

from collections.abc import Iterator, Sequence

from ritualdice._core import counted, waiting

from .._model.board import POINTS, SPACES, spoken
from .._model.phases import Hiding, Opening, Over, Placing
from .._model.state import Rose
from .._view import View
from .narration import ending

_WIDTH = 38
"""The columns of a code block on a phone."""

# Each field is five characters wide once it is filled in.
_STAR = r"""
             {A:^5}
              / \
             /   \
            /     \
{E:-<5}----{EA:-^5}---{AB:-^5}----{B:->5}
    '-.   /         \   .-'
       {DE:^5}       {BC:^5}
        /  '-.   .-'  \
       /     {CD:^5}     \
      /  .-'       '-.  \
   {D:^5}               {C:^5}
"""
_UNSEEN = {"element": "?", "moon": "*"}


def summary(view: View) -> str:
    return "\n".join([_heading(view), *_drawn(view), *_sides(view)])


def in_words(view: View) -> str:
    """The summary without its drawing."""
    return "\n".join([_heading(view), *_sides(view)])


def _drawn(view: View) -> list[str]:
    """A rose is drawn after the name of its space, as in ``AB:0f``: its seat, then its token."""
    labels: dict[str, str] = {space: space for space in SPACES}
    for rose in view.roses:
        token = rose.token[0] if rose.token else _UNSEEN[rose.kind] if rose.kind else ""
        labels[rose.space] = f"{rose.space}:{rose.owner}{token}"
    return [line.rstrip() for line in _STAR.format_map(labels).strip("\n").splitlines()]


def _sides(view: View) -> Iterator[str]:
    for seat, (player, supply) in enumerate(zip(view.players, view.supplies, strict=True)):
        roses = [_rose(rose) for rose in view.roses if rose.owner == seat]
        if not roses and view.turns:
            yield f"{seat} {player} is out."
            continue
        yield _wrapped(f"{seat} {player}:", roses or ["no rose"])
        spare = counted(supply.roses, "rose"), counted(supply.elements, "element")
        yield f"  Supply: {', '.join(spare)}, {counted(supply.moons, 'moon')}"
        if supply.discarded:
            yield _wrapped("  Gone:", supply.discarded)
    if view.rules.points_to_win < len(POINTS):
        yield f"It takes {counted(view.rules.points_to_win, 'point')} to win."


def _wrapped(label: str, items: Sequence[str]) -> str:
    """A list in lines that fit, with no item broken."""
    lines = [f"{label} {items[0]}"]
    for item in items[1:]:
        lines[-1] += ","
        if len(f"{lines[-1]} {item},") <= _WIDTH:
            lines[-1] += f" {item}"
        else:
            lines.append(f"  {item}")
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
    if under is None:
        return rose.space
    return f"{rose.space} ({spoken(under)}{', seen' if rose.seen_by else ''})"
