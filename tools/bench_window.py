"""Frame times, start-up, idle cost and memory of the real window under Xvfb. Run: python -m tools.bench_window"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import pygame

from game.engine.cards import DECK
from game.engine.games import GAMES
from game.storage import records, stamps
from game.storage.files import home
from game.table.croupier import Croupier, fresh_deal
from game.table.keeper import Keeper
from game.table.pace import Pace
from game.table.prompt import Ask
from game.table.rigging import record, rigged
from game.table.seats import take_seats
from game.table.sitting import Sitting
from game.ui.keys import Command
from game.ui.scenes.play import PlayScene
from tools import package, xvfb
from tools.players import KeyboardPlayer
from tools.robot import FRAME, Robot

FULL_HD, USUAL = (1920, 1080), (1280, 800)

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
    return f"{len(times)} frames, median {middle:.1f} ms, 99% under {high:.1f} ms, worst {worst:.1f} ms"


def forty_card_pile() -> Croupier:
    cards = [str(card) for card in Random(1).sample(DECK, len(DECK))]
    hands = [cards[seat::8] for seat in range(8)]
    plays = [(seat % 8, hands[seat % 8][:5]) for seat in range(8)]
    script = "; ".join(f"{seat} play {' '.join(played)} as A" for seat, played in plays[1:] + plays[:1])
    return rigged(record("psycho", [" ".join(hand) for hand in hands]), f"{script}; 3 call")


def frames() -> None:
    robot, times = Robot(forty_card_pile(), FULL_HD), []
    robot.app.warm_up()
    untimed = robot.app.frame

    def timed(seconds: float) -> bool:
        began = time.perf_counter()
        if drew := untimed(seconds):
            times.append(time.perf_counter() - began)
        return drew

    robot.app.frame = timed  # type: ignore[method-assign]
    robot.until(lambda: robot.board.view.turn == 0 and not robot.table.director.busy)
    robot.play(" ".join(str(card) for card in robot.board.hand.cards if card.rank.code != "A")[:14])
    robot.until(lambda: robot.board.view.hand_sizes[0] > 40 and not robot.table.director.busy)
    print(f"1920x1080, eight seats; the deal, eight plays, a reveal and a 40-card pick-up: {spread(times)}")

    robot.wait(4)
    robot.point(robot.place_of(robot.board.hand.cards[0]))
    robot.wait(1)
    before = robot.pixels()
    robot.mouse(pygame.MOUSEBUTTONDOWN, robot.table.controls.buttons()[Command.BLIND].rect.center)  # type: ignore[union-attr]
    print(f"a click shows on the next frame: {robot.pixels() != before}")
    robot.close()

    bare, times = pygame.Window("bare", FULL_HD), []
    for _ in range(300):
        began = time.perf_counter()
        bare.get_surface().fill("navy")
        bare.flip()
        times.append(time.perf_counter() - began)
    bare.destroy()
    print(f"a bare window of that size: {spread(times)}")


def time_to_first_frame(command: Sequence[str | Path]) -> float:
    """Until the last row of the window is painted on the X server."""
    with tempfile.TemporaryDirectory() as folder, xvfb.display("-fbdir", folder) as screen:
        width, height = xvfb.SCREEN
        from_the_end = 4 * (width * ((height - USUAL[1]) // 2 + 1) + width // 2)
        with Path(folder, "Xvfb_screen0").open("rb", buffering=0) as pixels:
            began = time.perf_counter()
            with subprocess.Popen(command, env=xvfb.environment(screen)) as process:
                while pixels.seek(-from_the_end, os.SEEK_END) and not any(pixels.read(3)) and process.poll() is None:
                    time.sleep(0.003)
                taken = time.perf_counter() - began
                process.terminate()
    return taken


def start_up() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python compiles the game only once
    commands: dict[str, list[str | Path]] = {
        "a bare window": [sys.executable, "-c", _BARE_WINDOW],
        "the menu": [sys.executable, "-m", "game"],
    }
    if package.EXECUTABLE.exists():
        commands["the menu of the executable"] = [package.EXECUTABLE]
    for name, command in commands.items():
        print(f"first frame of {name}: {statistics.median(time_to_first_frame(command) for _ in range(7)):.2f} s")


def idle() -> None:
    for state in ("waiting for the person", "minimised"):
        robot = Robot(rigged(record("stockholm", ["+"] * 8)), FULL_HD)
        robot.app.warm_up()
        robot.wait(6)
        if state == "minimised":
            robot.post(pygame.WINDOWMINIMIZED)
        pygame.time.set_timer(pygame.QUIT, 20_000, loops=1)
        began = time.process_time()
        robot.app.loop()
        print(f"a table {state}: {(time.process_time() - began) / 20:.2%} of a core")
        robot.close()


def memory() -> None:
    def resident() -> str:
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return f"{pages * os.sysconf('SC_PAGE_SIZE') / 2**20:.0f} MiB"

    robot, dice, readings = Robot(None, USUAL), Random(1), []
    robot.app.warm_up()
    robot.step_length = 12 * FRAME
    for game in range(1, 51):
        rules, players = GAMES[("psycho", "stockholm")[game % 2]](), ["you", *["easy"] * (3 + game % 5)]
        croupier = Croupier(fresh_deal(rules, len(players), game), take_seats(players, game), game)
        robot.app.open(PlayScene(robot.app, Sitting(croupier, Pace(speed=2), Keeper(croupier))))
        KeyboardPlayer(robot, game).finish_the_game()
        readings += [resident()] * (game % 10 == 0)
    print(f"memory at 1280x800 after 10, 20 ... 50 games: {', '.join(readings)}")
    readings = []
    for resize in range(1, 201):
        robot.resize((dice.randint(960, 1600), dice.randint(600, 1000)) if resize % 50 else USUAL)
        readings += [resident()] * (resize % 50 == 0)
    print(f"and after 50, 100 ... 200 resizes: {', '.join(readings)}")


def history() -> None:
    robot = Robot(Croupier(fresh_deal(GAMES["stockholm"](), 4, 1), take_seats(["you", *["easy"] * 3], 1), 1), USUAL, 0)
    KeyboardPlayer(robot).finish_the_game()
    (original,) = records.finished_files()
    text = original.path.read_text(encoding="utf-8")
    for game_id in (stamps.new_id("stockholm") for _ in range(4999)):
        records.finished_path(game_id).write_text(text.replace(original.path.stem, game_id), encoding="utf-8")
    for label, rebuild in (("Your BS", True), ("History", True), ("Your BS", False), ("History", False)):
        if rebuild:
            (home() / "history.json").unlink(missing_ok=True)
        robot.close()
        robot = Robot(None, USUAL)
        robot.app.warm_up()
        began, times = time.perf_counter(), []
        robot.control(label).activate()
        while robot.app.history.busy:
            before = time.perf_counter()
            robot.app.frame(FRAME)
            times.append(time.perf_counter() - before)
            time.sleep(max(0, FRAME - times[-1]))
        what = f"{type(robot.scene).__name__}, {'rebuilding' if rebuild else 'opening'} {len(robot.app.history.games)}"
        print(f"{what} games: {time.perf_counter() - began:.2f} s; {spread(times)}")


def length() -> None:
    """Of a four-seat game at normal speed, for a person who takes three seconds a move and hurries nothing."""
    for game in ("psycho", "stockholm"):
        lengths = []
        for seed in range(10):
            robot = Robot(Croupier(fresh_deal(GAMES[game](), 4, seed), take_seats(["you", *["easy"] * 3], seed), seed))
            player, robot.step_length, seconds = KeyboardPlayer(robot, seed), 0.1, 0.0
            while not robot.table.sitting.finished:
                if robot.prompt.ask in (Ask.TURN, Ask.STEAL, Ask.LAST_CARDS) and not robot.table.director.busy:
                    robot.wait(3)
                    player.act()
                    seconds += 3
                robot.frame()
                seconds += robot.step_length
            lengths.append(seconds / 60)
            robot.close()
        print(f"{game}: ten games took {statistics.mean(lengths):.1f} minutes on average, {max(lengths):.1f} at most")


PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part for part in (frames, start_up, idle, memory, history, length)
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=PARTS, help="only this part")
    if part := parser.parse_args().part:
        with xvfb.display() as screen, tempfile.TemporaryDirectory() as folder:
            os.environ.update(xvfb.environment(screen, KNEEL_BEFORE_TOD_HOME=folder))
            PARTS[part]()
            pygame.quit()
    else:
        for part in PARTS:  # each in a process of its own, so that none is charged for another's memory
            subprocess.run([sys.executable, "-m", "tools.bench_window", part], check=True)


if __name__ == "__main__":
    main()
