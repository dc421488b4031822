"""The thread that reads and writes the player's files, one job after another, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from threading import Event
from typing import Any, TypeVar

from game.engine.reasons import Reason
from game.storage.file_errors import FileNotice, StorageError

T = TypeVar("T")

_LONGEST_YIELD = 0.1  # seconds

notices: deque[Reason] = deque()  # for the player; any thread may add one

_thread = ThreadPoolExecutor(1)
_jobs: deque[Future[Any]] = deque()
_results: deque[Callable[[], object]] = deque()
_result_waiting = Event()
_between_frames = Event()
_between_frames.set()


def later(job: Callable[[], object]) -> Future[None]:
    """Queue a job. If it raises a `StorageError`, the player is told that files are not being saved."""
    _jobs.append(future := _thread.submit(_run, job))
    return future


def read(job: Callable[[], T], then: Callable[[T], object]) -> None:
    """Queue a job, which must handle its own `StorageError`. A later `deliver` passes its result to `then`."""
    _jobs.append(_thread.submit(_read, job, then))


def sleep_until_a_result(seconds: float) -> None:
    """Sleep for that long at most. The main loop calls this between frames."""
    _result_waiting.wait(seconds)


@contextmanager
def frame_running() -> Iterator[None]:
    """The main loop runs each frame in this block."""
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def let_the_frame_end() -> None:
    """Another thread calls this before some work. Python runs one thread at a time, so it would slow a frame down."""
    _between_frames.wait(_LONGEST_YIELD)


def deliver() -> bool:
    """Run the `then` of each read that has finished. The main loop calls this. Returns whether there was any."""
    busy()
    _result_waiting.clear()
    delivered = bool(_results)
    while _results:
        _results.popleft()()
    return delivered


def busy() -> bool:
    while _jobs and _jobs[0].done():
        _jobs.popleft().result()  # raises any unexpected error on this thread
    return bool(_jobs)


def finish() -> None:
    """Wait for every job. This is for start-up and shutdown, never for a frame."""
    while _jobs:
        _jobs.popleft().result()


def finish_and_deliver() -> None:
    """Wait until no job or result is left, including the jobs that a result starts."""
    finish()
    while deliver():
        finish()


def abandon_results() -> None:
    """Wait for every job, and drop the results: whatever asked for them is closing."""
    finish()
    _results.clear()


def _read(job: Callable[[], T], then: Callable[[T], object]) -> None:
    _results.append(partial(then, job()))
    _result_waiting.set()


def _run(job: Callable[[], object]) -> None:
    let_the_frame_end()
    try:
        job()
    except StorageError as error:
        notices.append(FileNotice.NOT_SAVING(cause=error.reason))
