"""Record the real mix of tables that play themselves, at full volume. Run: python -m tools.music.listen"""

import math
import os
import tempfile
import time
from array import array
from pathlib import Path

from game.engine.games import GAMES
from game.table.croupier import Croupier, fresh_deal
from game.table.seats import take_seats
from tools.robot import FRAME, Robot

_TABLES = {"psycho": ["easy"] * 4, "stockholm": ["tod", "shaz", "dez"]}
_SECONDS, _FULL = 45, 2**15 - 1


def record(game: str, mix: Path) -> "array[int]":
    """At twice the speed, so that more sounds fall together."""
    players = _TABLES[game]
    robot = Robot(Croupier(fresh_deal(GAMES[game](), len(players), 1), take_seats(players, 1), 1), speed=2)
    settings = robot.app.settings
    settings.music_volume = settings.effects_volume = settings.room_volume = 10
    robot.app.sounds.open()
    began = last = time.perf_counter()
    while (now := time.perf_counter()) < began + _SECONDS:
        robot.frame(now - last)
        last = now
        time.sleep(FRAME)
    robot.close()
    return array("h", mix.read_bytes())


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        mix = Path(folder, "mix.raw")
        os.environ.update(
            SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(mix), KNEEL_BEFORE_TOD_HOME=folder
        )
        for game in _TABLES:
            samples = record(game, mix)
            peak, clipped = max(map(abs, samples)), sum(abs(each) >= _FULL for each in samples)
            loudness = math.sqrt(sum(each * each for each in samples) / len(samples))
            print(f"{game}: peak {_decibels(peak)}, RMS {_decibels(loudness)}, {clipped} samples clipped")


def _decibels(level: float) -> str:
    return f"{20 * math.log10(level / _FULL):.1f} dB"


if __name__ == "__main__":
    main()
