"""The length, frame times and memory of the Lock-in and Last one standing. Run: python -m tools.bench_lock_in"""

import argparse
import os
import statistics
import tempfile
import time
from collections.abc import Iterator
from random import Random

import pygame

from game.lock_in.night_code import LAST_POOL, new_code
from game.lock_in.tiers import TABLES, most_lives
from game.storage import background
from game.table.prompt import Ask
from game.ui.scenes.last_standing.goblet_scene import GobletScene
from game.ui.scenes.last_standing.standing_result import StandingResult
from game.ui.scenes.lock_in.night_story import NightStory
from game.ui.scenes.table.table_scene import TableScene
from tools import xvfb
from tools.bench_presses import FULL_HD
from tools.bench_window import USUAL, FrameTimer, resident, spread
from tools.gallery_lock_in import deal_last_standing, go_on_with_the_night, night_so_far
from tools.gallery_table import cast
from tools.players import KeyboardPlayer
from tools.robot import FRAME, Robot

_PACES = ((3.0, 10.0), (8.0, 25.0))  # seconds for a move and for a page between tables: brisk, and thoughtful
_NIGHTS = 12
_SECONDS_OF_FRAMES = 100


def _play(robot: Robot, seed: int, a_move: float, a_page: float) -> Iterator[None]:
    """Until a night or a knockout is over, yielding after each frame. A night always has all its tables."""
    player = KeyboardPlayer(robot, seed)
    night = robot.app.players.current.lock_in.night
    while not isinstance(scene := robot.scene, NightStory | StandingResult):
        if isinstance(scene, TableScene):
            night.lives = most_lives(1) if len(night.played) < TABLES - 1 else 1
            if robot.prompt.ask in (Ask.TURN, Ask.STEAL, Ask.LAST_CARDS) and player.is_wanted():
                robot.wait(a_move)
                if robot.scene is scene and player.is_wanted():
                    player.act()
        elif not isinstance(scene, GobletScene):
            robot.wait(a_page)
            go_on_with_the_night(robot)
        elif scene.visit.may_pick:
            robot.wait(a_move)
            robot.choose("goblet.1")
        robot.frame()
        yield


def _begin_a_night(robot: Robot, seed: int) -> None:
    if len(robot.app.scenes) > 1:
        robot.app.go_home()
    robot.choose("lock_in", "seed")
    robot.post(pygame.TEXTINPUT, text=str(new_code(1, LAST_POOL, Random(seed).getrandbits(32))))
    robot.choose("begin")


def length() -> None:
    for a_move, a_page in _PACES:
        minutes = [_minutes_of_a_night(seed, a_move, a_page) for seed in range(_NIGHTS)]
        figures = f"median {statistics.median(minutes):.0f} minutes, from {min(minutes):.0f} to {max(minutes):.0f}"
        print(f"{_NIGHTS} nights at {a_move:.0f} s a move and {a_page:.0f} s a page: {figures}")


def _minutes_of_a_night(seed: int, a_move: float, a_page: float) -> float:
    robot = Robot()
    robot.step_length = 0.05
    robot.stop_drawing()
    _begin_a_night(robot, seed)
    list(_play(robot, seed, a_move, a_page))
    robot.close()
    return robot.clock / 60


def frames() -> None:
    """The fourth table of a night with four trophies, and then Last one standing at five seats."""
    for what in ("the Lock-in", "Last one standing"):
        robot = Robot(None, FULL_HD)
        timer = FrameTimer(robot)
        if what == "the Lock-in":
            night_so_far(robot, (True, False, True), ("gum", "darts", "red_pen", "mug"))
            robot.choose("lock_in", "sit.2")
        else:
            deal_last_standing(robot, cast("dez", "shaz", "nils", "rocco"))
        for _ in _play(robot, 1, 1.0, 1.0):
            if robot.clock > _SECONDS_OF_FRAMES:
                break
        robot.close()
        print(f"1920x1080, {what}: {spread([frame.seconds for frame in timer.frames])}")
        print(f"  away from the table: {spread([frame.seconds for frame in timer.frames if not frame.at_a_table])}")


def memory() -> None:
    robot = Robot(None, USUAL)
    robot.app.renderer.keeps_to_a_budget = True
    robot.loop.warm_up()
    background.finish()
    robot.step_length = 12 * FRAME
    robot.watch = lambda: robot.loop.rest(until=time.perf_counter() + FRAME / 4)
    for seed, what in enumerate(("a night", "Last one standing") * 3):
        if "night" in what:
            _begin_a_night(robot, seed)
        else:
            deal_last_standing(robot, cast("dez", "shaz", "nils", "rocco"))
        readings = {resident() for _ in _play(robot, seed, 0.5, 1.0)}
        print(f"memory at 1280x800 through {what}: up to {max(readings, key=lambda each: int(each.split()[0]))}")


def main() -> None:
    parts = {part.__name__: part for part in (length, frames, memory)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=parts)
    args = parser.parse_args()
    with xvfb.display() as screen, tempfile.TemporaryDirectory() as folder:
        os.environ.update(xvfb.environment(screen, KNEEL_BEFORE_TOD_HOME=folder))
        parts[args.part]()
        pygame.quit()


if __name__ == "__main__":
    main()
