"""One conflict's numbers, which need no table."""

from fractions import Fraction
from typing import Annotated

from ritualdice import Range
from ritualdice._core import as_int, chosen, require_type, shared, whole

from ._model.conflict import Conflict, ConflictOdds, with_bids
from ._sheet.attributes import PAIRS, Attributes
from ._sheet.rules import Rules, in_force
from ._sheet.terms import HEART, SNOW_MAN, Attribute, Side, SpelledSide

_Support = Annotated[int, Range(-2, 2)]
_OF_ICE = ("ice", *PAIRS["ice"])


def final_value(
    attributes: Attributes, attribute: Attribute | str, last_bidder: Side | str | None
) -> int:
    """The number to roll at or under, from -7 to 14. With no bid standing, pass ``None``.

    The Heart's last bid adds a novice's Freeze or Flicker. The Snow Man's takes away a veteran's
    Thaw or Dimness.

    :raises InvalidInput: If the attribute or the side is unknown.

    >>> final_value(Attributes(ice=3, light=4), "star", "heart")
    6
    """
    require_type(attributes, Attributes, "attributes")
    side = None if last_bidder is None else chosen(last_bidder, SpelledSide, "last_bidder")
    return value_of(attributes, chosen(attribute, Attribute, "attribute"), side)


def value_of(attributes: Attributes, attribute: Attribute, last_bidder: Side | None) -> int:
    score: int = getattr(attributes, attribute)
    of_ice = attribute in _OF_ICE
    if last_bidder is HEART:
        return score + ((attributes.freeze if of_ice else attributes.flicker) or 0)
    if last_bidder is SNOW_MAN:
        return score - ((attributes.thaw if of_ice else attributes.dimness) or 0)
    return score


def win_odds(final_value: int, support: int = 0, rules: Rules | None = None) -> Fraction:
    """The knight's exact chance. `support` is from -2 to 2, and positive for the knight.

    :raises InvalidInput: If `support` is outside that range.

    >>> print(win_odds(4), win_odds(4, support=1), win_odds(4, rules=Rules(sides=10)))
    1/2 3/4 2/5
    """
    final_value = whole(final_value, int, "final_value")
    support = whole(support, _Support, "support")
    return chance_of(final_value, support, in_force(rules).sides)


@shared
def chance_of(final_value: int, support: int, sides: int) -> Fraction:
    """With support any one die may win for the knight; against it, every die must."""
    one = Fraction(min(max(final_value, 0), sides), sides)
    return 1 - (1 - one) ** (1 + support) if support > 0 else one ** (1 - support)


def conflict_odds(
    attributes: Attributes,
    attribute: Attribute | str,
    last_bidder: Side | str | None = None,
    *,
    traits_bid: int = 0,
    support: int = 0,
    rules: Rules | None = None,
) -> ConflictOdds:
    """The final value, the chance and the stakes at once, as a view in a conflict has them.

    :param last_bidder: The side whose bid stands, or ``None`` if none does.
    :param support: From -2 to 2, and positive for the knight.
    :raises InvalidInput: If an attribute or a side is unknown, or a number is out of range.

    >>> odds = conflict_odds(Attributes(ice=5, light=5), "star", "snow_man", traits_bid=2)
    >>> print(odds.final_value, odds.win, odds.stakes.veteran)
    3 3/8 major
    """
    rules = in_force(rules)
    value, traits_bid = final_value(attributes, attribute, last_bidder), as_int(traits_bid)
    win, row = win_odds(value, support, rules), rules.stakes_chart.row(traits_bid)
    return ConflictOdds(chosen(attribute, Attribute, "attribute"), value, win, traits_bid, row)


def standing_value(attributes: Attributes, conflict: Conflict) -> int:
    added = modified_by(conflict) if conflict.modifiers else 0
    if bid := conflict.standing:
        return value_of(attributes, bid.attribute, bid.side) + added
    return value_of(attributes, conflict.base, None) + added


def modified_by(conflict: Conflict) -> int:
    return sum(modifier.amount for modifier in conflict.modifiers)


def value_after_cancel(attributes: Attributes, conflict: Conflict) -> tuple[Attribute, int]:
    """The attribute and the final value that would come back if the last bid were cancelled."""
    before = with_bids(conflict, *conflict.bids[:-1])
    return before.attribute, standing_value(attributes, before)


def traits_counted(conflict: Conflict, rules: Rules) -> int:
    return sum([rules.cancel_counts if bid.cancelled else 1 for bid in conflict.bids])


def odds_of(attributes: Attributes, conflict: Conflict, rules: Rules) -> ConflictOdds:
    value, count = standing_value(attributes, conflict), traits_counted(conflict, rules)
    win = chance_of(value, conflict.support, rules.sides)
    return ConflictOdds(conflict.attribute, value, win, count, rules.stakes_chart.row(count))
