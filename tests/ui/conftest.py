import pygame
import pytest

from game.storage import background
from game.storage.files import home
from game.table.runner import ONE_GAME
from game.table.scripted_tables import record, scripted_table
from game.ui.art.cache import PICTURES
from game.ui.scenes.xray import coach_panel
from tools.fake_phones import GUESTS, FakePhone, on_the_robots_clock, with_phones
from tools.robot import Robot


@pytest.fixture
def start(monkeypatch):
    """Opens the game on SDL's dummy driver."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    # One test's pictures serve the next, which saves a quarter of the time.
    monkeypatch.setattr(PICTURES, "reset", lambda pixels: None)
    monkeypatch.setattr(PICTURES, "_budget", 300 * 2**20)
    monkeypatch.setattr(coach_panel, "_WORK_A_FRAME", 0.001)  # or every frame of an X-ray is mostly the coach
    robots = []

    def open_game(runner=None, one_frame_in=4, **options):
        if robots:
            robots.pop().close()
            background.finish()
            (home() / "heard.json").unlink(
                missing_ok=True
            )  # so that the host says the same at a twin of the last table
        robots.append(Robot(runner, **options))
        robots[0].step_length = 0.1
        robots[0].runner = runner
        robots[0].draw_one_frame_in(one_frame_in)
        return robots[0]

    yield open_game
    for robot in robots:
        robot.close()
    pygame.mixer.quit()


@pytest.fixture
def table(start):
    """Opens a rigged table, with the screen caught up."""

    def sit(game, hands, before="", script="", people=(0,), scoreboard=ONE_GAME, twists=(), **options):
        robot = start(
            scripted_table(record(game, hands, before, twists), script, people, scoreboard=scoreboard), **options
        )
        robot.settle()
        robot.read()
        return robot

    return sit


@pytest.fixture
def start_night(start):
    """As `start`, with nothing drawn, and with phones timed by the robot's clock."""
    robots = []

    def open_game(runner=None, **options):
        robots.append(start(runner, **options))
        robots[-1].stop_drawing()
        return robots[-1]

    with on_the_robots_clock(lambda: robots[-1].clock if robots else 0.0):
        yield open_game


@pytest.fixture
def night(start_night):
    """Opens a rigged table, and gives the robot and a phone for each of `phones`, by seat."""

    def sit(
        game, hands, before="", script="", phones=(0, 1, 2), at_the_screen=(), scoreboard=ONE_GAME, twists=(), **options
    ):
        runner = scripted_table(
            record(game, hands, before, twists), script, (*phones, *at_the_screen), scoreboard=scoreboard
        )
        robot = start_night(with_phones(runner, phones), **options)
        joined = {seat: FakePhone(robot, f"{seat:032x}").join(GUESTS[seat]) for seat in phones}
        robot.frame(0)
        robot.settle()
        return robot, joined

    return sit
