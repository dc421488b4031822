"""Plays a series in several processes, with a progress bar."""

import multiprocessing
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from enum import auto
from functools import partial
from pathlib import Path
from typing import TypeVar

from tqdm import tqdm

from game.arena.parent_watch import exit_with_parent
from game.arena.series import Series
from game.arena.series_statistics import SeriesStatistics
from game.engine.errors import GameError
from game.engine.reasons import Cause
from game.english import tell
from game.storage.files import sweep_drafts
from game.storage.record_copy import RecordCopy
from game.storage.record_text import RecordText

T = TypeVar("T")

_BATCH = 20  # games in each task for a worker
_BATCHES_WORTH_A_PROCESS = 2


class ArenaFault(Cause):
    WORKER_STOPPED = auto()


def run_series(series: Series, games: int, workers: int | None, records: Path | None, unit: str) -> SeriesStatistics:
    """Play the games, writing their records into a folder if one is given. `unit` labels the progress bar."""
    total = SeriesStatistics(len(series.players))
    if records:
        sweep_drafts(records)
    for statistics in in_batches(partial(_play_batch, series, games, records), games, workers, unit):
        total.merge(statistics)
    return total


def in_batches(work: Callable[[range], T], count: int, workers: int | None, unit: str = "game") -> Iterator[T]:
    """Call `work` on batches of range(count). The results come in order, however many workers there are."""
    batches = [range(first, min(first + _BATCH, count)) for first in range(0, count, _BATCH)]
    workers = min(workers, len(batches)) if workers else min(_cores(), len(batches) // _BATCHES_WORTH_A_PROCESS)
    results = _in_processes(work, batches, workers) if workers > 1 else map(work, batches)
    with tqdm(total=count, unit=unit, leave=False, disable=not (sys.stderr and sys.stderr.isatty())) as progress:
        for batch, result in zip(batches, results, strict=True):
            progress.update(len(batch))
            yield result


def _in_processes(work: Callable[[range], T], batches: Sequence[range], workers: int) -> Iterator[T]:
    # Use spawn on every platform, as Windows and macOS do. A frozen executable must call freeze_support() first.
    context = multiprocessing.get_context("spawn")
    theirs, stop_pipe = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(min(workers, 60), context, exit_with_parent, (theirs,))  # Windows' limit is 61
    try:
        yield from pool.map(work, batches)
    except BrokenExecutor:
        raise GameError(ArenaFault.WORKER_STOPPED()) from None
    except BaseException:
        stop_pipe.close()  # otherwise shutdown would wait for a worker that is waiting for a bot
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play_batch(series: Series, games: int, records: Path | None, numbers: range) -> SeriesStatistics:
    statistics = SeriesStatistics(len(series.players))
    for number in numbers:
        game = series.play(number)
        statistics.add(game)
        if records:
            name = f"{series.rules.name}-{series.seed}-{number + 1:0{len(str(games))}}.json"
            RecordCopy(records / name, tell).write(bytes(RecordText(game.runner.record_json())))
    return statistics
