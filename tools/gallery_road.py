"""The gallery's tours of the Road, the notebook and the daily deal."""

from datetime import date, timedelta

from game.road.daily_par import par_search
from game.road.stops import road
from game.storage.journal import Day, GestureNotes, NotebookEntry, Sightings, StopProgress
from game.ui.input.keymap import Command
from game.ui.scenes.road.finale import Finale
from game.ui.scenes.road.twist_card import TwistCard
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.xray.xray_warning import open_xray
from tools.gallery_screens import Open, Shots, make_text_larger
from tools.players import KeyboardPlayer
from tools.robot import Robot


def travel(robot: Robot, stops: int) -> None:
    """Mark the first `stops` stops as won, with three, two and one stars in turn."""
    for index, stop in enumerate(road()[:stops]):
        robot.app.players.current.stops[stop.id] = StopProgress(1, dict.fromkeys(stop.stars[: 3 - index % 3], True))
    robot.app.players.save()


def sit_at_the_stop(robot: Robot, stop: str) -> None:
    robot.choose("road", f"stop.{stop}", "sit", "back", "deal")
    if isinstance(robot.scene, TwistCard):
        robot.choose("back")


def finish_the_try(robot: Robot) -> None:
    KeyboardPlayer(robot).finish_the_game()
    while isinstance(robot.scene, GameOver):
        robot.choose("again")
        KeyboardPlayer(robot).finish_the_game()


def road_map(start: Open) -> Shots:
    robot = start()
    robot.choose("road")
    robot.wait(1)
    yield "first"
    robot.choose("how")
    yield "goals"
    robot.choose("back", "sit")
    robot.wait(1)
    yield "parley"
    robot.choose("back")
    robot.wait(1)
    yield "lesson-offered"
    robot.app.go_home()
    travel(robot, 8)
    robot.choose("road")
    robot.wait(1)
    yield "later"
    robot.choose("souvenirs", "card_back.dala", "room.gamla_stan")
    robot.wait(1)
    yield "souvenirs"
    robot.choose("back", "who")
    yield "who"
    robot.choose("back", "sit", "next")
    robot.wait(1)
    yield "parley-of-three"
    robot.choose("back", "deal", "back")
    robot.wait(6)
    yield "table"
    robot.press(Command.PAUSE)
    yield "pause"
    robot.choose("road")
    make_text_larger(robot)
    robot.wait(1)
    yield "larger-text"


def road_result(start: Open) -> Shots:
    robot = start()
    robot.step_length = 0.25
    robot.app.players.current.stops["khao_san"] = StopProgress(1)  # past the staged try, which is seldom lost
    robot.app.players.save()
    sit_at_the_stop(robot, "khao_san")
    seen: set[bool] = set()
    while len(seen) < 2:
        finish_the_try(robot)
        won = robot.table.board.view.winner == 0
        if won:
            robot.choose("back", "onward")
        robot.wait(40)
        if won not in seen:
            seen.add(won)
            yield "won" if won else "lost"
        robot.choose("xray")
        yield "x-ray"
        robot.choose("back", "again")


def road_rooms(start: Open) -> Shots:
    robot = start()
    travel(robot, len(road()))
    for index, stop in enumerate(road()):
        sit_at_the_stop(robot, stop.id)
        robot.wait(6)
        yield f"tables-{index // 4}"
        robot.app.go_home()


def finale(start: Open) -> Shots:
    robot = start()
    robot.app.push(Finale(robot.app, "stranger", 30, robot.app.go_home))
    for index in range(10):
        robot.wait(2.5)
        yield "crowning" if index == 0 else "end" if index == 9 else f"fates-{(index - 1) // 4}"
        robot.choose("next")


def notebook(start: Open) -> Shots:
    robot = start()
    robot.choose("notebook")
    yield "empty"
    seen = {"beard": Sightings(5, 1), "cap": Sightings(1, 2), "still": Sightings(2, 9)}
    met = robot.app.players.current.met
    met |= {character: NotebookEntry() for stop in road() for character, _ in stop.rivals}
    met["dez"] = NotebookEntry(7, 3, 2, 8, 12, 4, 1, 60, 11, 6, {str(robot.app.tells): GestureNotes(seen)})
    robot.app.players.save()
    robot.choose("back", "notebook")
    robot.wait(0.8)
    yield "blank"
    robot.choose("page.dez")
    robot.wait(0.8)
    yield "ready"
    robot.choose("mark.beard")
    make_text_larger(robot)
    robot.wait(1.2)
    yield "told"


def daily(start: Open) -> Shots:
    robot = start()
    days = robot.app.players.current.days
    for ago in (1, 2, 3, 5, 6, 9):
        days[(date.today() - timedelta(days=ago)).isoformat()] = Day(ago != 5, ago % 2 == 0, story="tlcrw")
    robot.app.players.save()
    robot.choose("daily")
    yield "before"
    while not par_search(date.today()).par:
        robot.frame()
    robot.frame()
    yield "par"
    robot.choose("play")
    robot.step_length = 0.25
    KeyboardPlayer(robot).finish_the_game()
    robot.app.history.refresh()
    yield "after"
    make_text_larger(robot)
    yield "larger-text"
    robot.app.players.choose("Bo")
    open_xray(robot.app, robot.app.history.games[0].path)
    robot.frame()
    yield "another-persons-game"
    robot.choose("look", "back")
    yield "seen"


TOURS = {tour.__name__: tour for tour in (road_map, road_result, road_rooms, finale, notebook, daily)}
