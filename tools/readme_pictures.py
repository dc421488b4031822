"""Make the README's screenshots and its clip, in docs/pictures. Run: python -m tools.readme_pictures"""

import os
import tempfile
from pathlib import Path

from PIL import Image

from game.storage.settings import SeatSetup
from game.table.prompt import Ask
from game.table.scripted_tables import record, scripted_table
from game.ui.input.keymap import Command
from tools import gallery, gallery_lock_in, gallery_night, gallery_road, gallery_screens, gallery_table
from tools.robot import Robot

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
_FROM_THE_GALLERY = {
    "menu": (gallery_screens.menu, "waiting"),
    "lobby": (gallery_night.lobby, "twelve"),
    "seating": (gallery_screens.setup, "five"),
    "tod": (gallery_table.stockholm, "tod-at-eight"),
    "fifteen-aces": (gallery_table.psycho, "true-fifteenth-ace"),
    "eight-people": (gallery_table.hot_seat, "eight-people"),
    "road": (gallery_road.road_map, "later"),
    "notebook": (gallery_road.notebook, "ready"),
    "lock-in": (gallery_lock_in.lock_in, "lock_in-choice"),
    "twist": (gallery_lock_in.twisted_table, "glasses"),
    "goblets": (gallery_lock_in.last_standing, "second_shown-None-False"),
    "x-ray": (gallery_screens.results, "coach-five"),
}
_CAST = [SeatSetup("you"), *(SeatSetup("easy", character=name) for name in ("ingrid", "dez", "shaz", "nils"))]
_HANDS = (
    "2C 2H 4C 5D 7C 7H 9S TD JH JS QS QD AH",
    "3C 6C 8C 8D+",
    "3D 4D 9C 9D+",
    "4H 5C TC+",
    "5H 5S 6D 6H JC KD+",
)
_BEFORE = "0 play 2C as 2; 1 play 3C as 3; 2 play 3D as 4; 3 call; 4 play 6D 6H as 6; 0 play 7H as 7; 1 play 8C 8D as 8"
_SCRIPT = "2 play 9C 9D as 9; 3 play TC as T; 4 play JC KD 5S as J; 3 say holding 2 J; 0 call"


def frame_of(robot: Robot) -> Image.Image:
    surface = robot.app.window.surface
    return Image.frombytes("RGB", surface.size, robot.pixels(), "raw", "BGRX")


def table(size: tuple[int, int]) -> Robot:
    return Robot(scripted_table(record("stockholm", _HANDS, _BEFORE), _SCRIPT, setups=_CAST), size)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    robot = table((1440, 810))
    robot.until_asked(Ask.TURN)
    robot.pick("7C QS QD")
    robot.key(Command.FEWER)
    robot.point((0, 0))
    robot.wait(0.8)
    frame_of(robot).save(FOLDER / "table.webp", quality=92)
    settings = robot.app.settings
    settings.scale = 1.5
    settings.jumbo_ranks = settings.high_contrast = True
    robot.app.choose_language("ru")
    robot.frame()
    robot.app.renderer.apply_settings()
    robot.key(Command.CLEAR)
    robot.wait(3)
    frame_of(robot).save(FOLDER / "large.webp", quality=92)
    robot.close()

    os.environ["KNEEL_BEFORE_TOD_HOME"] += "/again"  # without those settings
    robot = table((960, 600))
    frames = []
    robot.step_length = 0.1
    robot.wait(1.6)
    robot.watch = lambda: frames.append(frame_of(robot))
    robot.until_asked(Ask.TURN)
    robot.wait(1.3)
    robot.key(Command.CALL)
    robot.settle()
    robot.wait(0.8)
    frames[0].save(FOLDER / "call.webp", save_all=True, append_images=frames[1:], duration=100, quality=60)
    robot.close()

    for name, (tour, shot) in _FROM_THE_GALLERY.items():
        with tempfile.TemporaryDirectory() as os.environ["KNEEL_BEFORE_TOD_HOME"], tempfile.TemporaryDirectory() as out:
            paths = gallery.photograph(tour, (1280, 800), Path(out))
            picture = next(path for path in paths if path.stem.endswith(shot))
            Image.open(picture).save(FOLDER / f"{name}.webp", quality=88)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with tempfile.TemporaryDirectory() as os.environ["KNEEL_BEFORE_TOD_HOME"]:
        main()
