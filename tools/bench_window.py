"""Frame times, start-up, idle cost and memory of the real window under Xvfb. Run: python -m tools.bench_window"""

import argparse
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import product
from pathlib import Path
from random import Random
from typing import NamedTuple

import pygame

from game.ai.characters import NAMES
from game.engine.cards import DECK, RANKS
from game.engine.games import GAMES
from game.storage import background, record_folders, timestamps
from game.storage.files import home
from game.storage.settings import SeatSetup
from game.table.prompt import Ask
from game.table.runner import GameRunner, fresh_deal
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON, take_seats
from game.ui.figures.figure import Act
from game.ui.input.keymap import Command
from game.ui.scenes.table.game_flow import open_table
from game.ui.scenes.table.table_scene import TableScene
from game.ui.widgets.guard import GUARD
from tools import gallery_road, gallery_screens, package, xvfb
from tools.bench_presses import FULL_HD, Answer, TimedRobot, presses
from tools.gallery_screens import Open, Shots
from tools.players import KeyboardPlayer
from tools.robot import FRAME, Robot

USUAL = (1280, 800)
_GAMES_TIMED = 30
_SECONDS_OF_A_GAME = 120

_BARE_WINDOW = f"""
import os, time
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
import pygame
pygame.display.init()
window = pygame.Window("bare", {USUAL})
while not pygame.event.get(pygame.QUIT):
    window.get_surface().fill("navy")
    window.flip()
    time.sleep(0.03)
"""


def spread(times: Sequence[float]) -> str:
    ordered = sorted(times)
    middle, high, worst = (1000 * ordered[int(share * (len(ordered) - 1))] for share in (0.5, 0.99, 1))
    slow = sum(each >= 0.012 for each in times) / len(times)
    counts = f"{len(times)} frames, {slow:.1%} of 12 ms or more"
    return f"{counts}, median {middle:.1f} ms, 99% under {high:.1f} ms, worst {worst:.1f} ms"


def forty_cards_and_tod() -> tuple[GameRunner, str, str]:
    """With the person's two plays. They lie on top of a pile of 40 and are called; then their neighbour goes out."""
    cards = [str(card) for card in Random(1).sample(DECK, len(DECK))]
    hands = [cards[:6], *(cards[6 * seat : 6 * seat + 6] for seat in range(1, 7)), cards[42:]]
    sizes = (4, 5, 5, 5, 5, 5, 5, 5)
    plays = [f"{seat} play {' '.join(hands[seat][:size])} as {RANKS[seat].code}" for seat, size in enumerate(sizes)]
    ending = f"0 play {hands[0][4]} as {RANKS[8].code}; 1 call; 2 play {hands[2][5]} as A; 2 tod"
    setups = [SeatSetup(PERSON), *(SeatSetup("easy", character=character) for character in list(NAMES)[1:])]
    start = record("stockholm", [" ".join(hand) for hand in hands])
    return scripted_table(start, "; ".join([*plays, ending]), setups=setups), " ".join(hands[0][:4]), hands[0][4]


class TimedFrame(NamedTuple):
    seconds: float
    moment: str
    at_a_table: bool
    is_first: bool  # whether it answers a press, or is the first of a screen


class FrameTimer:
    """Times each frame that a robot draws. As in the real loop, the rest of its period goes to prerendering."""

    def __init__(self, robot: Robot) -> None:
        self.moment = "the deal"
        self.frames = list[TimedFrame]()
        self._last_drawn = robot.scene
        self._loop = robot.loop
        self._untimed = robot.loop.frame
        robot.app.renderer.keeps_to_a_budget = True
        robot.loop.warm_up()
        background.finish()
        robot.wait(1)
        robot.loop.frame = self._frame  # type: ignore[method-assign]

    def _frame(self, seconds: float) -> bool:
        """Prerendering that makes the next frame late is charged to this one."""
        pressed = pygame.event.peek((pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN))
        began = time.perf_counter()
        drew = self._untimed(seconds)
        taken = time.perf_counter() - began
        if seconds:
            self._loop.rest(until=began + FRAME)
        if (whole := time.perf_counter() - began) > FRAME or drew:
            scene = self._loop.app.scenes[-1]
            is_first = pressed or scene is not self._last_drawn
            charged = whole if whole > FRAME else taken
            self.frames.append(TimedFrame(charged, self.moment, isinstance(scene, TableScene), is_first))
            self._last_drawn = scene
        return drew


def frames(game: str = "", seats: str = "4", seed: str = "1") -> None:
    """The scripted table of eight, or else the first two minutes of a dealt game."""
    robot = Robot(None, FULL_HD)
    timer = FrameTimer(robot)
    if game:
        _play_a_dealt_game(robot, game, int(seats), int(seed))
    else:
        _play_the_scripted_table(robot, timer)
    what = f"{game} at {seats} seats, seed {seed}" if game else "eight seats"
    print(f"1920x1080, {what}: {spread([frame.seconds for frame in timer.frames])}")
    for part in () if game else dict.fromkeys(frame.moment for frame in timer.frames):
        print(f"  {part}: {spread([frame.seconds for frame in timer.frames if frame.moment == part])}")
    robot.close()
    print(f"a bare window of that size: {spread(_bare_frames())}")


def _play_a_dealt_game(robot: Robot, game: str, seats: int, seed: int) -> None:
    players = take_seats(["you", *["hard"] * (seats - 1)], seed)
    open_table(robot.app, GameRunner(fresh_deal(GAMES[game](), seats, seed), players, seed))
    robot.until(lambda: isinstance(robot.scene, TableScene))
    player = KeyboardPlayer(robot, seed)
    while isinstance(robot.scene, TableScene) and robot.clock < _SECONDS_OF_A_GAME:
        robot.wait(1)
        if isinstance(robot.scene, TableScene) and player.is_wanted():
            player.act()


def _play_the_scripted_table(robot: Robot, timer: FrameTimer) -> None:
    runner, first_play, second_play = forty_cards_and_tod()
    open_table(robot.app, runner)
    robot.until(lambda: isinstance(robot.scene, TableScene))
    robot.until_asked(Ask.TURN)
    timer.moment = "nine plays"
    robot.wait(1)
    robot.pick(first_play)
    robot.click(robot.control("rank 2").rect.center)
    robot.key(Command.PLAY)
    robot.until_asked(Ask.TURN)
    robot.play(second_play)
    robot.until(lambda: robot.board.seated.figures[1].doing is Act.CALLING)
    timer.moment = "the face-off"
    robot.until(lambda: robot.board.effects.captions)
    timer.moment = "the 40-card pick-up"
    robot.until(lambda: robot.board.view.hand_sizes[0] > 40 and not robot.table.director.busy)
    timer.moment = "Tod"
    robot.until_asked(Ask.LAST_CARDS)
    robot.press(Command.PASS)
    timer.moment = "the win"
    robot.until(lambda: robot.board.cutscene)
    robot.wait(2.5)


def _bare_frames() -> list[float]:
    bare = pygame.Window("bare", FULL_HD)
    flips = []
    for _ in range(300):
        began = time.perf_counter()
        bare.get_surface().fill("navy")
        bare.flip()
        flips.append(time.perf_counter() - began)
    bare.destroy()
    return flips


def pages() -> None:
    """The frames of the Road's tours in the gallery, at 60 a second. Those at a table are left to `frames`."""
    for tour in (gallery_road.road_map, gallery_road.notebook, gallery_road.finale, gallery_road.road_result):
        firsts, others = _frames_of(tour)
        print(f"{tour.__name__}: {spread(others)}")
        print(f"  and the frames that answer a press or open a screen: {spread(firsts)}")


def _frames_of(tour: Callable[[Open], Shots]) -> tuple[list[float], list[float]]:
    robot = Robot(None, FULL_HD)
    timer = FrameTimer(robot)
    wait = robot.wait

    def wait_at_full_rate(seconds: float) -> None:
        step_length = robot.step_length
        robot.step_length = FRAME
        wait(seconds)
        robot.step_length = step_length

    robot.wait = wait_at_full_rate  # type: ignore[method-assign]
    robot.read = lambda: wait_at_full_rate(GUARD)  # type: ignore[method-assign]
    for _ in tour(lambda: robot):
        pass
    robot.close()
    (home() / "journal.json").unlink(missing_ok=True)
    away = [frame for frame in timer.frames if not frame.at_a_table]
    return [frame.seconds for frame in away if frame.is_first], [frame.seconds for frame in away if not frame.is_first]


def resident() -> str:
    memory_pages = int(Path("/proc/self/statm").read_text().split()[1])
    return f"{memory_pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.0f} MiB"


def time_to_first_frame(command: Sequence[str | Path]) -> float:
    """Until the foot of the window is painted on the X server. The game sits a little high, to spare a title bar."""
    with tempfile.TemporaryDirectory() as folder, xvfb.display("-fbdir", folder) as screen:
        width, height = xvfb.SCREEN
        from_the_end = 4 * (width * ((height - USUAL[1]) // 2 + 60) + width // 2)
        with Path(folder, "Xvfb_screen0").open("rb", buffering=0) as pixels:
            began = time.perf_counter()
            with subprocess.Popen(command, env=xvfb.environment(screen)) as process:
                while pixels.seek(-from_the_end, os.SEEK_END) and not any(pixels.read(3)) and process.poll() is None:
                    time.sleep(0.003)
                taken = time.perf_counter() - began
                if process.returncode is not None:
                    raise SystemExit(f"{command[0]} ended without a first frame.")
                process.terminate()
    return taken


def start_up() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python compiles the game only once
    commands: dict[str, list[str | Path]] = {
        "a bare window": [sys.executable, "-c", _BARE_WINDOW],
        "the menu": [sys.executable, "-m", "game"],
        "the menu in Russian": [sys.executable, "-m", "game", "--language", "ru"],
    }
    if package.EXECUTABLE.exists():
        commands["the menu of the executable"] = [package.EXECUTABLE]
        commands["the menu of the executable in Russian"] = [package.EXECUTABLE, "--language", "ru"]
    rounds = [[time_to_first_frame(command) for command in commands.values()] for _ in range(9)]
    medians = [statistics.median(times) for times in zip(*rounds, strict=True)]
    for name, median in zip(commands, medians, strict=True):
        print(f"first frame of {name}: {median:.2f} s, {median / medians[0]:.1f} times the bare window's")


def idle() -> None:
    for state, left_alone in (("waiting for the person", 6), ("after a minute without input", 60), ("minimised", 6)):
        robot = Robot(scripted_table(record("stockholm", ["+"] * 8)), FULL_HD)
        robot.loop.warm_up()
        background.finish()
        robot.wait(left_alone)
        robot.loop.use_spare_time(until=math.inf)
        if state == "minimised":
            robot.post(pygame.WINDOWMINIMIZED)
        pygame.time.set_timer(pygame.QUIT, 20_000, loops=1)
        began = time.process_time()
        robot.loop.loop()
        print(f"a table of eight, {state}: {(time.process_time() - began) / 20:.2%} of a core")
        robot.close()


def memory(games: str = "50") -> None:
    robot = Robot(None, USUAL)
    dice = Random(1)
    readings = []
    robot.app.renderer.keeps_to_a_budget = True
    robot.loop.warm_up()
    background.finish()
    robot.step_length = 12 * FRAME
    robot.watch = lambda: robot.loop.rest(until=time.perf_counter() + FRAME)
    for game in range(1, int(games) + 1):
        rules = GAMES[("psycho", "stockholm")[game % 2]]()
        players = ["you", *["easy"] * (3 + game % 5)]
        runner = GameRunner(fresh_deal(rules, len(players), game), take_seats(players, game), game)
        open_table(robot.app, runner, speed=2)
        robot.frame()
        KeyboardPlayer(robot, game).finish_the_game()
        readings += [resident()] * (game % 10 == 0)
    print(f"memory at 1280x800 after every tenth game: {', '.join(readings)}")
    robot.app.go_home()
    for tour in (gallery_road.road_rooms, gallery_road.finale):
        readings = [resident() for _ in tour(lambda: robot)]
        print(f"through {tour.__name__}: up to {max(readings, key=lambda each: int(each.split()[0]))}")
    readings = []
    for resize in range(1, 201):
        robot.resize((dice.randint(960, 1600), dice.randint(600, 1000)) if resize % 50 else USUAL)
        readings += [resident()] * (resize % 50 == 0)
    print(f"and after 50, 100 ... 200 resizes: {', '.join(readings)}")


def history(games: str = "5000") -> None:
    _store_copies_of_a_game(int(games))
    for label in ("history", "detector"):
        (home() / "history.json").unlink(missing_ok=True)
        answers = list[Answer]()
        robot = TimedRobot(None, answers)
        robot.choose(label)
        began = time.perf_counter()
        times = _frames_while_history_is_busy(robot)
        print(f"{answers[0].what}, {1000 * answers[0].seconds:.0f} ms;", end=" ")
        print(f"rebuilding {len(robot.app.history.games)} games, {time.perf_counter() - began:.0f} s; {spread(times)}")
        robot.close()
    for label in ("history", "detector", "setup", "stockholm"):
        answers = []
        robot = TimedRobot(None, answers)
        robot.choose(label)
        print(f"with the summaries stored, {answers[0].what}: {1000 * answers[0].seconds:.0f} ms")
        robot.close()


def _store_copies_of_a_game(count: int) -> None:
    runner = gallery_screens.played("stockholm", [SeatSetup(PERSON), *[SeatSetup("easy")] * 3], 1)
    gallery_screens.store(runner)
    text = record_folders.finished_path(runner.id).read_text(encoding="utf-8")
    for game_id in (timestamps.new_id("stockholm") for _ in range(count - 1)):
        record_folders.finished_path(game_id).write_text(text.replace(runner.id, game_id), encoding="utf-8")


def _frames_while_history_is_busy(robot: Robot) -> list[float]:
    times = list[float]()
    untimed = robot.loop.frame

    def timed(seconds: float) -> bool:
        began = time.perf_counter()
        if drew := untimed(seconds):
            times.append(time.perf_counter() - began)
        return drew

    robot.loop.frame = timed  # type: ignore[method-assign]
    while robot.app.history.busy:
        robot.loop.step()
    return times


def minutes_of(game: str, level: str, seed: int) -> float:
    """A four-seat game at normal speed, for a person who takes three seconds a move and hurries nothing."""
    robot = Robot(GameRunner(fresh_deal(GAMES[game](), 4, seed), take_seats(["you", *[level] * 3], seed), seed))
    player = KeyboardPlayer(robot, seed)
    robot.step_length = 0.05
    robot.stop_drawing()
    while isinstance(robot.scene, TableScene):
        if robot.prompt.ask in (Ask.TURN, Ask.STEAL, Ask.LAST_CARDS) and player.is_wanted():
            robot.wait(3)
            player.act()
        robot.frame()
    robot.close()
    return robot.clock / 60


def length() -> None:
    for game, level in product(("psycho", "stockholm"), ("easy", "hard")):
        lengths = sorted(minutes_of(game, level, seed) for seed in range(_GAMES_TIMED))
        short = sum(each < 6 for each in lengths)
        middle = statistics.median(lengths)
        print(f"{game} against {level}: {short} of {len(lengths)} games under six minutes;", end=" ")
        print(f"median {middle:.1f}, longest {lengths[-1]:.1f}")


PARTS: dict[str, Callable[..., None]] = {
    part.__name__: part for part in (presses, frames, pages, start_up, idle, memory, history, length)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="only this part")
    parser.add_argument("details", nargs="*", help="for presses, the tours; for frames, a game, its seats and a seed")
    args = parser.parse_args()
    if part := args.part:
        with xvfb.display() as screen, tempfile.TemporaryDirectory() as folder:
            os.environ.update(xvfb.environment(screen, KNEEL_BEFORE_TOD_HOME=folder))
            PARTS[part](*args.details)
            pygame.quit()
    else:
        for part in PARTS:  # each in a process of its own, so that none is charged for another's memory
            subprocess.run([sys.executable, "-m", "tools.bench_window", part], check=True)


if __name__ == "__main__":
    main()
