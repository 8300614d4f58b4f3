"""The switches, and the small rules that follow from them alone."""

from typing import Annotated, Final, Literal, TypeAlias

import attrs

from ritualdice import BaseRules, InvalidInput, Range
from ritualdice._core import MAX_DICE, Sides, require_type, whole
from ritualdice.authoring import Added, Count, Name

Baubles: TypeAlias = Literal["dice", "cards"]
_Pile: TypeAlias = Annotated[int, Range(1, 10_000)]

MAX_PLAYERS: Final = 50
RANKS: Final = ("ace", *map(str, range(2, 11)), "jack", "queen", "king")
DECK: Final = 52
FACE_CARD: Final = 10


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """The switches of Thought and Memory. The defaults are the author's game."""

    sides: Sides = 6
    """How many sides every die has."""
    baubles: Baubles = "dice"
    """Whether baubles are dice or face-down playing cards."""
    decks: Annotated[int, Range(1, 100)] = 1
    """How many decks of 52 there are, if baubles are cards."""
    max_pile: _Pile = 100
    """The most baubles that Hugin may lay in one round."""
    handful: Annotated[int, Range(1, 1_000)] = 10
    """The most baubles that a raven may take in one turn."""
    must_take: bool = False
    """Whether a raven who finds or searches a body must take at least one bauble."""
    gift_step: Annotated[int, Range(0, 100)] = 1
    """By how much a gift may be larger than the last."""
    will_giver: Literal["caller", "anyone"] = "caller"
    """Who gives Fenrir's Will: the raven who called him, or anyone."""
    will_needs_fenrir: bool = True
    """Whether the Will waits for Fenrir to be called. If not, its giver must be anyone."""
    another_round: Literal["all", "majority", "any"] = "any"
    """How many ravens must want another round for it to be played: all, a majority, or any one."""
    munin_needs_bauble: bool = False
    """Whether a raven needs at least one bauble to become Hugin or Munin at Ragnarok."""
    roll_off: Annotated[bool, Added(2, older=False)] = True
    """Whether ravens who tie for a title at Ragnarok roll for it. If not, they share it."""
    fixed_pile: Annotated[_Pile | Literal["by_table"] | None, Added(2, older=None)] = None
    """How many baubles Hugin must lay. If this is not set, Hugin chooses. A pile "by table" has
    four for each raven, and two more if the number of ravens is odd.

    "Max pile" does not limit a pile by table.
    """
    gift_laps: Annotated[Annotated[int, Range(1, 1_000)] | None, Added(2, older=None)] = None
    """After so many laps of gifts, two dice say how many turns are left.

    If this is not set, the gifts go on until every raven passes.
    """
    caller_may_win: Annotated[bool, Added(2, older=True)] = True
    """Whether the raven who called Fenrir may become Hugin or Munin at Ragnarok."""
    own_keys: Annotated[tuple[Name, ...], Range(0, 100), Added(2, older=())] = (
        "name",
        "age",
        "size",
    )
    """Matters, such as its name, in which a body may differ from the place."""

    def __attrs_post_init__(self) -> None:
        super().__attrs_post_init__()
        if not self.will_needs_fenrir and self.will_giver == "caller":
            raise InvalidInput(
                'A Will without Fenrir has no caller to give it. Turn on "Will needs Fenrir", '
                'or set "Will giver" to anyone.'
            )
        if isinstance(self.fixed_pile, int) and self.fixed_pile > self.max_pile:
            raise InvalidInput(
                f'"Fixed pile" is {self.fixed_pile:,}, which is more than "Max pile", '
                f"{self.max_pile:,}."
            )


def recommended(players: int) -> Rules:
    """The author's game with our house rules, which the rulebook's last section explains."""
    return Rules(
        handful=3,
        fixed_pile="by_table",
        must_take=True,
        gift_laps=2,
        caller_may_win=False,
        munin_needs_bauble=True,
        another_round="majority",
    )


def required_pile(rules: Rules, ravens: int) -> int | None:
    """The pile that Hugin must lay; ``None`` if Hugin chooses."""
    if rules.fixed_pile == "by_table":
        # Enough for half the table to take two handfuls of three each, and the others two baubles.
        return 4 * ravens + 2 * (ravens % 2)
    return rules.fixed_pile


def largest_pile(rules: Rules, ravens: int) -> int:
    """The most that a pile may hold. A pile that follows the table lifts the limit to match."""
    return max(rules.max_pile, required_pile(rules, ravens) or 0)


def stock(rules: Rules) -> int:
    """How many baubles exist: every card, or as many dice as one roll can take."""
    return DECK * rules.decks if rules.baubles == "cards" else MAX_DICE


def unhoarded(rules: Rules, hoards: tuple[int, ...]) -> int:
    """How many baubles are in no hoard, and so could be laid."""
    return stock(rules) - sum(hoards)


def votes_needed(rules: Rules, ravens: int) -> int:
    """How many ravens must want another round."""
    return {"all": ravens, "majority": ravens // 2 + 1, "any": 1}[rules.another_round]


def may_will(rules: Rules, fenrir_caller: int | None, seat: int) -> bool:
    """Whether Fenrir's Will is this raven's to give, once all have given."""
    if fenrir_caller is None:
        return not rules.will_needs_fenrir
    return seat == fenrir_caller or rules.will_giver == "anyone"


def gift_limit(last_gift: int | None, rules: Rules = Rules()) -> int:
    """The most that may be given after a gift of so many baubles; ``None`` is no gift yet.

    The first gift of a round is 1, and so is the limit after a gift of words, which is 0.

    :raises ~ritualdice.InvalidInput: If `last_gift` is neither ``None`` nor a count.

    >>> gift_limit(None), gift_limit(2)
    (1, 3)
    """
    last_gift = whole(last_gift, Count | None, "last_gift")
    require_type(rules, Rules, "rules")
    return limit_after(last_gift, rules)


def limit_after(last_gift: int | None, rules: Rules) -> int:
    return last_gift + rules.gift_step if last_gift else 1


def card_value(index: int) -> int:
    """What a drawn card counts at Ragnarok: 1 for an ace, 10 for a face card, else its number.

    The index modulo 13 is the card's rank, from ace (0) to king (12).

    :raises ~ritualdice.InvalidInput: If `index` is not a whole number from 0.

    >>> card_value(0), card_value(4), card_value(25)
    (1, 5, 10)
    """
    index = whole(index, Count, "index")
    return min(index % len(RANKS) + 1, FACE_CARD)
