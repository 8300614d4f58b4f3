"""The rules, one file for each chapter of the rulebook.

A seat's listing follows the order of the verbs. It starts with the most passive, for a stand-in.
"""

from typing import Final

from ritualdice.authoring import OrderOfPlay, table_talk

from .._model.phases import ASKING
from . import bidding, declaring, ending, experience, narrating, scenes, traits

ORDER: Final = OrderOfPlay(
    *scenes.STAGES,
    *declaring.STAGES,
    *bidding.STAGES,
    *narrating.STAGES,
    *experience.STAGES,
    *traits.STAGES,
    *ending.STAGES,
    table_talk(*ASKING),
)
