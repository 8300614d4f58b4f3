"""Timing in CPU seconds, with the contenders taking turns so that noise falls on all alike."""

import statistics
import time
from collections.abc import Callable, Mapping


def seconds(work: Callable[[], object]) -> float:
    """The CPU time of one call."""
    start = time.process_time()
    work()
    return time.process_time() - start


def interleaved(work: Mapping[str, Callable[[], object]], rounds: int = 15) -> dict[str, float]:
    """The median CPU time of each call, over rounds in which each is made once."""
    times = [{name: seconds(call) for name, call in work.items()} for _ in range(rounds)]
    return {name: statistics.median(row[name] for row in times) for name in work}


def report(
    what: str, value: float, *, at_least: float | None = None, at_most: float | None = None
) -> None:
    """Print a figure, beside its target if it has one."""
    verdict = ""
    if at_least is not None:
        verdict = f"at least {at_least:g}: {'met' if value >= at_least else 'MISSED'}"
    if at_most is not None:
        verdict = f"at most {at_most:g}: {'met' if value <= at_most else 'MISSED'}"
    print(f"{what:<68}{value:>12,.{0 if value >= 1000 else 2}f}  {verdict}".rstrip())
