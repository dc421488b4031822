"""The real game in a process of its own, serving phones."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from tools import xvfb

T = TypeVar("T")

ROOT = Path(__file__).resolve().parents[1]
FROM_SOURCE = (sys.executable, "-m", "game")
PATIENCE = 30.0  # seconds. Nothing takes this long unless it has failed


def find_chromium() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


def wait_for(found: Callable[[], T | None], what: str = "") -> T:
    """Ask until the answer is true, and return it."""
    deadline = time.monotonic() + PATIENCE
    while not (result := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what or found}.")
        time.sleep(0.02)
    return result


class ServedGame:
    def __init__(self, process: "subprocess.Popen[bytes]", folder: Path, screen: str) -> None:
        self.process = process
        self.folder = folder
        self._screen = screen

    @property
    def invitations(self) -> list[str]:
        """The URL of each `Join at` line so far."""
        *lines, _unfinished = (self.folder / "output.txt").read_text(encoding="utf-8").split("\n")
        return [line.removeprefix("Join at ") for line in lines if line.startswith("Join at ")]

    @property
    def url(self) -> str:
        """The latest invitation, once there is one."""
        wait_for(lambda: self.invitations or self.process.poll() is not None, "the server")
        if not self.invitations:
            raise ChildProcessError("The game ended without serving phones.")
        return self.invitations[-1]

    @property
    def record(self) -> dict[str, Any]:
        """For a game that was started with `--record record.json`."""
        record: dict[str, Any] = json.loads(wait_for(self._read_record, "the record"))
        return record

    def _read_record(self) -> bytes | None:
        try:
            return (self.folder / "record.json").read_bytes()
        except FileNotFoundError:  # at a rematch, the last game's has just been moved aside
            return None

    def window(self) -> xvfb.RealWindow:
        return xvfb.RealWindow(self._screen, self.process)

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()


@contextmanager
def served_game(command: Sequence[str | Path], folder: Path, variables: Mapping[str, str]) -> Iterator[ServedGame]:
    """Runs `command` in `folder`, with those environment variables alone."""
    with (
        (folder / "output.txt").open("wb") as output,
        subprocess.Popen(command, cwd=folder, env=variables, stdout=output) as process,
    ):
        try:
            yield ServedGame(process, folder, variables.get("DISPLAY", ""))
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            finally:
                process.kill()
