"""Among friends, the screen gives nothing away and makes no move that was not asked for."""

import math

import pygame
import pytest

from game.engine.actions import Do
from game.engine.games import GAMES
from game.ui.input.keymap import DEFAULT_KEYS, Command, Keymap, give_buzzers
from tests.ui.test_hot_seat import GOING_OUT, HANDS, THREE, done, looking

ROWS = ("`1234567890-=", "qwertyuiop[]\\", "asdfghjkl;'", "zxcvbnm,./")


def drum(robot, key, seconds, every):
    for _ in range(round(seconds / every)):
        robot.key(key)
        robot.wait(every)


@pytest.mark.parametrize("look", ["before the race", "out of turn"])
def test_a_quick_look_stays_with_its_person_until_they_hand_it_on_by_name(table, look):
    robot = table("psycho", HANDS, "0 play 2C as A" if look == "out of turn" else "", people=THREE)
    if look == "out of turn":
        robot.key(Command.LOOK)
        robot.choose("seat 0")
    for pause in (0.5, 0.9, 5):
        robot.press(Command.PEEK)
        robot.wait(pause)
        robot.hold(Command.PEEK)
        assert looking(robot) == 0
        robot.let_go(Command.PEEK)
    assert robot.control("pass").note == "Next: Player 2"
    assert robot.board.log.lines.count("Player 1 looked out of turn") == (look == "out of turn")
    robot.press(Command.PASS)
    robot.wait(3)
    robot.hold(Command.PEEK)
    assert looking(robot) == 1


@pytest.mark.parametrize("every", [0.5, 0.9, 1.4])
@pytest.mark.parametrize("after", ["a look", "a play", "a call"])
def test_drumming_on_enter_never_opens_the_next_hand(table, after, every):
    robot = table("psycho", HANDS, "" if after == "a look" else "2 play 6C as A; 3 pass", people=THREE)
    robot.look()
    if after == "a play":
        robot.play("AC")
    elif after == "a call":
        robot.key(Command.CALL)
    robot.watch = lambda: looking(robot) in (0, None) or pytest.fail("another hand")
    drum(robot, Command.PLAY, 14, every)
    robot.watch = lambda: None
    if after != "a call":  # the caller leads again
        assert robot.scene.heading() == "Player 2, is that you?"
        robot.buzz(0)
        assert looking(robot) is None
        robot.buzz(1)
        assert looking(robot) == 1


@pytest.mark.parametrize("how", ["key", "mouse", "in private"])
def test_a_second_pass_needs_the_next_friends_buzzer(table, how):
    robot = table("psycho", HANDS, "2 play 6C as A; 3 pass", people=THREE)
    robot.wait(5)
    if how == "in private":
        robot.look()
    robot.choose("pass") if how == "mouse" else robot.press(Command.PASS)
    for _ in range(4):
        robot.wait(0.9)
        robot.click(robot.board.layout.play.center) if how == "mouse" else robot.key(Command.PASS)
    assert done(robot)[2:] == ["0 pass"]
    robot.buzz(1)
    robot.wait(3)
    robot.key(Command.PASS)
    assert done(robot)[2:] == ["0 pass", "1 pass", "2 pass"]


def test_the_same_key_confirms_once_it_has_been_left_alone(table):
    robot = table("psycho", HANDS, "2 play 6C as A; 3 pass", people=THREE)
    robot.press(Command.PASS)
    robot.wait(0.9)
    robot.key(Command.PASS)
    robot.wait(1.6)
    assert done(robot)[2:] == ["0 pass"]
    robot.key(Command.PASS)
    assert done(robot)[2:] == ["0 pass", "1 pass"]


@pytest.mark.parametrize("hidden_by", [Command.PLAY, Command.LOOK, Command.PAUSE])
def test_the_pointer_ends_in_one_place_wherever_it_was_left(table, monkeypatch, hidden_by):
    warps = []
    monkeypatch.setattr(pygame.mouse, "set_pos", lambda at: warps.append(tuple(at)))
    screens = set()
    for target in ("AC", "KS", "rank Q"):
        robot = table("stockholm", HANDS, people=THREE)
        robot.look()
        robot.pick("AC")
        robot.point(robot.control(target).rect.center if " " in target else robot.place_of(target))
        robot.key(hidden_by)
        assert not pygame.mouse.get_visible() and robot.table.tree.hot is None
        screens.add(robot.pixels())
        robot.point((5, 5))
        assert pygame.mouse.get_visible()
    assert (len(warps), len(set(warps)), len(screens)) == (3, 1, 1)


def test_a_refusal_goes_with_the_hand_that_it_was_about(table):
    robot = table("classic", HANDS, people=THREE)
    robot.look()
    robot.play("AC AD 2C 7H KS")
    assert robot.scene.tree.refusal
    robot.key(Command.LOOK)
    assert not robot.scene.tree.refusal


@pytest.mark.parametrize("speed", [0, 1])
@pytest.mark.parametrize("people", [THREE, (0, 1)])
@pytest.mark.parametrize("game", GAMES)
def test_the_room_has_four_seconds_to_call_last_cards_whatever_is_pressed(table, game, people, speed):
    robot = table(game, GOING_OUT, people=people, speed=speed, before="2 play 4C as 4" if game == "psycho" else "")
    robot.stop_drawing()
    robot.look()
    robot.play("2C 2D")
    robot.key(Command.TOD)
    seconds_to_call = 0
    while robot.runner.position.winner is None and robot.clock < 60:
        robot.key(Command.PICK, Command.PASS, Command.PLAY)
        if robot.scene is not robot.table:
            robot.confirm()
        seconds_to_call += 0.1 * robot.prompt.may(Do.CALL)
        robot.frame()
    assert 4 <= round(seconds_to_call, 1) < 6


@pytest.mark.parametrize(("people", "script"), [((0, 3), "1 play 3C as A"), ((0, 1, 3), "1 pass; 2 play 5C as A")])
def test_a_computer_waits_four_seconds_to_cover_a_play_made_in_private(table, people, script):
    robot = table("psycho", HANDS, "3 play 8C as A", f"0 play 2C as A; {script}", people=people, speed=0)
    robot.look()
    robot.play("2C")
    played = robot.clock
    if 1 in people:
        robot.press(Command.PASS)
    robot.until(lambda: robot.key(Command.PICK) or len(robot.board.view.pile) == 3)
    assert 4 <= round(robot.clock - played, 1) < 6


def test_no_default_buzzer_is_a_letter_or_a_digit_or_beside_a_key_of_the_game(start):
    start()
    keymap = Keymap({})
    buzzers = give_buzzers(dict.fromkeys(range(8)), keymap).values()
    assert len({key.scancode for key in buzzers}) == 8
    in_use = {keymap.key(command).label.lower() for command in DEFAULT_KEYS}
    # Each row starts a little to the right of the one above.
    places = {label: (x + (0, 1.5, 1.75, 2.25)[y], y) for y, row in enumerate(ROWS) for x, label in enumerate(row)}
    for label in (key.label[0] for key in buzzers if key.label[0] in places or len(key.label) == 1):
        assert not label.isalnum()
        assert all(math.dist(places[label], places[other]) > 1.5 for other in in_use & places.keys())
