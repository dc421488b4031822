"""The scale, and the pages that scroll because of it."""

import pygame
import pytest

from game.engine.cards import Card
from game.ui.input.keymap import Command
from game.ui.widgets.focus import reachable


def type_size(robot, text):
    return next(each.lettering.pixels for each in robot.compose().regions if each.is_text and each.name == text)


def test_twice_the_scale_doubles_text_cards_and_key_labels(table):
    def sizes(scale):
        robot = table("psycho", ["2C 2D 7H", "3C 9H", "4C 8H"], "2 play 4C as 4", scale=scale)
        card = next(pose for side, (pose, _) in robot.board.hand.looks().items() if isinstance(side, Card))
        return type_size(robot, "Menu"), type_size(robot, "B"), robot.app.canvas.px(card.width)

    assert sizes(2) == pytest.approx([2 * each for each in sizes(1)], abs=1)


def test_the_setting_acts_at_once_and_is_kept(start):
    robot = start()
    robot.choose("settings", "scale.2.0")
    assert robot.app.canvas.area.size == start().app.canvas.area.size == (640, 400)


def test_a_page_follows_the_focus_and_the_wheel(start):
    robot = start(scale=2)
    area = robot.app.canvas.area
    for _ in reachable(robot.scene.tree.controls)[1:]:
        robot.press(Command.NEXT)
        assert area.contains(robot.scene.tree.focused.rect)
    assert not area.colliderect(robot.control("road").rect)
    robot.post(pygame.MOUSEWHEEL, y=100)
    assert area.contains(robot.control("road").rect)
    robot.press(Command.LOG_ON)
    assert not area.colliderect(robot.control("road").rect)


def test_a_sign_shows_when_a_hand_has_been_hidden(table):
    robot = table("psycho", ["2C 2D 7H", "3C 9H", "4C 8H"], "2 play 4C as 4", people=(0, 1))
    robot.look()
    assert "Everybody may look" not in robot.texts()
    robot.press(Command.LOOK)
    assert "Everybody may look" in robot.texts()
