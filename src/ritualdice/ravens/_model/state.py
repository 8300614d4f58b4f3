"""The state of a game, and who is Hugin and who is Munin once the totals are known."""

from typing import TYPE_CHECKING, Annotated, Literal, Protocol, TypeAlias

import attrs

from ritualdice import BaseState, Seat
from ritualdice._core import changer
from ritualdice.authoring import Added, Count

from .bodies import Bodies, Facts
from .phases import Outcome, Phase
from .rules import Rules

Title: TypeAlias = Literal["hugin", "munin"]
Wolf: TypeAlias = Literal["geri", "freki", "fenrir"]
"""Geri for greed, Freki for rudeness, and Fenrir, who ends the game."""


@attrs.frozen
class State(BaseState):
    """A game of Thought and Memory. Baubles have no value until Ragnarok, so nothing is secret."""

    rules: Rules
    """The switches in force."""
    hugin: Seat | None
    """Who lays the pile; ``None`` until the opening roll has settled it."""
    munin: Seat | None
    """Who tells of the place; ``None`` until the opening roll has settled it."""
    round: Count
    """The number of this round, from 1; 0 during the opening."""
    hoards: tuple[Count, ...]
    """How many baubles each seat holds."""
    pile: Count
    """How many baubles lie in the middle."""
    place: Facts
    """What Munin has said of this round's place."""
    bodies: Bodies
    """This round's bodies."""
    wolves: tuple[Wolf, ...]
    """This round's wolves, in the order of their coming."""
    fenrir_caller: Seat | None
    """Who called Fenrir, if he is here."""
    phase: Phase
    """What happens next."""
    place_words: Annotated[str, Added(2, older="")] = attrs.field(default="", kw_only=True)
    """How Munin told of this round's place, cut short."""


# `changed`, for states alone. Nearly every step copies one, and this does it sooner.
if TYPE_CHECKING:
    from ritualdice.authoring import changed as changed  # noqa: PLC0414
else:
    changed = changer(State)


def left_of(state: State, seat: int | None) -> int:
    """The next seat round the table."""
    assert seat is not None
    return (seat + 1) % len(state.players)


class Table(Protocol):
    """What a state and a view both say about who may win."""

    @property
    def rules(self) -> Rules: ...
    @property
    def hoards(self) -> tuple[int, ...]: ...
    @property
    def fenrir_caller(self) -> int | None: ...


def may_hold_title(table: Table, seat: int) -> bool:
    """The switches can bar an empty hoard, and the raven who called Fenrir."""
    if table.rules.munin_needs_bauble and not table.hoards[seat]:
        return False
    return table.rules.caller_may_win or seat != table.fenrir_caller


def judge(table: Table, totals: tuple[int | None, ...], out: int | None) -> Outcome:
    """The highest total is Hugin and the lowest Munin. Those who tie are all named."""
    rivals = {
        seat: total
        for seat, total in enumerate(totals)
        if total is not None and may_hold_title(table, seat)
    }
    highest, lowest = max(rivals.values(), default=None), min(rivals.values(), default=None)
    hugins = tuple([seat for seat, total in rivals.items() if total == highest])
    munins = tuple([seat for seat, total in rivals.items() if total == lowest])
    return Outcome(titled(hugins, munins), hugins, munins, totals, out)


def rolled_off(table: Table, outcome: Outcome) -> tuple[Title, ...]:
    """The titles that the totals alone did not decide."""
    if not table.rules.roll_off:
        return ()
    judged = judge(table, outcome.totals, outcome.out)
    rivals: dict[Title, tuple[int, ...]] = {"hugin": judged.hugins, "munin": judged.munins}
    return tuple([title for title, seats in rivals.items() if len(seats) > 1])


def with_titles(outcome: Outcome, hugins: tuple[int, ...], munins: tuple[int, ...]) -> Outcome:
    return attrs.evolve(outcome, winners=titled(hugins, munins), hugins=hugins, munins=munins)


def titled(hugins: tuple[int, ...], munins: tuple[int, ...]) -> tuple[int, ...]:
    """Every Hugin and every Munin wins."""
    return tuple(sorted({*hugins, *munins}))


def tied(standing: Outcome) -> tuple[int, ...]:
    """Those who tie for Hugin, or else those who tie for Munin; none if neither is shared."""
    for seats in (standing.hugins, standing.munins):
        if len(seats) > 1:
            return seats
    return ()
