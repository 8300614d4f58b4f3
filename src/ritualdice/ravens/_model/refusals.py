"""Why a raven may be refused."""

from enum import unique

from ritualdice.authoring import Reason


@unique
class Why(Reason):
    PILE_SIZE = "Hugin lays from 1 to {max_pile} baubles, not {count}."
    FIXED_PILE = "At this table the size of the pile is fixed: Hugin lays {size}, not {count}."
    TOO_FEW_LEFT = "The hoards hold all the baubles but {remainder}, so Hugin cannot lay {count}."
    NO_SUCH_BODY = "There is no body {number}: this round has {so_many_bodies}."
    TOO_FEW_TAKEN = "At this table a raven takes at least {minimum} from a body, not {count}."
    OVER_A_HANDFUL = "A raven takes at most a handful, which is {handful}, not {count}."
    OVER_THE_PILE = "The pile holds only {pile}, so you cannot take {count}."
    CONTRADICTION = "That contradicts {player}: for {subject}, the {matter} is {said}, not {value}."
    TOO_MANY_FACTS = "A body holds at most {limit} facts, and this would make {count}."
    WOLF_ALREADY_HERE = "Each wolf comes once a round, and {wolf} is already here."
    NO_WOLF = "Fenrir comes only after Geri or Freki, and neither is here."
    GIFT_TO_SELF = "A gift goes to another raven, not to its giver."
    GIFT_TOO_SMALL = "Your hoard holds {hoard}, so you must give at least {minimum}, not {count}."
    OVER_GIFT_LIMIT = "The limit {at_this_point} is {limit}, so you cannot give {count}."
    OVER_YOUR_HOARD = "Your hoard holds {hoard}, so you cannot give {count}."
    MUST_GIVE = "Every raven gives once before it may pass, and you have not given."
    WILL_NEEDS_FENRIR = "Fenrir's Will is given only after Fenrir has been called."
    WILL_TOO_EARLY = "Fenrir's Will waits until every raven has given: so far {given} of {ravens}."
    NOT_THE_CALLER = "Fenrir's Will is given by the raven who called him, and that is {caller}."
    WILL_IS_DUE = "The gifts are over and Fenrir is here, so his Will must be given now."
    ALREADY_VOTED = "Each raven votes once, and you have voted."
