"""Why Polaris refuses an action, or a sheet."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from enum import unique

from ritualdice import InvalidInput
from ritualdice.authoring import Reason


@unique
class Why(Reason):
    WRONG_ROLE = "That is for {knight}'s {roles}: {players}."
    WRONG_MOON = "The game is waiting on the {roles}. Name a Moon only when you act as that Moon."
    NO_KNIGHT = "{player} has no knight in play."
    KNIGHT_NEEDED = "You have no knight in play, so say which knight you mean."
    ALREADY_VOTED = "You have voted to stop already, and your vote stands until a scene begins."
    GM_HAS_NO_KNIGHT = "The game master opposes every knight, and so cannot play one."
    HAS_A_KNIGHT = "A player has one knight at a time, and yours is {knight}."
    NAME_IN_USE = "A knight called {name} is in play. Put a number after the star's name."
    CORRUPT = "A knight of Weariness {weariness} is corrupt, and cannot be played. The most is 6."
    UNFINISHED_SHEET = "A veteran must fill every slot, and {knight} has yet to choose {slots}."
    NOT_NEXT = "At this table the knights take turns to have a scene, and {knight} is next."
    ANOTHER_KNIGHT = "It is {knight}'s story just now, so name that knight."
    ONE_CONFLICT = "A scene has at most one conflict. Close it, and frame another."
    NO_NEMESIS = "This table does not use the rule for meeting the Snow Man or the Ice Maiden."
    NO_SUCH_TRAIT = "{knight} has no trait called {trait}. {hint}"
    PENDING = "{trait} cannot be bid until the Heart has brought it in."
    BARRED = "Both Moons objected to {trait}, so it is barred from this conflict."
    ALREADY_BID = "{trait} has been bid in this conflict already."
    EXHAUSTED = "{trait} is exhausted for the {side} until the next refresh."
    SAME_ATTRIBUTE = "A bid must change the attribute, and {trait} would leave it at {attribute}."
    NOTHING_TO_CANCEL = "You can cancel only what the Heart has just bid, and that is not {trait}."
    NOTHING_TO_VETO = "A Moon objects to a bid before it is answered, and {trait} is no such bid."
    ALREADY_OBJECTED = "The {moon} has objected already, and a veto takes both Moons."
    ABOVE_THE_STAKES = (
        "With {bid} bid, the stakes for a {target} stop at {most}, short of {severity}."
    )
    WINNER_LIVES = "{knight} won the conflict, and so cannot die of it."
    IN_OWN_SCENE = "An open slot is filled between {knight}'s scenes, not during one."
    NO_OPEN_SLOT = "{knight} has no open slot for {category}."
    NOT_A_NEW_TRAIT = "{trait} is not new: it is on the sheet already, or is marked as spent."
    LOST = "{trait} is lost for good."
    NOT_PENDING = "{trait} is not pending, so it need not be brought in."
    CANNOT_BE_SPENT = "{trait} is spent already, or is neither a Drive nor a Destiny."
    NOT_SPENT = "Only a spent Drive or Destiny is replaced, and {trait} is not one."
    WRONG_KIND = "A spent {kind} is replaced by another {kind}, and {trait} is not one."
    MUST_TAKE = "Only a novice may put off a trait. {knight} must choose {slots}."
    NOT_A_BASE = "An advance raises Ice or Light, not {attribute}."
    AT_THE_TOP = "No score goes above 8, and {attribute} is there."
    BAD_SHIFT = "That shift is not allowed. {fault}"
    ALREADY_NAMED = "{knight}'s {who} has been named already, and is {name}."
    NOT_A_COMRADE = "A comrade is another player's knight who is in play, and {name} is not."


class InvalidSheet(InvalidInput):
    """A knight's sheet, or a line of attributes, breaks the rules."""

    faults: tuple[str, ...]
    """A sentence for each thing that is wrong."""

    def __init__(self, faults: Iterable[str]) -> None:
        self.faults = tuple(faults)
        super().__init__(self.faults)

    def __str__(self) -> str:
        if len(self.faults) == 1:
            return self.faults[0]
        return "\n- ".join([f"The sheet has {len(self.faults)} faults:", *self.faults])


@contextmanager
def noting(faults: list[str]) -> Iterator[None]:
    """Add what this block refuses to a list, and carry on."""
    try:
        yield
    except InvalidSheet as error:
        faults.extend(error.faults)
    except InvalidInput as error:
        faults.append(str(error))
