"""The game against real desktop servers: X11, Wayland and PulseAudio, each private to the test."""

import ctypes
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.window.test_real_window import wait_for
from tools import xvfb

# Runs frames with no real time between them, and runs or evaluates each line that it is sent.
DRIVER = """
import select, sys, time
import pygame
from tools.fake_pads import FakePad
from tools.robot import Robot
robot = Robot()
while True:
    robot.frame(0.1)
    if select.select([sys.stdin], [], [], 0.02)[0]:
        if not (line := sys.stdin.readline()):
            break
        print(repr(eval(line)), flush=True)
robot.close()
"""


@contextmanager
def game_process(**variables):
    """Yields a function that evaluates an expression in a running game. A variable that is None is unset."""
    merged = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1", "SDL_AUDIODRIVER": "dummy", **variables}
    environment = {name: value for name, value in merged.items() if value is not None}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", DRIVER], env=environment, **pipes) as process:

        def ask(expression):
            print(expression, file=process.stdin, flush=True)
            return process.stdout.readline().strip()

        try:
            yield ask
        except BaseException:
            process.kill()
            raise
    assert process.returncode == 0


@contextmanager
def server(command, socket):
    folder = str(socket.parent)
    environment = {"PATH": os.environ["PATH"], "HOME": folder, "XDG_RUNTIME_DIR": folder}
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(socket.exists)
            yield process
        finally:
            process.terminate()
            process.send_signal(signal.SIGCONT)
    socket.unlink(missing_ok=True)


@pytest.fixture
def sockets():
    """A folder whose path is short enough for a Unix socket."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def driver_chosen(drivers, screen, sockets, **more):
    variables = {"DISPLAY": screen, "WAYLAND_DISPLAY": "weston", "XDG_RUNTIME_DIR": str(sockets), **more}
    with game_process(SDL_VIDEODRIVER=drivers, **variables) as ask:
        return ask("robot.choose('settings') or pygame.display.get_driver()").strip("'")


def test_a_list_of_video_drivers_falls_back_on_x11_with_no_compositor(screen, sockets):
    assert driver_chosen("wayland,x11", screen, sockets) == "x11"


@pytest.mark.parametrize(
    ("drivers", "has_x11", "more", "expected"),
    [
        ("wayland,x11", True, {}, "wayland"),
        ("x11,wayland", False, {}, "wayland"),
        ("wayland,x11", True, {"SDL_FRAMEBUFFER_ACCELERATION": "0"}, "x11"),
    ],
    ids=["wayland first", "no X server", "wayland cannot draw"],
)
def test_the_first_video_driver_that_can_draw_is_used(needs, screen, sockets, drivers, has_x11, more, expected):
    needs("weston")
    weston = ["weston", "--backend=headless-backend.so", "--socket=weston", "--no-config", "--idle-time=0"]
    with server(weston, sockets / "weston"):
        assert driver_chosen(drivers, screen if has_x11 else None, sockets, **more) == expected


class ScreenSaver:
    """The X server's own, set to start after one second."""

    def __init__(self, screen):
        try:
            self._x = ctypes.CDLL("libXss.so.1")
        except OSError:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("libXss is not installed")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(screen.encode()))
        self._x.XSetScreenSaver(self._display, 1, 0, 1, 1)

    def read(self):
        """Whether it is on, and the milliseconds since the last input."""
        info = (ctypes.c_ulong * 6)()  # XScreenSaverInfo
        root = ctypes.c_ulong(self._x.XDefaultRootWindow(self._display))
        self._x.XScreenSaverQueryInfo(self._display, root, info)
        return info[1] & 0xFF == 1, info[3]

    def close(self):
        self._x.XCloseDisplay(self._display)


def test_the_screen_saver_starts_but_not_during_play_by_pad(needs):
    needs("Xvfb")
    with (
        xvfb.display() as screen,
        game_process(DISPLAY=screen, SDL_VIDEODRIVER="x11", DBUS_SESSION_BUS_ADDRESS="") as ask,
    ):
        ask("robot.post(pygame.WINDOWFOCUSGAINED)")
        saver = ScreenSaver(screen)
        try:
            wait_for(lambda: saver.read()[0], 10)
            ask("(pad := FakePad(robot)).tap('down')")
            ask("setattr(robot, 'frame', lambda seconds: robot.loop.frame(0))")  # the game's clock stands still
            wait_for(lambda: not saver.read()[0], 10)
            wait_for(lambda: saver.read()[1] > 1500)
            assert not saver.read()[0]
            ask("robot.loop.frame(121)")
            wait_for(lambda: saver.read()[0], 10)
        finally:
            saver.close()


def test_sound_starts_when_the_server_does_and_again_after_it_restarts(needs, sockets):
    needs("pulseaudio", "pactl")
    socket = sockets / "pulse-socket"
    modules = [f"module-native-protocol-unix socket={socket} auth-anonymous=1", "module-null-sink norewinds=1"]
    pulseaudio = ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no", *(f"--load={m}" for m in modules)]
    client = {"PULSE_SERVER": f"unix:{socket}", "HOME": str(sockets), "XDG_RUNTIME_DIR": str(sockets)}

    def streams():
        listing = subprocess.run(["pactl", "list", "sink-inputs"], env=os.environ | client, capture_output=True)
        return listing.stdout.decode()

    with game_process(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="pulseaudio", **client) as ask:
        playing = "bool(robot.app.sounds._mixer.is_open and pygame.mixer.music.get_busy())"
        assert ask("robot.app.sounds.open() or robot.app.sounds.wait() or pygame.mixer.get_init()") == "None"
        for _ in range(2):
            with server(pulseaudio, socket):
                wait_for(lambda: ask(playing) == "True")
                assert "Kneel Before Tod" in streams()
            wait_for(lambda: ask(playing) == "False")
        ask("robot.post(pygame.WINDOWMINIMIZED) or robot.app.sounds.wait()")
        with server(pulseaudio, socket) as frozen:
            frozen.send_signal(signal.SIGSTOP)
            # Frames go on while the attempt to connect hangs, and it is still hanging afterwards.
            ask("robot.post(pygame.WINDOWRESTORED) or [time.sleep(0.01) or robot.frame() for _ in range(30)]")
            assert ask("robot.app.sounds._mixer._opening.running()") == "True"
            frozen.send_signal(signal.SIGCONT)
            wait_for(lambda: ask(playing) == "True")
