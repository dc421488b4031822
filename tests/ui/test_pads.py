"""Playing with gamepads alone."""

import sys

import pygame
import pytest

from game.engine.games import GAMES
from game.table.runner import GameRunner, fresh_deal
from game.table.seats import take_seats
from game.ui.input.gamepads import mappings_file
from game.ui.input.input_events import ButtonDown
from game.ui.input.keymap import DEFAULT_KEYS, Command
from game.ui.popups.choose_person import ChoosePerson
from game.ui.scenes.menu.main_menu import Menu
from game.ui.scenes.table.game_over import GameOver
from game.ui.scenes.table.pause import Pause
from game.ui.text.refusals import Refusal
from game.ui.widgets import focus
from tests.ui.test_hot_seat import HANDS, THREE, done, looking
from tools.fake_pads import JOY_CON, NES, SNES, FakePad
from tools.players import KeyboardPlayer

DIRECTIONS = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT)
PADS = {"Xbox Controller": None, "USB Gamepad": SNES, "Nintendo Switch Joy-Con (L)": JOY_CON, "NES Controller": NES}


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


def commands_from(robot):
    """A list that collects the command of each press, which then goes no further."""
    commands = []
    robot.scene.tree.handle = lambda event: isinstance(event, ButtonDown) and commands.append(event.command)
    return commands


@pytest.mark.parametrize("name", PADS)
def test_every_command_of_the_table_has_a_button_and_its_label_is_true(start, name):
    robot = start()
    pad = FakePad(robot, name, PADS[name])
    pad.tap("down")
    labels = robot.app.pads.labels()
    commands = commands_from(robot)
    for label in labels.values():
        pad.press(*label.buttons)
    assert commands == [each for each in labels if each is not Command.READ]  # that one goes to the narrator
    left_to_the_keyboard = {"mute", "full_screen", "narrator"}
    if PADS[name] == NES:
        left_to_the_keyboard |= {"talk", "hint", "keep_passing", "rules", "clear", "pick_rank", "sort"}
        left_to_the_keyboard |= {"log", "log_back", "log_on", "read"}
    assert set(DEFAULT_KEYS) - set(labels) == left_to_the_keyboard


@pytest.mark.parametrize(("name", "label"), list(zip(PADS, ("RT", "L", "SL", "Select+A"), strict=True)))
def test_any_pad_can_call(table, name, label):
    robot = table("psycho", HANDS, "2 play 5C as A")
    pad = FakePad(robot, name, PADS[name])
    pad.tap("right")
    assert robot.control("call").key == label
    pad.press(*robot.control("call").key.buttons)
    assert done(robot)[-1] == "0 call"


@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ([{"left_x": 0.65, "left_y": 0.75}], ["down"]),
        ([{"left_x": -0.75, "left_y": 0.65}], ["left"]),
        ([{"left_x": 0.7, "left_y": -0.7}], ["up"]),
        ([{"left_y": 0.7}, {"left_x": 0.8}, {"left_y": 0}, {"left_x": 0.7}], ["down"]),
        ([{"left_x": 0.7, "left_y": 0.8}, {"left_x": 0, "left_y": 0}, {"left_x": 1}], ["down", "right"]),
        ([{"left_x": 1}, {"left_x": -1}], ["right", "left"]),
        ([{"right_x": 0.65, "right_y": -0.75}], ["log_back"]),
        ([{"down": 1, "right": 1}], ["down"]),
        ([{"left": 1}, {"up": 1}], ["left"]),
    ],
)
def test_a_slanted_push_moves_one_way(start, moves, expected):
    robot = start()
    pad = FakePad(robot)
    commands = commands_from(robot)
    for move in moves:
        pad.move(**move)
    assert commands == expected


def test_a_held_direction_stops_repeating_when_the_focus_goes(start):
    robot = start()
    pad = FakePad(robot)
    commands = commands_from(robot)
    pad.hold("down")
    for event in (pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED):
        robot.post(event)
        robot.wait(1)
    assert commands == ["down"]


@pytest.mark.parametrize("has", ["", "a b left_x left_y"], ids=["no mapping", "too few buttons"])
def test_a_pad_that_cannot_be_used_gets_a_notice_when_it_comes_and_when_it_is_pressed(start, has):
    robot = start()
    pad = FakePad(robot, "Odd Stick", has)
    for _ in range(2):
        (notice,) = robot.app.notices.waiting
        assert "Odd Stick" in notice and str(mappings_file()) in notice
        robot.app.notices.withdraw(notice)
        pad.tap("a")


def test_a_mapping_in_the_players_folder_makes_a_pad_usable(start, home):
    robot = start()
    FakePad(robot, "Odd Stick", "")
    guid = pygame.joystick.Joystick(0).get_guid()
    robot.app.pads.switch(False)
    home.mkdir(exist_ok=True)
    buttons = "a:b0,b:b1,back:b4,start:b6,dpup:b11,dpdown:b12,dpleft:b13,dpright:b14"
    platform = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
    mappings_file().write_text(f"{guid},Odd Stick,{buttons},platform:{platform},\n")
    FakePad(robot, "Odd Stick", "").tap("down")
    assert robot.app.keymap.label(Command.CALL) == "Select+A"


def test_no_press_on_settings_locks_a_pad_out(start):
    robot = start()
    pad = FakePad(robot)
    choose(robot, pad, "settings")
    for name in [each.name for each in focus.reachable(robot.scene.tree.controls) if each.name != "back"]:
        choose(robot, pad, name)
        if len(robot.app.scenes) > 2:
            pad.press("a")
            while len(robot.app.scenes) > 2:
                pad.press("b")
        assert robot.app.settings.gamepads, name
    choose(robot, pad, "gamepads")
    assert robot.app.say("settings.pads_stay_on") in robot.app.notices.waiting
    pad.press("b")
    assert isinstance(robot.scene, Menu)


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


@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("psycho", "Xbox Controller"),
        ("stockholm", "Xbox Controller"),
        ("stockholm", "NES Controller"),
        ("psycho", "Nintendo Switch Joy-Con (L)"),
    ],
)
def test_a_whole_game_with_a_pad(start, game, name):
    robot = start(
        GameRunner(fresh_deal(GAMES[game](), 3, 2, cards=7), take_seats(["you", "easy", "easy"], 2), 2), speed=0
    )
    pad = FakePad(robot, name, PADS[name])
    pad.tap("right")
    labels = robot.app.pads.labels()

    def press(*commands):
        for command in commands:
            for move in (pad.hold, pad.let_go):
                for button in labels[command].buttons:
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
    pad.move(left_y=1)
    robot.wait(1)
    assert len(visited) > 3
    pad.move(left_y=0)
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
    for seat in THREE:
        pad.press("b")
        if seat:  # the same button again, for somebody else
            pad.press("a")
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
