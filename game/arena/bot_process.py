"""Each file of outside bots runs in a process of its own, where it can neither stop the game nor see its cards."""

import math
import multiprocessing
import time
from collections.abc import Callable
from multiprocessing.util import Finalize
from pathlib import Path
from typing import NamedTuple

from game.arena.bot_host import Reply, Request, serve
from game.engine.actions import Action
from game.engine.reasons import Reason
from game.english import tell
from game.table.runner import BotError, BotFault

SLOW = 10  # seconds without an answer before a warning names the bot
_POLL_SECONDS = 0.05
_SECONDS_TO_EXIT = 2.0

_running: dict[Path, "BotProcess"] = {}


def _nothing() -> None:
    pass


class BotWaitPolicy(NamedTuple):
    """How long to wait for a bot, how to warn that it is slow, and what to do while waiting."""

    seconds: float = math.inf
    complain: Callable[[Reason], None] = tell
    meanwhile: Callable[[], None] = _nothing


def process_for(path: Path) -> "BotProcess":
    if path not in _running:
        _running[path] = BotProcess(path)
    return _running[path]


def stop_bots() -> None:
    while _running:
        _running.popitem()[1].stop()


class BotProcess:
    def __init__(self, path: Path) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=serve, args=(path, theirs), daemon=True)
        self._process.start()
        theirs.close()
        self._started = self._thinking = False
        Finalize(self, self.stop, exitpriority=0)  # unlike atexit, this also runs in the arena's worker processes

    def ask(self, request: Request, patience: BotWaitPolicy) -> Action | None:
        try:
            self._thinking = True
            if not self._started:  # Python's start-up does not count against the bot's time limit
                self._reply(request.bot, patience._replace(seconds=math.inf))
                self._started = True
            self._pipe.send(request)
            reply = self._reply(request.bot, patience)
            self._thinking = False
        except (EOFError, OSError):
            self._process.join(_SECONDS_TO_EXIT)
            raise BotError(BotFault.DIED(bot=request.bot, status=self._process.exitcode)) from None
        if isinstance(reply, Reason):
            raise BotError(reply)
        return reply

    def stop(self) -> None:
        self._pipe.close()
        if not self._thinking:
            self._process.join(_SECONDS_TO_EXIT)
        self._process.kill()
        self._process.join()

    def _reply(self, bot: str, patience: BotWaitPolicy) -> Reply:
        began = time.monotonic()
        complained = False
        while not self._pipe.poll(min(_POLL_SECONDS, patience.seconds)):
            waited = time.monotonic() - began
            if waited >= patience.seconds:
                raise BotError(BotFault.TOO_SLOW(bot=bot, seconds=patience.seconds))
            if waited >= SLOW and not complained:
                patience.complain(BotFault.SLOW(bot=bot, seconds=SLOW))
                complained = True
            patience.meanwhile()
        reply: Reply = self._pipe.recv()
        return reply
