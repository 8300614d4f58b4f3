import gc
import tracemalloc
import weakref

import numpy as np
import pytest

import ritualdice as rd
from ritualdice import starboard
from ritualdice._core import shared
from ritualdice._core.basics.caches import _LEDGER


def test_a_result_is_built_once():
    built = shared(lambda size: [0] * size)
    built(1)  # If the budget was already spent, this empties the caches.
    assert built(3) is built(3)


@pytest.mark.parametrize("one", [True, np.int64(1)], ids=repr)
def test_something_equal_to_a_seat_spoils_no_later_match(one):
    game, board = starboard.GAME, {"Ann": {"A": "plain"}, "Bo": {"C": "plain"}}
    match = rd.Match.from_state(game, starboard.position(board))
    match = match.play(starboard.Move(0, "A", "AB"))
    for cache in _LEDGER.caches:
        cache.cache_clear()
    game.options(match.state, one)
    game.perform(match.state, starboard.Roll(one))

    assert not any(game.check(match.state, each) for each in game.legal_actions(match.state, 1))
    rolling = match.play(starboard.Roll(1)).state
    assert rd.load_state(game, rd.dump_state(game, rolling)) == rolling


class Payload:
    def __init__(self, size):
        self.data = bytes(size)


def test_caches_share_one_budget_in_bytes():
    by_result, by_argument = shared(Payload), shared(len)
    first = weakref.ref(by_result(1_000_000))
    tracemalloc.start()
    for size in range(1_000_001, 1_000_040):
        by_result(size)
        by_argument("x" * size)
    gc.collect()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (first(), most < 20_000_000) == (None, True)
