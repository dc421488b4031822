"""With untimed clocks, a person who plays alone takes a turn with no extra press."""

import pytest

from game.table.prompt import Ask
from game.ui.input.keymap import Command

HANDS = ("AC AD 2C 7H KS", "3C 3D 4C 9D", "5C 5D 6C 9H", "7C 7D 8C 9S")
UP_TO_THE_TURN = {
    "psycho": "3 play 7C as A",
    "classic": "0 play AD as A; 1 play 3C as 2; 2 play 5C as 3; 3 play 7C as 4",
}
MOVES = {
    "enter": lambda robot: robot.key(Command.PLAY),
    "button": lambda robot: robot.click(robot.control("play").rect.center),
    "drag": lambda robot: robot.drag(robot.place_of("AC"), robot.board.layout.pile),
    "pass": lambda robot: robot.key(Command.PASS),
}
CASES = [("classic", "enter"), *(("psycho", move) for move in MOVES)]


@pytest.fixture
def untimed(table):
    def sit(game, before, script=""):
        robot = table(game, HANDS, before, script)
        robot.stop_drawing()
        robot.table.live_game.pace.clocks = "untimed"
        robot.frame(0)
        robot.pick("AC")
        return robot

    return sit


def last(robot):
    action = robot.runner.actions[-1]
    return action.seat, action.do


@pytest.mark.parametrize(("game", "move"), CASES)
def test_a_turn_takes_one_press(untimed, game, move):
    robot = untimed(game, UP_TO_THE_TURN[game])
    robot.read()
    MOVES[move](robot)
    assert last(robot) == (0, "pass" if move == "pass" else "play")


@pytest.mark.parametrize(("game", "move"), CASES)
def test_an_opponents_call_waits_for_the_person_and_then_comes_before_their_move(untimed, game, move):
    robot = untimed(game, UP_TO_THE_TURN[game], "1 call")
    robot.wait(10)
    assert last(robot) == (3, "play")
    MOVES[move](robot)
    assert last(robot) == (1, "call")
    MOVES[move](robot)
    assert last(robot) == (1, "call")


def test_the_person_may_call_first_and_cannot_tell_that_an_opponent_means_to(untimed):
    screens = []
    for script in ("", "1 call"):
        robot = untimed("psycho", UP_TO_THE_TURN["psycho"], script)
        robot.wait(5)
        screens.append((robot.prompt, robot.texts()))
        robot.key(Command.CALL)
        assert last(robot) == (0, "call")
    assert screens[0] == screens[1]


@pytest.mark.parametrize("command", [Command.PLAY, Command.PASS])
def test_a_press_meant_for_the_last_ring_does_not_take_the_turn(untimed, command):
    robot = untimed("psycho", "2 play 5C as A", "3 play 7C as A")
    robot.wait(10)
    assert (robot.prompt.ask, last(robot)) == (Ask.RING, (2, "play"))
    robot.key(Command.PASS)
    robot.until(lambda: robot.prompt.ask is Ask.TURN)
    robot.wait(0.3)
    robot.key(command)
    assert last(robot) == (3, "play")
    robot.settle()
    robot.press(command)
    assert last(robot) == (0, command)
