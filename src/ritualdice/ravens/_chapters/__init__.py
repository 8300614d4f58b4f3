"""The rules, one file for each chapter of the rulebook, and the order of play that they make."""

from typing import Final

from ritualdice._core import table_talk
from ritualdice.authoring import OrderOfPlay

from .._model.phases import Giving, Laying, Locating, Scavenging, Voting, Willing
from . import gifts, opening, prose, ragnarok, rounds, scene, will, wolves

ORDER: Final = OrderOfPlay(
    *opening.STAGES,
    *scene.STAGES,
    *prose.STAGES,
    *gifts.STAGES,
    *will.STAGES,
    *rounds.STAGES,
    *ragnarok.STAGES,
    *wolves.STAGES,
    table_talk(Laying, Locating, Scavenging, Giving, Willing, Voting),
)
