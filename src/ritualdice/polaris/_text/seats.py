"""What the table shows of each seat."""

from ritualdice._core import shared
from ritualdice.authoring import SeatCard

from .._model import phases
from .._model.seating import is_gm, title
from .._sheet.effects import as_borne
from .._sheet.knights import Knight, introduced
from .._sheet.terms import SUBATTRIBUTE, titled
from .._view import View
from .narration import spoken_fate
from .summary import roles_of

_MOST_FATES_ON_A_CARD = 3


def seat_card(view: View, seat: int) -> SeatCard:
    tags = [title(role, view.knight) for role in roles_of(view, seat) if view.knight]
    tags = ["game master"] if is_gm(seat, view) else tags
    if isinstance(view.phase, phases.Resting) and seat in view.phase.votes:
        tags.append("voted to stop")
    gone = [fate for fate in view.departed if fate.player == view.players[seat]]
    lines = list(map(spoken_fate, gone[-_MOST_FATES_ON_A_CARD:]))
    if (knight := view.knights[seat]) is None:
        return SeatCard(tags, lines=lines)
    counts, sheet = _in_brief(knight)
    return SeatCard(tags, dict(counts), [*sheet, *lines])


@shared
def _in_brief(knight: Knight) -> tuple[dict[str, int], tuple[str, ...]]:
    shown = ("ice", "light", "zeal" if knight.attributes.zeal else "weariness")
    counts = {titled(name): getattr(knight.attributes, name) for name in shown}
    rest = ", ".join(f"{titled(a)} {getattr(knight.attributes, a)}" for a in SUBATTRIBUTE.values())
    marks = [*(f"Lost for good: {t.name}" for t in knight.lost), *map(as_borne, knight.effects)]
    return counts, (introduced(knight), rest, *marks)
