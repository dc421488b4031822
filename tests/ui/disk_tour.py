"""Goes through the game, and fails if a frame uses the disk or waits for the storage thread.

test_no_disk_in_frames.py runs this in a new process. The last line of output names the scenes that were visited.
"""

import io
import os
import sys
import threading
import traceback
from concurrent.futures import Future
from contextlib import contextmanager
from functools import wraps

import pygame
from pygame import freetype

from game.storage import background
from game.storage.settings import NightOptions, SeatSetup, TableSetup
from game.table import chance
from game.ui import launch
from game.ui.input.keymap import Command
from tools.fake_phones import FakePhone, on_the_robots_clock
from tools.players import KeyboardPlayer
from tools.robot import Robot

AUDITED = ("open", "import", "os.listdir", "os.scandir", "os.mkdir", "os.remove", "os.rename", "subprocess.Popen")

faults = {}
visited = set()
this_thread = threading.local()


def note(what):
    if getattr(this_thread, "watched", False):
        this_thread.watched = False  # describing the stack reads source files
        faults.setdefault(what, "".join(traceback.format_stack(limit=8)[:-2]))
        this_thread.watched = True


@contextmanager
def watched():
    this_thread.watched = True
    try:
        yield
    finally:
        this_thread.watched = False


def watch(owner, name, is_a_fault=lambda *arguments: True):
    """For calls that raise no audit event."""
    original = getattr(owner, name)

    @wraps(original, updated=())
    def noting(*arguments, **options):
        if is_a_fault(*arguments):
            note(f"{name} {arguments[:1]}")
        return original(*arguments, **options)

    setattr(owner, name, noting)


def waits_for_a_thread(future, *_):
    """A frame may wait for the thread that renders, which uses no files."""
    return not future.done() and sys._getframe(2).f_globals["__name__"] != "game.ui.art.parallel"


def start_watching(robot):
    sys.addaudithook(lambda event, arguments: event in AUDITED and note(f"{event} {arguments[0]}"))
    for owner, name in ((os, "stat"), (os, "lstat"), (os, "access"), (background, "finish")):
        watch(owner, name)
    for owner, name in ((pygame, "Font"), (freetype, "Font"), (pygame.image, "load")):
        watch(owner, name, lambda source, *_: not isinstance(source, io.BytesIO))
    watch(Future, "result", waits_for_a_thread)
    frame = robot.loop.frame

    def watched_frame(seconds):
        with watched():
            drew = frame(seconds)
        visited.update(type(scene).__name__ for scene in robot.app.scenes)
        return drew

    robot.loop.frame = watched_frame


def press_during_the_preloading():
    """The storage thread is held, so that the press comes before the other screens have been imported."""
    held = threading.Event()
    go_on = threading.Event()
    preload = launch.preload_screens
    launch.preload_screens = lambda language: (held.set(), go_on.wait(60), preload(language))
    robot = Robot()
    start_watching(robot)
    robot.loop.warm_up()
    held.wait(60)
    for _ in range(12):
        robot.loop.frame(0.1)
    assert "game.ui.scenes.routes" not in sys.modules
    at = pygame.Vector2(robot.control("setup").rect.center) * robot.app.canvas.unit
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=tuple(at), button=pygame.BUTTON_LEFT, clicks=1))
    robot.loop.frame(0)
    assert robot.app.loader.busy
    go_on.set()
    robot.frame()
    assert type(robot.scene).__name__ == "SetupPage"
    return robot


def play_to_the_end(robot):
    """Most frames go undrawn, for speed."""
    draw = robot.app.renderer.draw
    turns = iter(range(10**6))
    robot.app.renderer.draw = lambda: next(turns) % 15 or draw()
    KeyboardPlayer(robot).finish_the_game()
    robot.app.renderer.draw = draw


def tour(robot):
    app = robot.app
    app.settings.speed = 2
    robot.step_length = 0.5
    robot.choose("rules", "page.controls", "back", "side.night", "party.dares", "dares")
    for path in (
        ["settings", "language", "language", "language", "language", "keys"],
        ["notebook"],
        ["detector"],
        ["learn"],
        ["rating"],
        ["puzzles", "next", "choice.0"],
        ["daily", "play"],
    ):
        app.go_home()
        robot.choose(*path)
    robot.wait(4)
    app.go_home()
    robot.choose("road", "souvenirs", "back", "sit", "back", "deal")
    robot.wait(4)
    app.go_home()
    seats = (SeatSetup("you", "Zoë"), SeatSetup("hard"), SeatSetup("easy"))
    app.settings.tables["stockholm"] = TableSetup(seats, night=NightOptions(party="dares"), cards=7)
    robot.choose("stockholm")
    robot.wait(6)
    robot.press(Command.PAUSE)
    robot.choose("leave", "continue")
    robot.watch = lambda: type(robot.scene).__name__ == "DarePopup" and settle_the_dare(robot)
    play_to_the_end(robot)
    robot.choose("xray")
    robot.wait(2)
    app.go_home()
    robot.choose("history")
    robot.wait(1)
    robot.choose("delete.0", "undo.0", "row.0")
    app.go_home()
    robot.choose("night")
    with on_the_robots_clock(lambda: robot.clock):
        phones = [FakePhone(robot).join(name) for name in ("Ann", "Bo")]
        robot.choose("game.classic", "deal", "skip")
        robot.until(lambda: any(phone.may("play") for phone in phones))
        for phone in phones:
            phone.play(phone.hand.cards[0])
        robot.wait(2)
        FakePhone(robot).join("Bo")


def settle_the_dare(robot):
    watch = robot.watch
    robot.watch = lambda: None
    robot.press(Command.PICK_DUE)
    robot.watch = watch


if __name__ == "__main__":
    chance.new_seed = lambda: 1
    robot = press_during_the_preloading()
    tour(robot)
    robot.close()
    pygame.quit()
    for what, stack in faults.items():
        print(what, stack, sep="\n")
    print(*sorted(visited))
    sys.exit(bool(faults))
