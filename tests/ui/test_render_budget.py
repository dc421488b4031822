"""A frame with no time to spare leaves slow pictures for later, and the screen still ends up complete."""

import math
import threading
import weakref
from random import Random

import pygame
import pytest

from game.storage import background
from game.ui.app import renderer
from game.ui.art import svg
from game.ui.art.cache import PICTURES
from game.ui.art.display_list import Stroke, paint
from game.ui.art.render_budget import BUDGET
from game.ui.figures import tiles
from game.ui.figures.figure import Act


@pytest.fixture
def hurry(monkeypatch):
    """Empties the picture store, and gives even a new screen no time for slow pictures."""

    def start_hurrying(robot):
        monkeypatch.setattr(PICTURES, "_pictures", type(PICTURES._pictures)())
        monkeypatch.setattr(PICTURES, "_used", 0)
        monkeypatch.setattr(renderer, "_NEW_SCREEN_BUDGET", -1)
        robot.app.renderer.keeps_to_a_budget = True

    return start_hurrying


def catch_up(robot):
    for _ in range(5):
        while BUDGET.use_spare_time():
            pass
        robot.frame(0)
    assert not BUDGET.fell_short


@pytest.mark.parametrize("page", ["setup", "road", "notebook"])
def test_a_page_opens_without_its_figures_and_ends_up_as_if_drawn_at_once(start, hurry, page, monkeypatch):
    robot = start(one_frame_in=1)
    robot.app.settings.reduced_motion = True
    robot.choose(page)
    whole = robot.pixels()
    robot.app.go_home()
    hurry(robot)
    with monkeypatch.context() as patch:
        patch.setattr(tiles, "_marks", lambda part: pytest.fail("a figure was rendered within a frame"))
        robot.choose(page)
    assert robot.pixels() != whole
    catch_up(robot)
    assert robot.pixels() == whole


def test_a_figure_holds_its_pose_until_the_next_is_rendered(table, hurry, monkeypatch):
    robot = table("stockholm", ["2C+", "+", "+"], one_frame_in=1)
    robot.app.settings.reduced_motion = True
    hurry(robot)
    robot.app.renderer.stale = True
    catch_up(robot)
    resting = robot.pixels()
    robot.board.seated.act(1, Act.KNEELING, math.inf)
    with monkeypatch.context() as patch:
        patch.setattr(svg, "render", lambda *arguments: pytest.fail("a pose was rendered within a frame"))
        robot.frame(0)
    assert BUDGET.fell_short
    assert robot.pixels() == resting
    catch_up(robot)
    assert robot.pixels() != resting


def test_the_screen_dims_while_a_press_waits_for_a_slow_disk(start):
    robot = start(one_frame_in=1)
    robot.app.settings.reduced_motion = True
    robot.wait(2)
    before = robot.pixels()
    disk = threading.Event()
    background.later(disk.wait)
    try:
        robot.app.loader.refresh(lambda: None)
        robot.loop.frame(0.09)
        assert sum(robot.pixels()) < 0.9 * sum(before)
    finally:
        disk.set()
    robot.frame()
    assert robot.pixels() == before


def test_painting_only_what_changed_gives_the_same_picture_as_painting_everything():
    dice = Random(1)

    def any_stroke():
        picture = pygame.Surface((dice.randint(5, 300), dice.randint(5, 300)), pygame.SRCALPHA)
        picture.fill([dice.randrange(256) for _ in "rgba"])
        return Stroke((dice.randint(-50, 600), dice.randint(-50, 400), *picture.size), picture)

    ground = Stroke((0, 0, 640, 480), colour="navy")
    strokes = [any_stroke() for _ in range(30)]
    patched, whole = pygame.Surface((640, 480)), pygame.Surface((640, 480))
    before = []
    for _ in range(150):
        taken = strokes.pop(dice.randrange(len(strokes)))
        strokes.insert(dice.randrange(len(strokes)), dice.choice([taken, taken, any_stroke(), dice.choice(strokes)]))
        paint(patched, [ground, *strokes], before)
        before = [ground, *strokes]
        paint(whole, before, [])
        assert patched.get_buffer().raw == whole.get_buffer().raw
        strokes = [*dict.fromkeys(strokes), *(any_stroke() for _ in range(30 - len(set(strokes))))]


def test_the_picture_store_has_the_same_budget_for_each_pixel_of_any_window():
    store = type(PICTURES)()
    shares = set()
    for pixels in (960 * 600, 1280 * 800, 1920 * 1080):
        store.reset(pixels)
        shares.add(store._budget / pixels)
    assert len(shares) == 1


def test_a_closed_screen_and_its_pictures_are_freed_after_the_next_frame(start):
    robot = start(one_frame_in=1)
    robot.choose("notebook")
    robot.loop.rest(until=0)
    closed = weakref.ref(robot.scene)
    robot.choose("back")
    robot.loop.rest(until=0)
    assert closed() is None
