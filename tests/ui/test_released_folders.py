"""The folder that each release wrote is played on, in the window."""

import shutil
from pathlib import Path

import pytest

from game.language.grammar import language_named
from game.ui.app.application import Overrides
from game.ui.scenes.table.table_scene import TableScene

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.mark.parametrize("code", ["en", "ru"])
@pytest.mark.parametrize("sample", sorted(path.name for path in SAMPLES.iterdir()))
def test_its_pages_open_and_its_newest_game_goes_on(start, home, sample, code):
    shutil.copytree(SAMPLES / sample, home)
    robot = start(overrides=Overrides(language_named(code)))
    robot.app.settings.scale = 1.0
    robot.wait(0.1)
    for page in ("history", "road", "notebook", "rating", "puzzles", "detector", "daily", "setup", "settings"):
        robot.choose(page)
        assert len(robot.app.scenes) == 2
        robot.app.go_home()
    assert not robot.app.notices.waiting
    robot.choose("continue")
    assert any(isinstance(scene, TableScene) for scene in robot.app.scenes)
