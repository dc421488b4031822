"""Have a built or installed game play to the end, away from the source. Run: python -m tools.smoke [EXECUTABLE]"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from unittest.mock import patch

from pygame import Vector2

from game.engine.games import GAMES
from game.engine.reading import read_record
from game.phones.web_app import page_files
from game.storage.json_files import read_json
from game.table.prompt import Ask
from game.table.scripted_tables import record, record_json, scripted_table
from game.ui.art.fonts import Font
from tools import package, xvfb
from tools.http_phone import HttpPhone
from tools.robot import Robot
from tools.served_game import served_game


def speaks(executable: Path, folder: Path, variables: dict[str, str]) -> bool:
    """Whether a recording of a short game has speech. A build that has lost its voices is silent, with no error."""
    (folder / "tyst").mkdir()
    only_voices = {"format": 1, "music_volume": 0, "effects_volume": 0, "room_volume": 0}
    (folder / "tyst" / "settings.json").write_text(json.dumps(only_voices))
    (folder / "deal.json").write_text(json.dumps(record_json("classic", ("AC", "2C 2D"))))
    recording = {"KNEEL_BEFORE_TOD_HOME": "tyst", "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "mix.raw"}
    flags = "play --from deal.json --seats ingrid,tod --speed 1.5 --size 960x600 --quit"
    subprocess.run([executable, *flags.split()], cwd=folder, env=variables | recording, check=True, timeout=300)
    return any((folder / "mix.raw").read_bytes())


def narrates_in_russian(executable: Path, folder: Path, variables: dict[str, str]) -> bool:
    (folder / "deal.json").write_text(json.dumps(record_json("classic", ("AC", "2C 2D"))))
    flags = "play --from deal.json --seats easy,easy --speed 0 --language ru --speak-to heard.txt --quit"
    subprocess.run([executable, *flags.split()], cwd=folder, env=variables, check=True, timeout=300)
    return "туз" in (folder / "heard.txt").read_text(encoding="utf-8")


def wins_by_clicking(executable: Path, folder: Path, variables: dict[str, str]) -> bool:
    """Pick the only card and play it, with real clicks. A copy of the game with no display says where to click."""
    hands = ("AC", "2C 2D")
    with patch.dict(os.environ, SDL_VIDEODRIVER="dummy", KNEEL_BEFORE_TOD_HOME=str(folder / "robot")):
        robot = Robot(scripted_table(record("classic", hands)), (960, 600))
        robot.until_asked(Ask.TURN)
        places = [robot.place_of("AC"), Vector2(robot.control("play").rect.center)]
        clicks = [place * robot.app.canvas.unit for place in places]
        robot.close()
    (folder / "deal.json").write_text(json.dumps(record_json("classic", hands)))
    flags = "play --from deal.json --seats you,easy --speed 0 --size 960x600 --quit --record clicked.json"
    with subprocess.Popen([executable, *flags.split()], cwd=folder, env=variables) as process:
        window = xvfb.RealWindow(variables["DISPLAY"], process)
        deadline = time.monotonic() + 60
        while process.poll() is None and time.monotonic() < deadline:  # a click that comes too soon is ignored
            with suppress(subprocess.CalledProcessError):  # the window has just closed
                for x, y in clicks:
                    window.click(x, y)
                    time.sleep(0.6)
        process.terminate()
    return process.returncode == 0 and read_record(read_json(folder / "clicked.json")).position.winner == 0


def wins_by_phone(executable: Path, folder: Path, variables: dict[str, str]) -> bool:
    """Fetch every file of the page, join, and play the only card."""
    (folder / "deal.json").write_text(json.dumps(record_json("classic", ("AC", "2C 2D"))))
    flags = "play --from deal.json --seats phone,easy --listen 127.0.0.1:0 --speed 0 --quit --record record.json"
    with served_game([executable, *flags.split()], folder, variables) as game:
        phone = HttpPhone(game.url)
        if any(phone.get(name) != contents for name, contents in page_files(display=Font.DISPLAY.value).items()):
            return False
        if not (json.loads(phone.get("words.json")) and b"<svg" in phone.get("face/tod")):
            return False
        phone.join("Åsa")
        phone.wait_until_it_may("play")
        phone.send("play", cards=["AC"], rank="A", count=1)
        return game.process.wait(300) == 0 and read_record(game.record).position.winner == 0


def main() -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()), "Spël ПАПКА 遊び")
        folder.mkdir()
        if sys.argv[1:]:
            executable = Path(sys.argv[1]).absolute()
        elif package.PROGRAM.is_dir():
            shutil.copytree(package.PROGRAM, folder / package.PROGRAM.name, symlinks=True)
            executable = folder / package.EXECUTABLE.relative_to(package.DIST)
        else:
            executable = Path(shutil.copy(package.PROGRAM, folder))
        variables = xvfb.environment(stack.enter_context(xvfb.display())) if xvfb.available() else dict(os.environ)
        variables = {name: value for name, value in variables.items() if not name.startswith("PYTHON")}
        variables |= {"PATH": str(folder), "KNEEL_BEFORE_TOD_HOME": str(folder / "hem"), "SDL_AUDIODRIVER": "dummy"}
        for game in GAMES:
            flags = f"play --game {game} --seats easy,normal,hard,master --seed 1 --speed 0 --quit --record partí.json"
            subprocess.run([executable, *flags.split()], cwd=folder, env=variables, check=True, timeout=300)
            played = read_record(read_json(folder / "partí.json"))
            if played.position.winner is None:
                sys.exit(f"{game} was not played to the end.")
            print(f"{game}: seat {played.position.winner} won after {len(played.actions)} actions")
        if xvfb.available() and not wins_by_clicking(executable, folder, variables):
            sys.exit("A game could not be won with the mouse.")
        if not wins_by_phone(executable, folder, variables):
            sys.exit("A game could not be won from a phone.")
        if not speaks(executable, folder, variables):
            sys.exit("Nobody spoke.")
        if not narrates_in_russian(executable, folder, variables):
            sys.exit("The narrator did not give the claim in Russian.")
        shutil.copy(package.ROOT / "tools" / "opponents" / "bots.py", folder)
        flags = "arena --games 40 --workers 2 --seats bots.py:Beginner,easy,hard --records rondas"
        subprocess.run([executable, *flags.split()], cwd=folder, env=variables, check=True, timeout=300)
        if len(list((folder / "rondas").iterdir())) != 40:
            sys.exit("The arena did not write its records.")


if __name__ == "__main__":
    main()
