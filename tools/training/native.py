"""Compiles the simulator and loads it. Needs a C compiler, and neither numpy nor torch."""

import ctypes
import os
import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.ai import feature_table
from game.ai.candidates import ALL, SHAPES, Move, Question
from game.ai.common_sense import TOO_MANY_CLAIMED
from game.ai.policy import LONG_GAME
from game.engine import cards
from tools.training.tricks import TRAITS

SOURCE = Path(__file__).parent / "simulator" / "simulator.c"
COMPILER = os.environ.get("CC", "cc")
_FLAGS = "-O3 -march=native -fassociative-math -fno-signed-zeros -fno-trapping-math -shared -fPIC"

GAME_NUMBERS = {"psycho": 0, "stockholm": 1, "classic": 2}
# Only a "rogue" has these moves. With the network's own, they make up every kind of play that the rules allow.
ROGUE_MOVES = (
    *("ANY_DUMP", "AIMED_DUMP", "DUMP_BUT_TWO", "MISCOUNTED_DUMP", "LEAP", "ANY_SKIP", "SHOW"),
    *("BLUFF_5", "PAD_4", "SNEAK_3", "HALF_TRUTH", "TRUTH_3", "OVERCOUNT"),
)
SEATS = 8
RANKS = len(cards.RANKS)
SECRETS = 33
TRICKS = 48
MOVES = len(Move)
ALL_MOVES = len(Move) + len(ROGUE_MOVES)
FEATURES = len(feature_table.FEATURES)
RANK_FEATURES = len(feature_table.RANK_FEATURES)
CHOICES = ALL_MOVES + RANKS


class Player(IntEnum):
    """Who is in a seat. Those before SCRIPTED are networks."""

    LEARNER = 0
    EXPLOITER = 1  # a rogue that is trained only to beat the learner
    GUEST = 2  # a rogue that no longer learns, such as an earlier exploiter
    PAST_SELF = 3
    SCRIPTED = 4
    TRICKSTER = 5


class Lineup(IntEnum):
    """The opponents of the learner, which is in seat 0."""

    SELVES = 0  # copies of the learner, of which one is sometimes a rogue
    PAST_SELVES = 1
    GUESTS = 2
    MIXED_STYLES = 3
    ONE_STYLE = 4
    BRED_STYLE = 5  # styles bred for winning
    # In the rest, one seat is among copies of the learner.
    INTRUDER = 6  # a scripted style
    ONE_TRICK = 7
    ONE_EXPLOITER = 8
    ONE_GUEST = 9
    HANDOVER = 10  # a guest starts the game, and the learner takes over its seat


class Setup(NamedTuple):
    """One of the simulator's tables. An option that its game lacks is ignored."""

    seats: int
    cards: int = 0  # for each seat in a short deal
    wilds: bool = False
    skips: bool = True
    miscounts: bool = True
    lineup: Lineup = Lineup.SELVES
    varied: bool = False  # whether seats have whims, quirks and memories of earlier games, as they do in training


def packed(setups: Sequence[Setup]) -> ctypes.Array[ctypes.c_int]:
    numbers = [number for setup in setups for number in setup]
    return (ctypes.c_int * len(numbers))(*numbers)


def _shared_constants() -> str:
    def enum(names: Iterable[str]) -> str:
        return f"enum {{ {', '.join(names)} }};"

    sizes = {"SEATS": SEATS, "RANKS": RANKS, "SECRETS": SECRETS, "TRICKS": TRICKS, "ALL": ALL, "CHOICES": CHOICES}
    sizes |= {"MOVES": MOVES, "ALL_MOVES": ALL_MOVES, "FEATURES": FEATURES, "RANK_FEATURES": RANK_FEATURES}
    sizes |= {"TOO_MANY_CLAIMED": TOO_MANY_CLAIMED, "LONG_GAME": LONG_GAME}
    sizes["FOCUS_FEATURES"] = len(feature_table.FOCUS.names)
    sizes["TOP_FEATURES"] = sum(name.startswith("top.") for name in feature_table.FEATURES)
    shapes = ", ".join(f"[{move.name}] = {{{true}, {junk}, {hidden}}}" for move, (true, junk, hidden) in SHAPES.items())
    return "\n".join(
        [
            enum(f"{name} = {size}" for name, size in sizes.items()),
            enum(map(str.upper, GAME_NUMBERS)),
            enum((*Move.__members__, *ROGUE_MOVES)),
            *(enum(kind.__members__) for kind in (Question, Player, Lineup)),
            f"#define LISTED_SHAPES {shapes}",
            f"typedef struct {{ int {', '.join(Setup._fields)}; }} Setup;",
            f"typedef struct {{ double {', '.join(TRAITS)}, games, lead; }} Trick;",
        ]
    )


@cache
def simulator() -> ctypes.CDLL:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        built = Path(folder) / "simulator.so"
        Path(folder, "shared.h").write_text(_shared_constants(), encoding="ascii")
        subprocess.run([COMPILER, *_FLAGS.split(), "-I", folder, str(SOURCE), "-o", str(built), "-lm"], check=True)
        library = ctypes.CDLL(str(built))
    number = ctypes.c_int
    seed = ctypes.c_uint64
    pointer = ctypes.c_void_p
    library.open_tables.argtypes = [number, number, pointer, pointer, seed]
    library.open_logged.argtypes = [number, pointer, seed, pointer, pointer, pointer]
    library.open_tables.restype = library.open_logged.restype = pointer
    library.step_tables.argtypes = [pointer, number, pointer, pointer]
    library.draw_choices.argtypes = [pointer, number, *[pointer] * 4]
    library.step_logged.argtypes = [pointer] * 5
    library.close_tables.argtypes = [pointer]
    return library
