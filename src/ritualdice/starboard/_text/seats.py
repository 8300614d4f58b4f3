"""A card for each seat."""

from ritualdice.authoring import SeatCard

from .._model.board import POINTS
from .._view import View
from .summary import is_out, rose_text, supply_text


def seats(view: View, seat: int) -> SeatCard:
    roses, supply = [rose for rose in view.roses if rose.owner == seat], view.supplies[seat]
    if not roses and is_out(view, seat):
        return SeatCard(tags=("out",))
    placed = [f"Roses: {', '.join(map(rose_text, roses))}"] if roses else []
    gone = [f"Gone: {', '.join(supply.discarded)}"] if supply.discarded else []
    points = len([rose for rose in roses if rose.space in POINTS])
    return SeatCard((), {"points held": points}, (*placed, supply_text(supply), *gone))
