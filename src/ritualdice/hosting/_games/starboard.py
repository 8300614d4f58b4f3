"""What a table knows about White Roses: its secrets give nobody a chance out of turn."""

from typing import Final

from ritualdice import starboard

from .._manners import OpenManners

MANNERS: Final = OpenManners[starboard.View](starboard.GAME)
