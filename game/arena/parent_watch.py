"""Makes sure that no worker or bot process outlives its parent."""

import multiprocessing
import os
import signal
import threading
from multiprocessing.connection import wait
from typing import Any


def exit_with_parent(*stop_pipes: Any) -> None:
    """Ignore Ctrl-C, which the parent handles, and exit when the parent exits or closes one of `stop_pipes`."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        wait([parent.sentinel, *stop_pipes])
        _end()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if stop_pipes:  # a pool that loses one worker terminates the others, which must still stop their bots
        signal.signal(signal.SIGTERM, lambda number, frame: _end())
    threading.Thread(target=watch, daemon=True).start()


def _end() -> None:
    for child in multiprocessing.active_children():  # a child that is stuck in C code cannot exit by itself
        child.kill()
        child.join()
    os._exit(1)
