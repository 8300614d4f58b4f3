"""The rules, one file for each chapter of the rulebook, and the order of play that they make."""

from typing import Final

from ritualdice.authoring import OrderOfPlay, table_talk

from . import fenrir, gifts, opening, prose, ragnarok, rounds, scene, wolves

ORDER: Final = OrderOfPlay(
    *opening.STAGES,
    *scene.STAGES,
    *prose.STAGES,
    *gifts.STAGES,
    *rounds.STAGES,
    *ragnarok.STAGES,
    *wolves.STAGES,
    *fenrir.STAGES,
    table_talk(*wolves.ROUND),
)
