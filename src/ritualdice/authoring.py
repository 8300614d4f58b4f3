"""For those who write rules: the stages and verbs from which games and variants are made."""

from ._core.basics.english import counted, listed, named
from ._core.basics.tuples import clockwise, joined, replaced, without
from ._core.data.captions import Caption
from ._core.engine.endings import HouseEnding
from ._core.engine.order import OrderOfPlay
from ._core.engine.stages import Asks, Ends, Step, Throws, Verb, its_seat
from ._core.engine.talk import Said, Say, table_talk
from ._core.games.define import define_game
from ._core.shapes import signatures as _signatures
from ._core.shapes.habits import loosely
from ._core.shapes.marks import Added, Count, Name, derived
from ._core.values.chance import Chance
from ._core.values.copying import changed
from ._core.values.refusals import Reason
from ._core.values.turns import not_your_turn, plain_ending, waiting, wrong_phase
from ._core.wording.cards import SeatCard
from ._core.wording.secrets import secrets_named
from ._core.wording.words import Rulebook

__all__ = [
    "Added",
    "Asks",
    "Caption",
    "Chance",
    "Count",
    "Ends",
    "HouseEnding",
    "Name",
    "OrderOfPlay",
    "Reason",
    "Rulebook",
    "Said",
    "Say",
    "SeatCard",
    "Step",
    "Throws",
    "Verb",
    "changed",
    "clockwise",
    "counted",
    "define_game",
    "derived",
    "its_seat",
    "joined",
    "listed",
    "loosely",
    "named",
    "not_your_turn",
    "plain_ending",
    "replaced",
    "secrets_named",
    "table_talk",
    "waiting",
    "without",
    "wrong_phase",
]
_signatures.shorten_all(globals())
