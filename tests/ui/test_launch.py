import gc
import sys
import weakref

import pygame
import pytest

from game.cli import main
from game.engine.reading import read_record
from game.storage.json_files import read_json
from game.ui.app.application import App
from game.ui.launch import open_app
from game.ui.window import desktop

WATCH = ["play", "--seats", "easy,easy", "--speed", "0", "--seed", "1", "--quit"]


def test_an_unexpected_error_keeps_a_log_and_the_record_and_says_where(start, home, monkeypatch):
    dialogs = []
    monkeypatch.setattr(pygame.display, "message_box", lambda title, text, **_: dialogs.append(text))
    monkeypatch.setattr(App, "quit", lambda self: 1 / 0)
    assert main(WATCH) == 1
    record, log = sorted((home / "crashes").iterdir())
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert read_record(read_json(record)).position.winner is not None
    assert dialogs[0].splitlines()[1:] == [str(log), str(record)]


def test_nothing_fails_for_lack_of_a_console(start, monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert (main(WATCH), main(["arena", "--games", "2"]), main(["play", "--seats", "you"])) == (0, 0, 1)


def test_a_remembered_window_never_opens_larger_than_the_screen(start, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "window": [5000, 4000]}')
    window = open_app(None).app.window
    assert all(side <= most for side, most in zip(window.size, pygame.display.get_desktop_sizes()[0], strict=True))
    window.close()


def test_closing_the_window_quits_from_any_screen(start):
    robot = start()
    robot.choose("settings")
    robot.post(pygame.QUIT)
    assert robot.app.scenes == []


def test_a_minimised_window_draws_nothing_and_lets_go_of_the_sound_device(table):
    robot = table("psycho", ("2C", "3C"))
    robot.app.sounds.open()
    robot.app.sounds.wait()
    assert pygame.mixer.get_init()
    robot.post(pygame.WINDOWMINIMIZED)
    robot.app.sounds.wait()
    assert (any(robot.loop.frame(0.25) for _ in range(20)), pygame.mixer.get_init()) == (False, None)
    robot.post(pygame.WINDOWRESTORED)
    for _ in range(2):  # the device opens, and then the room tone starts
        robot.frame()
        robot.app.sounds.wait()
    assert pygame.Channel(0).get_busy()


@pytest.mark.parametrize(
    ("usable", "pixels_per_point", "size"),
    [
        ((0, 0, 1920, 1032), 1, (1280, 800)),
        ((0, 0, 1280, 672), 1.5, (998, 624)),
        ((0, 0, 960, 492), 2, (710, 444)),
        ((70, 30, 3770, 2130), 1, (2513, 1571)),
        ((0, 0, 1366, 728), 1, (1088, 680)),
    ],
    ids=["1080p", "1080p at 150%", "1080p at 200%", "4K", "a small laptop"],
)
def test_the_first_window_fits_the_usable_desktop_with_its_title_bar(usable, pixels_per_point, size):
    place = desktop.place_for(None, pygame.Rect(usable), desktop.smallest(pixels_per_point))
    assert place.size == size
    assert pygame.Rect(usable).contains(place.x, place.y - 31, place.w, place.h + 31)


@pytest.mark.parametrize(("driver", "pushed_down"), [("x11", 20), ("x11", 37), ("windows", 0)])
def test_the_foot_of_the_window_stays_on_a_small_screen(driver, pushed_down):
    screen = pygame.Rect(0, 0, 1280, 800)
    place = desktop.place_for(None, screen, desktop.smallest(1))
    assert screen.contains(pygame.Rect(desktop.position_for(place, driver), place.size).move(0, pushed_down))


def test_the_smallest_window_is_in_pixels():
    assert [desktop.smallest(density) for density in (1, 1.5, 2)] == [(960, 600), (640, 400), (480, 300)]


def test_a_maximised_window_is_remembered_as_that_and_not_as_its_size(start, monkeypatch):
    robot = start()
    robot.resize((1000, 700))
    monkeypatch.setattr(desktop, "is_maximised", lambda window: True)
    robot.resize((1020, 760))
    assert (robot.app.settings.window, robot.app.settings.maximised) == ((1000, 700), True)


def test_a_resize_frees_the_old_canvas_without_waiting_for_the_collector(start):
    robot = start()
    gc.disable()
    try:
        old = weakref.ref(robot.app.canvas)
        robot.resize((1000, 700))
        robot.read()  # until then the guard keeps the old controls
        assert old() is None
    finally:
        gc.enable()
