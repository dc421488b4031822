"""Locks between running copies of the game. The system releases one when its process ends, however it ends."""

import errno
import os
import sys
import time

from game.storage.files import home

_PATIENCE = 3.0  # seconds
_RETRY = 0.01


class FileLock:
    def __init__(self, name: str) -> None:
        self._path = home() / "locks" / name
        self._descriptor: int | None = None

    def try_acquire(self) -> bool:
        """Returns False only if another copy holds the lock. In a folder that cannot be locked, the game plays on."""
        if self._descriptor is not None:
            return True
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._descriptor = os.open(self._path, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError:
            return True
        try:
            _lock(self._descriptor)
        except OSError as error:
            self.release()
            return not _is_held_elsewhere(error)
        return True

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None

    def __enter__(self) -> None:
        """Wait for the lock, but not for ever: a copy that has hung must not stop this one from saving."""
        give_up_at = time.monotonic() + _PATIENCE
        while not self.try_acquire() and time.monotonic() < give_up_at:
            time.sleep(_RETRY)

    def __exit__(self, *error: object) -> None:
        self.release()


if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _is_held_elsewhere(error: OSError) -> bool:
        """Windows says so with EACCES, but wine leaves whatever errno there was."""
        return error.errno != errno.EINVAL

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _is_held_elsewhere(error: OSError) -> bool:
        return error.errno in (errno.EAGAIN, errno.EACCES)
