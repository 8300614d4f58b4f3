import gc
import tracemalloc
import weakref

from ritualdice._core import shared


def test_a_result_is_built_once():
    built = shared(lambda size: [0] * size)
    built(1)  # If the budget was already spent, this empties the caches.
    assert built(3) is built(3)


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
