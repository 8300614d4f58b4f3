from collections import Counter

import pytest

from ritualdice import starboard, testing
from tests.support import NAMES, Unreached, playout


def test_the_seven_laws():
    testing.check_laws(starboard.GAME, examples=20, max_moves=150)


@pytest.mark.parametrize(
    ("players", "counts"),
    [
        (2, [10, 90, 360, 1_610, 7_220, 31_080, 140_020]),
        (3, [10, 90, 720, 2_880, 12_880, 54_760, 234_430]),
    ],
)
def test_move_counts(players, counts):
    def actions(state):
        if due := starboard.chance(state):
            return [roll for roll, _ in due.outcomes()]
        return [
            a for seat in starboard.awaiting(state) for a in starboard.legal_actions(state, seat)
        ]

    ways, found = Counter([starboard.new_game(NAMES[:players])]), []
    while True:
        found.append(sum(len(actions(state)) * count for state, count in ways.items()))
        if len(found) == len(counts):
            break
        before, ways = ways, Counter()
        for state, count in before.items():
            for action in actions(state):
                ways[starboard.apply(state, action)] += count
    assert found == counts


def test_drawn_games_reach_every_phase_event_and_refusal():
    unreached = Unreached.of(starboard)
    switches = [{}, {"token_choice": "random"}, {"must_place": True}]
    for seed in range(12):
        rules = starboard.Rules(**switches[seed % 3])
        unreached.survey(playout(starboard.GAME, 2 + seed % 2, seed, 150, rules))
    assert unreached.names == set()
