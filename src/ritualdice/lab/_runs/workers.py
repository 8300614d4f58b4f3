"""Sharing games out among workers, and showing how far they are."""

import collections
import contextlib
import functools
import pickle
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from ritualdice._core import InvalidInput, MissingExtra, RitualDiceError, needing

from .._reports.results import Row

Task: TypeAlias = Callable[[range], list[Row]]

_BATCHES_PER_WORKER = 40
_LARGEST_BATCH = 200
_QUEUED_PER_WORKER = 4
_SECONDS_BEFORE_A_BAR = 2
_DEATHS = ("TerminatedWorkerError", "BrokenProcessPool", "KilledWorker")
"""What joblib and Dask raise for a dead worker. They go by name, since Dask may be absent."""


def run(tasks: Sequence[Task], games: int, jobs: int, progress: bool | None) -> list[Row]:
    """The rows of the first task's games in order, then the second's, and so on."""
    batches = _here(tasks, games) if jobs == 1 else _elsewhere(tasks, games, jobs)
    rows: list[Row] = []
    kept: dict[object, Any] = {}  # Rows share what is equal in them, and so stay small.
    with _bar(len(tasks) * games, progress) as advance:
        for batch in batches:
            for row in batch:
                winners, roles = (kept.setdefault(part, part) for part in (row.winners, row.roles))
                rows.append(Row(winners, row.length, row.values, roles))
            advance(len(batch))
    return rows


def _here(tasks: Sequence[Task], games: int) -> Iterable[list[Row]]:
    return (task(range(number, number + 1)) for task in tasks for number in range(games))


def _elsewhere(tasks: Sequence[Task], games: int, jobs: int) -> Iterable[list[Row]]:
    with needing("lab"):
        import joblib  # noqa: PLC0415

    backend, _ = joblib.parallel.get_active_backend()
    is_dask = type(backend).__name__ == "DaskDistributedBackend"
    workers, queued = (
        _dask_workers(backend, jobs) if is_dask else (joblib.effective_n_jobs(jobs), 0)
    )
    if workers == 1 and not is_dask:
        yield from _here(tasks, games)
        return
    if not backend.supports_return_generator:
        raise InvalidInput(
            f"The lab cannot run on joblib's {type(backend).__name__}. It needs results as they "
            "come, which the 'multiprocessing' backend and its like do not give. Use 'loky', "
            "which is the default, or 'threading' or 'dask'."
        )
    if not getattr(backend, "uses_threads", False):
        tasks = [functools.partial(_unpacked, _packed(task)) for task in tasks]
    size = min(len(tasks) * games // (workers * _BATCHES_PER_WORKER) + 1, _LARGEST_BATCH)
    calls = (
        (task, range(start, min(start + size, games)))
        for task in tasks
        for start in range(0, games, size)
    )
    try:
        if is_dask:
            yield from _on_dask(backend, calls, queued)
        else:
            parallel = joblib.Parallel(jobs, return_as="generator", batch_size=1)
            yield from parallel(joblib.delayed(task)(numbers) for task, numbers in calls)
    except Exception as error:
        if type(error).__name__ not in _DEATHS:
            raise
        raise RitualDiceError(
            f"A worker died while it was playing ({type(error).__name__}). It may have run out of "
            "memory, or a bot or a measure may have ended its process. Try jobs=1 to see which."
        ) from error


def _dask_workers(backend: Any, jobs: int) -> tuple[int, int]:
    """How many may play, and how many batches to hand over at once. joblib would ignore `jobs`."""
    try:
        threads = backend.effective_n_jobs(jobs)  # This waits a while for a first worker.
    except TimeoutError:
        threads = 0
    if not threads:
        raise RitualDiceError(
            "The Dask cluster has no worker yet. Start one, or call client.wait_for_workers(1)."
        )
    workers = min(jobs, threads) if jobs > 0 else max(1, threads + 1 + jobs)
    return workers, _QUEUED_PER_WORKER * workers if jobs == -1 else workers


def _on_dask(backend: Any, calls: Iterable[tuple[Task, range]], queued: int) -> Iterator[list[Row]]:
    """This asks Dask's client itself, since joblib waits for ever on a task whose worker died."""
    waiting = collections.deque[Any]()
    # Dask takes tasks that share a key to be one task, so each must be given a key of its own.
    options = {**backend.submit_kwargs, "key": None, "pure": False}
    try:
        for call in calls:
            waiting.append(backend.client.submit(*call, **options))
            if len(waiting) >= queued:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        backend.client.cancel(list(waiting))


def _packed(task: Task) -> bytes:
    """A task is pickled here, once, so that every backend gives the same error if it cannot be."""
    with needing("lab"):
        import cloudpickle  # noqa: PLC0415

    try:
        packed: bytes = cloudpickle.dumps(task)
    except Exception as error:
        raise _unsendable(error) from error
    return packed


def _unpacked(packed: bytes, numbers: range) -> list[Row]:
    try:
        task: Task = pickle.loads(packed)
    except Exception as error:
        raise _unsendable(error) from error
    return task(numbers)


def _unsendable(error: Exception) -> InvalidInput:
    return InvalidInput(
        "A bot, a measure or the game holds something that cannot be sent to a worker, such as a "
        f"lock or a connection ({type(error).__name__}: {error}). Leave that out, or use jobs=1."
    )


@contextlib.contextmanager
def _bar(total: int, progress: bool | None) -> Iterator[Callable[[int], object]]:
    bar = None
    if progress is not False:
        with contextlib.suppress(*(() if progress else (MissingExtra,))), needing("lab"):
            # tqdm.auto would warn in every notebook that has no widgets, however short the run.
            from tqdm import tqdm  # noqa: PLC0415

            delay = 0 if progress else _SECONDS_BEFORE_A_BAR
            bar = tqdm(total=total, unit="game", delay=delay, leave=bool(progress))
    if bar is None:
        yield lambda games: None
    else:
        with bar:
            yield bar.update
