"""Record the real mix of tables that play themselves, and see that it never clips. Run: python -m tools.mix"""

import math
import os
import tempfile
import time
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from game.engine.games import GAMES
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import take_seats
from tools.robot import FRAME, Robot

_TABLES = {"psycho": ["shaz", "rocco", "nils", "ingrid"], "stockholm": ["tod", "shaz", "dez"]}
_SECONDS = 45
_FULL = 2**15 - 1


@contextmanager
def recorded_table(game: str, players: Sequence[str], seed: int, speed: float) -> Iterator[tuple[Robot, Path]]:
    """A table of opponents, and the file that its sound is written to as 16-bit stereo."""
    with tempfile.TemporaryDirectory() as folder:
        mix = Path(folder, "mix.raw")
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(mix), KNEEL_BEFORE_TOD_HOME=folder
        )
        deal = fresh_deal(GAMES[game](), len(players), seed)
        robot = Robot(GameRunner(deal, take_seats(players, seed), seed), (960, 600), speed=speed)
        robot.app.sounds.open()
        robot.app.sounds.wait()
        yield robot, mix
        robot.close()


def in_real_time(robot: Robot, seconds: float) -> Iterator[None]:
    """Run frames by the real clock, and yield after each."""
    began = last = time.perf_counter()
    while (now := time.perf_counter()) < began + seconds:
        robot.frame(now - last)
        last = now
        yield
        time.sleep(FRAME)


def main() -> None:
    for game, players in _TABLES.items():
        with recorded_table(game, players, seed=1, speed=1.5) as (robot, mix):  # the speed at which most sounds overlap
            settings = robot.app.settings
            settings.voices_volume = settings.music_volume = settings.effects_volume = settings.room_volume = 10
            for _ in in_real_time(robot, _SECONDS):
                pass
            samples = array("h", mix.read_bytes())
        peak = max(map(abs, samples))
        clipped = sum(abs(each) >= _FULL for each in samples)
        loudness = math.sqrt(sum(each * each for each in samples) / len(samples))
        print(f"{game}: peak {_decibels(peak)}, RMS {_decibels(loudness)}, {clipped} samples clipped")


def _decibels(level: float) -> str:
    return f"{20 * math.log10(level / _FULL):.1f} dB"


if __name__ == "__main__":
    main()
