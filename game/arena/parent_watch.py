"""Sees that no worker or bot outlives whoever started it."""

import multiprocessing
import os
import signal
import threading
from multiprocessing.connection import wait
from typing import Any


def follow_the_parent(*lifelines: Any) -> None:
    """Leave Ctrl-C to the parent, and end when it does, or when it closes its end of a pipe."""

    def watch() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        wait([parent.sentinel, *lifelines])
        _end()

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if lifelines:  # a pool that loses one worker terminates the others, which may not have got to their bots yet
        signal.signal(signal.SIGTERM, lambda number, frame: _end())
    threading.Thread(target=watch, daemon=True).start()


def _end() -> None:
    for child in multiprocessing.active_children():  # one that is stuck in C code cannot end itself
        child.kill()
        child.join()
    os._exit(1)
