"""The best play in one conflict's bidding."""

import bisect
from fractions import Fraction
from typing import TypeAlias

from ritualdice._core import InvalidInput, require_type

from ._chapters.bidding import bidding_options, cancellable, unavailable
from ._chapters.play import perform
from ._model.actions import Bid, Cancel, Pass
from ._model.phases import Bidding, Rolling
from ._model.seating import seats_for
from ._model.state import State, knight_of
from ._odds import standing_value, value_of, win_odds
from ._sheet.terms import HEART, OTHER, SIDES, SNOW_MAN, SUBATTRIBUTE, Attribute, Side

# Traits of one attribute that the same sides may bid are all alike here. So what is left to bid is
# twelve counts, which are packed into one number: five bits for each pile.
_BITS = 5
_FULL = 2**_BITS - 1
_Owners: TypeAlias = tuple[Side, ...]
_PILES: dict[tuple[Attribute, _Owners], int] = {
    pile: 1 << _BITS * index
    for index, pile in enumerate(
        (attribute, owners)
        for owners in (SIDES, (HEART,), (SNOW_MAN,))
        for attribute in SUBATTRIBUTE.values()
    )
}


def solve_bidding(state: State) -> dict[Bid | Cancel | Pass, Fraction]:
    """The knight's exact chance after each legal pass, bid or cancel of the side that is to bid.

    From then on both sides play their best for this conflict alone, and no Moon objects. The Heart
    wants the highest chance, and the Snow Man the lowest. Outside the bidding, `InvalidInput`.
    """
    require_type(state, State, "state")
    phase = state.phase
    if not isinstance(phase, Bidding):
        raise InvalidInput(f"No traits are being bid: the phase is {type(phase).__name__}.")
    attributes = knight_of(state, phase.heart).attributes
    values = {
        (a, side): value_of(attributes, a, side) for a in SUBATTRIBUTE.values() for side in SIDES
    }
    goals = sorted({*values.values(), standing_value(attributes, phase.conflict)})
    contests = [_Contest(goal, values) for goal in goals]
    chances: dict[Bid | Cancel | Pass, Fraction] = {}
    seat = seats_for(state, phase.heart)[phase.side]
    for action in bidding_options(state, phase, seat, phase.side):
        assert isinstance(action, Bid | Cancel | Pass)
        value = _best_value(perform(state, action)[0], contests)
        chances[action] = win_odds(value, phase.conflict.support)
    return chances


def _best_value(state: State, contests: "list[_Contest]") -> int:
    """The highest final value that the Heart can make sure of."""
    phase = state.phase
    assert isinstance(phase, Bidding | Rolling)
    knight = knight_of(state, phase.heart)
    value = standing_value(knight.attributes, phase.conflict)
    if isinstance(phase, Rolling):
        return value
    used, piles = {side: unavailable(state, phase, side) for side in SIDES}, 0
    for trait in knight.traits:
        owners = tuple(side for side in SIDES if trait.name not in used[side])
        if owners and not trait.pending:
            piles += _PILES[trait.attribute, owners]

    def is_missed(contest: _Contest) -> bool:
        leader = HEART if value >= contest.goal else SNOW_MAN
        winner = contest.winner(piles, phase.conflict.attribute, leader, phase.side, phase.passes)
        return winner is SNOW_MAN

    best = contests[bisect.bisect_left(contests, True, key=is_missed) - 1].goal
    if name := cancellable(state, phase):
        cancel = Cancel(seats_for(state, phase.heart)[SNOW_MAN], name)
        return min(best, _best_value(perform(state, cancel)[0], contests))
    return best


class _Contest:
    """The bidding as a game that is won or lost: the Heart wins by a final value of `goal` or more.

    The leader is the side that would win if nobody bid again.
    """

    def __init__(self, goal: int, values: dict[tuple[Attribute, Side], int]) -> None:
        self.goal = goal
        self.known: dict[tuple[int, Attribute, Side, Side, int], Side] = {}
        self.bids: dict[Side, list[tuple[int, Attribute, Side, bool]]] = {HEART: [], SNOW_MAN: []}
        self.leading_piles = {HEART: 0, SNOW_MAN: 0}
        for (attribute, owners), one in _PILES.items():
            for side in owners:
                leader = HEART if values[attribute, side] >= goal else SNOW_MAN
                may_cancel = side is HEART and SNOW_MAN in owners
                # The bids that take the lead are tried first.
                place = 0 if leader is side else len(self.bids[side])
                self.bids[side].insert(place, (one, attribute, leader, may_cancel))
                self.leading_piles[side] |= one * _FULL * (leader is side)

    def winner(
        self, piles: int, attribute: Attribute, leader: Side, side: Side, passes: int
    ) -> Side:
        """Who wins with best play, when `side` is to act and cannot cancel."""
        if not piles & self.leading_piles[OTHER[leader]] or (passes and side is leader):
            return leader  # The lead can never be taken, or one more pass keeps it.
        key = (piles, attribute, leader, side, passes)
        if (found := self.known.get(key)) is None:
            found = self.known[key] = side if self._can_win(*key[:-1]) else OTHER[side]
        return found

    def _can_win(self, piles: int, attribute: Attribute, leader: Side, side: Side) -> bool:
        other = OTHER[side]
        # A pass from behind loses at once, since the leader passes too.
        if side is leader and self.winner(piles, attribute, leader, other, 1) is side:
            return True
        for one, turned, new_leader, may_cancel in self.bids[side]:
            if turned is attribute or not piles & one * _FULL:
                continue
            left = piles - one
            if may_cancel and self.winner(left, attribute, leader, side, 0) is other:
                continue
            if self.winner(left, turned, new_leader, other, 0) is side:
                return True
        return False
