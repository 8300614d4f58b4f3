"""For those who write rules: the stages and verbs from which games and variants are made."""

from ._core.data.captions import Caption
from ._core.defining.cards import SeatCard
from ._core.defining.define import define_game
from ._core.defining.order import OrderOfPlay
from ._core.defining.stages import Asks, Ends, Step, Throws, Verb, its_seat
from ._core.notation.declaring import loosely
from ._core.shapes.marks import Added, derived
from ._core.values.refusals import Reason

__all__ = [
    "Added",
    "Asks",
    "Caption",
    "Ends",
    "OrderOfPlay",
    "Reason",
    "SeatCard",
    "Step",
    "Throws",
    "Verb",
    "define_game",
    "derived",
    "its_seat",
    "loosely",
]
