"""The switches and the stakes chart."""

from typing import Annotated, Literal

import attrs

from ritualdice._core import BaseRules, Count, Range, Sides, chosen, require, require_type
from ritualdice._core.shapes.checks import as_int
from ritualdice.authoring import Added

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
        require(traits_bid := as_int(traits_bid), Count, "traits_bid")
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

    seating: Literal["circle", "gm"] = "circle"
    """Whether the roles go round a table of 4 or more, or seat 0 opposes every knight."""
    scene_order: Literal["free", "rotation"] = "free"
    """Whether any knight may have the next scene, or the knights have them in seat order."""
    first_bid: Literal["declarer", "other"] = "declarer"
    """Which side opens the bidding: the one that declared the conflict, or the other."""
    cancel_counts: Annotated[int, Range(0, 2)] = 2
    """How many traits a bid and its cancel together add to the stakes."""
    moon_narrates: Literal["chief", "winner"] = "chief"
    """Whether a Moon's side needs the Chief Narrator, or the win, for her to claim narration."""
    stakes_chart: StakesChart = _AS_WRITTEN
    """The most that a conflict may do, by the number of traits bid."""
    nemesis: bool = False
    """Whether meeting the Snow Man or the Ice Maiden invokes the Knight's Office for free."""
    promotion: Literal["lift_both", "level"] = "lift_both"
    """Whether both subattributes of a pair rise when a novice turns veteran, or only the lower."""
    scene_limit: Annotated[int, Range(1, 1_000_000)] | None = None
    """The number of scenes after which the game ends."""
    sides: Annotated[Sides, Added(2)] = 8
    """The sides of every die, in conflicts and in experience checks. Scores still stop at 8."""
    table_talk: Annotated[bool, Added(2)] = False
    """Whether anyone may ``say`` something whenever the game waits on a player."""
    agreed_effects: Annotated[bool, Added(2)] = False
    """Whether the sides may settle a conflict on effects that they both agree to."""
    retirement: Annotated[bool, Added(2)] = False
    """Whether a knight may lay down the sword, or charge into the Mistake, and so leave play."""
    late_bonds: Annotated[bool, Added(2)] = False
    """Whether a comrade or a relative who is left unnamed on a sheet may be named in play."""


def stakes(traits_bid: int, target: Target | str, rules: Rules = Rules()) -> Severity:
    """The most that a conflict in which so many traits were bid may do to a target.

    >>> print(stakes(2, "veteran"))
    major
    """
    require_type(rules, Rules, "rules")
    row = rules.stakes_chart.row(traits_bid)
    severity: Severity = getattr(row, chosen(target, Target, "target"))
    return severity
