"""Sharing games out among workers, and showing how far they are."""

import contextlib
import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TypeAlias

from ritualdice._core import InvalidInput, MissingExtra, needing

from .._reports.results import Row

Task: TypeAlias = Callable[[range], list[Row]]

_BATCHES_PER_WORKER = 40
_LARGEST_BATCH = 200
_SECONDS_BEFORE_A_BAR = 2


def run(tasks: Sequence[Task], games: int, jobs: int, progress: bool | None) -> list[Row]:
    """The rows of the first task's games in order, then the second's, and so on."""
    batches = _here(tasks, games) if jobs == 1 else _elsewhere(tasks, games, jobs)
    rows: list[Row] = []
    with _bar(len(tasks) * games, progress) as advance:
        for batch in batches:
            rows += batch
            advance(len(batch))
    return rows


def _here(tasks: Sequence[Task], games: int) -> Iterable[list[Row]]:
    return (task(range(number, number + 1)) for task in tasks for number in range(games))


def _elsewhere(tasks: Sequence[Task], games: int, jobs: int) -> Iterable[list[Row]]:
    with needing("lab"):
        import joblib  # noqa: PLC0415

    batches = joblib.effective_n_jobs(jobs) * _BATCHES_PER_WORKER
    size = min(len(tasks) * games // batches + 1, _LARGEST_BATCH)
    calls = (
        joblib.delayed(task)(range(start, min(start + size, games)))
        for task in tasks
        for start in range(0, games, size)
    )
    try:
        yield from joblib.Parallel(jobs, return_as="generator", batch_size=1)(calls)
    except pickle.PicklingError as error:
        raise InvalidInput(
            "A bot, a measure or the game holds something that cannot be sent to a worker, "
            "such as a lock or a connection. Leave that out, or use jobs=1."
        ) from error


@contextlib.contextmanager
def _bar(total: int, progress: bool | None) -> Iterator[Callable[[int], object]]:
    bar = None
    if progress is not False:
        with contextlib.suppress(*(() if progress else (MissingExtra,))), needing("lab"):
            from tqdm.auto import tqdm  # noqa: PLC0415

            delay = 0 if progress else _SECONDS_BEFORE_A_BAR
            bar = tqdm(total=total, unit="game", delay=delay, leave=bool(progress))
    if bar is None:
        yield lambda games: None
    else:
        with bar:
            yield bar.update
