"""The best play in one conflict's bidding."""

import bisect
import functools
from fractions import Fraction
from typing import Final, TypeAlias

from ritualdice import InvalidInput
from ritualdice._core import require_type

from ._chapters.bidding import bidding_options, unavailable
from ._model.actions import Bid, Cancel, Pass
from ._model.phases import Bidding
from ._model.seating import seats_for
from ._model.state import State, knight_of
from ._odds import chance_of, modified_by, standing_value, value_after_cancel, value_of
from ._sheet.terms import HEART, SIDES, SNOW_MAN, SUBATTRIBUTE

# The search is the lab's inner loop, so it works on small numbers. A side is 0 for the Heart or 1
# for the Snow Man, and an attribute is its place among the four, or 4 for plain Ice or Light.
_HEART, _SNOW_MAN, _PLAIN = 0, 1, 4
_PLACE = {attribute: place for place, attribute in enumerate(SUBATTRIBUTE.values())}

# Traits of one attribute that the same sides may bid are all alike here. So what is left to bid is
# twelve counts, which are packed into one number: five bits for each pile.
_BITS = 5
_FULL = 2**_BITS - 1
_OWNERS = ((_HEART, _SNOW_MAN), (_HEART,), (_SNOW_MAN,))
_PILES = {
    (place, owners): 1 << _BITS * (4 * row + place)
    for row, owners in enumerate(_OWNERS)
    for place in _PLACE.values()
}

_Leaders: TypeAlias = tuple[tuple[int, ...], ...]
"""For each side and each attribute, who would lead after that bid."""

_MOST_KNOWN: Final = 160_000
_KNOWN: Final[dict[int, int]] = {}
"""The winners of positions met so far. The next bid, or the next conflict, meets them again."""


def solve_bidding(state: State) -> dict[Bid | Cancel | Pass, Fraction]:
    """The knight's exact chance after each legal pass, bid or cancel of the side that is to bid.

    From then on both sides play their best for this conflict alone, and no Moon objects. The Heart
    wants the highest chance, and the Snow Man the lowest.

    :raises InvalidInput: If no traits are being bid.

    >>> from ritualdice import polaris
    >>> seats = {"Ann": polaris.parse_knight("novice"), "Bo": None, "Cy": None, "Di": None}
    >>> chances = polaris.solve_bidding(polaris.position(seats, scene=0, declarer="heart"))
    >>> print(chances[polaris.Pass(0)])
    1/4
    """
    require_type(state, State, "state")
    phase = state.phase
    if not isinstance(phase, Bidding):
        raise InvalidInput(f"No traits are being bid: the phase is {type(phase).__name__}.")
    auction = _Auction(state, phase)
    chances: dict[Bid | Cancel | Pass, Fraction] = {}
    for action in bidding_options(state, phase, seats_for(state, phase.heart)[phase.side]):
        assert isinstance(action, Bid | Cancel | Pass)
        value = auction.value_after(action)
        chances[action] = chance_of(value, phase.conflict.support, state.rules.sides)
    if len(_KNOWN) > _MOST_KNOWN:
        _KNOWN.clear()
    return chances


class _Auction:
    """One position in the bidding, and the final value to which each move from it leads."""

    def __init__(self, state: State, phase: Bidding) -> None:
        knight = knight_of(state, phase.heart)
        self.line, self.conflict = knight.attributes, phase.conflict
        self.side, self.passes = SIDES.index(phase.side), phase.passes
        self.attribute = _PLACE.get(phase.conflict.attribute, _PLAIN)
        self.value = standing_value(self.line, phase.conflict)
        added = modified_by(phase.conflict)
        self.values = [[value_of(self.line, a, side) + added for a in _PLACE] for side in SIDES]
        used = unavailable(state, phase, HEART), unavailable(state, phase, SNOW_MAN)
        self.pile_of = {
            trait.name: (_PLACE[trait.attribute], owners)
            for trait in knight.traits
            if not trait.pending
            and (owners := tuple([side for side in (0, 1) if trait.name not in used[side]]))
        }
        self.piles = sum(_PILES[pile] for pile in self.pile_of.values())
        self.after_bid: dict[tuple[int, tuple[int, ...]], int] = {}
        self.contests: dict[int, _Contest] = {}

    def value_after(self, action: Bid | Cancel | Pass) -> int:
        if isinstance(action, Bid):
            pile = self.pile_of[action.trait]
            if pile not in self.after_bid:
                self.after_bid[pile] = self._after_bid(*pile)
            return self.after_bid[pile]
        if isinstance(action, Cancel):
            attribute, value = value_after_cancel(self.line, self.conflict)
            return self._best(self.piles, _PLACE.get(attribute, _PLAIN), value, _HEART)
        if self.passes:
            return self.value
        return self._best(self.piles, self.attribute, self.value, 1 - self.side, after_a_pass=True)

    def _after_bid(self, attribute: int, owners: tuple[int, ...]) -> int:
        left = self.piles - _PILES[attribute, owners]
        answered = self._best(left, attribute, self.values[self.side][attribute], 1 - self.side)
        if self.side == _HEART and _SNOW_MAN in owners:
            return min(answered, self._best(left, self.attribute, self.value, _HEART))
        return answered

    def _best(
        self, piles: int, attribute: int, value: int, side: int, after_a_pass: bool = False
    ) -> int:
        """The highest final value that the Heart can make sure of, when `side` is to act."""

        def is_missed(goal: int) -> bool:
            leader = _HEART if value >= goal else _SNOW_MAN
            if after_a_pass and side == leader:
                return leader == _SNOW_MAN
            return self._contest(goal).winner(piles, attribute, leader, side) == _SNOW_MAN

        goals = sorted({value, *self.values[_HEART], *self.values[_SNOW_MAN]})
        return goals[bisect.bisect_left(goals, True, lo=1, key=is_missed) - 1]

    def _contest(self, goal: int) -> "_Contest":
        if goal not in self.contests:
            leaders = (tuple([int(value < goal) for value in row]) for row in self.values)
            self.contests[goal] = _contest_of(tuple(leaders))
        return self.contests[goal]


class _Contest:
    """The bidding as a game that is won or lost: the Heart wins by reaching some final value.

    The leader is the side that would win if nobody bid again.
    """

    def __init__(self, leaders: _Leaders) -> None:
        self.name = sum(leader << bit for bit, leader in enumerate(leaders[0] + leaders[1]))
        self.bids: tuple[list[tuple[int, int, int, int, bool]], ...] = ([], [])
        self.leading_piles = [0, 0]
        for (attribute, owners), one in _PILES.items():
            for side in owners:
                leader = leaders[side][attribute]
                may_cancel = side == _HEART and _SNOW_MAN in owners
                bid = (one, one * _FULL, attribute, leader, may_cancel)
                if leader == side:  # The bids that take the lead are tried first.
                    self.bids[side].insert(0, bid)
                    # The Snow Man cancels any bid that would take the lead from him, if he can.
                    self.leading_piles[side] |= 0 if may_cancel else one * _FULL
                else:
                    self.bids[side].append(bid)

    def winner(self, piles: int, attribute: int, leader: int, side: int) -> int:
        """Who wins with best play, when `side` is to act, cannot cancel, and cannot end it."""
        if not piles & self.leading_piles[1 - leader]:
            return leader  # The lead can never be taken.
        key = piles << 13 | self.name << 5 | attribute << 2 | leader << 1 | side
        if (found := _KNOWN.get(key)) is not None:
            return found
        found = other = 1 - side
        # A pass from behind loses at once, since the leader passes too.
        if side == leader:
            found = self.winner(piles, attribute, leader, other)
        for one, pile, turned, new_leader, may_cancel in self.bids[side] if found == other else ():
            if turned == attribute or not piles & pile:
                continue
            left = piles - one
            if self.winner(left, turned, new_leader, other) == other:
                continue
            if not may_cancel or self.winner(left, attribute, leader, side) == side:
                found = side
                break
        _KNOWN[key] = found
        return found


_contest_of = functools.cache(_Contest)
"""There are at most 256."""
