"""A virtual X display, and the real window on it, driven through xdotool."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

SCREEN = (1920, 1080)


def available() -> bool:
    return bool(shutil.which("Xvfb") and shutil.which("xdotool"))


@contextmanager
def display(*options: str) -> Iterator[str]:
    size = f"{SCREEN[0]}x{SCREEN[1]}x24"
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", size, "-nolisten", "tcp", "-noreset", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


def environment(screen: str, **more: str) -> dict[str, str]:
    return {**os.environ, "DISPLAY": screen, "SDL_VIDEODRIVER": "x11", "SDL_AUDIODRIVER": "dummy", **more}


class RealWindow:
    def __init__(self, screen: str, process: "subprocess.Popen[bytes]") -> None:
        self.process = process
        self._screen = screen
        self.id = self.xdotool("search", "--sync", "--onlyvisible", "--class", "kneel-before-tod").split()[-1]
        self.xdotool("windowfocus", "--sync", self.id)

    def xdotool(self, *words: str) -> str:
        return subprocess.check_output(["xdotool", *words], env=environment(self._screen), text=True, timeout=60)

    def keys(self, *names: str) -> None:
        self.xdotool("key", "--delay", "4", *names)

    def click(self, x: float, y: float) -> None:
        self.xdotool("mousemove", "--window", self.id, str(round(x)), str(round(y)), "click", "1")


@contextmanager
def real_window(
    screen: str, command: Sequence[str | Path], folder: Path | None = None, **more: str
) -> Iterator[RealWindow]:
    with subprocess.Popen(command, env=environment(screen, **more), cwd=folder) as process:
        try:
            yield RealWindow(screen, process)
        finally:
            process.terminate()
