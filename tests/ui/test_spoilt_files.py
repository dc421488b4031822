"""Stored files are input too. Each value of each is spoilt in turn, and the game must start and show everything."""

import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest

from game.setup.settings_repair import open_settings
from game.storage import background
from game.ui.app.application import App
from game.ui.app.main_loop import MainLoop
from game.ui.art.cache import PICTURES
from game.ui.input.input_events import ButtonDown
from game.ui.input.keymap import Command
from game.ui.scenes.menu.main_menu import Menu
from game.ui.scenes.table.table_scene import TableScene
from game.ui.scenes.xray.xray_page import XRay
from tests.stored import saves

SAMPLE = Path(__file__).parents[1] / "samples" / "format-1"
SPOILERS = [
    None,
    True,
    -1,
    9,
    10**400,
    1.5,
    float("nan"),
    "",
    "Nils",
    "a\0b",
    "\ud800",
    "x" * 999,
    [],
    [[]],
    {},
    {"": 0},
]
TRIES = int(os.environ.get("SPOILERS", "1"))  # for each value; 16 tries them all
PARTS = 3  # so that the tests can share the cores


def paths_in(value, path=()):
    """Of the cards and the actions, which the engine's tests cover, only the first and one with cues are taken."""
    yield path
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        is_long_list = isinstance(key, int) and path[0] in ("hands", "actions")
        if not is_long_list or key == 0 or (path == ("actions",) and key == first_with_cues(value)):
            yield from paths_in(item, (*path, key))


def first_with_cues(actions):
    return next((index for index, action in enumerate(actions) if "read" in action.get("cues", ())), 0)


def spoilt(value, path, spoiler):
    if not path:
        return spoiler
    copy = value.copy()
    copy[path[0]] = spoilt(value[path[0]], path[1:], spoiler)
    return copy


def start_again(robot, home):
    """As `open_app` does, but in the same window, and with the pictures that have been drawn."""
    app = App(robot.app.window, open_settings(home / "settings.json"))
    app.push(Menu(app))
    robot.app.loader.close()
    robot.app = app
    robot.loop = MainLoop(app)
    robot.frame(0)


def visit(robot, name):
    """Without the pointer or the wait, each of which would cost frames."""
    control = robot.control(name)
    assert not control.refusal
    control.activate(ButtonDown(Command.PLAY))
    robot.frame(0)
    robot.frame(0)


def until_an_opponent_has_moved(robot):
    live_game = robot.table.live_game
    for _ in range(8):
        while live_game.next_beat(live_game.viewer):
            live_game.beat_presented()
        background.finish()
        live_game.advance(5)
    robot.frame(0)


@pytest.fixture
def stored(start, home, monkeypatch):
    """The files of format 1, as this version leaves them, with a save in which an opponent is to move."""
    shutil.copytree(SAMPLE, home)
    (game,) = (home / "games").iterdir()
    (save,) = (home / "saves").iterdir()
    raw = json.loads(game.read_bytes())
    raw["actions"][0]["cues"] = {"face": "smug", "tell": "grin", "read": [1, "calls_often"]}
    game.write_text(json.dumps(raw))
    raw["table"]["seats"][0]["habits"] = {"lies": 3, "truths": 5, "calls": 1, "chances": 9, "smirk_lies": 1}
    raw["table"] |= {"tells": 7, "cards": 13}
    turn = next(index for index, action in enumerate(raw["actions"]) if index and action["seat"] == 2)
    save.write_text(json.dumps({**raw, "actions": raw["actions"][:turn]}))
    robot = start()
    PICTURES.reset(3840 * 2160)  # room for every screen's pictures at once
    monkeypatch.setattr(PICTURES, "reset", lambda pixels: None)
    robot.app.settings.tells = 7
    robot.app.save_settings()
    visit(robot, "history")
    return robot, {"settings": home / "settings.json", "history": home / "history.json", "save": save, "game": game}


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("name", ["settings", "history", "save", "game"])
def test_whichever_value_is_spoilt_the_game_starts_continues_and_shows_its_history(stored, home, name, part):
    (robot, files) = stored
    dice = Random(part)
    clean = {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files.values()}
    raw = json.loads(files[name].read_bytes())
    paths = list(paths_in(raw))[part::PARTS]
    assert len(paths) > 10
    for path, spoiler in ((path, spoiler) for path in paths for spoiler in dice.sample(SPOILERS, TRIES)):
        print(name, path, ascii(spoiler)[:20])
        background.finish()
        for file in (file for file in home.rglob("*") if file.is_file()):
            file.unlink()
        for file, (data, modified) in clean.items():
            file.write_bytes(data)
            os.utime(file, ns=(modified, modified))
        files[name].write_text(json.dumps(spoilt(raw, path, spoiler)))
        in_the_game_itself = path[:1] != ("table",) and "cues" not in path

        start_again(robot, home)
        visit(robot, "detector")
        robot.app.go_home()
        visit(robot, "history")
        if finished := [index for index, listing in enumerate(robot.scene.listings) if listing.finished]:
            visit(robot, f"row.{finished[0]}")
            robot.key(Command.DOWN)
        assert isinstance(robot.scene, XRay) or (name == "game" and in_the_game_itself)
        robot.app.go_home()
        if name == "settings":
            visit(robot, "setup")
            visit(robot, "game.stockholm")
            robot.app.go_home()
        visit(robot, "continue")
        if isinstance(robot.scene, TableScene):
            until_an_opponent_has_moved(robot)
            assert len(saves()) == 1
        else:
            assert name == "save" and in_the_game_itself and robot.app.notices.waiting
