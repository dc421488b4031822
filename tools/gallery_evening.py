"""The gallery's tour of an evening with friends."""

import pygame

from game.storage.settings import Customs, Place
from game.table.evening import tonight
from game.table.places import regular
from game.table.prompt import Ask
from game.table.rigging import record, rigged
from game.table.scoreboard import Scoreboard
from game.table.seats import PERSON
from game.ui.keys import Command
from game.ui.scenes.dare import DareSheet
from game.ui.scenes.game_over import GameOver
from game.ui.scenes.podium import Podium
from tools.fake_pads import FakePad
from tools.gallery_screens import Open, Shots, played, store

_NAMES = ("Christopher Andrews", "Christopher Baker", "عبد الله", "דניאל", "Zoë", "Жанна", "Gus")
_EIGHT = (*(Place(PERSON, name) for name in _NAMES), regular("shaz"))
_FIVE = _EIGHT[:5]


def evening(start: Open) -> Shots:
    for seed in range(3):
        store(played("psycho", _EIGHT, seed))
    night = Scoreboard(Customs(match=5, party="dares"), wins={1: 2, 3: 1})
    opening = record("psycho", ("KH+", "3C 3D+", *["+"] * 6), "0 play KH as 2")
    robot = start(rigged(opening, places=_EIGHT, scoreboard=night))
    robot.table.sitting.set_away(5, True)
    robot.table.sitting.keep_passing(3, True)
    robot.wait(1)
    yield "eight"
    robot.hold(Command.PEEK)
    robot.pick("3C")
    robot.wait(0.4)
    yield "quick-look"
    robot.let_go(Command.PEEK)
    robot.read()
    robot.buzz(4)
    robot.until(lambda: isinstance(robot.scene, DareSheet))
    yield "dare"
    robot.press(Command.PICK_DUE, Command.LOG)
    yield "log"
    robot.press(Command.PAUSE)
    yield "pause"
    robot.choose("out")
    yield "stepping-out"
    robot.choose("back", "rules", "page.friends")
    yield "rules"
    robot.app.push(Podium(robot.app, tonight(robot.app.history, robot.app.settings)))
    yield "podium"

    going_out = record("stockholm", ("2C", *["+"] * 4), "0 play 2C as 2; 0 tod")
    robot = start(rigged(going_out, places=_FIVE, scoreboard=Scoreboard(Customs(match=3))))
    robot.until_asked(Ask.LAST_CARDS)
    robot.read()
    yield "last-cards"
    robot.buzz(1)
    yield "catch-or-call"
    robot.press(Command.PAUSE, Command.PICK)
    yield "last-caller"
    robot.press(Command.PASS)
    robot.until(lambda: isinstance(robot.scene, GameOver))
    yield "between-games"
    robot.choose("change", "side.night")
    yield "the-night"
    robot.choose("dares")
    robot.post(pygame.TEXTINPUT, text="Do the washing-up")
    robot.choose("add")
    yield "own-dares"
    robot.choose("back", "side.rules", "remove.4", "bench.friend")
    yield "returning"


def pads(start: Open) -> Shots:
    for make in ("Xbox", "PS5"):
        robot = start(rigged(record("psycho", ("KH+", "3C 3D+", *["+"] * 3), "0 play KH as 2"), places=_FIVE))
        pad = FakePad(robot, make)
        pad.press("a")
        yield f"{make}-whose"
        pad.tap("down")
        pad.press("a")
        robot.wait(0.5)
        yield f"{make}-open-table"
        pad.hold("left_trigger")
        pad.tap("right", "a")
        robot.wait(0.5)
        yield f"{make}-hand"
        pad.let_go("left_trigger")
        pad.press("back")
        pad.tap("right", "right")
        pad.press("a")
        yield f"{make}-controls"
        robot.app.go_home()
        robot.choose("setup", "name.0")
        pad.press("a")
        yield f"{make}-spelling"
        pad.pull_out()


TOURS = {tour.__name__: tour for tour in (evening, pads)}
