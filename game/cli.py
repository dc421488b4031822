"""The command line."""

import argparse
import errno
import io
import math
import os
import re
import sys
from collections.abc import Sequence
from datetime import date, datetime
from pathlib import Path

from game import __version__
from game.engine.errors import GameError
from game.engine.games import GAMES
from game.english import tell
from game.storage.settings import SMALLEST_WINDOW

LARGEST_WINDOW = (8192, 8192)
_READER_HAS_GONE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)  # as `head` does
_NUMBER = r"\d+\.?\d*|\.\d+"


def main(argv: Sequence[str] | None = None) -> int:
    _tame_streams()
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            sys.stdout.flush()
    except GameError as error:
        tell(error.reason)
        return 1
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        if error.errno not in _READER_HAS_GONE:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python's last flush would fail again
        return 141


def _run(words: list[str]) -> int:
    if len(words) == 1 and Path(words[0]).suffix:  # a record, named alone or dropped on the executable
        words.insert(0, "xray")
    args = _parser().parse_args(words)
    if args.command == "replay":
        from game.commands.replay_command import run
    elif args.command == "review":
        from game.commands.review_command import run
    elif args.command == "arena":
        from game.commands.arena_command import run
    else:
        from game.commands.play_command import run
    return run(args)


def _tame_streams() -> None:
    """A windowed executable has none, and a Windows pipe cannot encode every file name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or io.StringIO()
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="kneel-before-tod", description="A card game of bluffing. With no command, the window opens on the menu."
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    commands = parser.add_subparsers(dest="command", title="commands")

    play = commands.add_parser("play", help="go straight to a table")
    _add_table_options(play, "you, ")
    play.add_argument("--seed", type=int, help="the seed of the deal and of every draw")
    play.add_argument("--from", dest="source", type=Path, metavar="FILE", help="go on from this record's last position")
    play.add_argument(
        "--daily",
        type=_date,
        nargs="?",
        const=date.today(),
        metavar="YYYY-MM-DD",
        help="today's deal, or that day's",
    )
    play.add_argument("--record", type=Path, metavar="FILE", help="keep the record in this file too")
    play.add_argument("--speed", type=_speed, metavar="X", help="1 is normal, 2 twice as fast, 0 without animation")
    play.add_argument("--size", type=_size, metavar="WxH", help="the window's size, from 960x600")
    play.add_argument("--quit", action="store_true", help="close when the game is over")

    arena = commands.add_parser("arena", help="play many games between opponents, with no display")
    _add_table_options(arena, "")
    arena.set_defaults(game="psycho", seats=["easy", "normal", "hard", "master"])
    arena.add_argument("--games", type=_positive, default=100, metavar="N", help="how many games (default: 100)")
    arena.add_argument("--seed", type=int, default=0, help="the seed of every deal and draw (default: 0)")
    arena.add_argument("--json", action="store_true", help="print the figures as JSON")
    arena.add_argument("--records", type=Path, metavar="DIR", help="write each game's record into this folder")
    arena.add_argument("--workers", type=_positive, metavar="N", help="how many processes (default: one for each core)")

    xray = commands.add_parser("xray", help="open a record in the window, with every card face up")
    xray.add_argument("file", type=Path, metavar="FILE")

    replay = commands.add_parser("replay", help="print the final position of each record")
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE")
    replay.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    replay.add_argument("--seat", type=int, metavar="N", help="print this seat's view instead")

    review = commands.add_parser("review", help="print the coach's notes on one seat's game")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--seat", type=int, required=True, metavar="N", help="whose game, counting from 0")
    review.add_argument("--json", action="store_true", help="print the notes as JSON")
    return parser


def _add_table_options(parser: argparse.ArgumentParser, person: str) -> None:
    parser.add_argument("--cards", type=int, metavar="N", help="a short deal of N cards each, 5 or more")
    parser.add_argument("--game", choices=GAMES, type=str.lower, help="the game (default: psycho)")
    parser.add_argument(
        "--rule", type=_rule, action="append", default=[], metavar="NAME=true|false", help="set one of its options"
    )
    parser.add_argument(
        "--seats",
        type=_seats,
        metavar="A,B,C",
        help=f"the players, clockwise: {person}easy, normal, hard, master, a character, or path/to/file.py:Class",
    )
    parser.add_argument(
        "--bot-seconds",
        type=_seconds,
        default=math.inf,
        metavar="S",
        help="stop if an outside bot takes longer to answer (default: name it after 10 seconds, and wait on)",
    )


def _rule(text: str) -> tuple[str, bool]:
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if value not in ("true", "false"):
        raise argparse.ArgumentTypeError(f'write an option as NAME=true or NAME=false, not "{text}"')
    return name, value == "true"


def _seats(text: str) -> list[str]:
    return [name.strip() if ":" in name else name.strip().lower() for name in text.split(",")]


def _date(text: str) -> date:
    try:
        return datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        raise argparse.ArgumentTypeError(f'give a day of the calendar as YYYY-MM-DD, not "{text}"') from None


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f'give a whole number from 1 up, not "{text}"')
    return int(text)


def _speed(text: str) -> float:
    if not re.fullmatch(_NUMBER, text) or math.isinf(float(text)):
        raise argparse.ArgumentTypeError(f'give a number from 0 up, such as 1.5, not "{text}"')
    return float(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(_NUMBER, text) or not float(text):
        raise argparse.ArgumentTypeError(f'give a number above 0, such as 2.5, not "{text}"')
    return float(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+) ?[xX×] ?(\d+)", text)
    size = (int(match[1]), int(match[2])) if match else (0, 0)
    if not all(least <= side <= most for least, side, most in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
        raise argparse.ArgumentTypeError(f'give a size from 960x600 to 8192x8192, not "{text}"')
    return size
