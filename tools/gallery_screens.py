"""The gallery's tours of the screens away from the table."""

import json
from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from game.engine.games import GAMES
from game.setup.seating import regular
from game.storage import record_folders
from game.storage.files import write_whole
from game.storage.settings import NightOptions, SeatSetup, TableSetup
from game.table.pace import Pace
from game.table.play_out import play_out
from game.table.revealed_game import RevealedGame
from game.table.runner import GameRunner, fresh_deal
from game.table.scoreboard import Scoreboard
from game.table.seats import PERSON, seats_from
from game.ui.input.keymap import Command
from game.ui.popups.talk_menu import TalkMenu
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.pause import Pause
from game.ui.scenes.xray.xray_page import XRay
from tools.robot import Robot

Open = Callable[..., Robot]
Shots = Iterator[str]  # a name is yielded whenever the window is worth a picture

_YOU = SeatSetup(PERSON)
_ANYONE = SeatSetup("easy")
_CROWD = (
    SeatSetup(PERSON, "Zoë Αλεξάνδρα Смирно", "guest-4-4-5-1"),
    SeatSetup(PERSON, "Bo", "guest-13-0-9-8"),
    regular("ingrid"),
    SeatSetup(PERSON, "Maximilian Featherst"),
    regular("tod"),
    SeatSetup(PERSON, "Жанна", "guest-16-6-10-4"),
    _ANYONE,
    SeatSetup(PERSON),
)
_ONE_GAME = Scoreboard()


def played(game: str, setups: Sequence[SeatSetup], seed: int, scoreboard: Scoreboard = _ONE_GAME) -> GameRunner:
    """A whole game, in which an opponent has stood in for each person."""
    seats = seats_from(setups, seed)
    stand_ins = [replace(seat, player="master") if seat.is_person else seat for seat in seats]
    runner = GameRunner(fresh_deal(GAMES[game](), len(seats), seed), stand_ins, seed, scoreboard=scoreboard)
    play_out(runner)
    runner.seats = seats
    return runner


def store(runner: GameRunner, actions: int | None = None) -> None:
    """Store a finished game, or with `actions` a save of only that many of its actions."""
    raw = runner.record_json()
    path = record_folders.finished_path(runner.id) if actions is None else record_folders.save_path(runner.id)
    write_whole(path, json.dumps({**raw, "actions": raw["actions"][:actions]}).encode())


def make_text_larger(robot: Robot) -> None:
    robot.app.settings.family = True
    robot.app.settings.scale = max(robot.app.settings.scale, 1.25)
    robot.app.save_settings()


def menu(start: Open) -> Shots:
    robot = start()
    yield "first-frame"
    robot.wait(1.5)
    yield "waiting"
    for name in ("psycho", "host", "quit"):
        robot.point((robot.scene.tree.find(name) or robot.control("road")).rect.center)
        robot.wait(1.5)
        yield name
    robot.point((0, 0))
    robot.app.settings.tables |= {"psycho": TableSetup(_CROWD[:5]), "stockholm": TableSetup(_CROWD)}
    make_text_larger(robot)
    robot.press(Command.RIGHT)
    robot.wait(1.5)
    yield "larger-text"


def setup(start: Open) -> Shots:
    robot = start()
    robot.choose("setup")
    yield "first"
    robot.choose("bench.tod", "remove.2", "remove.2")
    yield "two"
    robot.choose("game.stockholm", "bench.ingrid", "bench.dez", "bench.shaz", "pull_up")
    yield "five"
    robot.choose("bench.friend", "buzzer.4")
    yield "buzzer"
    robot.app.go_home()
    robot.app.settings.tables["stockholm"] = TableSetup(_CROWD, night=NightOptions(5, "dares", tod_aloud=True))
    robot.app.settings.tables["classic"] = TableSetup(_CROWD[:6])
    robot.choose("setup", "game.classic")
    yield "six"
    robot.choose("game.stockholm")
    yield "eight"
    make_text_larger(robot)
    robot.press(Command.DOWN)
    yield "larger-text"


def pages(start: Open) -> Shots:
    robot = start()
    for larger in ("", "-larger-text"):
        robot.choose("setup", "game.stockholm", "rules")
        yield f"rules{larger}"
        robot.choose("page.rulings")
        yield f"rulings{larger}"
        robot.choose("page.controls")
        yield f"controls{larger}"
        robot.app.go_home()
        robot.choose("settings")
        yield f"settings{larger}"
        robot.choose("own_voices", "voice.0.alto")
        yield f"own-voices{larger}"
        robot.choose("back")
        robot.choose("keys", "bind.call")
        yield f"keys{larger}"
        robot.app.go_home()
        make_text_larger(robot)
    robot.app.push(Pause(robot.app, Pace(), print, (), list))
    yield "pause"
    robot.app.go_home()
    runner = played("stockholm", [_YOU, _ANYONE, _ANYONE], 1)
    game = RevealedGame(runner.record, runner.seats, runner.cues)
    robot.app.push(TalkMenu(robot.app, game.view(game.plays[0].step), {0: "Ann", 1: "Bo"}, 0, print))
    yield "talk"


def results(start: Open) -> Shots:
    robot = start()
    tables = {
        "two": played("psycho", [_YOU, replace(regular("tod"), player="easy")], 1),
        "five": played("stockholm", [_YOU, *[_ANYONE] * 4], 3, Scoreboard(NightOptions(3, "sips"), {1: 1})),
        "eight": played("stockholm", _CROWD, 2, Scoreboard(NightOptions(5, "dares"), {1: 3, 4: 4})),
    }
    for name, runner in tables.items():
        if name == "eight":
            make_text_larger(robot)
        game = RevealedGame(runner.record, runner.seats, runner.cues)
        robot.app.open(GameOver(robot.app, game.view(-1), game, runner.scoreboard.after(runner.position), print))
        yield f"game-over-{name}"
        robot.choose("xray")
        told = next((revealed_play for revealed_play in game.plays[5:] if revealed_play.gesture), game.plays[-1])
        robot.until(lambda: robot.scene.tree.find("moment.1"))
        yield f"overview-{name}"
        robot.choose("lesson")
        yield f"lesson-{name}"
        robot.choose("moment.2")
        yield f"coach-{name}"
        assert isinstance(robot.scene, XRay)
        robot.scene.show_the_table(told.step)
        robot.scene.tree.refresh()
        robot.point((0, 0))
        yield f"x-ray-{name}"


def past(start: Open) -> Shots:
    robot = start()
    for name in ("history", "detector"):
        robot.choose(name)
        robot.wait(0.2)
        yield f"{name}-empty"
        robot.app.go_home()
    store(played("classic", _CROWD, 1))
    for seed in range(8):
        rivals = [SeatSetup(("easy", "normal")[seed % 2])] * (2 + seed % 3)
        store(played("stockholm", [_YOU, *rivals], seed, Scoreboard(NightOptions(3 if seed > 5 else 1), {1: 1})))
    store(played("psycho", _CROWD, 1, Scoreboard(NightOptions(5), {0: 4, 2: 1, 3: 2})), actions=4)
    store(played("psycho", _CROWD, 2, Scoreboard(NightOptions(5), {0: 4, 2: 1, 3: 2})))
    store(played("stockholm", [_YOU, _ANYONE, _ANYONE], 9))
    for larger in ("", "-larger-text"):
        robot.choose("history")
        robot.wait(0.3)
        robot.choose("delete.5")
        yield f"history{larger}"
        robot.choose("undo.5", "back", "detector")
        robot.wait(0.3)
        yield f"detector{larger}"
        robot.app.go_home()
        make_text_larger(robot)


TOURS = {tour.__name__: tour for tour in (menu, setup, pages, results, past)}
