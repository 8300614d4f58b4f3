"""The table in plain text."""

from collections.abc import Iterator, Sequence
from operator import attrgetter

from ritualdice._core import shared
from ritualdice.authoring import counted

from .._model.board import SPACES, spoken
from .._model.phases import Opening, Over
from .._model.state import Rose
from .._view import Supply, View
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
_OWNER = attrgetter("owner")
_UNSEEN = {"element": "?", "moon": "*"}


def heading(view: View) -> str:
    phase, limit = view.phase, view.rules.turn_limit
    if isinstance(phase, Over):
        return ending(phase.outcome, view.players)
    if isinstance(phase, Opening):
        return f"The opening: {view.players[phase.seat]} to place."
    of_limit = f" of {limit:,}" if limit else ""
    return f"Turn {view.turns + 1:,}{of_limit}: {view.players[phase.seat]} to play."


def picture(view: View) -> str:
    """A rose follows the name of its space, as in ``AB:1f``: its player's number, its token."""
    labels: dict[str, str] = {space: space for space in SPACES}
    for rose in view.roses:
        token = rose.token[0] if rose.token else _UNSEEN[rose.kind] if rose.kind else ""
        labels[rose.space] = f"{rose.space}:{rose.owner + 1}{token}"
    return "\n".join(map(str.rstrip, _STAR.format_map(labels).strip("\n").splitlines()))


def summary(view: View) -> str:
    """Where every piece is, in words."""
    return "\n".join(_sides(view))


def is_out(view: View, seat: int | None) -> bool:
    """Whether a player has lost every rose. One who has yet to place a first has lost none."""
    if seat is None or seat in map(_OWNER, view.roses):
        return False
    return view.turns > 0 or not isinstance(view.phase, (Opening, Over))


def _sides(view: View) -> Iterator[str]:
    for seat, (player, supply) in enumerate(zip(view.players, view.supplies, strict=True)):
        roses = [rose_text(rose) for rose in view.roses if rose.owner == seat]
        if not roses and is_out(view, seat):
            yield f"{seat + 1}. {player} is out."
            continue
        yield _wrapped(f"{seat + 1}. {player}:", roses or ["no rose yet"])
        yield f"  {supply_text(supply)}"
        if supply.discarded:
            yield _wrapped("  Gone:", supply.discarded)


@shared
def supply_text(supply: Supply) -> str:
    spare = counted(supply.roses, "rose"), counted(supply.elements, "element")
    return f"Supply: {', '.join(spare)}, {counted(supply.moons, 'moon')}"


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


def rose_text(rose: Rose) -> str:
    under = rose.token or rose.kind
    if under is None:
        return rose.space
    return f"{rose.space} ({spoken(under)}{', seen' if rose.seen_by else ''})"
