"""Why an action may be refused."""

from enum import unique

from ritualdice.authoring import Reason


@unique
class Why(Reason):
    OCCUPIED = "A rose is placed on an empty space, and {space} is taken."
    NOT_BESIDE_YOUR_ROSE = "A new rose goes next to one of yours, and none is next to {space}."
    NOT_YOUR_ROSE = "You have no rose on {space}."
    NOT_ADJACENT = "A rose moves one step along a line, and {source} is not next to {target}."
    OWN_ROSE = "You cannot move onto your own rose, and the rose on {space} is yours."
    ROSE_NOT_BARE = "A rose hides only one token, and the rose on {space} already has one."
    TOKEN_NEEDED = "Choose which token to hide: {tokens}."
    TOKEN_IS_DRAWN = "At this table the token is drawn at random, so choose only the rose."
    WRONG_KIND = "You rolled {rolled}, so you cannot hide {token}."
    NOT_IN_SUPPLY = "You have only one {piece} token, and it is not in your supply."
    MUST_PLACE = "At this table you cannot decline a roll that you can use."
