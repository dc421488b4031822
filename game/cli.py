"""Parses the command line and runs the command."""

import argparse
import errno
import io
import math
import os
import re
import sys
from collections.abc import Mapping, Sequence
from datetime import date, datetime
from pathlib import Path

from game import __version__
from game.engine.errors import GameError
from game.engine.games import GAMES
from game.english import tell
from game.language.po_files import language_codes
from game.resources import read_toml
from game.storage.settings import SMALLEST_WINDOW
from game.storage.timestamps import today

Text = Mapping[str, str]  # one table of assets/commands.toml

LARGEST_WINDOW = (8192, 8192)
# These errors mean that the reader of stdout has exited, as `head` does.
_BROKEN_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_LAST_PORT = 65535
_LONGEST_URL = 190
_NUMBER = r"\d+\.?\d*|\.\d+"


def main(argv: Sequence[str] | None = None) -> int:
    _prepare_streams()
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
        if error.errno not in _BROKEN_PIPE:
            raise
        # Otherwise Python's final flush would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _run(words: list[str]) -> int:
    if len(words) == 1 and Path(words[0]).suffix:  # a record, named alone or dropped on the executable
        words.insert(0, "xray")
    # With no arguments there is nothing to parse, so the menu does not wait for the parser or its help text.
    args = _parser().parse_args(words) if words else argparse.Namespace(command=None, language=None, speak_to=None)
    if args.command == "replay":
        from game.commands.replay_command import run
    elif args.command == "review":
        from game.commands.review_command import run
    elif args.command == "twists":
        from game.commands.twists_command import run
    elif args.command == "arena":
        from game.commands.arena_command import run
    else:
        from game.commands.play_command import run
    return run(args)


def _prepare_streams() -> None:
    """Make stdout and stderr safe: a windowed executable has neither, and a Windows pipe cannot encode every name."""
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name) or io.StringIO()
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
        setattr(sys, name, stream)


def _parser() -> argparse.ArgumentParser:
    text = _text("parser")
    parser = argparse.ArgumentParser(prog="kneel-before-tod", description=text["description"])
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _add_window_options(parser, default=None)
    commands = parser.add_subparsers(dest="command", title=text["commands"])
    for name, add_options in (
        ("play", _add_play_options),
        ("arena", _add_arena_options),
        ("xray", _add_xray_options),
        ("replay", _add_replay_options),
        ("review", _add_review_options),
        ("twists", _add_twists_options),
    ):
        add_options(commands.add_parser(name, help=_text(name)["summary"]), _text(name))
    return parser


def _text(table: str) -> Text:
    text: Text = read_toml("commands.toml")[table]
    return text


def _add_window_options(parser: argparse.ArgumentParser, default: str | None = argparse.SUPPRESS) -> None:
    """They may come before a command or after it. A command has no default, which would replace what came before."""
    text = _text("window_options")
    parser.add_argument("--language", choices=language_codes(), type=str.lower, default=default, help=text["language"])
    parser.add_argument("--speak-to", type=Path, metavar="FILE", default=default, help=text["speak_to"])


def _add_play_options(parser: argparse.ArgumentParser, text: Text) -> None:
    _add_window_options(parser)
    _add_table_options(parser, text["seats"])
    parser.add_argument("--seed", type=int, help=text["seed"])
    parser.add_argument("--from", dest="source", type=Path, metavar="FILE", help=text["from"])
    parser.add_argument("--daily", type=_date, nargs="?", const=today(), metavar="YYYY-MM-DD", help=text["daily"])
    parser.add_argument("--record", type=Path, metavar="FILE", help=text["record"])
    parser.add_argument("--speed", type=_speed, metavar="X", help=text["speed"])
    parser.add_argument("--size", type=_size, metavar="WxH", help=text["size"])
    parser.add_argument("--quit", action="store_true", help=text["quit"])
    parser.add_argument("--listen", type=_address, metavar="HOST[:PORT]", help=text["listen"])
    parser.add_argument("--public-url", type=_url, metavar="URL", help=text["public_url"])


def _add_arena_options(parser: argparse.ArgumentParser, text: Text) -> None:
    _add_table_options(parser, text["seats"])
    parser.set_defaults(game="psycho", seats=["easy", "normal", "hard", "master"])
    parser.add_argument("--games", type=_positive, default=100, metavar="N", help=text["games"])
    parser.add_argument("--seed", type=int, default=0, help=text["seed"])
    parser.add_argument("--json", action="store_true", help=text["json"])
    parser.add_argument("--records", type=Path, metavar="DIR", help=text["records"])
    parser.add_argument("--workers", type=_positive, metavar="N", help=text["workers"])


def _add_xray_options(parser: argparse.ArgumentParser, text: Text) -> None:
    _add_window_options(parser)
    parser.add_argument("file", type=Path, metavar="FILE")


def _add_replay_options(parser: argparse.ArgumentParser, text: Text) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help=text["json"])
    parser.add_argument("--seat", type=int, metavar="N", help=text["seat"])


def _add_review_options(parser: argparse.ArgumentParser, text: Text) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--seat", type=int, required=True, metavar="N", help=text["seat"])
    parser.add_argument("--json", action="store_true", help=text["json"])


def _add_twists_options(parser: argparse.ArgumentParser, text: Text) -> None:
    parser.add_argument("--json", action="store_true", help=text["json"])


def _add_table_options(parser: argparse.ArgumentParser, seats_help: str) -> None:
    text = _text("table_options")
    parser.add_argument("--cards", type=int, metavar="N", help=text["cards"])
    parser.add_argument("--game", choices=GAMES, type=str.lower, help=text["game"])
    parser.add_argument("--rule", type=_rule, action="append", default=[], metavar="NAME=true|false", help=text["rule"])
    parser.add_argument("--twist", action="append", default=[], metavar="ID[@N]", help=text["twist"])
    parser.add_argument("--seats", type=_seats, metavar="A,B,C", help=seats_help)
    parser.add_argument("--bot-seconds", type=_seconds, default=math.inf, metavar="S", help=text["bot_seconds"])


def _bad_value(kind: str, given: str) -> argparse.ArgumentTypeError:
    return argparse.ArgumentTypeError(_text("bad_value")[kind].format(given=given))


def _rule(text: str) -> tuple[str, bool]:
    name, _, value = (part.strip() for part in text.lower().partition("="))
    if value not in ("true", "false"):
        raise _bad_value("rule", text)
    return name, value == "true"


def _seats(text: str) -> list[str]:
    return [name.strip() if ":" in name else name.strip().lower() for name in text.split(",")]


def _date(text: str) -> date:
    try:
        return datetime.strptime(text.strip(), "%Y-%m-%d").date()
    except ValueError:
        raise _bad_value("date", text) from None


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise _bad_value("positive", text)
    return int(text)


def _speed(text: str) -> float:
    if not re.fullmatch(_NUMBER, text) or math.isinf(float(text)):
        raise _bad_value("speed", text)
    return float(text)


def _seconds(text: str) -> float:
    if not re.fullmatch(_NUMBER, text) or not float(text):
        raise _bad_value("seconds", text)
    return float(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+) ?[xX×] ?(\d+)", text)
    size = (int(match[1]), int(match[2])) if match else (0, 0)
    if not all(least <= side <= most for least, side, most in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
        raise _bad_value("size", text)
    return size


def _address(text: str) -> tuple[str | None, int | None]:
    """With no host it is this computer's best address, and with no port the usual one."""
    match = re.fullmatch(r"(?:\[([0-9a-f:.]+)]|([a-z0-9.-]*))(?::([0-9]{1,5}))?", text.strip().lower())
    if not match or not match[0] or int(match[3] or 0) > _LAST_PORT:
        raise _bad_value("address", text)
    return match[1] or match[2] or None, int(match[3]) if match[3] else None


def _url(text: str) -> str:
    """The page's own links are relative, so the URL must end in a slash."""
    if not re.fullmatch(r"(?i)https?://[^\s/?#]+[^\s?#]*", text.strip()) or len(text) > _LONGEST_URL:
        raise _bad_value("url", text)
    return text.strip().removesuffix("/") + "/"
