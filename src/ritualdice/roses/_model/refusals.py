"""Why Priestesses and Lovers refuses an action."""

from enum import unique

from ritualdice._core import Reason


@unique
class Why(Reason):
    UNKNOWN_TRAIT = "{trait} is on none of the lists. {hint}"
    REPEATED_TRAIT = "A Lover's traits all differ, and this sheet has {trait} twice."
    TWO_OF_EACH = (
        "A Lover has {wanted}, and this sheet has {virtues}, {inconsistencies} and {beauties}."
    )
    BEAUTY_INVOKED = "A tale invokes Virtues and Inconsistencies, and {trait} is a Beauty."
    INVOCATION_LIMIT = "At this table a tale has at most {limit}, and yours can only end."
    ALREADY_INVOKED = "At this table a tale invokes each trait once, and yours has invoked {trait}."
    EMPTY_TALE = "A tale needs one invocation before it can end."
    ALREADY_PASSED = "You have passed, so you draw, challenge and guess no more in this tale."
    NOT_A_VIRTUE = "A white Rose is drawn for a Virtue, and {trait} is not one."
    NOTHING_TO_DRAW = (
        "Each invocation gives a Lover one white Rose. "
        "This tale has invoked {trait} {times}, and you have drawn {drawn}."
    )
    WELL_DRY = "The Well of White Roses is dry."
    NOT_YOUR_VIRTUE = "Only a Lover with the trait may draw for it, and yours lacks {trait}."
    OWN_TALE = "The Lover whom the teller plays cannot challenge her."
    NOT_AN_INCONSISTENCY = "A Challenge names an Inconsistency, and {trait} is not one."
    NO_GRIEVANCE = (
        "A Challenge names an Inconsistency that has made you draw in this tale "
        "since it was last challenged, and {trait} has not."
    )
    NOT_MOST_REDS = (
        "A challenger needs more red Roses than any other Lover. "
        "You have {reds}, and {rival} has {most}."
    )
    TOO_FEW_WHITES = "A challenger needs {needed}, and you have {whites}."
    BAD_RETURN = "You may return from 0 to the {drawn} that {trait} made you draw, not {count}."
    IS_CHALLENGER = "Any Lover may be the Champion but the challenger, who is {player}."
    ALREADY_ASKED = "Each Lover is asked to be the Champion once, and {player} has been asked."
    ALREADY_OFFERED = "A Lover offers once in a Challenge, and you have."
    BAD_STAKE = "A duellist stakes from 0 to the {whites} that he holds, not {count}."
    ALREADY_GUESSED = "You have guessed already, and have no guess left in this game."
    FAVORITE_FOUND = "A Favorite is found only once, and {priestess}'s has been."
    KNOWN_ANSWER = (
        "You may not guess your own Priestess or your Lover's maker, since you know the answer."
    )
