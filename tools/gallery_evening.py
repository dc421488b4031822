"""The gallery's tour of an evening with friends."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

import pygame

from game.ai.characters import CAST
from game.history.evening import tonight
from game.setup.seating import regular
from game.storage.settings import NightOptions, SeatSetup
from game.table.dare_list import built_in_dares, ending_of
from game.table.pace import ROOM
from game.table.prompt import Ask
from game.table.runner import ONE_GAME, GameRunner
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON
from game.ui.input.keymap import Command
from game.ui.scenes.table.dare_popup import DarePopup
from game.ui.scenes.table.game_flow import open_table
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.podium import Podium, return_to_podium
from tools.fake_pads import FakePad
from tools.gallery_screens import Open, Shots, played, store
from tools.robot import Robot

_NAMES = ("Christopher Andrews", "Christopher Baker", "عبد الله", "דניאל", "Zoë", "Жанна", "Gus")
_EIGHT = (*(SeatSetup(PERSON, name) for name in _NAMES), regular("shaz"))
_FIVE = _EIGHT[:5]
_TWELVE = (*_NAMES, "Wilhelmina Wolfswood", "Maximilian Featherst", "Bo", "Mary-Anne", "Αλεξάνδρα")
_CAUGHT_THEN_BEATEN = (
    "0 play 2C as K; 1 call; 2 play AC as A; 3 play 2S as 2; 4 play 3H as 3; 0 call; 1 play 4C as 4; 1 tod; 2 pass"
)


def evening(start: Open) -> Shots:
    for seed in range(3):
        store(played("psycho", _EIGHT, seed))
    night = Scoreboard(NightOptions(match=5, party="dares"), wins={1: 2, 3: 1})
    opening = record("psycho", ("KH+", "3C 3D+", *["+"] * 6), "0 play KH as 2")
    robot = start(scripted_table(opening, setups=_EIGHT, scoreboard=night))
    robot.table.live_game.set_away(5, True)
    robot.table.live_game.keep_passing(3, True)
    robot.wait(1)
    yield "eight"
    robot.hold(Command.PEEK)
    robot.pick("3C")
    robot.wait(0.4)
    yield "quick-look"
    robot.let_go(Command.PEEK)
    robot.read()
    robot.app.dares.mark_drawn(filter(ending_of, built_in_dares(game_goes_on=True)))  # so that it stops play
    robot.buzz(4)
    robot.until(lambda: isinstance(robot.scene, DarePopup))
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
    robot = start(scripted_table(going_out, setups=_FIVE, scoreboard=Scoreboard(NightOptions(match=3))))
    robot.until_asked(Ask.LAST_CARDS)
    robot.read()
    yield "last-cards"
    robot.buzz(1)
    yield "catch-or-call"
    robot.press(Command.PAUSE)
    robot.wait(ROOM)
    robot.press(Command.PICK)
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
    robot.choose("back", "name.1")
    robot.post(pygame.TEXTINPUT, text="b")
    robot.choose("deal")
    yield "changed-name"


def pads(start: Open) -> Shots:
    for make in ("Xbox", "PS5"):
        robot = start(scripted_table(record("psycho", ("KH+", "3C 3D+", *["+"] * 3), "0 play KH as 2"), setups=_FIVE))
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


def store_short_game(
    game: str, names: Sequence[str], hands: Sequence[str], script: str, scoreboard: Scoreboard = ONE_GAME
) -> None:
    """Store a scripted game. A name that is a character's id seats that opponent, and any other seats a person."""
    setups = [regular(name) if name in CAST else SeatSetup(PERSON, name) for name in names]
    store(scripted_table(record(game, hands, script), setups=setups, scoreboard=scoreboard))


def store_win(names: Sequence[str], game: str = "psycho", cards: str = "2C 7D 9S", claim: str = "A") -> None:
    """Store a game that the first of `names` wins with one play, which nobody calls."""
    others = range(1, len(names))
    answers = ["0 tod", "1 pass"] if game == "stockholm" else [f"{seat} pass" for seat in others]
    script = "; ".join([f"0 play {cards} as {claim}", *answers])
    store_short_game(game, names, (cards, *["+"] * len(others)), script)


def open_podium(robot: Robot) -> None:
    """Open the podium over the menu. Its play-off leads back to it."""
    app = robot.app

    def open_play_off(runner: GameRunner, replaces: Path | None) -> None:
        open_table(app, runner, replaces=replaces, ending=lambda _: return_to_podium(app, open_play_off, app.go_home))

    app.history.refresh()
    robot.frame(0)
    app.open(Podium(app, tonight(app.history, app.settings), open_play_off))


def _finale(robot: Robot, name: str) -> Shots:
    """The awards and the best lie, from a podium with no tie to settle."""
    yield f"{name}-standings"
    robot.choose("awards")
    robot.read()
    yield f"{name}-ceremony"
    robot.choose("back")
    yield f"{name}-awards"
    robot.choose("best_lie")
    for state in count():
        robot.frame(0.5)
        robot.frame(0.5)
        if isinstance(robot.scene, Podium):
            return
        yield f"{name}-lie-{state}"
        robot.choose("next")


def podium(start: Open) -> Shots:
    store_win(_TWELVE[:2], cards="AC")
    robot = start()
    open_podium(robot)
    yield from _finale(robot, "two")
    robot.choose("good_night")

    store_short_game("stockholm", _TWELVE[:5], ("2C 3C", "4C", *["+"] * 3), _CAUGHT_THEN_BEATEN)
    open_podium(robot)
    yield from _finale(robot, "five")
    robot.choose("good_night")

    for first in (0, 4, 2, 10, 7):
        store_win((_TWELVE[first:] + _TWELVE[:first])[:8])
    store_win(("shaz", *_TWELVE[:7]))
    open_podium(robot)
    yield "twelve-tied"
    robot.choose("play_off")
    yield "play-off"
    robot.choose("back", "share")
    yield from _finale(robot, "twelve")


TOURS = {tour.__name__: tour for tour in (evening, pads, podium)}
