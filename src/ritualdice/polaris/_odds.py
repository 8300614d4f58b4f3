"""One conflict's numbers, which need no table."""

from fractions import Fraction
from typing import Annotated

import attrs

from ritualdice._core import Count, Range, chosen, require, require_type, shared

from ._model.conflict import Conflict
from ._sheet.attributes import PAIRS, Attributes
from ._sheet.rules import Rules, StakesRow
from ._sheet.terms import DIE, HEART, SNOW_MAN, Attribute, Rank, Side, SpelledSide

_Support = Annotated[int, Range(-2, 2)]


@attrs.frozen
class ConflictOdds:
    """How a conflict stands, if nobody bids again."""

    attribute: Attribute
    final_value: int
    """The knight wins on a roll of this or less."""
    win: Fraction
    """The knight's chance, with any support."""
    traits_bid: Count
    """How many traits count toward the stakes."""
    stakes: StakesRow
    """The most that the conflict may do to each sort of character."""


def final_value(
    attributes: Attributes, attribute: Attribute | str, last_bidder: Side | str | None
) -> int:
    """The number to roll at or under, from -7 to 14. With no bid standing, pass ``None``.

    The Heart's last bid adds a novice's Freeze or Flicker. The Snow Man's takes away a veteran's
    Thaw or Dimness.
    """
    require_type(attributes, Attributes, "attributes")
    side = None if last_bidder is None else chosen(last_bidder, SpelledSide, "last_bidder")
    return value_of(attributes, chosen(attribute, Attribute, "attribute"), side)


def value_of(attributes: Attributes, attribute: Attribute, last_bidder: Side | None) -> int:
    score: int = getattr(attributes, attribute)
    of_ice = attribute in ("ice", *PAIRS["ice"])
    if last_bidder is HEART:
        return score + ((attributes.freeze if of_ice else attributes.flicker) or 0)
    if last_bidder is SNOW_MAN:
        return score - ((attributes.thaw if of_ice else attributes.dimness) or 0)
    return score


def win_odds(final_value: int, support: int = 0) -> Fraction:
    """The knight's exact chance. `support` is from -2 to 2, and positive for the knight."""
    require(final_value, int, "final_value")
    require(support, _Support, "support")
    return _chance(final_value, support)


@shared
def _chance(final_value: int, support: int) -> Fraction:
    """With support any one die may win for the knight; against it, every die must."""
    one = Fraction(min(max(final_value, 0), DIE), DIE)
    return 1 - (1 - one) ** (1 + support) if support > 0 else one ** (1 - support)


def chief_narrator(attributes: Attributes, won: bool) -> Side:
    """The Heart tells a novice's victories and a veteran's defeats. The Snow Man tells the rest."""
    require_type(attributes, Attributes, "attributes")
    require(won, bool, "won")
    return HEART if won == (attributes.rank is Rank.NOVICE) else SNOW_MAN


def conflict_odds(
    attributes: Attributes,
    attribute: Attribute | str,
    last_bidder: Side | str | None = None,
    *,
    traits_bid: int = 0,
    support: int = 0,
    rules: Rules = Rules(),
) -> ConflictOdds:
    """The final value, the chance and the stakes at once, as a view in a conflict has them."""
    require_type(rules, Rules, "rules")
    value = final_value(attributes, attribute, last_bidder)
    win, row = win_odds(value, support), rules.stakes_chart.row(traits_bid)
    return ConflictOdds(chosen(attribute, Attribute, "attribute"), value, win, traits_bid, row)


def standing_value(attributes: Attributes, conflict: Conflict) -> int:
    if bid := conflict.standing:
        return value_of(attributes, bid.attribute, bid.side)
    return value_of(attributes, conflict.base, None)


def traits_counted(conflict: Conflict, rules: Rules) -> int:
    return sum([rules.cancel_counts if bid.cancelled else 1 for bid in conflict.bids])


def odds_of(attributes: Attributes, conflict: Conflict, rules: Rules) -> ConflictOdds:
    value, count = standing_value(attributes, conflict), traits_counted(conflict, rules)
    win = _chance(value, conflict.support)
    return ConflictOdds(conflict.attribute, value, win, count, rules.stakes_chart.row(count))
