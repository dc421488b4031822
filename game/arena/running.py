"""Shares a series out among processes, and shows how far it has got."""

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

from game.arena.parent_watch import follow_the_parent
from game.arena.series import Series
from game.arena.series_statistics import Figures
from game.engine.errors import GameError
from game.engine.reasons import Cause
from game.english import tell
from game.storage.files import sweep_drafts
from game.storage.record_copy import RecordCopy
from game.storage.record_text import RecordText

T = TypeVar("T")

_BATCH = 20  # games
_BATCHES_WORTH_A_PROCESS = 2


class ArenaFault(Cause):
    WORKER_STOPPED = auto()


def run_series(series: Series, games: int, workers: int | None = None, records: Path | None = None) -> Figures:
    total = Figures(len(series.players))
    if records:
        sweep_drafts(records)
    for figures in in_batches(partial(_play_batch, series, games, records), games, workers):
        total.merge(figures)
    return total


def in_batches(work: Callable[[range], T], count: int, workers: int | None, unit: str = "game") -> Iterator[T]:
    """Do `work` on the numbers up to `count`, a few at a time. The results come in order, whatever the workers."""
    batches = [range(first, min(first + _BATCH, count)) for first in range(0, count, _BATCH)]
    workers = min(workers, len(batches)) if workers else min(_cores(), len(batches) // _BATCHES_WORTH_A_PROCESS)
    results = _in_processes(work, batches, workers) if workers > 1 else map(work, batches)
    with tqdm(total=count, unit=unit, leave=False, disable=not (sys.stderr and sys.stderr.isatty())) as progress:
        for batch, result in zip(batches, results, strict=True):
            progress.update(len(batch))
            yield result


def _in_processes(work: Callable[[range], T], batches: Sequence[range], workers: int) -> Iterator[T]:
    # Spawned everywhere, as on Windows and macOS. A frozen executable must call multiprocessing.freeze_support() first.
    context = multiprocessing.get_context("spawn")
    theirs, lifeline = context.Pipe(duplex=False)
    pool = ProcessPoolExecutor(min(workers, 60), context, follow_the_parent, (theirs,))  # Windows allows 61
    try:
        yield from pool.map(work, batches)
    except BrokenExecutor:
        raise GameError(ArenaFault.WORKER_STOPPED()) from None
    except BaseException:
        lifeline.close()  # or a worker that waits on a bot would be waited for in turn
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play_batch(series: Series, games: int, records: Path | None, numbers: range) -> Figures:
    figures = Figures(len(series.players))
    for number in numbers:
        game = series.play(number)
        figures.add(game)
        if records:
            name = f"{series.rules.name}-{series.seed}-{number + 1:0{len(str(games))}}.json"
            RecordCopy(records / name, tell).write(bytes(RecordText(game.runner.record_json())))
    return figures
