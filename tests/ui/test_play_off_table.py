"""A play-off at the table: reaching it from a game, leaving it, and continuing it."""

import pytest

from game.ui.input.keymap import Command
from game.ui.scenes.table.game_over import GameOver
from tests.stored import saves
from tests.ui.test_hot_seat import HANDS
from tests.ui.test_podium import win_the_play_off
from tools.gallery_evening import store_win


def begin_play_off(table, rival):
    store_win((rival, "Ann", "Cy"))
    store_win(("Ann", "Bo"))
    robot = table("psycho", HANDS, people=(0, 1, 2, 3))
    robot.stop_drawing()
    robot.app.history.refresh()
    robot.press(Command.PAUSE)
    robot.choose("podium", "play_off", "deal")
    return robot


@pytest.mark.parametrize("rival", ["Bo", "shaz"])
def test_a_play_off_outlives_a_restart_and_ends_on_the_podium(table, start, rival):
    hand = begin_play_off(table, rival).table.live_game.view(0).hand
    robot = start()
    robot.stop_drawing()
    robot.choose("continue")
    robot.press(Command.PAUSE)
    assert robot.table.live_game.view(0).hand == hand
    assert robot.scene.tree.find("podium") and not robot.scene.tree.find("change")
    robot.choose("back")
    win_the_play_off(robot)
    assert "Ann wins the evening!" in robot.texts() and len(saves()) == 1


def test_a_play_off_whose_evening_is_over_ends_as_any_game_does(table):
    robot = begin_play_off(table, "Bo")
    robot.app.settings.evening_ended = robot.app.history.games[0].summary.order
    win_the_play_off(robot, leads_to=GameOver)
    assert not robot.scene.tree.find("podium")
