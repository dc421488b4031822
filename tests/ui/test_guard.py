"""No move that was not meant: a press does not reach what has only just come up."""

from functools import cache, partial
from itertools import cycle

import msgspec
import pygame
import pytest

from game.engine.games import GAMES
from game.road.stops import road
from game.storage.settings import SeatSetup, Settings
from game.table.prompt import Ask, NotNow
from game.table.revealed_game import RevealedGame
from game.table.scoreboard import Scoreboard
from game.table.scripted_tables import record, scripted_table
from game.table.seats import PERSON
from game.ui.input.keymap import DEFAULT_KEYS, Command
from game.ui.scenes.lessons import LessonSummary
from game.ui.scenes.road import stop_flow
from game.ui.scenes.rule_pages import RulePages
from game.ui.scenes.table.game_flow import open_table
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.table_scene import TableScene
from tests.table.test_history import finish_a_game
from tools.gallery_screens import played

HANDS = ("AC AD 2C 7H KS", "3C 3D 4C 9D", "5C 5D 6C 9H", "7C 7D 8C 9S")
GOING_OUT = ("2C 2D", "3C", "4C 4D")
JOKERS_OUT = "0 play KS as 2; 1 call; 2 play 5C as 5; 3 call; 0 play 2C as 2; 1 play 3C as 3; 2 play 6C as 4"
GAPS = (0.38, 0.05, 0.2, 0.38, 0.12)  # five, so that no place on a control always gets the same one
KEYS = [command for command in DEFAULT_KEYS if command not in (Command.FULL_SCREEN, Command.MUTE, Command.NARRATOR)]


def menu(*names):
    return lambda robot: robot.choose(*names)


def seated(game, hands, before="", script="", *steps, people=(0,)):
    def sit(robot):
        robot.runner = scripted_table(record(game, hands, before), script, people)
        open_table(robot.app, robot.runner, ending=lambda table: None)
        robot.settle()
        for step in steps:
            robot.choose(step) if isinstance(step, str) else step(robot)

    return sit


def pick(robot):
    robot.key(Command.PICK)


def asked(ask):
    return lambda robot: robot.until_asked(ask)


@cache
def finished():
    runner = played("stockholm", [SeatSetup(PERSON), SeatSetup("easy"), SeatSetup("easy")], 1)
    return RevealedGame(runner.record, runner.seats, runner.cues)


def game_over(robot, *names):
    rematch = partial(seated("stockholm", HANDS), robot)
    robot.app.open(GameOver(robot.app, finished().view(-1), finished(), Scoreboard(), rematch))
    robot.choose(*names)


SCREENS = {
    "menu": menu(),
    "set-up": menu("setup"),
    "choosing a look": menu("setup", "look.0"),
    "lessons": menu("learn"),
    "history": menu("history"),
    "detector": menu("detector"),
    "road": menu("road"),
    "dialogue": lambda robot: stop_flow.arrive(robot.app, road()[0]),
    "daily": menu("daily"),
    "settings": menu("settings"),
    "keys": menu("settings", "keys"),
    "rules": lambda robot: robot.app.push(RulePages(robot.app, GAMES["psycho"]())),
    "lesson summary": lambda robot: robot.app.push(LessonSummary(robot.app, "psycho", 0)),
    "game over": game_over,
    "x-ray": lambda robot: game_over(robot, "xray"),
    "race": seated("psycho", HANDS, "", "", pick),
    "ring": seated("psycho", HANDS, "3 play 7C as A", "", pick),
    "turn": seated("psycho", HANDS, "2 play 5C as A; 3 pass", "1 pass", pick),
    "pause": seated("psycho", HANDS, "2 play 5C as A", "", "pause"),
    "talk": seated("psycho", HANDS, "2 play 5C as A", "", "talk"),
    "face-off": seated("psycho", HANDS, "2 play 5C as A", "", "call", lambda robot: robot.wait(1)),
    "steal": seated("stockholm", HANDS, f"{JOKERS_OUT}; 3 play 8C as 5; 0 call"),
    "joker": seated(
        "stockholm",
        HANDS,
        f"{JOKERS_OUT}; 3 play 8C as 5; 0 call; 0 steal 2; 1 play 3D as 3; 2 play 5D as 4; 3 play 7D as 5",
        "",
        pick,
    ),
    "last cards": seated("stockholm", GOING_OUT, "0 play 2C as 2; 1 play 3C as 3; 1 lapse", "", asked(Ask.LAST_CARDS)),
    "first looks": seated("psycho", HANDS, people=(0, 1, 2)),
    "a look": seated("psycho", HANDS, "", "", "curtain", people=(0, 1, 2)),
    "open ring": seated("psycho", HANDS, "0 play 2C as A", people=(0, 1, 2)),
    "who": seated("psycho", HANDS, "0 play 2C as A", "", "call", people=(0, 1, 2)),
    "private hand": seated("stockholm", HANDS, "0 play 2C as 2", "", "curtain", pick, people=(0, 1, 2)),
}


@pytest.fixture
def blind(start):
    """A game that is never drawn, and whose Quit only counts."""
    finish_a_game()
    robot = start()
    robot.quits = []
    robot.step_length = 0.25
    robot.stop_drawing()
    robot.app.quit = lambda: robot.quits.append(True)
    return robot


def come_to(robot, screen):
    app = robot.app
    robot.runner = None
    if len(app.scenes) > 1:
        app.go_home()
    for field, value in msgspec.structs.asdict(Settings()).items():
        if field != "keys":
            setattr(app.settings, field, value)
    app.keymap.reset()
    for game in list(app.history.deleted):
        app.history.undelete(game)
    SCREENS[screen](robot)
    robot.frame(0)
    robot.read()


def consequences(robot):
    """Whatever a press can do that another press would not simply take back."""
    scene = robot.scene
    found = [list(robot.app.scenes), len(robot.quits) > 0, set(robot.app.history.deleted)]
    found += [dict(robot.app.settings.keys), len(robot.runner.actions) if robot.runner else 0]
    if isinstance(scene, TableScene):
        found += [scene.board.view.seat, len(scene.board.view.events), scene.director.busy, scene.board.cutscene]
    if hasattr(scene, "plan"):
        found.append(len(scene.plan.setups))
    return found


def state_of(robot):
    controls = [(each.name, each.meaning, tuple(each.rect)) for each in robot.scene.tree.controls]
    return consequences(robot), msgspec.to_builtins(robot.app.settings), controls


def twice(robot, press, gap, what):
    was_up = robot.scene
    press()
    robot.frame(gap)
    robot.frame(0)
    before = consequences(robot)
    settings = msgspec.structs.asdict(robot.app.settings)
    press()
    assert consequences(robot) == before, what
    assert robot.scene is was_up or msgspec.structs.asdict(robot.app.settings) == settings, what


@pytest.mark.parametrize("screen", SCREENS)
def test_a_second_press_never_acts_on_what_the_first_brought_up(blind, screen):
    robot = blind
    gaps = cycle(GAPS)
    come_to(robot, screen)
    controls = [each for each in robot.scene.tree.controls if each.name and not each.hidden and each.rect]
    assert controls
    presses = {}
    for control in controls:
        rect = control.rect.inflate(-4, 0)
        for place in (rect.center, rect.midleft, rect.midright):
            presses[control.name, place] = "", partial(robot.click, place)
        if control.focusable:
            presses[control.name, "Enter"] = control.name, partial(robot.key, Command.PLAY)
    for scancode in (*(DEFAULT_KEYS[command].scancode for command in KEYS), pygame.KSCAN_GRAVE, pygame.KSCAN_SLASH):
        presses[scancode] = "", partial(robot.scancode, scancode)
    untouched = False
    for what, (focus, press) in presses.items():
        if untouched:
            robot.read()
        else:
            come_to(robot, screen)
        tree = robot.scene.tree
        first_focus = tree.focus
        before = state_of(robot)
        tree.focus = focus or first_focus
        twice(robot, press, next(gaps), what)
        tree.focus = first_focus
        # A table's clocks run on. Any other screen is used again if the presses left it as it was.
        untouched = not isinstance(robot.scene, TableScene) and state_of(robot) == before


@pytest.mark.parametrize("by_key", [False, True])
@pytest.mark.parametrize("late", [0, 0.2, 0.35])
def test_a_call_aimed_at_one_play_does_not_land_on_the_next(table, late, by_key):
    robot = table("psycho", HANDS, "1 play 3C as 3", "2 play 5C as 3")
    robot.step_length = 0.05
    robot.until(lambda: robot.board.view.top.seat == 2)
    robot.wait(late)
    robot.key(Command.CALL) if by_key else robot.click(robot.board.layout.pile)
    assert robot.runner.actions[-1].do == "play"
    robot.settle()
    robot.press(Command.CALL)
    assert robot.runner.actions[-1].do == "call"


def test_a_call_that_came_too_late_is_told_so(table):
    robot = table("psycho", HANDS, "1 play 3C as 3", "2 play 5C as 3", speed=0)
    robot.until(lambda: robot.board.view.top.seat == 2)
    robot.key(Command.CALL)
    assert robot.scene.tree.refusal == NotNow.PLAY_COVERED()


def test_a_p_meant_for_the_ring_does_not_pass_the_turn_that_follows_it(table):
    robot = table("psycho", HANDS, "3 play 7C as 3")
    robot.until_asked(Ask.TURN)
    robot.wait(0.3)
    robot.key(Command.PASS)
    assert len(robot.runner.actions) == 1
    robot.press(Command.PASS)
    assert robot.runner.actions[-1].do == "pass"


def test_picking_starts_no_guard_and_nor_does_go(start):
    robot = start(scripted_table(record("psycho", HANDS)))
    robot.until(lambda: robot.prompt.ask is Ask.RACE)
    robot.key(Command.PICK, Command.PLAY)
    assert robot.runner.actions[-1].do == "play"


def test_the_click_that_brings_the_window_forward_is_no_move(table):
    robot = table("psycho", HANDS, "1 play 3C as 3")
    robot.post(pygame.WINDOWFOCUSLOST)
    robot.wait(1)
    robot.post(pygame.WINDOWFOCUSGAINED)
    robot.click(robot.board.layout.pile)
    assert len(robot.runner.actions) == 1
