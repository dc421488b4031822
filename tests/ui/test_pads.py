"""Playing with gamepads alone."""

import pygame
import pytest

from game.engine.games import GAMES
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import take_seats
from game.ui.input.keymap import DEFAULT_KEYS, Command
from game.ui.input.pad_buttons import PLAIN, SHIFT, SHIFTED, labels_on
from game.ui.popups.choose_person import ChoosePerson
from game.ui.scenes.menu.main_menu import Menu
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.pause import Pause
from game.ui.text.refusals import Refusal
from game.ui.widgets import focus
from tests.ui.test_hot_seat import HANDS, THREE, done, looking
from tools.fake_pads import FakePad
from tools.players import KeyboardPlayer

DIRECTIONS = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)


def routes(tree):
    """The directions to press, to reach each control."""
    found = {tree.focused.name: []}
    frontier = [tree.focused]
    for here in frontier:
        for direction in DIRECTIONS[: 2 if here.keeps_left_and_right else 4]:
            there = focus.step(tree.controls, here, direction)
            if there.name not in found:
                found[there.name] = [*found[here.name], direction.value]
                frontier.append(there)
    return found


def choose(robot, pad, *names):
    for name in names:
        pad.tap(*routes(robot.scene.tree)[name])
        pad.press("a")


def pads_for(robot, seats):
    pads = [FakePad(robot) for _ in seats]
    for seat, pad in zip(seats, pads, strict=True):
        pad.press("a")
        assert isinstance(robot.scene, ChoosePerson)
        choose(robot, pad, f"seat {seat}")
    return pads


def test_every_command_of_the_table_has_a_button():
    in_the_settings = {Command.MUTE, Command.FULL_SCREEN}
    assert set(labels_on("xbox")) == set(DEFAULT_KEYS) - in_the_settings


@pytest.mark.parametrize(
    "way",
    [
        *("", "setup", "setup side.night", "setup side.night dares", "learn", "detector", "daily", "notebook"),
        *("settings", "settings keys", "settings own_voices"),
    ],
)
def test_a_pad_reaches_every_control_and_comes_back(start, way):
    robot = start()
    pad = FakePad(robot)
    choose(robot, pad, *way.split())
    tree = robot.scene.tree
    names = {each.name for each in focus.reachable(tree.controls)}
    for tree.focus in names:
        assert set(routes(tree)) == names, tree.focus
    for _ in way.split():
        pad.press("b")
    assert isinstance(robot.scene, Menu)


def test_a_name_is_spelt_with_a_pad(start):
    robot = start()
    pad = FakePad(robot)
    choose(robot, pad, "setup", "name.0", "letter.2.5", "letter.1.4", "letter.0.0")
    pad.press("x")
    choose(robot, pad, "more", "letter.1.3")
    pad.press("b")
    choose(robot, pad, "deal")
    assert robot.table.live_game.seats[0].name == "Zoë"


@pytest.mark.parametrize("game", ["psycho", "stockholm"])
def test_a_whole_game_with_a_pad(start, game):
    robot = start(
        GameRunner(fresh_deal(GAMES[game](), 3, 2, cards=7), take_seats(["you", "easy", "easy"], 2), 2), speed=0
    )
    pad = FakePad(robot)
    buttons = {command: [button] for button, command in PLAIN.items()}
    buttons |= {command: [SHIFT, button] for button, command in SHIFTED.items()}

    def press(*commands):
        for command in commands:
            for move in (pad.hold, pad.let_go):
                for button in buttons[command]:
                    move(button)

    robot.key = press
    KeyboardPlayer(robot).finish_the_game()
    assert isinstance(robot.scene, GameOver) and "0 play" in done(robot)


@pytest.mark.parametrize(("name", "label"), [("Xbox Controller", "X"), ("PS5 Controller", "Square")])
def test_the_controls_show_the_buttons_of_whatever_was_last_used(table, name, label):
    robot = table("stockholm", HANDS)
    FakePad(robot, name).tap("right")
    assert (robot.control("play").key, robot.control("play").key.buttons) == (label, ("x",))
    robot.key(Command.LEFT)
    assert robot.control("play").key == "Enter"


def test_a_held_direction_repeats_and_a_stick_is_a_direction(start):
    robot = start()
    pad = FakePad(robot)
    visited = set()
    robot.watch = lambda: visited.add(robot.scene.tree.focused.name)
    pad.hold("tilt")
    robot.wait(1)
    assert len(visited) > 3
    pad.let_go("tilt")
    visited.clear()
    robot.wait(1)
    assert len(visited) == 1


def test_a_pad_plays_its_owners_turn_and_nobody_elses_and_is_their_buzzer(table):
    robot = table("psycho", HANDS, "0 play 2C as A", people=THREE)
    own, other = pads_for(robot, (1, 2))
    for button in ("left_trigger", "x", "b"):
        other.press(button)
        assert (looking(robot), done(robot)[1:], robot.scene.tree.refusal.cause) == (None, [], Refusal.NOT_YOUR_PAD)
    own.hold("left_trigger")
    other.press("left_trigger")
    other.press("a")
    assert (looking(robot), robot.board.hand.picked) == (1, [])
    own.press("a")
    own.press("x")
    own.let_go("left_trigger")
    robot.wait(2)
    other.press("right_trigger")
    assert done(robot)[1:] == ["1 play", "2 call"]


def test_a_pad_that_is_passed_round_asks_who_buzzes(table):
    robot = table("psycho", HANDS, people=THREE)
    pad = FakePad(robot)
    pad.press("a")
    choose(robot, pad, "otherwise")
    for _ in THREE:
        pad.press("b")
    pad.press("right_trigger")
    choose(robot, pad, "seat 1")
    assert robot.table.mode.hot_seat.unready == [0, 2]


def test_pulling_a_pad_out_hides_the_hand_pauses_and_says_whose_it_was(table):
    robot = table("stockholm", HANDS, people=THREE)
    (pad,) = pads_for(robot, (0,))
    robot.read()
    pad.hold("left_trigger")
    assert looking(robot) == 0
    pad.pull_out()
    assert (looking(robot), type(robot.scene)) == (None, Pause)
    assert robot.app.notices.waiting[0].startswith("Player 1’s pad has come out")


def test_pads_can_be_turned_off(start):
    robot = start()
    pad = FakePad(robot)
    robot.choose("settings", "gamepads", "back")
    robot.post(pygame.CONTROLLERBUTTONDOWN, instance_id=pad.number, button=pygame.CONTROLLER_BUTTON_A)
    assert (robot.app.pads.in_use, type(robot.scene)) == (None, Menu)
