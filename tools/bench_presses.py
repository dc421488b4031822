"""How soon each press is answered on screen. `python -m tools.bench_window presses` runs this."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from random import Random
from threading import Timer
from typing import NamedTuple

import pygame

from game.storage import background
from game.storage.files import home
from game.storage.settings import SeatSetup, TableSetup
from game.table.runner import GameRunner
from game.table.seats import PERSON
from game.ui.input.keymap import Command
from game.ui.widgets.guard import GUARD
from tools import gallery
from tools.gallery_screens import Open, Shots
from tools.players import KeyboardPlayer
from tools.robot import FRAME, Robot

FULL_HD = (1920, 1080)
_PRESSES = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_SLOWEST_LISTED = 12


class Answer(NamedTuple):
    seconds: float
    what: str


class TimedRobot(Robot):
    """Makes each press while the real loop runs, and times it until the frame that answers it has been flipped.

    Between presses it skips ahead in game time, with less time for prerendering than the real loop would have had.
    """

    def __init__(self, runner: GameRunner | None, answers: list[Answer]) -> None:
        self._answers = answers
        self._dice = Random(1)
        self._chosen = ""
        super().__init__(runner, FULL_HD)
        self.step_length = gallery.STEP_LENGTH
        self.app.renderer.keeps_to_a_budget = True
        self.loop.warm_up()
        background.finish()  # the loading that follows the first frame

    def frame(self, seconds: float | None = None) -> None:
        super().frame(seconds)
        self.loop.rest(until=time.perf_counter() + (FRAME if seconds != 0 else 0))

    def read(self) -> None:
        """Wait only for as long as the guard demands."""
        for _ in range(8):
            self.frame(GUARD / 8)

    def choose(self, *names: str) -> None:
        for self._chosen in names:
            super().choose(self._chosen)
        self._chosen = ""

    def queue(self, event: pygame.Event) -> None:
        if (kind := event.type) not in _PRESSES:
            super().queue(event)
            self.frame(0)
            return
        before = type(self.scene).__name__
        seconds = self._time(event)
        after = type(self.scene).__name__ if self.app.scenes else ""
        self._answers.append(Answer(seconds, f"{self._chosen or pygame.event.event_name(kind)}: {before} to {after}"))
        self.frame(0)

    def _time(self, press: pygame.Event) -> float:
        """The press comes from another thread, at a random moment of the loop's period. Game time stands still."""
        loop = self.loop
        untimed = loop.frame
        posted = list[float]()
        answered = list[float]()

        def post() -> None:
            now = time.perf_counter()
            pygame.event.post(press)
            posted.append(now)

        def frame(seconds: float) -> bool:
            drew = untimed(0)
            if posted and not (pygame.event.peek(press.type) or self.app.loader.busy):
                answered.append(time.perf_counter())
            return drew

        loop.frame = frame  # type: ignore[method-assign]
        Timer(self._dice.uniform(0.001, FRAME), post).start()
        while not answered:
            loop.step()
        loop.frame = untimed  # type: ignore[method-assign]
        return answered[0] - posted[0]


def _deal_from_the_menu(game: str, seats: int) -> Callable[[Open], Shots]:
    def tour(start: Open) -> Shots:
        robot = start()
        robot.app.settings.tables[game] = TableSetup((SeatSetup(PERSON), *[SeatSetup("hard")] * (seats - 1)))
        robot.choose(game)
        robot.step_length = 0.25
        KeyboardPlayer(robot).finish_the_game()
        robot.choose("again")
        robot.wait(5)
        robot.press(Command.PAUSE)
        yield "paused"

    return tour


def _continue_a_game(start: Open) -> Shots:
    robot = start()
    robot.app.settings.tables["stockholm"] = TableSetup((SeatSetup(PERSON), *[SeatSetup("hard")] * 7))
    robot.choose("setup", "game.stockholm", "deal")
    robot.wait(8)
    robot.app.go_home()
    robot.resize((1280, 800))  # this empties the cache of pictures
    robot.resize(FULL_HD)
    robot.choose("continue")
    yield "continued"


TOURS = {
    "deal_for_two": _deal_from_the_menu("psycho", 2),
    "deal_for_four": _deal_from_the_menu("psycho", 4),
    "deal_for_eight": _deal_from_the_menu("stockholm", 8),
    "continue_a_game": _continue_a_game,
    **gallery.TOURS,
}


def answers_in(tour: Callable[[Open], Shots]) -> list[Answer]:
    answers = list[Answer]()
    robots = list[Robot]()

    def start(runner: GameRunner | None = None) -> Robot:
        if robots:
            robots.pop().close()
        robots.append(TimedRobot(runner, answers))
        return robots[0]

    for _ in tour(start):
        robots[0].frame(0)
    robots[0].close()
    return answers


def summary(answers: Sequence[Answer]) -> str:
    ordered = sorted(answers)
    (middle, worst) = (ordered[index] for index in (len(ordered) // 2, -1))
    late = sum(each.seconds > 0.1 for each in ordered)
    times = f"median {1000 * middle.seconds:.0f} ms, worst {1000 * worst.seconds:.0f} ms ({worst.what})"
    return f"{len(ordered)} presses, {late} over 100 ms, {times}"


def presses(*tours: str) -> None:
    """Each tour runs in a new process with a new folder, so that its screens are cold."""
    every = list[Answer]()
    for name in tours or TOURS:
        with tempfile.TemporaryDirectory(dir=home()) as folder:
            lines = subprocess.check_output([sys.executable, "-m", "tools.bench_presses", name, folder], text=True)
        if answers := [Answer(*each) for each in json.loads(lines.splitlines()[-1])]:
            print(f"  {name}: {summary(answers)}", flush=True)
            every += answers
    print(f"1920x1080: {summary(every)}. The slowest:")
    for seconds, what in sorted(every, reverse=True)[:_SLOWEST_LISTED]:
        print(f"  {1000 * seconds:.0f} ms, {what}")


if __name__ == "__main__":
    (tour_name, os.environ["KNEEL_BEFORE_TOD_HOME"]) = sys.argv[1:]
    print(json.dumps(answers_in(TOURS[tour_name])))
