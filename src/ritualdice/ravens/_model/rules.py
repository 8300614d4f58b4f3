"""The switches, and the two small rules that they bear on."""

from typing import Annotated, Final, Literal, TypeAlias

import attrs

from ritualdice._core import (
    MAX_DICE,
    BaseRules,
    Count,
    InvalidInput,
    Range,
    Sides,
    require,
    require_type,
)

Baubles: TypeAlias = Literal["dice", "cards"]

MAX_PLAYERS: Final = 50
RANKS: Final = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
_DECK = 52
FACE_CARD: Final = 10


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """The switches of Thought and Memory."""

    sides: Sides = 6
    """The sides of every die, in the opening roll and at Ragnarok."""
    baubles: Baubles = "dice"
    """Whether baubles are dice or face-down playing cards."""
    decks: Annotated[int, Range(1, 100)] = 1
    """How many decks of 52 there are, if baubles are cards."""
    max_pile: Annotated[int, Range(1, 10_000)] = 100
    """The most baubles that Hugin may lay in one round."""
    handful: Annotated[int, Range(1, 1_000)] = 10
    """The most baubles that a raven may take in one turn."""
    must_take: bool = False
    """Whether a raven who finds or searches a body must take at least one bauble."""
    gift_step: Annotated[int, Range(0, 100)] = 1
    """By how much a gift may be larger than the last."""
    will_giver: Literal["caller", "anyone"] = "caller"
    """Whether Fenrir's Will is given by the raven who called him, or by any raven."""
    will_needs_fenrir: bool = True
    """Whether the Will waits for Fenrir's call. If not, `will_giver` must be ``"anyone"``."""
    another_round: Literal["all", "majority", "any"] = "all"
    """How many ravens must vote for another round: all, more than half, or one."""
    munin_needs_bauble: bool = False
    """Whether an empty hoard is barred from both titles at Ragnarok."""

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if not self.will_needs_fenrir and self.will_giver == "caller":
            raise InvalidInput(
                "A Will without Fenrir has no caller to give it: "
                "will_needs_fenrir=False needs will_giver='anyone'."
            )


def stock(rules: Rules) -> int:
    """How many baubles exist: every card, or as many dice as one roll can take."""
    return _DECK * rules.decks if rules.baubles == "cards" else MAX_DICE


def gift_limit(last_gift: int | None, rules: Rules = Rules()) -> int:
    """The most that may be given after a gift of so many baubles; ``None`` is no gift yet.

    The first gift of a round is 1, and so is the limit after a gift of words, which is 0.
    """
    require(last_gift, Count | None, "last_gift")
    require_type(rules, Rules, "rules")
    return limit_after(last_gift, rules)


def limit_after(last_gift: int | None, rules: Rules) -> int:
    return last_gift + rules.gift_step if last_gift else 1


def card_value(index: int) -> int:
    """What a drawn card counts at Ragnarok: 1 for an ace, 10 for a face card, else its number.

    The index modulo 13 is the card's rank, from ace (0) to king (12).
    """
    require(index, Count, "index")
    return min(index % len(RANKS) + 1, FACE_CARD)
