"""Why White Roses refuses an action."""

from enum import unique

from ritualdice._core import Reason


@unique
class Why(Reason):
    OCCUPIED = "A rose is placed on an empty space, and {space} is taken."
    NOT_BESIDE_YOUR_ROSE = "A new rose goes next to one of yours, and none is next to {space}."
    NOT_YOUR_ROSE = "You have no rose on {space}."
    NOT_ADJACENT = "A rose moves one step along a line, and {source} is not next to {target}."
    OWN_ROSE = "A rose cannot attack its own side, and the rose on {space} is yours."
    ROSE_NOT_BARE = "A rose holds one token, and the rose on {space} has one."
    TOKEN_NEEDED = "Name the token to hide: {tokens}."
    TOKEN_IS_DRAWN = "At this table the token is drawn at random, so name only the rose."
    WRONG_KIND = "The die gave {rolled}, and {token} is not one."
    NOT_IN_SUPPLY = "Each player has one {piece} token, and yours is not in your supply."
    MUST_PLACE = "At this table a roll that can be used must be used."
