"""The thread that writes the player's files, one job after another, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from game.engine.reasons import Reason
from game.storage.file_errors import FileNotice, StorageError

notices: deque[Reason] = deque()  # for the player, from whichever thread

_thread = ThreadPoolExecutor(1)
_jobs: deque[Future[None]] = deque()


def later(job: Callable[[], object]) -> None:
    _jobs.append(_thread.submit(_run, job))


def busy() -> bool:
    while _jobs and _jobs[0].done():
        _jobs.popleft().result()  # an error that nobody foresaw is raised here
    return bool(_jobs)


def finish() -> None:
    """Wait for every job: before reading what one may be writing, and before leaving."""
    while _jobs:
        _jobs.popleft().result()


def _run(job: Callable[[], object]) -> None:
    try:
        job()
    except StorageError as error:
        notices.append(FileNotice.NOT_SAVING(cause=error.reason))
