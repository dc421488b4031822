"""The code in an outside bot's process. It loads the bot's file and answers requests one at a time."""

import importlib.util
import io
import marshal
import multiprocessing
import os
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple, Protocol

from game.arena.parent_watch import exit_with_parent
from game.engine.actions import Action
from game.engine.errors import MalformedError
from game.engine.reading import read_action
from game.engine.reasons import Reason
from game.table.runner import BotFault


class Load(NamedTuple):
    bot: str
    class_name: str


class Make(NamedTuple):
    bot: str
    class_name: str
    seat: int
    seed: int


class Decide(NamedTuple):
    bot: str
    seat: int
    view: bytes  # marshalled, which is many times quicker than a deep copy


Request = Load | Make | Decide
Reply = Action | Reason | None  # a Reason reports a fault in the bot


class Pipe(Protocol):
    def send(self, reply: Reply, /) -> None: ...
    def recv(self) -> Any: ...


def serve(path: Path, pipe: Pipe) -> None:
    exit_with_parent()
    _redirect_streams()
    multiprocessing.current_process().daemon = False  # so that a bot may start processes of its own
    sys.path.insert(0, str(path.parent))
    host = _Host(path)
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            reply = host.answer(pipe.recv())
            sys.stderr.flush()
            pipe.send(reply)


def _redirect_streams() -> None:
    """Let a bot read the terminal, and send what it prints to stderr so that it stays out of the arena's JSON."""
    sys.stdout = sys.stderr = sys.stderr or io.StringIO()
    with suppress(OSError):  # a windowed executable has no standard streams
        os.dup2(2, 1)
        sys.stdin = os.fdopen(0, closefd=False)


class _Host:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._module: ModuleType | None = None
        self._bots: dict[int, Any] = {}  # by seat

    def answer(self, request: Request) -> Reply:
        try:
            return self._answer(request)
        except SystemExit as error:
            file, line = self._place_of(error)
            return BotFault.EXITED(bot=request.bot, file=file, line=line)
        except BaseException as error:
            file, line = self._place_of(error)
            return BotFault.RAISED(bot=request.bot, file=file, line=line, kind=type(error).__name__, error=str(error))

    def _answer(self, request: Request) -> Reply:
        if isinstance(request, Decide):
            return _read(self._bots[request.seat].act(marshal.loads(request.view)), request)
        self._module = self._module or self._load()
        if not hasattr(self._module, request.class_name):
            return BotFault.NO_CLASS(file=str(self._path), name=request.class_name)
        if isinstance(request, Make):
            self._bots[request.seat] = getattr(self._module, request.class_name)(request.seed)
        return None

    def _load(self) -> ModuleType:
        # Use the file's own name if it is free, so that a file beside it that imports it gets the same module.
        name = "outside_bot" if self._path.stem in {*sys.modules, *sys.stdlib_module_names} else self._path.stem
        spec = importlib.util.spec_from_file_location(name, self._path)
        assert spec and spec.loader
        module = sys.modules[name] = importlib.util.module_from_spec(spec)
        spec.loader.exec_module(module)
        return module

    def _place_of(self, error: BaseException) -> tuple[str, int | None]:
        """The file and line of the bot's own code that was running, skipping any library that it called."""
        if isinstance(error, SyntaxError) and error.filename:
            return Path(error.filename).name, error.lineno
        for frame in reversed(traceback.extract_tb(error.__traceback__)):
            file = Path(frame.filename)
            if file.is_relative_to(self._path.parent) and "site-packages" not in file.parts and file != Path(__file__):
                return file.name, frame.lineno
        return self._path.name, 1


def _read(answer: object, request: Decide) -> Reply:
    if answer is None:
        return None
    if isinstance(answer, dict):
        answer = {key: list(value) if isinstance(value, tuple) else value for key, value in answer.items()}
        answer["seat"] = request.seat
    try:
        return read_action(answer)
    except MalformedError as error:
        return BotFault.BAD_ANSWER(bot=request.bot, cause=error.reason)
