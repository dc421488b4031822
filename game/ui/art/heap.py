"""Tells glibc how to manage the heap, so that pictures use less memory. On other systems these do nothing."""

import ctypes
import sys

_M_MMAP_THRESHOLD = -3
_M_ARENA_MAX = -8
_LARGE_PICTURE = 128 * 1024


def share_one_heap() -> None:
    """Stop glibc from giving each thread a heap of its own, where memory that it frees is of no use to the others."""
    _ask_glibc("mallopt", _M_ARENA_MAX, 1)


def keep_pictures_off_the_heap() -> None:
    """Make glibc map each large picture separately. On the heap, the holes that they leave add 15 MiB."""
    _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_PICTURE)


def trim_heap() -> None:
    """Give the heap's free memory back to the system."""
    _ask_glibc("malloc_trim", 0)


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
