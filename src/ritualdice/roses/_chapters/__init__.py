"""The rules, with one file for each chapter of the rulebook, and the order of play."""

from typing import Final

from ritualdice.authoring import OrderOfPlay, table_talk

from .._model.phases import (
    Answering,
    Asking,
    Choosing,
    Creating,
    Crowning,
    Passing,
    Returning,
    Staking,
    Telling,
)
from . import challenge, characters, duel, ending, guessing, tales

ORDER: Final = OrderOfPlay(
    *characters.STAGES,
    *tales.STAGES,
    *challenge.STAGES,
    *duel.STAGES,
    *guessing.STAGES,
    *ending.STAGES,
    table_talk(
        Creating, Telling, Passing, Answering, Returning, Choosing, Asking, Staking, Crowning
    ),
)
