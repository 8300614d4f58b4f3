"""The chapters of the rulebook, and the order of play that they make."""

from typing import Final

from ritualdice.authoring import OrderOfPlay

from . import moving, opening, rolling, turns

ORDER: Final = OrderOfPlay(*opening.STAGES, *turns.STAGES, *rolling.STAGES, *moving.STAGES)
