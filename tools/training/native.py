"""Compiles the simulator and loads it. Needs a C compiler, and neither numpy nor torch."""

import ctypes
import os
import subprocess
import tempfile
from enum import IntEnum
from functools import cache
from pathlib import Path

SOURCE = Path(__file__).parent / "simulator" / "simulator.c"
COMPILER = os.environ.get("CC", "cc")

# As simulator.h numbers them.
GAME_NUMBERS = {"psycho": 0, "stockholm": 1, "classic": 2}
SEATS, RANKS, MOVES, FEATURES, RANK_FEATURES, SECRETS = 8, 13, 21, 196, 22, 24
CHOICES = MOVES + RANKS
LEARNER, FROZEN = 0, 1


class Company(IntEnum):
    """Who the learner plays with at a table."""

    SELVES = 0
    PAST_SELVES = 1
    INTRUDER = 2  # one scripted style among the learner's own kind
    MIXED_STYLES = 3
    ONE_STYLE = 4
    BRED_STYLE = 5  # styles bred for winning
    TARGET = 6  # the frozen network alone, at four seats


@cache
def simulator() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder) / "simulator.so"
        flags = [
            "-O3",
            "-march=native",
            "-fassociative-math",
            "-fno-signed-zeros",
            "-fno-trapping-math",
            "-shared",
            "-fPIC",
        ]
        subprocess.run([COMPILER, *flags, str(SOURCE), "-o", str(built), "-lm"], check=True)
        library = ctypes.CDLL(str(built))
    number, seed, pointer = ctypes.c_int, ctypes.c_uint64, ctypes.c_void_p
    library.open_tables.argtypes = [number, number, pointer, seed]
    library.open_logged.argtypes = [number, number, number, number, number, seed, pointer, pointer]
    library.open_tables.restype = library.open_logged.restype = pointer
    library.step_tables.argtypes = [pointer, number, pointer, pointer]
    library.draw_choices.argtypes = [pointer, number, *[pointer] * 4]
    library.step_logged.argtypes = [pointer] * 5
    library.close_tables.argtypes = [pointer]
    return library
