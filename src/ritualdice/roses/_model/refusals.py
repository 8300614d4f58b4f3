"""Why Priestesses and Lovers refuses an action."""

from enum import unique

from ritualdice.authoring import Reason


@unique
class Why(Reason):
    UNKNOWN_TRAIT = "{trait} is on none of the lists. {hint}"
    REPEATED_TRAIT = "A Lover's traits all differ, and this sheet has {trait} twice."
    TWO_OF_EACH = (
        "A Lover has {wanted}, and this sheet has {virtues}, {inconsistencies} and {beauties}."
    )
    BEAUTY_INVOKED = "A tale invokes Virtues and Inconsistencies, and {trait} is a Beauty."
    INVOCATION_LIMIT = "At this table a tale has at most {limit}, so end yours now."
    ALREADY_INVOKED = "At this table a tale invokes each trait once, and yours has invoked {trait}."
    EMPTY_TALE = "A tale needs one invocation before it can end."
    ALREADY_PASSED = "You have passed, so you draw, challenge and guess no more in this tale."
    NOT_A_VIRTUE = "A white Rose is drawn for a Virtue, and {trait} is not one."
    NOTHING_TO_DRAW = (
        "No Rose waits for you: you draw once for each time that a tale invokes {trait}."
    )
    WELL_DRY = "The Well of White Roses is dry."
    NOT_YOUR_VIRTUE = "Only a Lover with the trait may draw for it, and yours lacks {trait}."
    OWN_TALE = "You cannot challenge your own tale."
    NOT_AN_INCONSISTENCY = "A Challenge names an Inconsistency, and {trait} is not one."
    NO_GRIEVANCE = (
        "This tale has given you no red Rose for {trait} that is still open to a Challenge."
    )
    NOT_MOST_REDS = (
        "A challenger needs more red Roses than any other Lover. "
        "You have {reds}, and {rival} has {most}."
    )
    TOO_FEW_WHITES = "A challenger needs {needed}, and you have {whites}."
    BAD_RETURN = "You drew {drawn} for {trait}, so you cannot return {count}."
    IS_CHALLENGER = "Any Lover may be the Champion but the challenger, who is {player}."
    ALREADY_ASKED = "Each Lover is asked to be the Champion once, and {player} has been asked."
    ALREADY_OFFERED = "You have offered already."
    BAD_STAKE = "You hold {whites}, so you cannot stake {count}."
    ALREADY_GUESSED = "You have guessed already, and have no guess left in this game."
    NOTHING_TO_GUESS = (
        "You have nothing left to guess: each Favorite that the deal did not show you "
        "has been found."
    )
    FAVORITE_FOUND = "{priestess}'s Favorite has been found already."
    KNOWN_ANSWER = (
        "You know who plays your Favorite, and who made your Lover. Guess another Priestess."
    )
