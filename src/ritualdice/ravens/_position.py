"""Positions that are set up by hand, and the steps by which a house rule changes one."""

from collections.abc import Mapping, Sequence
from typing import Annotated, TypeVar, cast

from ritualdice import InvalidInput, Range, Seat
from ritualdice._core import as_tuple, possible, require, require_type, whole
from ritualdice.authoring import Count, changed

from ._chapters.gifts import after_gift, go_on
from ._chapters.prose import next_scavenger
from ._chapters.ragnarok import award_titles
from ._game import GAME
from ._model.events import Event, Totalled
from ._model.phases import Dusk, Giving, Over, Reckoning, RollingOff, Scavenging
from ._model.rules import Rules, largest_pile
from ._model.state import State, judge, left_of

S = TypeVar("S", bound=State)


def position(
    hoards: Mapping[str, int],
    *,
    pile: int = 0,
    hugin: int = 0,
    munin: int | None = None,
    rules: Rules = Rules(),
) -> State:
    """The start of a Prose, or with no `pile` of a Gift Giving, for puzzles, lessons and tests.

    `hoards` maps each player's name to that raven's baubles, in the order of the seats. Munin has
    the last seat unless you name another, so the first seat plays. The round is the first that
    could hold so many baubles.

    :raises ~ritualdice.InvalidInput: If no game under these `rules` could have such a position.

    >>> position({"Ann": 3, "Bo": 0, "Cy": 5}, pile=20).phase
    Scavenging(seat=0, rests=0)
    """
    require_type(hoards, Mapping, "hoards")
    empty = GAME.new_game(list(hoards), rules)
    hoards = {player: whole(hoard, Count, f"{player}'s hoard") for player, hoard in hoards.items()}
    pile = whole(pile, Count, "pile")
    munin = len(hoards) - 1 if munin is None else munin
    hugin = whole(hugin, Seat, "hugin", len(hoards))
    munin = whole(munin, Seat, "munin", len(hoards))
    first, baubles = left_of(empty, munin), sum(hoards.values()) + pile
    state = changed(
        empty,
        hugin=hugin,
        munin=munin,
        round=max(baubles - 1, 0) // largest_pile(empty.rules, len(hoards)) + 1,
        hoards=tuple(hoards.values()),
        pile=pile,
        phase=Scavenging(first, rests=0) if pile else Giving(first, None, given=0, passes=0),
    )
    return possible(GAME, state)


def move_baubles(state: S, count: int, *, source: int | None, target: int | None) -> S:
    """Move baubles from one seat's hoard to another's. ``None`` stands for the pile.

    Baubles that go to the pile are put away if the Prose is not on, or if the pile is full. If you
    take the last of the pile, call `end_turn`, which ends the Prose.

    :raises ~ritualdice.InvalidInput: If `source` holds too few baubles, if it is the pile and the
        Prose is not on, or if the hoards have been totalled.

    >>> from ritualdice import ravens
    >>> state = ravens.position({"Ann": 3, "Bo": 0})
    >>> ravens.move_baubles(state, 2, source=0, target=1).hoards
    (1, 2)
    """
    require_type(state, State, "state")
    source = whole(source, Seat | None, "source", len(state.players))
    target = whole(target, Seat | None, "target", len(state.players))
    phase, in_prose = state.phase, isinstance(state.phase, Scavenging)
    if isinstance(phase, RollingOff | Over):
        raise InvalidInput("The hoards have been totalled, so no bauble can move.")
    if source is None and not in_prose:
        raise InvalidInput("Baubles are taken from the pile only during the Prose.")
    held: dict[int | None, int] = {None: state.pile, **dict(enumerate(state.hoards))}
    count = whole(count, Annotated[int, Range(0, held[source])], "count")
    held[source] -= count
    held[target] += count
    pile, *hoards = held.values()
    pile = min(pile, largest_pile(state.rules, len(hoards))) if in_prose else state.pile
    if isinstance(phase, Giving):
        phase = changed(phase, adjusted=True)
    elif isinstance(phase, Dusk):
        phase = Dusk(changed(phase.giving, adjusted=True))
    return cast("S", changed(cast("State", state), pile=pile, hoards=tuple(hoards), phase=phase))


def end_turn(state: S) -> tuple[S, tuple[Event, ...]]:
    """End a raven's turn in the Prose or the Gift Giving, and give the events that follow.

    In the Prose the turn is no rest, and the Prose ends if the pile is empty. In the Gift Giving
    the turn counts as a gift of words.

    :raises ~ritualdice.InvalidInput: In any other phase.

    >>> from ritualdice import ravens
    >>> state, events = ravens.end_turn(ravens.position({"Ann": 3, "Bo": 0}, pile=5))
    >>> state.phase
    Scavenging(seat=1, rests=0)
    """
    require_type(state, State, "state")
    match phase := state.phase:
        case Scavenging():
            after, events = next_scavenger(state, phase.seat)
        case Giving():
            following = after_gift(state, phase, phase.seat, count=0)
            after, events = go_on(changed(cast("State", state), phase=following), following, ())
        case _:
            raise InvalidInput(
                f"Turns are taken in the Prose and the Gift Giving, not in {type(phase).__name__}."
            )
    return cast("S", after), events


def reckon(state: S, totals: Sequence[int]) -> tuple[S, tuple[Event, ...]]:
    """Settle Ragnarok with a house rule's own totals, one for each seat, in place of the roll.

    The titles then follow the switches, and the total of a raven who is out is ignored.

    :raises ~ritualdice.InvalidInput: If the phase is not `Reckoning`, or if `totals` does not hold
        one count for each seat.
    """
    require_type(state, State, "state")
    if not isinstance(state.phase, Reckoning):
        raise InvalidInput(f"Totals are made in Reckoning, not in {type(state.phase).__name__}.")
    ravens, out = len(state.players), state.phase.out
    require(as_tuple(totals), Annotated[tuple[Count, ...], Range(ravens, ravens)], "totals")
    counting = tuple([None if seat == out else total for seat, total in enumerate(totals)])
    told = [
        Totalled(seat, state.rules.baubles, values=(), total=total)
        for seat, total in enumerate(counting)
        if total is not None and (total or not state.hoards[seat])  # A bare 0 is an empty hoard.
    ]
    after, events = award_titles(state, changed(judge(state, counting, out), adjusted=True), *told)
    return cast("S", after), events
