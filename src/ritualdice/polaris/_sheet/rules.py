"""The switches and the stakes chart."""

from typing import Annotated, Literal

import attrs

from ritualdice import BaseRules, Range
from ritualdice._core import Sides, chosen, require_type, whole
from ritualdice.authoring import Added, Count, changed

from .terms import Severity, SpelledSeverity, Target

_ROW_FOR = ("zero", "one", *["two_to_three"] * 2, *["four_to_six"] * 3, "seven_or_more")


def as_severity(value: Severity | str) -> Severity:
    severity: Severity = chosen(value, SpelledSeverity, "severity")
    return severity


@attrs.frozen
class StakesRow:
    """The most that a conflict may do to each sort of character."""

    novice: Severity = attrs.field(converter=as_severity)
    veteran: Severity = attrs.field(converter=as_severity)
    major_npc: Severity = attrs.field(converter=as_severity)
    minor_npc: Severity = attrs.field(converter=as_severity)


@attrs.frozen
class StakesChart:
    """A row for each number of traits bid: ``chart.one.veteran`` is one cell."""

    zero: StakesRow
    one: StakesRow
    two_to_three: StakesRow
    four_to_six: StakesRow
    seven_or_more: StakesRow

    def row(self, traits_bid: int) -> StakesRow:
        """The row for so many traits."""
        row: StakesRow = getattr(self, _row_name(traits_bid))
        return row

    def with_severity(
        self, traits_bid: int, target: Target | str, severity: Severity | str
    ) -> "StakesChart":
        """This chart with one cell changed, in the row that so many traits fall in."""
        cell = {str(chosen(target, Target, "target")): severity}
        row = attrs.evolve(self.row(traits_bid), **cell)
        return attrs.evolve(self, **{_row_name(traits_bid): row})


def _row_name(traits_bid: int) -> str:
    if type(traits_bid) is not int or traits_bid not in range(len(_ROW_FOR)):
        traits_bid = whole(traits_bid, Count, "traits_bid")
    return _ROW_FOR[min(traits_bid, len(_ROW_FOR) - 1)]


# fmt: off
_AS_WRITTEN = StakesChart(
    #                       novice         veteran        major NPC      minor NPC
    zero=StakesRow(         "negligible",  "negligible",  "minor",       "major"),
    one=StakesRow(          "negligible",  "minor",       "major",       "life_change"),
    two_to_three=StakesRow( "minor",       "major",       "life_change", "death"),
    four_to_six=StakesRow(  "major",       "life_change", "death",       "death"),
    seven_or_more=StakesRow("life_change", "death",       "death",       "death"),
)
# fmt: on


@attrs.frozen(kw_only=True)
class Rules(BaseRules):
    """The switches of Polaris."""

    seating: Literal["by_table", "circle", "gm"] = "by_table"
    """Whether the roles go round a circle of four or more, or the first player is game master.

    By default the size of the first table decides, and the campaign then keeps that seating.
    """
    scene_order: Literal["free", "rotation"] = "free"
    """Whether any knight may have the next scene, or the knights take turns round the table."""
    first_bid: Literal["declarer", "other"] = "declarer"
    """Who bids first in a conflict: the side that declared it, or the other side."""
    cancel_counts: Annotated[int, Range(0, 2)] = 2
    """How many traits a cancelled bid counts as, when the stakes are worked out."""
    moon_narrates: Literal["chief", "winner"] = "chief"
    """Whom a Moon must have supported to take over the telling: the Chief Narrator or winner."""
    stakes_chart: StakesChart = _AS_WRITTEN
    """The worst that a conflict may do to each sort of character, by the number of traits bid."""
    nemesis: bool = False
    """Whether a conflict with one of the two great demons opens with a free bid against you."""
    promotion: Literal["lift_both", "level"] = "lift_both"
    """When a novice turns veteran: lift both subattributes of a pair, or level them at the base."""
    scene_limit: Annotated[int, Range(1, 1_000_000)] | None = None
    """How many scenes the campaign lasts. With no limit, it goes on until all vote to stop."""
    sides: Annotated[Sides, Added(2, older=8)] = 8
    """How many sides the dice have, in conflicts and experience checks. Scores still stop at 8."""

    def _following(self, earlier: "Rules") -> "Rules":
        """These switches for a campaign that goes on. Its seating stays unless they name one."""
        return changed(self, seating=earlier.seating) if self.seating == "by_table" else self


_DEFAULTS = Rules()


def in_force(rules: Rules | None) -> Rules:
    """The switches that a public function was given, or else the defaults."""
    if rules is None:
        return _DEFAULTS
    require_type(rules, Rules, "rules")
    return rules


def stakes(traits_bid: int, target: Target | str, rules: Rules | None = None) -> Severity:
    """The most that a conflict in which so many traits were bid may do to a target.

    :raises InvalidInput: If the count is negative, or the target is not a column of the chart.

    >>> print(stakes(2, "veteran"))
    major
    """
    row = in_force(rules).stakes_chart.row(traits_bid)
    severity: Severity = getattr(row, chosen(target, Target, "target"))
    return severity
