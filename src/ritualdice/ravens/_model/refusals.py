"""Why Thought and Memory refuses an action."""

from enum import unique

from ritualdice._core import Reason


@unique
class Why(Reason):
    PILE_SIZE = "Hugin lays from 1 to {max_pile} baubles, not {count}."
    FIXED_PILE = "At this table the size of the pile is fixed: Hugin lays {size}, not {count}."
    TOO_FEW_LEFT = "Hugin lays only what is in no hoard: that leaves {remainder}, not {count}."
    NO_SUCH_BODY = "There is no body {number}: this round has {so_many_bodies}."
    TOO_FEW_TAKEN = "At this table a raven takes at least {minimum} from a body, not {count}."
    OVER_A_HANDFUL = "A raven takes at most a handful, which is {handful}, not {count}."
    OVER_THE_PILE = "A raven takes no more than the pile holds, which is {pile}, not {count}."
    CONTRADICTION = "Facts cannot be contradicted: {player} said {fact} of {subject}, not {value}."
    TOO_MANY_FACTS = "A body holds at most {limit} facts, and this would make {count}."
    WOLF_ALREADY_HERE = "Each wolf comes once a round, and {wolf} is already here."
    NO_WOLF = "Fenrir comes only after Geri or Freki, and neither is here."
    GIFT_TO_SELF = "A gift goes to another raven, not to its giver."
    GIFT_TOO_SMALL = "A gift is at least {minimum} from a raven who holds {hoard}, not {count}."
    OVER_GIFT_LIMIT = "A gift is at most {limit} {at_this_point}, not {count}."
    OVER_YOUR_HOARD = "A raven gives no more than it holds, and you hold {hoard}, not {count}."
    MUST_GIVE = "Every raven gives once before it may pass, and you have not given."
    WILL_NEEDS_FENRIR = "Fenrir's Will is given only after Fenrir has been called."
    WILL_TOO_EARLY = "Fenrir's Will waits until every raven has given: so far {given} of {ravens}."
    NOT_THE_CALLER = "Fenrir's Will is given by the raven who called him, and that is {caller}."
    WILL_IS_DUE = "The gifts are over and Fenrir is here, so his Will must be given now."
    ALREADY_VOTED = "Each raven votes once, and you have voted."
